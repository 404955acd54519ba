/* Stores and clusters, cut into tiny pieces, against one process that sweeps in memory. */
#include <glob.h>
#include <sys/stat.h>
#include <unistd.h>

#include "chomp/chomp.h"
#include "support/digest.h"
#include "support/plain_chomp.h"
#include "support/support.h"
#include "support/threaded_cluster.h"
#include "theory/position.h"

static char folder[] = "/tmp/sprague-store-XXXXXX";

struct question {
    struct board board;
    bool misere;
    uint64_t answer; /* a digest of the losing positions, their count and each bar's moves */
};

static sprague_status ask(sprague_solver *solver, const struct question *question,
                          const struct grain *grain, uint64_t *digest) {
    sprague_position *position = parse(solver, "chomp %s", plain_text(question->board));
    chomp_of(position->terms.at[0].rules)->outcomes.forced_grain = grain;
    sprague_set_misere(solver, question->misere);
    sprague_status status = sprague_chomp_count_losing(solver, position, digest);
    if (status == SPRAGUE_OK)
        status = sprague_chomp_losing(solver, position, mix_text, digest);
    if (status == SPRAGUE_OK)
        status = sprague_chomp_table(solver, position, false, mix_bar, digest);
    sprague_position_free(position);
    return status;
}

static struct question random_question(unsigned trial) {
    static const unsigned sides[][2] = {{9, 9}, {4, 24}, {24, 4}, {6, 13}, {3, 50}};
    struct question question = {
        .board = plain_random_board(sides[trial % 5][0], sides[trial % 5][1]), .misere = trial % 2};
    sprague_solver *solver = sprague_solver_new();
    assert_ok(ask(solver, &question, nullptr, &question.answer));
    sprague_solver_free(solver);
    return question;
}

static struct grain random_grain() {
    return (struct grain){.threads = random_between(1, 2),
                          .head_rows = random_between(1, 4),
                          .bundle = random_between(1, 600),
                          .block = random_between(1, 200),
                          .leaf = random_between(1, 40)};
}

/* Asks a new cluster with a new grain. It may only give the right answer, or report damage. */
static bool answers(const struct question *question, unsigned ranks, const char *store) {
    struct threaded_cluster cluster;
    sprague_solver *solver = cluster_start(&cluster, ranks);
    const struct grain grain = random_grain();
    uint64_t answer = 0;
    assert_ok(sprague_set_store(solver, store));
    const sprague_status status = ask(solver, question, &grain, &answer);
    if (status == SPRAGUE_OK)
        assert_int_equal(answer, question->answer);
    else if (status != SPRAGUE_IO_ERROR || !strstr(sprague_message(solver), "damaged"))
        fail_msg("%s", sprague_message(solver));
    cluster_stop(&cluster);
    return status == SPRAGUE_OK;
}

/* Gives the size of those that match, after calling `change` on each, if it is not null. */
static uint64_t each_file(const char *pattern, void (*change)(const char *path, unsigned size)) {
    char path[TEXT_SIZE] = "";
    glob_t files;
    uint64_t total = 0;
    append(path, "%s/%s", folder, pattern);
    assert_int_equal(glob(path, 0, nullptr, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        struct stat about;
        assert_int_equal(stat(files.gl_pathv[i], &about), 0);
        total += (uint64_t)about.st_size;
        if (change)
            change(files.gl_pathv[i], (unsigned)about.st_size);
    }
    globfree(&files);
    return total;
}

static void delete(const char *path, unsigned size) {
    assert_int_equal(unlink(path), 0);
}

static void tear(const char *path, unsigned size) {
    if (random_between(0, 2))
        assert_int_equal(truncate(path, random_between(0, size)), 0);
}

static void flip_a_bit(const char *path, unsigned size) {
    FILE *file = fopen(path, "r+b");
    const long at = random_between(0, size - 1);
    assert_non_null(file);
    fseek(file, at, SEEK_SET);
    const int byte = getc(file);
    fseek(file, at, SEEK_SET);
    putc(byte ^ 1 << random_between(0, 7), file);
    assert_int_equal(fclose(file), 0);
}

static void clusters_agree_with_one_process(void **state) {
    for (unsigned trial = 0; trial < 25; trial++) {
        const struct question question = random_question(trial);
        assert_true(answers(&question, random_between(2, MOST_RANKS), nullptr));
    }
}

static void torn_stores_resume_with_any_ranks_and_threads(void **state) {
    for (unsigned trial = 0; trial < 25; trial++) {
        const struct question question = random_question(trial);
        assert_true(answers(&question, random_between(1, 3), folder));
        const uint64_t whole = each_file("*", nullptr);
        for (unsigned round = 0; round < 3; round++) {
            each_file("*.lists", tear);
            each_file("*.index", tear);
            assert_true(answers(&question, random_between(1, 3), folder));
        }
        /* As many writers as ever, so that each tail is cut. Then nothing is there twice. */
        each_file("*.0.index", delete);
        assert_true(answers(&question, 3, folder));
        assert_int_equal(each_file("*", delete), whole);
    }
}

static void every_flipped_bit_is_reported(void **state) {
    static const char *const kinds[] = {"*.chomp", "*.index", "*.lists"};
    for (unsigned trial = 0; trial < 60; trial++) {
        const struct question question = random_question(trial);
        assert_true(answers(&question, 1, folder));
        const uint64_t size = each_file("*", nullptr);
        each_file(kinds[trial % 3], flip_a_bit);
        assert_false(answers(&question, 1, folder));
        assert_int_equal(each_file("*", delete), size);
    }
}

static void a_cluster_goes_on_after_a_failure(void **state) {
    struct threaded_cluster cluster;
    sprague_solver *solver = cluster_start(&cluster, 3);
    sprague_position *position = parse(solver, "chomp 17x18");
    sprague_solution solution;
    sprague_set_time_limit(solver, 0.05);
    assert_int_equal(sprague_solve(solver, position, &solution), SPRAGUE_LIMIT);
    sprague_position_free(position);
    sprague_set_time_limit(solver, 0);
    for (unsigned trial = 0; trial < 10; trial++) {
        const struct question question = random_question(trial);
        const struct grain grain = random_grain();
        uint64_t answer = 0;
        assert_ok(ask(solver, &question, &grain, &answer));
        assert_int_equal(answer, question.answer);
    }
    cluster_stop(&cluster);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clusters_agree_with_one_process),
        cmocka_unit_test(torn_stores_resume_with_any_ranks_and_threads),
        cmocka_unit_test(every_flipped_bit_is_reported),
        cmocka_unit_test(a_cluster_goes_on_after_a_failure),
    };
    if (!mkdtemp(folder))
        return EXIT_FAILURE;
    const int failures = cmocka_run_group_tests(tests, nullptr, nullptr);
    rmdir(folder);
    return failures;
}
