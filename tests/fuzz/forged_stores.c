/* A store whose checksums are right but whose content is malformed is reported as damaged. */
#include "base/numbers.h"
#include "fuzz/forge.h"
#include "fuzz/scratch.h"
#include "support/digest.h"
#include "support/support.h"

/* Where things are in the seed: its three files, and its second and third records. */
enum { HEADING = 13, INDEX = 105, LISTS = 277, SECOND = LISTS + 16, THIRD = SECOND + 48 };

struct forgery {
    const char *what;
    size_t place;
    char byte;
};

static char seed[TEXT_SIZE];
static size_t seed_size;

static sprague_status list_losers(struct forgery forgery) {
    char files[TEXT_SIZE];
    memcpy(files, seed, seed_size);
    files[forgery.place] = forgery.byte;
    scratch_clear();
    forge_store((struct span){files + HEADING, files + seed_size}, true);

    sprague_solver *solver = sprague_solver_new();
    sprague_position *bar = parse(solver, "chomp 4x5");
    assert_ok(sprague_set_store(solver, "."));
    const sprague_status status = sprague_chomp_losing(solver, bar, mix_text, &(uint64_t){});
    assert_true(status == SPRAGUE_OK || strstr(sprague_message(solver), "it is damaged"));
    sprague_position_free(bar);
    sprague_solver_free(solver);
    return status;
}

static void each_malformed_field_is_damage(void **state) {
    static const struct forgery forgeries[] = {
        {"a third kind of play", HEADING + 32, 2},
        {"no head", HEADING + 40, 0},
        {"a head above the top row", HEADING + 40, 5},
        {"blocks of nothing", HEADING + 48, 0},
        {"a leaf too large", HEADING + 53, 9},
        {"a row longer than the last", HEADING + 76, 6},
        {"an empty row", HEADING + 84, 0},
        {"a record with no bundle", INDEX + 8, 1},
        {"a bundle longer than its record", SECOND + 8, 6},
        {"labels before the bundle", SECOND + 12, 9},
        {"more places than ones", SECOND + 16, 2},
        {"high words past the list", SECOND + 20, 2},
        {"a high part past the block", SECOND + 24, 2},
        {"a low byte past the block", SECOND + 32, 9},
        {"a key past the span", SECOND + 40, 99},
        {"a list past the bundle", SECOND + 44, 9},
        {"places out of order", THIRD + 57, 0},
        {"keys out of order", THIRD + 72, 1},
    };
    assert_ok(list_losers((struct forgery){"nothing", .place = 0}));
    for (size_t i = 0; i < COUNT_OF(forgeries); i++)
        if (list_losers(forgeries[i]) != SPRAGUE_IO_ERROR)
            fail_msg("%s is not refused", forgeries[i].what);
}

int main() {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_malformed_field_is_damage)};
    FILE *file = fopen("tests/fuzz/seeds/store/chomp-finished", "rb");
    if (!file)
        return EXIT_FAILURE;
    seed_size = fread(seed, 1, sizeof seed, file);
    fclose(file);
    scratch_enter();
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
