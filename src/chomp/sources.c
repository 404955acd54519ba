#include "chomp/sources.h"

sprague_status sources_init(struct job *job, struct sources *sources, const struct table *table) {
    const struct ranks *heads = &table->plan.heads;
    *sources = (struct sources){.table = table};
    for (uint32_t i = 0; i < heads->rows; i++)
        sources->most += heads->row[i].length;
    sources->head = allocate(job, table->plan.head_rows, sizeof *sources->head);
    sources->source = allocate(job, sources->most, sizeof *sources->source);
    sources->loan = allocate(job, 2 * sources->most, sizeof *sources->loan);
    return job_status(job);
}

void sources_free(struct sources *sources) {
    for (uint64_t i = 0; sources->loan && i < 2 * sources->most; i++)
        table_end_loan(sources->table, &sources->loan[i]);
    release(sources->loan);
    release(sources->source);
    release(sources->head);
}

void sources_list(struct sources *sources, const struct strip *strip, uint32_t cap) {
    const struct table *table = sources->table;
    const struct ranks *heads = &table->plan.heads;
    uint32_t *head = sources->head; /* its last entry stays 0 */
    unrank(heads, 0, (uint64_t)(strip - table->strip), head);
    sources->first = sources->end = sources->source;
    for (uint32_t keep = cap; keep < head[0]; keep++)
        for (uint32_t row = 0; head[row] > keep; row++)
            *sources->end++ = (struct source){
                .strip = &table->strip[rank_bitten(heads, 0, head, row, keep)], .keep = keep};
}

void sources_narrow(struct sources *sources, uint32_t cap) {
    while (sources->first < sources->end && sources->first->keep < cap)
        sources->first++;
    sources->uncut = sources->first;
    while (sources->uncut < sources->end && sources->uncut->keep == cap)
        sources->uncut++;
}

static sprague_status borrow(struct sources *sources, const struct source *source, uint64_t index,
                             const struct bundle **bundle) {
    const uint64_t number = source->strip->first_bundle + index;
    *bundle = slot_bundle(&sources->table->shelf.in_memory[number]);
    if (*bundle || !sources->table->desk)
        return SPRAGUE_OK;
    struct loan *loans = &sources->loan[2 * (source - sources->source)];
    struct loan *loan = sources->table->post ? &loans[index % 2] : loans;
    return table_borrow(sources->table, source->strip, number, loan, bundle);
}

sprague_status sources_open(struct sources *sources, struct source **next, const struct source *end,
                            uint64_t index) {
    for (const struct bundle *bundle = nullptr; *next < end; ++*next) {
        TRY(borrow(sources, *next, index, &bundle));
        if (!bundle)
            break;
        (*next)->cursor = bundle_cursor(bundle);
    }
    return SPRAGUE_OK;
}

sprague_status sources_order(struct sources *sources, const struct source *end, uint64_t index) {
    const struct table *table = sources->table;
    for (const struct source *source = sources->first; table->post && source < end; source++) {
        const struct strip *strip = source->strip;
        const struct bundle *bundle = nullptr;
        if (strip->keeper != table->shelf.job->cluster.rank &&
            strip->first_bundle + index < strip[1].first_bundle)
            TRY(borrow(sources, source, index, &bundle));
    }
    return SPRAGUE_OK;
}
