/* The functions that only Chomp has. */
#include "api/solver.h"
#include "chomp/survey.h"

static sprague_status begin(sprague_solver *solver, const sprague_position *position,
                            struct chomp **chomp, struct shape *shape) {
    job_begin(&solver->job);
    const struct term *term = position->terms.at;
    if (position->terms.count > 1 || term->rules->game != &chomp_game)
        return BAD_INPUT(&solver->job, "this needs one Chomp position, such as 'chomp 8x10'");
    *chomp = chomp_of(term->rules);
    *shape = shape_of(term->words.at);
    return SPRAGUE_OK;
}

sprague_status sprague_chomp_row(sprague_solver *solver, const sprague_position *position,
                                 uint64_t row, uint64_t *squares) {
    struct chomp *chomp = nullptr;
    struct shape shape;
    TRY(begin(solver, position, &chomp, &shape));
    *squares = row ? shape_row(shape, row) : 0;
    return SPRAGUE_OK;
}

sprague_status sprague_chomp_table(sprague_solver *solver, const sprague_position *position,
                                   bool values, sprague_bar_fn *visit, void *data) {
    struct chomp *chomp = nullptr;
    struct shape shape;
    TRY(begin(solver, position, &chomp, &shape));
    return (values ? survey_values : survey_moves)(chomp, shape, solver->misere, visit, data);
}

sprague_status sprague_chomp_bite_values(sprague_solver *solver, const sprague_position *position,
                                         sprague_bite_fn *visit, void *data) {
    struct chomp *chomp = nullptr;
    struct shape shape;
    TRY(begin(solver, position, &chomp, &shape));
    TRY(chomp_value_bites(chomp, shape, solver->misere, VALUE_UNKNOWN));
    for (size_t i = 0; i < chomp->bites.count; i++)
        TRY(job_go_on(&solver->job, visit(data, chomp->bites.at[i], chomp->queries.at[i].value)));
    return SPRAGUE_OK;
}

sprague_status sprague_chomp_losing(sprague_solver *solver, const sprague_position *position,
                                    sprague_text_fn *visit, void *data) {
    struct chomp *chomp = nullptr;
    struct shape shape;
    TRY(begin(solver, position, &chomp, &shape));
    return survey_losing(chomp, shape, solver->misere, visit, data);
}

sprague_status sprague_chomp_count_losing(sprague_solver *solver, const sprague_position *position,
                                          uint64_t *count) {
    struct chomp *chomp = nullptr;
    struct shape shape;
    TRY(begin(solver, position, &chomp, &shape));
    return survey_count_losing(chomp, shape, solver->misere, count);
}
