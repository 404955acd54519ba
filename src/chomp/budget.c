#include "chomp/budget.h"

#include <math.h>

#include "base/folder.h"
#include "chomp/roster.h"

static constexpr double MOST_DIGITS = 18.5;

static constexpr uint64_t BLOCK_POSITIONS = 1 << 18;
static constexpr uint64_t LARGEST_BLOCK = 1 << 26;
static constexpr uint64_t SMALL_TILE = 1 << 20;
static constexpr uint64_t POSITIONS_PER_THREAD = 1 << 23;
static constexpr double MEBIBYTE = 1 << 20;

/* About 10 kB of lists: enough to be worth a system call or a message. A thread borrows hundreds
 * at a time, so they are smaller where memory is. */
static constexpr uint64_t TRAVELLING_BUNDLE = 1 << 21;

/* Reading this many more lists for each tile takes well under what a further rank gives. */
static constexpr double SOURCES_WORTH_A_RANK = 12;

/* Reading this many lists for each tile adds about a third to the time. Hundreds multiply it. */
static constexpr double SOURCES_WORTH_ROOM = 32;

/* A killed run loses the tiles in hand. One of this size takes seconds. */
static constexpr uint64_t LARGEST_STORED_TILE = UINT64_C(1) << 35;

/* Stirling's formula for C(rows + columns, rows), in a form that is stable at any size. */
double bar_digits(uint64_t rows, uint64_t columns) {
    const double r = (double)rows;
    const double c = (double)columns;
    return (r * log1p(c / r) + c * log1p(r / c) - log(2 * M_PI * r * c / (r + c)) / 2) / M_LN10;
}

/* The same for the largest bar inside a shape, which has no more positions than the shape. */
static double least_digits(struct shape shape) {
    double digits = 0;
    uint64_t height = 0;
    for (size_t i = 0; i < shape.runs; i++) {
        height += shape.run[i].rows;
        digits = fmax(digits, bar_digits(height, shape.run[i].length));
    }
    return digits;
}

/* The lists take nine bits for each losing position, and one for every 256 positions. The share
 * that loses is fitted to the bars from 4x3000 to 20x20, and is within a half of each. */
static double list_bytes_per_position(struct shape shape) {
    const double one_in = 0.3 * (double)shape_squares(shape) + 7 * (double)shape_diagonal(shape);
    return (9 / one_in + 1.0 / 256) / 8;
}

double budget_list_bytes(struct shape shape, uint64_t positions) {
    return (double)positions * list_bytes_per_position(shape);
}

static sprague_status refuse_vast(struct job *job, struct shape shape, double digits) {
    return memory_refuse_vast(job, digits + log10(list_bytes_per_position(shape)));
}

static sprague_status check_size(struct job *job, struct shape shape) {
    if (shape_squares(shape) > MOST_SWEPT_SQUARES)
        return FAIL(job, SPRAGUE_LIMIT,
                    "this needs a sweep of over 2^24 squares, which is the limit with any memory");
    const double digits = least_digits(shape);
    return digits > MOST_DIGITS ? refuse_vast(job, shape, digits) : SPRAGUE_OK;
}

/* The bits in one thread's threats, for the rows after `row`. Also a measure of the sweep's work.
 */
static double threat_bits(const struct ranks *ranks, uint32_t row) {
    double bits = 0;
    for (; !is_last_level(ranks, row); row++)
        bits += (double)all_tails(&ranks->row[row + 1]);
    return bits;
}

static sprague_status rank_one_way(struct job *job, struct shape shape, bool turned,
                                   struct ranks *ranks) {
    const uint32_t rows = (uint32_t)(turned ? shape_width(shape) : shape_height(shape));
    uint32_t *lengths = allocate(job, rows, sizeof *lengths);
    if (!lengths)
        return job_failure(job);
    shape_lengths(shape, turned, lengths, rows);
    const sprague_status status = ranks_init(job, ranks, lengths, rows);
    release(lengths);
    return status;
}

sprague_status budget_rank(struct job *job, struct shape shape, struct ranks *ranks, bool *turned) {
    TRY(check_size(job, shape));
    *turned = shape_height(shape) > shape_width(shape);
    TRY(rank_one_way(job, shape, *turned, ranks));
    if (all_tails(ranks->row) > INT64_MAX)
        return refuse_vast(job, shape, log10((double)INT64_MAX));
    if (shape.runs == 1)
        return SPRAGUE_OK;
    /* The wider way round is the cheaper one for a bar, but not for every shape. */
    struct ranks other = {};
    TRY(rank_one_way(job, shape, !*turned, &other));
    if (threat_bits(&other, 0) < threat_bits(ranks, 0)) {
        const struct ranks first = *ranks;
        *ranks = other;
        other = first;
        *turned = !*turned;
    }
    ranks_free(&other);
    return SPRAGUE_OK;
}

/* What a sweep is to be fitted to. */
struct brief {
    const struct ranks *ranks;
    enum purpose purpose;
    unsigned processes;
    bool travels;      /* whether bundles are read from a store or another rank */
    bool outgrows_one; /* whether the lists need the memory of several processes */
    double list_bytes_per_position;
    double kept;        /* the bytes of lists and values in each process */
    double room;        /* for the rest */
    double useful_room; /* more than this would not pay */
    uint64_t tile_size; /* the user's wish, or 0 */
};

/* No fewer than there are. */
static double count_heads(const struct ranks *ranks, uint32_t rows) {
    const double first_rows = ranks->row[0].length + 1.0;
    if (rows <= 1)
        return rows ? first_rows : 1;
    return fmin(first_rows * pow(10, bar_digits(rows - 1, ranks->row[1].length)),
                pow(10, bar_digits(rows, ranks->row[0].length)));
}

/* What a process knows of each strip and bundle, wherever the lists are. */
static double index_bytes(const struct brief *brief, struct grain grain) {
    const double strips = count_heads(brief->ranks, grain.head_rows - 1);
    const double bundles =
        strips + (double)all_tails(brief->ranks->row) / (double)grain_span(grain);
    return strips * (sizeof(struct strip) + sizeof(struct duty)) +
           bundles * (brief->purpose == FOR_STORED_LOSERS ? 24 : 16);
}

/* The common strips, and the threads' copies of bundles. As measured on bars near 20x20. */
static double travel_bytes(const struct brief *brief, struct grain grain) {
    const double strips = count_heads(brief->ranks, grain.head_rows - 1);
    const double sources = (grain.head_rows - 1.0) * brief->ranks->row[0].length;
    const double loans = grain.threads * sources * (brief->processes > 1 ? 2 : 1);
    const double span =
        fmin((double)grain_span(grain), (double)all_tails(&brief->ranks->row[grain.head_rows - 1]));
    return 80 * strips + loans * span * 4 * brief->list_bytes_per_position;
}

/* All but the lists and values that are kept. */
static double working_bytes(const struct brief *brief, struct grain grain) {
    const double tile = (double)all_tails(&brief->ranks->row[grain.head_rows]);
    const double strips = grain.head_rows == 1 ? 1 : grain.threads;
    const double block = 6 * fmin(tile, (double)grain.block);
    return (strips * tile + grain.threads * threat_bits(brief->ranks, grain.head_rows)) / 8 +
           grain.threads * block + index_bytes(brief, grain) +
           (brief->travels ? travel_bytes(brief, grain) : 0);
}

/* A block that ended within the last two rows would be followed by one for each further layer. */
static uint64_t block_positions(const struct ranks *ranks) {
    const uint64_t two_rows = ranks->rows > 2 ? all_tails(&ranks->row[ranks->rows - 2]) : 0;
    return max_u64(BLOCK_POSITIONS, min_u64(two_rows, LARGEST_BLOCK));
}

/* About how many lists a tile reads. */
static double typical_sources(const struct ranks *ranks, uint32_t head_rows) {
    const double step = ranks->row[0].length / (ranks->rows + 1.0); /* between a position's rows */
    return step * head_rows * (head_rows + 1) / 2;
}

/* Ranks share whole strips. But a long, thin shape is one strip unless each tile reads hundreds of
 * lists, and then one rank is faster than several. */
static bool worth_more_strips(const struct brief *brief, struct grain grain) {
    const struct ranks *ranks = brief->ranks;
    const uint64_t strip = all_tails(&ranks->row[grain.head_rows - 1]);
    const double sources = typical_sources(ranks, grain.head_rows);
    return brief->processes > 1 && strip > all_tails(ranks->row) / 4 / brief->processes &&
           (sources <= SOURCES_WORTH_A_RANK * brief->processes || brief->outgrows_one);
}

/* Whether the other threads would wait long for the last tile, or the other ranks for the last
 * strip. Many passes make up for the cost of getting larger bitmaps. */
static bool too_coarse(const struct brief *brief, struct grain grain) {
    const uint64_t positions = all_tails(brief->ranks->row);
    const uint64_t tile = all_tails(&brief->ranks->row[grain.head_rows]);
    const uint64_t shares = max_u64(brief->purpose == FOR_VALUES ? 3 : 10,
                                    3 * (uint64_t)grain.threads * brief->processes);
    return tile > (brief->tile_size ? brief->tile_size : positions / shares) ||
           worth_more_strips(brief, grain) ||
           (brief->purpose == FOR_STORED_LOSERS && tile > LARGEST_STORED_TILE);
}

/* Whether a longer head is worth the memory that it saves. A long, thin shape would read so many
 * more lists that it keeps its large tiles for as long as they fit. */
static bool saves_room(const struct brief *brief, struct grain grain, struct grain deeper) {
    const bool cheap = typical_sources(brief->ranks, deeper.head_rows) <= SOURCES_WORTH_ROOM;
    const double bytes = working_bytes(brief, grain);
    return bytes > (cheap ? brief->useful_room : brief->room) &&
           working_bytes(brief, deeper) < bytes;
}

/* Each further row in the head makes more lists to read. It is worth it while a tile is too coarse,
 * or so large that its bitmaps cost more. */
static uint32_t choose_head(const struct brief *brief, struct grain grain) {
    const struct ranks *ranks = brief->ranks;
    for (grain.head_rows = 1; !is_last_level(ranks, grain.head_rows); grain.head_rows++) {
        const uint64_t tile = all_tails(&ranks->row[grain.head_rows]);
        struct grain deeper = grain;
        deeper.head_rows++;
        const bool shrinks =
            all_tails(&ranks->row[deeper.head_rows]) < tile - tile / 10 &&
            count_heads(ranks, deeper.head_rows) * 1e4 < (double)all_tails(ranks->row);
        const bool gains = saves_room(brief, grain, deeper) || too_coarse(brief, grain);
        if (tile <= SMALL_TILE || !shrinks || !gains)
            break;
    }
    return grain.head_rows;
}

static struct brief brief_for(const struct job *job, const struct ranks *ranks, double lists,
                              enum purpose purpose) {
    struct brief brief = {.ranks = ranks,
                          .purpose = purpose,
                          .processes = purpose == FOR_VALUES ? 1 : job->cluster.ranks,
                          .list_bytes_per_position = lists / (double)all_tails(ranks->row),
                          .tile_size = job->tile_size};
    const double own_lists = purpose == FOR_STORED_LOSERS ? 0 : lists / brief.processes;
    brief.travels = purpose == FOR_STORED_LOSERS || brief.processes > 1;
    brief.outgrows_one = 1.5 * own_lists * brief.processes > (double)memory_left(job);
    brief.kept = own_lists + (purpose == FOR_VALUES ? (double)all_tails(ranks->row) / 8 : 0);
    /* Leave room for the lists to outgrow their estimate, and for the leaves' sets. */
    const double spare = (double)memory_left(job) - brief.kept - own_lists / 2 - 8 * MEBIBYTE;
    brief.room = fmax(spare, brief.kept / 8);
    brief.useful_room = fmin(brief.room, fmax(lists / 2 / brief.processes, 512 * MEBIBYTE));
    return brief;
}

sprague_status budget_grain(struct job *job, struct shape shape, const struct ranks *ranks,
                            enum purpose purpose, struct grain *grain) {
    const uint64_t positions = all_tails(ranks->row);
    const double lists = budget_list_bytes(shape, positions);
    const struct brief brief = brief_for(job, ranks, lists, purpose);
    const bool fresh = grain->head_rows == 0;
    /* Larger leaves sweep faster, but their sets take longer to build. */
    const double leaf = sqrt((double)positions) / (purpose == FOR_VALUES ? 1 : 4);
    if (fresh)
        *grain = (struct grain){
            .bundle = brief.travels ? min_u64(TRAVELLING_BUNDLE, memory_left(job) / 32) : 0,
            .block = block_positions(ranks),
            .leaf = (uint64_t)fmin(fmax(leaf, 64), LEAF_BITS)};
    grain->threads = (unsigned)min_u64(job->threads, 1 + positions / POSITIONS_PER_THREAD);
    for (;; grain->threads /= 2) {
        if (fresh)
            grain->head_rows = choose_head(&brief, *grain);
        if (grain->threads == 1 || working_bytes(&brief, *grain) <= brief.room)
            break;
    }
    /* A head of one row makes one strip, which one rank keeps. */
    const unsigned shares_kept = grain->head_rows == 1 ? brief.processes : 1;
    TRY(memory_expect(job, shares_kept * brief.kept + working_bytes(&brief, *grain)));
    return fresh && purpose == FOR_STORED_LOSERS ? folder_expect(job, lists) : SPRAGUE_OK;
}
