#include "chomp/roster.h"

#include <stdlib.h>

/* Each rank sweeps the common strips, and so does each resumed run, so they must stay few. */
static constexpr uint64_t LARGEST_COMMON_STRIP = 1 << 17;
static constexpr uint64_t COMMON_SHARE_IS_ONE_IN = 64;

static uint32_t count_common_caps(const struct table *table, unsigned ranks) {
    const struct row *row = plan_cap_row(&table->plan);
    for (uint32_t caps = cap_within(row, LARGEST_COMMON_STRIP) + 1;; caps -= (caps + 7) / 8) {
        uint64_t positions = 0;
        for (const struct strip *strip = table->strip; strip < table->strip + table->strips;
             strip++)
            positions += strip->last_cap < caps ? strip_positions(strip) : 0;
        if (positions <= table_positions(table) / COMMON_SHARE_IS_ONE_IN / ranks)
            return caps;
    }
}

static int by_wave(const void *a, const void *b) {
    const struct duty *first = a;
    const struct duty *second = b;
    if (first->squares != second->squares)
        return first->squares < second->squares ? -1 : 1;
    return (first->strip > second->strip) - (first->strip < second->strip);
}

/* In order of rank, each strip needs the one before it. Heads with equally many squares need none
 * of each other, so in waves of those a strip seldom has to wait. */
static sprague_status sort_into_waves(struct job *job, struct roster *roster,
                                      const struct table *table) {
    const struct ranks *heads = &table->plan.heads;
    uint32_t *head = allocate(job, heads->rows, sizeof *head);
    if (!head)
        return job_failure(job);
    for (struct duty *duty = roster->duty; duty < roster->duty + roster->duties; duty++) {
        unrank(heads, 0, (uint64_t)(duty->strip - table->strip), head);
        for (uint32_t row = 0; row < heads->rows; row++)
            duty->squares += head[row];
    }
    release(head);
    qsort(roster->duty, to_size(roster->duties), sizeof *roster->duty, by_wave);
    return SPRAGUE_OK;
}

static unsigned least_loaded(const uint64_t *load, unsigned ranks) {
    unsigned least = 0;
    for (unsigned rank = 1; rank < ranks; rank++)
        least = load[rank] < load[least] ? rank : least;
    return least;
}

/* A strip goes to the rank that will be free first. Then every strip that it needs has started
 * before it, and at equal speeds stays ahead of it. */
static sprague_status share_out(struct job *job, struct roster *roster, const struct table *table,
                                unsigned ranks) {
    const unsigned own = job->cluster.rank;
    uint64_t *load = allocate(job, ranks, sizeof *load);
    if (!load)
        return job_failure(job);
    const struct duty *end = roster->duty + roster->duties;
    roster->duties = 0;
    for (const struct duty *duty = roster->duty; duty < end; duty++) {
        struct strip *strip = duty->strip;
        const bool common = table_is_common(table, strip);
        strip->keeper = common ? own : least_loaded(load, ranks);
        if (!common)
            load[strip->keeper] += strip_positions(strip);
        if (strip->keeper == own) {
            roster->duty[roster->duties++] = *duty;
            roster->positions += strip_positions(strip);
        }
    }
    release(load);
    return SPRAGUE_OK;
}

sprague_status roster_make(struct job *job, struct roster *roster, struct table *table) {
    const unsigned ranks = table->post ? job->cluster.ranks : 1;
    *roster = (struct roster){.duty = allocate(job, table->strips, sizeof *roster->duty)};
    if (!roster->duty)
        return job_failure(job);
    table->common_caps = table->desk ? count_common_caps(table, ranks) : 0;
    for (struct strip *strip = table->strip; strip < table->strip + table->strips; strip++)
        if (table_is_common(table, strip) ||
            !table_has_stored(table, strip->first_bundle, strip[1].first_bundle))
            roster->duty[roster->duties++].strip = strip;
    if (ranks > 1 || table->grain.threads > 1)
        TRY(sort_into_waves(job, roster, table));
    return share_out(job, roster, table, ranks);
}
