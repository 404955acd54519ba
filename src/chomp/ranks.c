#include "chomp/ranks.h"

#include "base/memory.h"

sprague_status ranks_init(struct job *job, struct ranks *ranks, const uint32_t *lengths,
                          uint32_t rows) {
    uint64_t entries = 2 * ((uint64_t)rows + 1);
    for (uint32_t i = 0; i < rows; i++)
        entries += lengths[i];
    const uint64_t row_bytes = ((uint64_t)rows + 1) * sizeof(struct row);
    struct row *row = allocate(job, 1, to_size(row_bytes + entries * sizeof(uint64_t)));
    *ranks = (struct ranks){.rows = rows, .row = row};
    if (!row)
        return job_failure(job);

    uint64_t *start = (uint64_t *)(row + rows + 1);
    row[rows].start = start;
    start[1] = 1;
    for (uint32_t i = rows; i-- > 0;) {
        start += row[i + 1].length + 2;
        row[i] = (struct row){.length = lengths[i], .start = start};
        for (uint32_t a = 0; a <= lengths[i]; a++)
            start[a + 1] = add_capped(start[a], tails(&row[i + 1], a));
    }
    return SPRAGUE_OK;
}

void ranks_free(struct ranks *ranks) {
    release(ranks->row);
    *ranks = (struct ranks){};
}

uint32_t cap_within(const struct row *row, uint64_t limit) {
    uint32_t low = 0;
    for (uint32_t high = row->length; low < high;) {
        const uint32_t middle = high - (high - low) / 2;
        if (row->start[middle + 1] <= limit)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

uint64_t rank_bitten(const struct ranks *ranks, uint32_t first_row, const uint32_t *lengths,
                     uint32_t bitten_row, uint32_t keep) {
    uint64_t sum = 0;
    for (uint32_t i = first_row; i < ranks->rows; i++)
        sum += ranks->row[i].start[i < bitten_row ? lengths[i] : min_u32(lengths[i], keep)];
    return sum;
}

sprague_status each_bite(const struct ranks *ranks, uint32_t first_row, const uint32_t *lengths,
                         bite_visit_fn *visit, void *context) {
    const uint64_t whole = rank(ranks, first_row, lengths);
    uint32_t height = ranks->rows;
    for (uint32_t keep = 0; keep < lengths[first_row]; keep++) {
        while (lengths[height - 1] <= keep)
            height--;
        /* Each lower bite in a column takes what the one above it took, and one row's more. */
        uint64_t after = whole;
        for (uint32_t i = height; i-- > first_row;) {
            after -= ranks->row[i].start[lengths[i]] - ranks->row[i].start[keep];
            TRY(visit(context, i, keep, after));
        }
    }
    return SPRAGUE_OK;
}

void unrank(const struct ranks *ranks, uint32_t first_row, uint64_t rank, uint32_t *lengths) {
    for (uint32_t i = first_row; i < ranks->rows; i++) {
        const struct row *row = &ranks->row[i];
        lengths[i] = layer_of(row, rank);
        rank -= row->start[lengths[i]];
    }
}
