#include "chomp/three_values.h"

#include "chomp/three_rows.h"

/* Passes for nearby values touch the same words, so this many take each slab together. */
enum { GROUP = 32 };

struct passes {
    struct job *job;
    const struct value_request *request;
    struct valued valued;
    uint64_t positions_valued, unanswered;
    uint64_t first_value, count;
    struct three_rows pass[GROUP];
    struct slab_solver *solver[GROUP];
};

/* A query's position gets its bit in the pass for its value, so a bit that is new tells that. */
static void answer(struct passes *passes, struct query **query, struct query **end,
                   uint64_t value) {
    for (; query < end; query++) {
        if ((*query)->value != VALUE_UNKNOWN)
            continue;
        uint32_t length[3];
        unrank(passes->request->ranks, 0, (*query)->rank, length);
        if (valued_has(&passes->valued, length)) {
            (*query)->value = value;
            passes->unanswered--;
        }
    }
}

static sprague_status take_slabs(struct passes *passes) {
    const struct row *row = passes->request->ranks->row;
    struct query **first = passes->request->queries;
    for (uint32_t bottom = 0; bottom <= row->length; bottom += SLAB) {
        struct query **end = first;
        while (*end && (*end)->rank < tails(row, bottom + SLAB - 1))
            end++;
        for (uint64_t i = 0; i < passes->count; i++) {
            TRY(three_rows_slab(passes->solver[i], bottom));
            answer(passes, first, end, passes->first_value + i);
        }
        first = end;
        TRY(job_poll(passes->job, (double)passes->positions_valued / (double)all_tails(row)));
    }
    return SPRAGUE_OK;
}

static sprague_status run_group(struct passes *passes) {
    const uint64_t *length = passes->valued.length;
    sprague_status status = SPRAGUE_OK;
    uint64_t begun = 0;
    for (; begun < passes->count && status == SPRAGUE_OK; begun++) {
        passes->pass[begun] = (struct three_rows){.length = {length[0], length[1], length[2]},
                                                  .misere = passes->request->misere &&
                                                            passes->first_value + begun == 0,
                                                  .valued = &passes->valued};
        status = three_rows_begin(passes->job, &passes->pass[begun], &passes->solver[begun]);
    }
    if (status == SPRAGUE_OK)
        status = take_slabs(passes);
    for (uint64_t i = 0; i < begun; i++) {
        three_rows_end(passes->solver[i]);
        passes->positions_valued += passes->pass[i].losing;
    }
    return status;
}

sprague_status three_values_solve(struct job *job, const struct value_request *request,
                                  uint64_t highest) {
    const struct row *row = request->ranks->row;
    struct passes passes = {.job = job, .request = request};
    while (request->queries[passes.unanswered])
        passes.unanswered++;
    sprague_status status = valued_init(
        job, &passes.valued, (const uint64_t[]){row[0].length, row[1].length, row[2].length});
    for (; status == SPRAGUE_OK && passes.unanswered > 0 && passes.first_value <= highest;
         passes.first_value += GROUP) {
        passes.count = min_u64(highest - passes.first_value, GROUP - 1) + 1;
        status = run_group(&passes);
    }
    valued_free(&passes.valued);
    return status;
}
