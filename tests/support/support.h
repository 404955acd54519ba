/* What the tests share. Each helper fails the test if the library does. */
#ifndef SPRAGUE_TESTS_SUPPORT_H
#define SPRAGUE_TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>
#include <sprague.h>

enum { TEXT_SIZE = 4096, SKIPPED = 77 };

#define assert_ok(call) assert_int_equal(call, SPRAGUE_OK)

/* Gives each test a new solver as its state. */
int new_solver(void **state);
int free_solver(void **state);
#define SOLVER_TEST(test) cmocka_unit_test_setup_teardown(test, new_solver, free_solver)

/* Seeded the same in every run. */
uint64_t random_word();
unsigned random_between(unsigned least, unsigned most);

/* Switches to the next code path that this machine has. Start `path` at 0. */
bool next_path(sprague_solver *solver, int *path);

/* Appends to a buffer of TEXT_SIZE. */
[[gnu::format(printf, 2, 3)]] void append(char *text, const char *format, ...);

[[gnu::format(printf, 2, 3)]] sprague_position *parse(sprague_solver *solver, const char *format,
                                                      ...);

/* These take over the position. Moves come as text, each followed by ';'. */
const char *moves_of(sprague_solver *solver, sprague_position *position);
uint64_t value_of(sprague_solver *solver, sprague_position *position);

/* Deletes the files in it. */
void empty_folder(const char *folder);

/* A public table of right answers, which a checkout may lack. */
struct reference {
    FILE *file;
    char *line;
    size_t size;
    char *cell[8];
    unsigned used; /* rows that the test compared; it must count some */
};

bool have_references();
struct reference reference_open(const char *name);
bool reference_next(struct reference *table);
uint64_t reference_number(const struct reference *table, size_t column);
void reference_close(struct reference *table);

#endif
