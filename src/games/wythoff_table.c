#include "games/wythoff_table.h"

#include <string.h>

#include "base/bits.h"
#include "base/memory.h"
#include "base/numbers.h"

/* A queen's move goes along a row, a column or a diagonal, and each of those has a bitmap of the
 * values seen on it. The value at (row, column) lies from column - 2 * row - 1 to column + row + 1,
 * so the bitmaps are rings: word w of the values is at w modulo `words`. */
struct lines {
    uint64_t rows, words; /* `words` is a power of two */
    uint64_t *of_rows, *of_diagonals, *of_column;
};

static uint64_t least_value(uint64_t heap, uint64_t other) {
    return other - min_u64(other, 2 * heap + 1);
}

static uint32_t take_mex(const struct lines *lines, uint64_t row, uint64_t column, uint64_t least) {
    uint64_t *across = lines->of_rows + row * lines->words;
    uint64_t *slanted =
        lines->of_diagonals + (column + lines->rows - row) % lines->rows * lines->words;
    uint64_t *up = lines->of_column;
    const uint64_t ring = lines->words - 1;
    uint64_t word = least / 64;
    uint64_t taken = low_bits(least % 64);
    while ((taken |= across[word & ring] | slanted[word & ring] | up[word & ring]) == UINT64_MAX) {
        taken = 0;
        word++;
    }
    const uint64_t bit = ~taken & (taken + 1);
    across[word & ring] |= bit;
    slanted[word & ring] |= bit;
    up[word & ring] |= bit;
    return (uint32_t)(64 * word + lowest_bit(bit));
}

/* Clears the column, the diagonal that starts in it, and the rows' word that is left behind. */
static void begin_column(const struct lines *lines, uint64_t column) {
    const size_t bytes = to_size(lines->words * sizeof(uint64_t));
    const uint64_t least = least_value(lines->rows, column);
    memset(lines->of_column, 0, bytes);
    /* NOLINTNEXTLINE(*DivideZero): a table has a row at least */
    memset(lines->of_diagonals + column % lines->rows * lines->words, 0, bytes);
    for (uint64_t row = 0; least > 0 && least % 64 == 0 && row < lines->rows; row++)
        lines->of_rows[row * lines->words + ((least / 64 - 1) & (lines->words - 1))] = 0;
}

static sprague_status fill(struct job *job, const struct wythoff_table *table,
                           const struct lines *lines, bool misere) {
    enum { CELLS_BETWEEN_POLLS = 1 << 14 };
    const uint64_t columns_between_polls = divide_up(CELLS_BETWEEN_POLLS, lines->rows);
    uint32_t *value = table->value;
    for (uint64_t column = 0; column < table->columns; column++) {
        if (column % columns_between_polls == 0)
            TRY(job_poll(job, (double)column / (double)table->columns));
        begin_column(lines, column);
        for (uint64_t row = 0; row < lines->rows; row++) {
            const uint64_t least = max_u64(least_value(row, column), least_value(column, row));
            *value++ = take_mex(lines, row, column, row + column == 0 ? misere : least);
        }
    }
    return SPRAGUE_OK;
}

static sprague_status make(struct job *job, struct wythoff_table *table, bool misere) {
    const uint64_t rows = table->rows;
    struct lines lines = {.rows = rows, .words = UINT64_C(1) << bit_width(rows / 16 + 2)};
    table->value = allocate(job, rows * table->columns, sizeof *table->value);
    lines.of_rows = allocate(job, (2 * rows + 1) * lines.words, sizeof(uint64_t));
    sprague_status status = job_failure(job);
    if (table->value && lines.of_rows) {
        lines.of_diagonals = lines.of_rows + rows * lines.words;
        lines.of_column = lines.of_diagonals + rows * lines.words;
        status = fill(job, table, &lines, misere);
    }
    release(lines.of_rows);
    return status;
}

static double bytes_for(uint64_t rows, uint64_t columns) {
    return (double)rows * (4 * (double)columns + 2 * (double)rows);
}

/* A side grows by half at least, so that a rising series of questions costs little more than its
 * last. */
static uint64_t grown(uint64_t side, uint64_t needed) {
    return needed <= side ? side : max_u64(needed, side + side / 2);
}

static sprague_status grow(struct job *job, struct wythoff_table *table, uint64_t rows,
                           uint64_t columns, bool misere) {
    struct wythoff_table larger = {grown(table->rows, rows), grown(table->columns, columns),
                                   nullptr};
    const double wanted = bytes_for(larger.rows, larger.columns);
    const double usual = 4 * (bytes_for(table->rows, table->columns) + bytes_for(rows, columns));
    release(table->value);
    *table = (struct wythoff_table){};
    if (wanted > usual || wanted > (double)memory_left(job) || larger.columns > INT32_MAX)
        larger = (struct wythoff_table){rows, columns, nullptr};
    TRY(memory_expect(job, bytes_for(larger.rows, larger.columns)));
    if (larger.columns > INT32_MAX)
        return FAIL(job, SPRAGUE_LIMIT, "a table of Wythoff's values has heaps below 2^31 - 1");
    const sprague_status status = make(job, &larger, misere);
    if (status == SPRAGUE_OK)
        *table = larger;
    else
        release(larger.value);
    return status;
}

sprague_status wythoff_table_value(struct job *job, struct wythoff_table *table, uint64_t small,
                                   uint64_t large, bool misere, uint64_t *value) {
    if (small >= table->rows || large >= table->columns)
        TRY(grow(job, table, small + 1, large + 1, misere));
    *value = table->value[large * table->rows + small];
    return SPRAGUE_OK;
}
