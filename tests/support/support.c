#include "support/support.h"

#include <dirent.h>
#include <unistd.h>

static const char REFERENCES[] = "../shared/reference";

int new_solver(void **state) {
    *state = sprague_solver_new();
    return *state == nullptr;
}

int free_solver(void **state) {
    sprague_solver_free(*state);
    return 0;
}

uint64_t random_word() {
    static unsigned short state[3] = {1935, 1939, 1974};
    const uint64_t high = (uint32_t)jrand48(state);
    return high << 32 | (uint32_t)jrand48(state);
}

unsigned random_between(unsigned least, unsigned most) {
    return least + (unsigned)(random_word() % (most - least + 1));
}

bool next_path(sprague_solver *solver, int *path) {
    static const char *const names[] = {"portable", "avx2", "avx512"};
    return *path < 3 && sprague_set_isa(solver, names[(*path)++]) == SPRAGUE_OK;
}

void append(char *text, const char *format, ...) {
    const size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    const int added = vsnprintf(text + used, TEXT_SIZE - used, format, arguments);
    va_end(arguments);
    assert_true(used + (size_t)added < TEXT_SIZE);
}

sprague_position *parse(sprague_solver *solver, const char *format, ...) {
    char text[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    sprague_position *position = nullptr;
    if (sprague_parse(solver, text, &position) != SPRAGUE_OK)
        fail_msg("%s: %s", text, sprague_message(solver));
    return position;
}

const char *moves_of(sprague_solver *solver, sprague_position *position) {
    static char text[TEXT_SIZE];
    sprague_solution solution;
    assert_ok(sprague_solve(solver, position, &solution));
    sprague_position_free(position);
    text[0] = '\0';
    for (size_t i = 0; i < solution.move_count; i++)
        append(text, "%s;", solution.moves[i].text);
    return text;
}

uint64_t value_of(sprague_solver *solver, sprague_position *position) {
    uint64_t value = 0;
    assert_ok(sprague_value(solver, position, &value));
    sprague_position_free(position);
    return value;
}

void empty_folder(const char *folder) {
    DIR *listing = opendir(folder);
    assert_non_null(listing);
    for (const struct dirent *entry = nullptr; (entry = readdir(listing));)
        unlinkat(dirfd(listing), entry->d_name, 0);
    closedir(listing);
}

bool have_references() {
    const bool found = access(REFERENCES, R_OK) == 0;
    if (!found)
        printf("skipped: there is no %s\n", REFERENCES);
    return found;
}

struct reference reference_open(const char *name) {
    char path[TEXT_SIZE] = "";
    append(path, "%s/%s", REFERENCES, name);
    struct reference table = {.file = fopen(path, "r")};
    assert_non_null(table.file);
    assert_true(reference_next(&table)); /* the header */
    return table;
}

bool reference_next(struct reference *table) {
    do {
        if (getline(&table->line, &table->size, table->file) < 0)
            return false;
    } while (strncmp(table->line, "# ", 2) == 0);
    char *rest = table->line;
    for (size_t i = 0; i < sizeof table->cell / sizeof *table->cell; i++)
        table->cell[i] = strsep(&rest, "\t\n");
    return true;
}

uint64_t reference_number(const struct reference *table, size_t column) {
    return strtoull(table->cell[column], nullptr, 10);
}

void reference_close(struct reference *table) {
    assert_true(table->used > 0);
    free(table->line);
    fclose(table->file);
}
