/* Writing a proof, and running the checker under a solver's limits. */
#include <errno.h>
#include <string.h>

#include "api/solver.h"
#include "checker/checker.h"
#include "chomp/notation.h"
#include "chomp/proof.h"

sprague_status sprague_prove(sprague_solver *solver, const sprague_position *position, FILE *file) {
    job_begin(&solver->job);
    const struct term *term = position->terms.at;
    if (position->terms.count > 1 || term->rules->game != &chomp_game)
        return BAD_INPUT(&solver->job, "a proof is of one Chomp position, such as 'chomp 8x10'; "
                                       "sums and other games have none");
    return proof_write(chomp_of(term->rules), shape_of(term->words.at), solver->misere, file);
}

static void *allocate_for_checker(void *job, uint64_t count, size_t size) {
    return allocate(job, count, size);
}

static bool checker_may_go_on(void *job, double fraction_done) {
    return job_poll(job, fraction_done) == SPRAGUE_OK;
}

static sprague_status build_board(struct job *job, const struct proof_claim *claim,
                                  word_array *board, word_array *turned) {
    struct shape_builder builder;
    TRY(shape_begin(&builder, job, board));
    for (uint32_t row = 0; row < claim->rows; row++)
        TRY(shape_add(&builder, claim->length[row], 1));
    return shape_turn(job, shape_of(board->at), turned);
}

static sprague_status name_position(sprague_solver *solver, const struct proof_claim *claim,
                                    const char **name) {
    word_array board = {};
    word_array turned = {};
    if (build_board(&solver->job, claim, &board, &turned) == SPRAGUE_OK) {
        text_add(&solver->text, "chomp ");
        shape_print(shape_of(claim->turned ? turned.at : board.at), &solver->text);
    }
    release(board.at);
    release(turned.at);
    return text_finish(&solver->text, name);
}

/* Of two winning bites, the higher is further left, or it could answer the other or be answered by
 * it. So those of a turned board are in ascending order from its top row down. */
static sprague_status list_moves(sprague_solver *solver, const struct proof_claim *claim) {
    solver->proved.count = 0;
    for (uint32_t i = 0; i < claim->rows; i++) {
        const uint32_t row = claim->turned ? claim->rows - i : i + 1;
        const uint32_t column = claim->winning_column[row - 1];
        if (column)
            TRY(PUSH(&solver->job, &solver->proved,
                     claim->turned ? (sprague_bite){column, row} : (sprague_bite){row, column}));
    }
    return SPRAGUE_OK;
}

static sprague_status judge(sprague_solver *solver, FILE *file, struct proof_claim *claim,
                            sprague_verdict *verdict) {
    struct job *job = &solver->job;
    const struct proof_host host = {allocate_for_checker, release, checker_may_go_on, job};
    const bool holds = proof_holds(file, host, claim);
    TRY(job_status(job));
    if (ferror(file))
        return FAIL(job, SPRAGUE_IO_ERROR, "cannot read the proof: %s", strerror(errno));
    if (!holds) {
        text_add(&solver->text, claim->flaw);
        return text_finish(&solver->text, &verdict->flaw);
    }
    const char *position = nullptr;
    TRY(list_moves(solver, claim));
    TRY(name_position(solver, claim, &position));
    const bool is_over = claim->rows == 1 && claim->length[0] == 1;
    *verdict = (sprague_verdict){
        .holds = true,
        .position = position,
        .misere = claim->misere,
        .first_wins = is_over ? claim->misere : solver->proved.count > 0,
        .move_count = solver->proved.count,
        .moves = solver->proved.at,
    };
    return SPRAGUE_OK;
}

sprague_status sprague_verify(sprague_solver *solver, FILE *file, sprague_verdict *verdict) {
    job_begin(&solver->job);
    text_clear(&solver->text);
    *verdict = (sprague_verdict){};
    struct proof_claim *claim = allocate(&solver->job, 1, sizeof *claim);
    if (!claim)
        return job_failure(&solver->job);
    const sprague_status status = judge(solver, file, claim, verdict);
    release(claim);
    return status;
}
