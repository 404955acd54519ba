/* Gives each target its seeds, and then the same few changes of them in every run. It needs no
 * libFuzzer, so it runs in every build, that with sanitizers included. */
#include <glob.h>
#include <limits.h>
#include <unistd.h>

#include "base/numbers.h"
#include "fuzz/scratch.h"
#include "fuzz/targets.h"
#include "support/support.h"

enum { CHANGED_COPIES = 100, MOST_CHANGES = 3 };

struct input {
    char bytes[TEXT_SIZE];
    unsigned size;
};

static char project[PATH_MAX];

static struct input read_seed(const char *path) {
    struct input seed;
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    seed.size = (unsigned)fread(seed.bytes, 1, sizeof seed.bytes, file);
    assert_in_range(seed.size, MOST_CHANGES + 1, sizeof seed.bytes - MOST_CHANGES);
    fclose(file);
    return seed;
}

/* Flips a bit, drops a byte, or puts one from elsewhere in the input in place or in between. */
static void change(struct input *input) {
    const unsigned place = random_between(0, input->size - 1);
    const char other = input->bytes[random_between(0, input->size - 1)];
    char *at = input->bytes + place;
    switch (random_between(0, 3)) {
    case 0:
        *at = (char)(*at ^ 1 << random_between(0, 7));
        break;
    case 1:
        memmove(at, at + 1, --input->size - place);
        break;
    case 2:
        memmove(at + 1, at, input->size++ - place);
        *at = other;
        break;
    default:
        *at = other;
    }
}

static void run_on_seed(const struct target *target, const char *path) {
    const struct input seed = read_seed(path);
    print_message("%s\n", path);
    for (unsigned copy = 0; copy <= CHANGED_COPIES; copy++) {
        struct input input = seed;
        for (unsigned left = copy ? random_between(1, MOST_CHANGES) : 0; left > 0; left--)
            change(&input);
        target_run(target, (struct span){input.bytes, input.bytes + input.size});
    }
}

static void readers_keep_their_promises(void **state) {
    for (size_t i = 0; target_at(i); i++) {
        char pattern[TEXT_SIZE] = "";
        glob_t seeds;
        append(pattern, "%s/tests/fuzz/seeds/%s/*", project, target_at(i)->name);
        assert_int_equal(glob(pattern, 0, nullptr, &seeds), 0);
        for (size_t seed = 0; seed < seeds.gl_pathc; seed++)
            run_on_seed(target_at(i), seeds.gl_pathv[seed]);
        globfree(&seeds);
    }
}

static void files_outside_the_scratch_folder_are_out_of_reach(void **state) {
    static const char *const texts[] = {"graph:../g a", "nim 1+lua:/g 1", "poset:..",
                                        "poset:%2E%2e", "lua:a%2Fb 1"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_true(might_leave_scratch(span_of(texts[i])));
    assert_false(might_leave_scratch(span_of("subtract:2..5 9 + graph:g a%20b + chomp 3/2")));
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_outside_the_scratch_folder_are_out_of_reach),
        cmocka_unit_test(readers_keep_their_promises),
    };
    if (!getcwd(project, sizeof project))
        return EXIT_FAILURE;
    scratch_enter();
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
