#include "games/board.h"

static inline uint64_t mirrored(uint64_t line, unsigned width) {
    line = __builtin_bswap64(line);
    line = (line & 0x0F0F0F0F0F0F0F0F) << 4 | (line >> 4 & 0x0F0F0F0F0F0F0F0F);
    line = (line & 0x3333333333333333) << 2 | (line >> 2 & 0x3333333333333333);
    line = (line & 0x5555555555555555) << 1 | (line >> 1 & 0x5555555555555555);
    return line >> (64 - width);
}

/* Replaces `best` with the lines, read upwards or downwards, if they come before it. */
static inline void keep_first(uint64_t *best, const uint64_t *line, size_t lines, bool upwards) {
    size_t i = 0;
    while (i < lines && line[upwards ? lines - 1 - i : i] == best[i])
        i++;
    if (i < lines && line[upwards ? lines - 1 - i : i] < best[i])
        for (; i < lines; i++)
            best[i] = line[upwards ? lines - 1 - i : i];
}

static void keep_first_reflection(uint64_t *best, const uint64_t *line, size_t lines,
                                  unsigned width) {
    uint64_t mirror[BOARD_LINES];
    for (size_t i = 0; i < lines; i++)
        mirror[i] = mirrored(line[i], width);
    keep_first(best, line, lines, false);
    keep_first(best, line, lines, true);
    keep_first(best, mirror, lines, false);
    keep_first(best, mirror, lines, true);
}

static void transpose(const uint64_t *line, size_t lines, unsigned width, uint64_t *turned) {
    for (unsigned column = 0; column < width; column++) {
        uint64_t cells = 0;
        for (size_t i = 0; i < lines; i++)
            cells |= (line[i] >> column & 1) << i;
        turned[column] = cells;
    }
}

/* Adds the first of a region's eight images that are no taller than wide, where it can turn. */
static sprague_status add_region(struct options *options, uint64_t *line, size_t lines) {
    uint64_t columns = 0;
    for (size_t i = 0; i < lines; i++)
        columns |= line[i];
    if (lines == 1 && count_bits(columns) == 1)
        return SPRAGUE_OK;
    const unsigned margin = lowest_bit(columns);
    const unsigned width = bit_width(columns) - margin;
    uint64_t best[BOARD_LINES];
    for (size_t i = 0; i < lines; i++) {
        line[i] >>= margin;
        best[i] = UINT64_MAX;
    }
    const bool turns = lines >= width && lines <= BOARD_WIDTH;
    if (!turns || lines == width)
        keep_first_reflection(best, line, lines, width);
    if (turns) {
        uint64_t turned[BOARD_WIDTH];
        transpose(line, lines, width, turned);
        keep_first_reflection(best, turned, width, (unsigned)lines);
    }
    return options_add(options, best, turns ? width : lines, true);
}

/* The whole runs of free cells that the seeds are in. Adding carries a seed up its run. */
static inline uint64_t spread(uint64_t seeds, uint64_t free) {
    seeds |= ((free + seeds) ^ free) & free;
    for (uint64_t lower; (lower = seeds >> 1 & free & ~seeds);)
        seeds |= lower;
    return seeds;
}

/* Fills in the region round the first free cell, which is in `free[0]`, and gives its height. */
static size_t flood(const uint64_t *free, uint64_t *region) {
    size_t lines = 1;
    region[0] = spread(free[0] & -free[0], free[0]);
    region[1] = 0;
    for (size_t i = 1; i <= lines;) {
        const uint64_t below = i < lines ? region[i + 1] : 0;
        const uint64_t seeds = ((i ? region[i - 1] : 0) | below) & free[i] & ~region[i];
        if (!seeds) {
            i++;
            continue;
        }
        region[i] |= spread(seeds, free[i]);
        if (i == lines)
            region[++lines] = 0;
        i = i > 0 && region[i] & free[i - 1] & ~region[i - 1] ? i - 1 : i + 1;
    }
    return lines;
}

/* Uses up the lines, which must be followed by an empty one. */
static sprague_status add_regions(struct options *options, uint64_t *free, size_t lines) {
    uint64_t region[BOARD_LINES + 1];
    for (const uint64_t *end = free + lines; free < end; free += *free == 0) {
        if (*free == 0)
            continue;
        const size_t height = flood(free, region);
        for (size_t i = 0; i < height; i++)
            free[i] ^= region[i]; /* NOLINT(*uninitialized.Assign): the empty line ends a region */
        TRY(add_region(options, region, height));
    }
    return SPRAGUE_OK;
}

/* The cells of a line that have a neighbour. */
static uint64_t live_cells(struct board board, size_t i) {
    const uint64_t *line = board.line + i;
    return *line &
           (*line << 1 | *line >> 1 | (i > 0 ? line[-1] : 0) | (i + 1 < board.lines ? line[1] : 0));
}

static bool stays_whole(const struct options *options, struct board board) {
    uint64_t cells = 0;
    for (size_t i = 0; options->misere && i < board.lines; i++)
        cells += count_bits(live_cells(board, i));
    return options_keep_whole(options, cells);
}

static sprague_status add_whole(struct options *options, struct board board) {
    uint64_t live[BOARD_LINES];
    size_t count = 0;
    for (size_t i = 0; i < board.lines; i++) {
        live[count] = live_cells(board, i);
        count += live[0] != 0;
    }
    while (count > 0 && live[count - 1] == 0)
        count--;
    return count ? add_region(options, live, count) : SPRAGUE_OK;
}

/* Adds what is left of a board when some cells of a line and of the next are covered. */
static sprague_status add_rest(struct options *options, struct board board, size_t line,
                               uint64_t here, uint64_t next) {
    uint64_t free[BOARD_LINES + 1];
    for (size_t i = 0; i < board.lines; i++)
        free[i] = board.line[i] ^ (i == line ? here : i == line + 1 ? next : 0);
    free[board.lines] = 0;
    return stays_whole(options, board) ? add_whole(options, (struct board){free, board.lines})
                                       : add_regions(options, free, board.lines);
}

sprague_status board_add_parts(struct options *options, struct board board) {
    return add_rest(options, board, 0, 0, 0);
}

static sprague_status add_option(struct options *options, struct board board, size_t line,
                                 uint64_t here, uint64_t next) {
    const size_t first = options->keys.count;
    TRY(options_spend(options, board.lines));
    TRY(add_rest(options, board, line, here, next));
    return options_end(options, first);
}

sprague_status board_add_options(struct options *options, struct board board) {
    for (size_t i = 0; i < board.lines; i++) {
        const uint64_t free = board.line[i];
        for (uint64_t starts = free & free >> 1; starts; starts &= starts - 1)
            TRY(add_option(options, board, i, 3 * (starts & -starts), 0));
        for (uint64_t starts = i + 1 < board.lines ? free & board.line[i + 1] : 0; starts;
             starts &= starts - 1)
            TRY(add_option(options, board, i, starts & -starts, starts & -starts));
    }
    return SPRAGUE_OK;
}
