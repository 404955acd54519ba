/* Numbers the positions inside a shape in lexicographic order, which is a solving order.
 *
 * A tail is the rows from one row to the top. The tails from a row fall into layers by that
 * row's length, and the layer of length a holds the next row's tails with no row longer than a:
 *
 *   rank   0   1   2   3   4   5   6   7   8   9        the shape 3/3
 *   row 1  0 | 0   1 | 0   1   2 | 0   1   2   3
 *   row 0  0 | 1   1 | 2   2   2 | 3   3   3   3        row 0's starts: 0 1 3 6 10
 *
 * Rows count from 0 here, and a position is an array of all its rows' lengths, zeros included. */
#ifndef SPRAGUE_CHOMP_RANKS_H
#define SPRAGUE_CHOMP_RANKS_H

#include "base/job.h"
#include "base/numbers.h"

struct row {
    uint32_t length;
    uint64_t *start; /* start[a] is where layer a begins, for a up to length + 1 */
};

struct ranks {
    uint32_t rows;
    struct row *row; /* and after the top one an empty row, which has one tail */
};

/* Counts that do not fit stop at UINT64_MAX. Takes 8 bytes a square. */
sprague_status ranks_init(struct job *job, struct ranks *ranks, const uint32_t *lengths,
                          uint32_t rows);
void ranks_free(struct ranks *ranks);

/* How many tails from this row have no row longer than `cap`. They are the first ones. */
static inline uint64_t tails(const struct row *row, uint32_t cap) {
    return row->start[min_u32(cap, row->length) + 1];
}

static inline uint64_t all_tails(const struct row *row) {
    return row->start[row->length + 1];
}

/* The longest cap under which a row has at most `limit` tails. */
uint32_t cap_within(const struct row *row, uint64_t limit);

/* The row's length in the tail with this rank. */
static inline uint32_t layer_of(const struct row *row, uint64_t rank) {
    return rank == 0 ? 0 : cap_within(row, rank) + 1;
}

/* The rank, among the tails from `first_row`, of the position after a bite that leaves `keep`
 * squares in `bitten_row`. A bite above the top changes nothing. */
uint64_t rank_bitten(const struct ranks *ranks, uint32_t first_row, const uint32_t *lengths,
                     uint32_t bitten_row, uint32_t keep);

static inline uint64_t rank(const struct ranks *ranks, uint32_t first_row,
                            const uint32_t *lengths) {
    return rank_bitten(ranks, first_row, lengths, ranks->rows, 0);
}

/* Visits every bite in a tail, with the rank that it leaves; the bite that takes all included. */
typedef sprague_status bite_visit_fn(void *context, uint32_t row, uint32_t keep, uint64_t rank);
sprague_status each_bite(const struct ranks *ranks, uint32_t first_row, const uint32_t *lengths,
                         bite_visit_fn *visit, void *context);

/* Sets the lengths from `first_row` up to those of the tail with this rank. */
void unrank(const struct ranks *ranks, uint32_t first_row, uint64_t rank, uint32_t *lengths);

#endif
