/* Sprague solves impartial games.
 *
 * Everything goes through a solver, which owns the limits, the last error message and the tables
 * computed so far. The library has no global state and prints nothing. Use a solver from one
 * thread at a time; separate solvers are independent. After any failure a solver stays usable.
 *
 *     sprague_solver *solver = sprague_solver_new();
 *     sprague_position *bar = NULL;
 *     sprague_solution solution;
 *     if (sprague_parse(solver, "chomp 8x10", &bar) == SPRAGUE_OK &&
 *         sprague_solve(solver, bar, &solution) == SPRAGUE_OK)
 *         for (size_t i = 0; i < solution.move_count; i++)
 *             puts(solution.moves[i].text);
 *     sprague_position_free(bar);
 *     sprague_solver_free(solver);
 *
 * Text that a function gives back belongs to the solver, and lasts until the next call that gives
 * text. A callback must not use the solver that calls it. */
#ifndef SPRAGUE_H
#define SPRAGUE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The libraries export what is declared here, and nothing else. */
#pragma GCC visibility push(default)

#define SPRAGUE_VERSION "0.1.0"

typedef enum sprague_status {
    SPRAGUE_OK,
    SPRAGUE_BAD_INPUT, /* the request is wrong or ambiguous */
    SPRAGUE_LIMIT,     /* the answer lies past a limit on memory, time or size */
    SPRAGUE_NO_MEMORY, /* the system refused memory that the limit allowed */
    SPRAGUE_CANCELLED, /* a callback returned false */
    SPRAGUE_IO_ERROR,  /* a file could not be read or written */
} sprague_status;

/* ---- Solvers ---- */

typedef struct sprague_solver sprague_solver;

/* Gives NULL if there is no memory. */
sprague_solver *sprague_solver_new(void);

/* Free the solver's positions and batches first. Takes NULL too. */
void sprague_solver_free(sprague_solver *solver);

/* Why the last call failed, as a sentence for the user. */
const char *sprague_message(const sprague_solver *solver);

/* Whether whoever makes the last move loses. Default: false. */
void sprague_set_misere(sprague_solver *solver, bool misere);

/* The most threads to use, at least one. Default: the cores that this process may use. */
void sprague_set_threads(sprague_solver *solver, unsigned threads);

/* Bounds the solver's resident memory, with 4 MiB counted for the process around it. Default:
 * seven eighths of what is available to this process. */
void sprague_set_memory_limit(sprague_solver *solver, uint64_t bytes);
uint64_t sprague_memory_limit(const sprague_solver *solver);

/* The bytes that the solver's tables and positions take now. */
uint64_t sprague_memory_used(const sprague_solver *solver);

/* Bounds the time of each call. Default: 0, for no limit. */
void sprague_set_time_limit(sprague_solver *solver, double seconds);

/* Counts this much of the limit as spent before each call, so that many calls can share it. */
void sprague_set_time_spent(sprague_solver *solver, double seconds);

/* The most winning moves that a solution lists. Default: 1000. */
void sprague_set_max_moves(sprague_solver *solver, size_t moves);

/* Called on the caller's thread, up to 20 times a second, during a long call. `fraction_done` is
 * negative where it is not known. Return false to cancel the call. */
typedef bool sprague_progress_fn(void *data, double fraction_done, double seconds);
void sprague_set_progress(sprague_solver *solver, sprague_progress_fn *progress, void *data);

/* A folder in which Chomp keeps its losing positions, and heap games their values, as they are
 * found. Later runs go on from there, or answer from it. It is made if it is missing, and refused
 * if it holds other files. Default: NULL, for none. */
sprague_status sprague_set_store(sprague_solver *solver, const char *folder);

/* Has Chomp's sweep aim for tiles of at most this many positions. Answers do not depend on it, so
 * a second run with another size checks the first. Default: 0, which leaves it to the solver. */
void sprague_set_tile_size(sprague_solver *solver, uint64_t positions);

/* The code path: "portable", "avx2" or "avx512". Default: the fastest that this processor has.
 * Choosing one that it lacks is bad input. */
sprague_status sprague_set_isa(sprague_solver *solver, const char *name);
const char *sprague_isa(const sprague_solver *solver);

/* ---- Clusters ----
 * The ranks of a cluster are processes that share Chomp's sweeps and the lists that they find. Each
 * has a solver. That of rank 0 is used as usual, and the others serve it under its settings. The
 * library knows no network: these callbacks carry its messages, as those of mpi/ do over MPI. They
 * are called from any of the solver's threads, but from one at a time. Neither may wait or fail. */

typedef struct sprague_cluster {
    unsigned rank, ranks;
    unsigned ranks_here; /* on this machine, which share its cores and memory */
    void *data;

    /* Sends a copy of `head` and `body` as one message. Those to one rank arrive in order. */
    void (*send)(void *data, unsigned to, const void *head, size_t head_size, const void *body,
                 size_t body_size);

    /* Gives a message, or NULL if none has come. It is aligned for a 64-bit word, and lasts until
     * the next call. */
    const void *(*receive)(void *data, unsigned *from, size_t *size);
} sprague_cluster;

/* Call it once, on a new solver. It divides the default threads and memory by `ranks_here`. */
void sprague_set_cluster(sprague_solver *solver, const sprague_cluster *cluster);

/* On any rank but 0: serves until rank 0 frees its solver. Failures are reported there. */
void sprague_serve(sprague_solver *solver);

/* ---- Games and positions ---- */

typedef struct sprague_game {
    const char *name, *rule, *example;
    const char *move; /* how to type one */
} sprague_game;

/* The games in turn from index 0, and then NULL. */
const sprague_game *sprague_game_at(size_t index);

/* The length of the built-in game's name that the text starts with, or 0 if it starts with none. */
size_t sprague_game_name_length(const char *text);

/* Reads a whole number below 2^63, typed like 1000000, 1_000_000, 1e6 or 10^6. */
sprague_status sprague_parse_number(sprague_solver *solver, const char *text, uint64_t *number);

/* A position belongs to the solver that made it, and never changes. */
typedef struct sprague_position sprague_position;

/* Reads a position in the command's notation, such as "chomp 5/5/3 + nim 2 7". */
sprague_status sprague_parse(sprague_solver *solver, const char *text, sprague_position **position);

/* Takes NULL too. */
void sprague_position_free(sprague_position *position);

/* Writes a position so that sprague_parse reads it back. */
sprague_status sprague_print(sprague_solver *solver, const sprague_position *position,
                             const char **text);

/* How many games the position is a sum of. */
size_t sprague_part_count(const sprague_position *position);

/* The game of a part, counted from 1. */
const sprague_game *sprague_part_game(const sprague_position *position, size_t part);

/* How many heaps it has in all. A board or a token counts as one. */
size_t sprague_heap_count(const sprague_position *position);

/* The squares in a row of one Chomp position, and the counters in a heap of one Nim position. Both
 * count from 1, and give 0 for a row or heap that is not there. */
sprague_status sprague_chomp_row(sprague_solver *solver, const sprague_position *position,
                                 uint64_t row, uint64_t *squares);
sprague_status sprague_nim_heap(sprague_solver *solver, const sprague_position *position,
                                uint64_t heap, uint64_t *counters);

/* ---- Your own game ----
 * Its position is a list of whole numbers below 2^63, written like "halves 10 3". The numbers are
 * all that the rules may depend on. Each position is listed about once and then remembered, in at
 * most 32 bytes if its numbers fit in equal shares of 58 bits. */

enum { SPRAGUE_MOST_NUMBERS = 1000 };

/* Collects what the moves from one position leave. */
typedef struct sprague_options sprague_options;

/* Adds a move that leaves this position or, with no numbers, nothing at all. Gives false after a
 * failure, and then `moves` should return. */
bool sprague_add_move(sprague_options *options, const uint64_t *numbers, size_t count);

/* A move may leave several independent parts. Add all but the last with this, and then the last
 * with sprague_add_move. */
bool sprague_add_part(sprague_options *options, const uint64_t *numbers, size_t count);

/* A callback returns false to cancel the call that it serves. */
typedef struct sprague_rules {
    const char *name; /* letters, digits, - and _, with a letter first */
    void *data;

    /* Adds each move from a position. */
    bool (*moves)(void *data, const uint64_t *numbers, size_t count, sprague_options *options);

    /* NULL, or replaces a position with the one that stands for all those that play the same.
     * There is room for SPRAGUE_MOST_NUMBERS. */
    bool (*canonical)(void *data, uint64_t *numbers, size_t *count);
} sprague_rules;

/* Adds a game to one solver, which keeps a copy of the struct and the name. It hides any that was
 * defined under that name before. The data must last as long as the solver. */
sprague_status sprague_define(sprague_solver *solver, const sprague_rules *rules);

/* ---- Many positions ---- */

/* Reads positions from a file as people save it: with any line endings, a byte order mark, empty
 * lines, comments, quoted cells, a title or a header. It reads no further than it must. */
typedef struct sprague_batch sprague_batch;

typedef enum sprague_layout {
    SPRAGUE_LINES, /* one position a line */
    SPRAGUE_CASES, /* a contest's: T, then T cases, in any white space. A Chomp case is a pair;
                      any other is a count and then that many heaps. */
} sprague_layout;

/* `game` is the name that positions leave out. Lines may name their own, and then it may be NULL.
 */
sprague_status sprague_batch_open(sprague_solver *solver, FILE *file, const char *game,
                                  sprague_layout layout, sprague_batch **batch);

/* Gives the next position, or NULL at the end. After a bad one, the next call goes on. */
sprague_status sprague_batch_next(sprague_batch *batch, sprague_position **position);

/* The number of the line last read, and how many on top were skipped as titles. */
uint64_t sprague_batch_line(const sprague_batch *batch);
uint64_t sprague_batch_titles(const sprague_batch *batch);

/* Leaves the file open. Takes NULL too. */
void sprague_batch_close(sprague_batch *batch);

/* ---- Solving ---- */

typedef struct sprague_move {
    const char *text;     /* such as "4 3" */
    size_t part;          /* which game of a sum it is made in, from 1 */
    uint64_t row, column; /* a bite, from the poison at 1 1; otherwise 0 */
    size_t heap;          /* which heap of the part, from 1; otherwise 0 */
    uint64_t take;        /* how many counters leave that heap */
    uint64_t key[4];      /* the library's own name for the move */
} sprague_move;

/* What it points to belongs to the solver, and lasts until the next call of sprague_solve. */
typedef struct sprague_solution {
    bool first_wins; /* whether the player to move wins */
    bool has_value;  /* whether `value` came at no extra cost */
    uint64_t value;
    const uint64_t *part_values; /* each part's value, if they came at no extra cost; or NULL */
    bool truncated;              /* whether there are more winning moves than are listed */
    size_t move_count;
    const sprague_move *moves; /* the winning moves, in ascending order */
    const sprague_move *stall; /* in a lost position, a move that keeps the game long; or NULL */
} sprague_solution;

/* Finds who wins, and how. For Chomp the time and memory follow the number of positions inside
 * the shape, unless a theorem or an earlier call's table covers it. A sum costs its parts'
 * values. A misère sum is searched, unless it is all Nim, and may be refused. */
sprague_status sprague_solve(sprague_solver *solver, const sprague_position *position,
                             sprague_solution *solution);

/* The Grundy value: the size of the Nim heap that the position equals. In misère play, the same
 * mex with a finished game worth 1. For Chomp it costs one solve for each value up to this one. */
sprague_status sprague_value(sprague_solver *solver, const sprague_position *position,
                             uint64_t *value);

/* How many positions can arise, in decimal; or that count's remainder, if `modulus` is not 0. It
 * solves nothing. For Chomp and Nim, and counts of up to 10^7 digits. */
sprague_status sprague_count(sprague_solver *solver, const sprague_position *position,
                             uint64_t modulus, const char **digits);

/* The same in hexadecimal, which is written, and read into a big integer, in linear time. */
sprague_status sprague_count_hex(sprague_solver *solver, const sprague_position *position,
                                 uint64_t modulus, const char **digits);

/* ---- Playing ---- */

/* Whether no move is left. It solves nothing. */
sprague_status sprague_is_over(sprague_solver *solver, const sprague_position *position,
                               bool *over);

/* Reads a move as it is printed, or as its game's `move` says; in a sum, after "part 2:" or "2:".
 * An illegal move is bad input, and the message says why. */
sprague_status sprague_parse_move(sprague_solver *solver, const sprague_position *position,
                                  const char *text, sprague_move *move);

/* The position after a move that the solver gave for this one. Linear in the position's size. */
sprague_status sprague_apply(sprague_solver *solver, const sprague_position *position,
                             const sprague_move *move, sprague_position **after);

/* Draws a position as lines of text, with a solution's winning moves marked if one is given. The
 * text is empty where a drawing would be too large. `colour` adds a terminal's colour codes. */
sprague_status sprague_draw(sprague_solver *solver, const sprague_position *position,
                            const sprague_solution *solution, bool colour, const char **text);

/* ---- Nimbers ---- */

/* The least whole number that is not in the list. Linear time; it reorders the list. */
uint64_t sprague_mex(uint64_t *numbers, size_t count);

uint64_t sprague_nim_sum(uint64_t a, uint64_t b);

/* The product that makes the 64-bit numbers a field, with the nim sum as its addition. */
uint64_t sprague_nim_product(uint64_t a, uint64_t b);

/* ---- The values of a heap game ----
 * `game` is a name such as "kayles", "0.16" or "subtract:1,3,4". Values are computed from heap 0
 * until a period is proved. A heap costs a fixed time where rare heaps are few or nothing is split,
 * and otherwise a time that grows with it. A game of your own whose position is one number has a
 * sequence and a summary too, but no proved period. */

/* G(n + period) = G(n) + saltus for all n >= preperiod, and both are the least such. */
typedef struct sprague_period {
    uint64_t preperiod, period, saltus;
    uint64_t proved_at; /* the last heap that the proof needed; 0 if a theorem needed none */
} sprague_period;

/* SPRAGUE_LIMIT if no period is proved by the heap `limit`. With UINT64_MAX, the time limit bounds
 * the search instead, or else two minutes do. */
sprague_status sprague_heap_period(sprague_solver *solver, const char *game, uint64_t limit,
                                   sprague_period *period);

/* Visits the values of the heaps from `first` to `last`, in runs. Return false to cancel. */
typedef bool sprague_values_fn(void *data, uint64_t first, const uint64_t *values, size_t count);
sprague_status sprague_heap_sequence(sprague_solver *solver, const char *game, uint64_t first,
                                     uint64_t last, sprague_values_fn *visit, void *data);

/* For a game of your own: a period that the values up to `last` seem to have. This is NOT proved.
 * It is 0 unless it runs at least twice, over the last half of them or more; and for other games.
 */
sprague_status sprague_heap_repeat(sprague_solver *solver, const char *game, uint64_t last,
                                   uint64_t *preperiod, uint64_t *period);

/* For a position of two numbers A and B, in Wythoff's game or your own. Visits each `first` from 0
 * to A, with the values that it has beside the second numbers from 0 to B. */
sprague_status sprague_value_table(sprague_solver *solver, const sprague_position *position,
                                   sprague_values_fn *visit, void *data);

/* Visits just the losing pairs of that table, in ascending order. Wythoff's come from a theorem. */
typedef bool sprague_pair_fn(void *data, uint64_t first, uint64_t second);
sprague_status sprague_losing_pairs(sprague_solver *solver, const sprague_position *position,
                                    sprague_pair_fn *visit, void *data);

enum { SPRAGUE_ZEROS_LISTED = 100 };

typedef struct sprague_summary {
    uint64_t largest, largest_heap; /* the first heap that has it */
    uint64_t zeros, first_zeros[SPRAGUE_ZEROS_LISTED], last_zero;

    /* A heap is rare if its value has an even number of ones under the mask, which is chosen to
     * make them fewest. In some games the heap's own parity counts too. */
    bool has_mask; /* false if a value reaches 2^20, and then the rest are 0 */
    uint64_t rare, last_rare, mask;
    bool mask_has_parity;
} sprague_summary;

sprague_status sprague_heap_summary(sprague_solver *solver, const char *game, uint64_t first,
                                    uint64_t last, sprague_summary *summary);

/* ---- Everything inside a Chomp position ----
 * Each of these costs one solve. A visitor returns false to cancel the call. */

typedef struct sprague_bite {
    uint64_t row, column;
} sprague_bite;

typedef struct sprague_bar {
    uint64_t rows, columns;
    uint64_t value; /* in a table of values */
    size_t move_count;
    const sprague_bite *moves; /* in a table of moves */
} sprague_bar;

typedef bool sprague_bar_fn(void *data, const sprague_bar *bar);

/* Visits each full bar that fits, by rows and then columns, with its winning moves or its value. */
sprague_status sprague_chomp_table(sprague_solver *solver, const sprague_position *position,
                                   bool values, sprague_bar_fn *visit, void *data);

/* Visits each bite, with the value that it leaves. It costs what the largest of those does. */
typedef bool sprague_bite_fn(void *data, sprague_bite bite, uint64_t value);
sprague_status sprague_chomp_bite_values(sprague_solver *solver, const sprague_position *position,
                                         sprague_bite_fn *visit, void *data);

/* Visits each losing position, written like "3/2". */
typedef bool sprague_text_fn(void *data, const char *text);
sprague_status sprague_chomp_losing(sprague_solver *solver, const sprague_position *position,
                                    sprague_text_fn *visit, void *data);

sprague_status sprague_chomp_count_losing(sprague_solver *solver, const sprague_position *position,
                                          uint64_t *count);

/* ---- Proofs ----
 * A proof shows exactly which first moves win a Chomp position. For each position inside the
 * shape, writing one takes two bits of memory and checking it one. The time is in proportion. */

/* Writes a proof for one Chomp position, and flushes it. After a failure the file may hold the
 * start of one, which does not verify. */
sprague_status sprague_prove(sprague_solver *solver, const sprague_position *position, FILE *file);

/* What it points to belongs to the solver, and lasts until the next call that gives text. */
typedef struct sprague_verdict {
    bool holds;
    const char *flaw; /* if it does not hold, why; and then the rest are 0 */

    const char *position; /* such as "chomp 8x10" */
    bool misere, first_wins;
    size_t move_count;
    const sprague_bite *moves; /* every winning move, in ascending order */
} sprague_verdict;

/* Checks a proof from the rules alone. A file that is false, damaged or no proof at all is not a
 * failure: it gets a verdict. The file, not the solver, says whether play is misère. */
sprague_status sprague_verify(sprague_solver *solver, FILE *file, sprague_verdict *verdict);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
