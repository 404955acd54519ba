#include "support/errands.h"

#include "base/job.h"
#include "base/numbers.h"
#include "support/digest.h"
#include "support/support.h"

static sprague_status play_move(sprague_solver *solver, const sprague_position *position,
                                sprague_move move, uint64_t *digest) {
    char typed[TEXT_SIZE];
    const char *text = nullptr;
    bool over = false;
    sprague_position *after = nullptr;
    snprintf(typed, sizeof typed, "part %zu: %s", move.part, move.text);
    TRY(sprague_parse_move(solver, position, typed, &move));
    TRY(sprague_apply(solver, position, &move, &after));
    sprague_status status = sprague_is_over(solver, after, &over);
    if (status == SPRAGUE_OK && (status = sprague_print(solver, after, &text)) == SPRAGUE_OK)
        mix_text(digest, text);
    mix(digest, over);
    sprague_position_free(after);
    return status;
}

static sprague_status solve(sprague_solver *solver, const sprague_position *position,
                            uint64_t *digest) {
    sprague_solution solution;
    uint64_t value = 0;
    const char *drawing = nullptr;
    TRY(sprague_solve(solver, position, &solution));
    for (size_t i = 0; i < solution.move_count; i++)
        mix_text(digest, solution.moves[i].text);
    TRY(sprague_draw(solver, position, &solution, false, &drawing));
    mix_text(digest, drawing);
    TRY(sprague_value(solver, position, &value));
    mix(digest, value);
    return play_move(solver, position, *(solution.stall ? solution.stall : solution.moves), digest);
}

static sprague_status count(sprague_solver *solver, const sprague_position *position,
                            uint64_t *digest) {
    const char *digits = nullptr;
    TRY(sprague_count(solver, position, 0, &digits));
    mix_text(digest, digits);
    TRY(sprague_count_hex(solver, position, 0, &digits));
    mix_text(digest, digits);
    return SPRAGUE_OK;
}

static bool mix_bite(void *digest, sprague_bite bite, uint64_t value) {
    mix(digest, bite.row << 48 | bite.column << 32 | value);
    return true;
}

static sprague_status survey(sprague_solver *solver, const sprague_position *position,
                             uint64_t *digest) {
    uint64_t losing = 0;
    TRY(sprague_chomp_count_losing(solver, position, &losing));
    mix(digest, losing);
    TRY(sprague_chomp_losing(solver, position, mix_text, digest));
    TRY(sprague_chomp_table(solver, position, false, mix_bar, digest));
    TRY(sprague_chomp_table(solver, position, true, mix_bar, digest));
    return sprague_chomp_bite_values(solver, position, mix_bite, digest);
}

static sprague_status prove(sprague_solver *solver, const sprague_position *position,
                            uint64_t *digest) {
    FILE *file = fmemopen(nullptr, TEXT_SIZE, "w+");
    sprague_verdict verdict;
    sprague_status status = sprague_prove(solver, position, file);
    fseek(file, 0, SEEK_SET);
    if (status == SPRAGUE_OK && (status = sprague_verify(solver, file, &verdict)) == SPRAGUE_OK)
        mix_text(digest, verdict.holds ? verdict.position : verdict.flaw);
    fclose(file);
    return status;
}

static bool mix_values(void *digest, uint64_t first, const uint64_t *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        mix(digest, values[i]);
    return true;
}

static bool mix_pair(void *digest, uint64_t first, uint64_t second) {
    mix(digest, first << 32 | second);
    return true;
}

static sprague_status tabulate(sprague_solver *solver, const sprague_position *position,
                               uint64_t *digest) {
    TRY(sprague_losing_pairs(solver, position, mix_pair, digest));
    return sprague_value_table(solver, position, mix_values, digest);
}

static sprague_status list_values(sprague_solver *solver, const char *game, uint64_t *digest) {
    enum { LAST = 90 };
    sprague_summary summary;
    uint64_t repeat[2] = {};
    TRY(sprague_heap_sequence(solver, game, 0, LAST, mix_values, digest));
    TRY(sprague_heap_summary(solver, game, 0, LAST, &summary));
    TRY(sprague_heap_repeat(solver, game, LAST, &repeat[0], &repeat[1]));
    mix_values(digest, 0, (uint64_t[]){summary.largest, summary.rare, repeat[0], repeat[1]}, 4);
    return SPRAGUE_OK;
}

static sprague_status find_period(sprague_solver *solver, const char *game, uint64_t *digest) {
    sprague_period found;
    TRY(sprague_heap_period(solver, game, UINT64_MAX, &found));
    mix_values(digest, 0, (uint64_t[]){found.preperiod, found.period, found.saltus}, 3);
    return SPRAGUE_OK;
}

static sprague_status work_on_text(sprague_solver *solver, const char *text,
                                   position_errand_fn *work, uint64_t *digest) {
    sprague_position *position = nullptr;
    TRY(sprague_parse(solver, text, &position));
    const sprague_status status = work(solver, position, digest);
    sprague_position_free(position);
    return status;
}

static bool take_or_halve(void *data, const uint64_t *heap, size_t count,
                          sprague_options *options) {
    return *heap < 2 || (sprague_add_move(options, &(uint64_t){*heap - 2}, 1) &&
                         sprague_add_part(options, &(uint64_t){*heap / 2}, 1) &&
                         sprague_add_move(options, &(uint64_t){(*heap - 1) / 2}, 1));
}

static sprague_status define(sprague_solver *solver, const char *text, uint64_t *digest) {
    TRY(sprague_define(solver, &(sprague_rules){.name = "halves", .moves = take_or_halve}));
    return work_on_text(solver, text, solve, digest);
}

static sprague_status read_batch(sprague_solver *solver, const char *text, uint64_t *digest) {
    FILE *file = fmemopen(nullptr, TEXT_SIZE, "w+");
    fputs(text, file);
    fseek(file, 0, SEEK_SET);
    const sprague_layout layout = *text == '2' ? SPRAGUE_CASES : SPRAGUE_LINES;
    sprague_batch *batch = nullptr;
    sprague_status status = sprague_batch_open(solver, file, "chomp", layout, &batch);
    for (bool more = true; more && status == SPRAGUE_OK;) {
        sprague_position *position = nullptr;
        status = sprague_batch_next(batch, &position);
        if ((more = position != nullptr))
            status = count(solver, position, digest);
        sprague_position_free(position);
    }
    sprague_batch_close(batch);
    fclose(file);
    return status;
}

static const struct errand errands[] = {
    {"chomp 6/5/5/2", solve, .also_misere = true, .also_stored = true},
    {"chomp 600/4/2", solve, .also_misere = false},
    {"chomp 3/3/2 + nim 2 7", solve, .also_misere = true},
    {"chomp 2x2x3 without 2,2,2", solve, .also_misere = true},
    {"nim 3 4 5", solve, .also_misere = true},
    {"0.6 14 + subtract:2..5,9 20 + subtract:primes 9", solve, .also_misere = true},
    {"0.3F 9", solve, .also_misere = true},
    {"0.6 700 + 0.3F 100 + kayles 1e9 + subtract:squares 600", solve, .also_stored = true},
    {"wythoff 4 9 + cram ..o/.../...", solve, .also_misere = true},
    {"cram 3x4", solve, .also_misere = true},
    {"graph:examples/stairs.txt top third + nim 2", solve, .also_misere = true},
    {"poset:examples/divisors.txt + nim 1", solve, .also_misere = true},
    {"lua:examples/strips.lua 9 / 4", solve, .also_misere = true},
    {"lua:examples/moore.lua 3 1 2", solve, .also_misere = true},
    {"halves 12 / 5", .on_text = define, .also_misere = true},
    {"chomp 9/7/7/2 + chomp 30x40 + nim 5 6", count, .also_misere = false},
    {"chomp 4x5", survey, .also_misere = true, .also_stored = true},
    {"chomp 3x9", survey, .also_misere = false},
    {"chomp 6/5/5/2", prove, .also_misere = true},
    {"wythoff 9 12", tabulate, .also_misere = true},
    {"lua:examples/paper.lua 5 6", tabulate, .also_misere = false},
    {"grundy", .on_text = list_values, .also_stored = true},
    {"lua:examples/strips.lua", .on_text = list_values},
    {"kayles", .on_text = find_period, .also_stored = true},
    {"0.3F", .on_text = find_period},
    {"subtract:1,3,4", .on_text = find_period},
    {"Bars\nof mine\nrows,columns\n5,3\nnim 1 2\n", .on_text = read_batch},
    {"2\n2 2\n9 8\n", .on_text = read_batch},
};

const struct errand *errand_at(size_t index) {
    return index < COUNT_OF(errands) ? &errands[index] : nullptr;
}

sprague_status errand_run(const struct errand *errand, sprague_solver *solver, uint64_t *digest) {
    *digest = 0;
    sprague_set_max_moves(solver, 20);
    return errand->on_text ? errand->on_text(solver, errand->text, digest)
                           : work_on_text(solver, errand->text, errand->on_position, digest);
}
