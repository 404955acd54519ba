#include "base/numbers.h"
#include "games/graph.h"
#include "games/pairs.h"
#include "theory/grundy.h"

/* Each of these passes knows its next addresses early, so that its cache misses overlap. That is
 * what makes them several times faster on a large graph than the general search. */

enum { NODES_BETWEEN_POLLS = 1 << 16, AHEAD = 8 };

static sprague_status index_moves(struct graph *graph, const uint32_t *ends, uint64_t moves) {
    struct job *job = graph->rules.job;
    const uint64_t nodes = graph->names.start.count;
    if (moves > UINT32_MAX)
        return FAIL(job, SPRAGUE_LIMIT, "a graph may have at most 2^32 - 1 moves");
    graph->first_move = allocate(job, nodes + 1, sizeof *graph->first_move);
    graph->target = allocate(job, moves, sizeof *graph->target);
    if (!graph->first_move || !graph->target)
        return job_failure(job);
    for (uint64_t move = 0; move < moves; move++)
        graph->first_move[ends[2 * move]]++;
    for (uint64_t node = 1; node <= nodes; node++)
        graph->first_move[node] += graph->first_move[node - 1];
    for (uint64_t move = 0; move < moves; move++)
        graph->target[--graph->first_move[ends[2 * move]]] = ends[2 * move + 1];
    return SPRAGUE_OK;
}

/* Asks for the index of a node that is far ahead, and for the moves of a nearer one. */
[[gnu::always_inline]] static inline void prefetch_moves(const struct graph *graph, uint32_t far,
                                                         uint32_t near) {
    __builtin_prefetch(&graph->first_move[far]);
    __builtin_prefetch(&graph->target[graph->first_move[near]]);
}

/* Lists each node before those that it moves to. Those on or after a cycle are left out, and keep
 * some of their `entries`. */
static sprague_status sort_nodes(const struct graph *graph, uint32_t *entries, uint32_t *order,
                                 uint32_t *count) {
    const uint32_t nodes = (uint32_t)graph->names.start.count;
    for (uint32_t move = 0; move < graph->first_move[nodes]; move++)
        entries[graph->target[move]]++;
    uint32_t listed = 0;
    for (uint32_t node = 0; node < nodes; node++)
        if (entries[node] == 0)
            order[listed++] = node;
    for (uint32_t i = 0; i < listed; i++) {
        if (i % NODES_BETWEEN_POLLS == 0)
            TRY(job_poll(graph->rules.job, -1));
        if (listed - i > 2 * AHEAD)
            prefetch_moves(graph, order[i + 2 * AHEAD], order[i + AHEAD]);
        for (uint32_t move = graph->first_move[order[i]]; move < graph->first_move[order[i] + 1];
             move++) {
            order[listed] = graph->target[move];
            listed += --entries[graph->target[move]] == 0;
        }
    }
    *count = listed;
    return SPRAGUE_OK;
}

/* The general search names the cycle's nodes when it runs into them. */
static sprague_status refuse_cycle(struct graph *graph, const uint32_t *entries) {
    uint64_t value = 0;
    for (uint64_t node = 0;; node++)
        if (entries[node] > 0)
            TRY(grundy_value(&graph->rules, piece_alone((const uint64_t[]){1, node}), false,
                             &value));
}

/* `seen[v]` is one more than the last node that had an option of value v. */
static struct node value_node(const struct graph *graph, uint32_t node, uint32_t *seen) {
    struct node result = {};
    for (uint32_t move = graph->first_move[node]; move < graph->first_move[node + 1]; move++) {
        const struct node option = graph->node[graph->target[move]];
        seen[option.value] = node + 1;
        result.length = (uint32_t)max_u64(result.length, option.length + 1);
    }
    while (seen[result.value] == node + 1)
        result.value++;
    return result;
}

static sprague_status value_nodes(struct graph *graph, uint32_t *entries, uint32_t *order) {
    uint32_t count = 0;
    TRY(sort_nodes(graph, entries, order, &count));
    if (count < graph->names.start.count)
        return refuse_cycle(graph, entries);
    uint32_t *seen = entries; /* all zeros by now */
    while (count-- > 0) {
        if (count % NODES_BETWEEN_POLLS == 0)
            TRY(job_poll(graph->rules.job, -1));
        if (count >= 2 * AHEAD)
            prefetch_moves(graph, order[count - 2 * AHEAD], order[count - AHEAD]);
        graph->node[order[count]] = value_node(graph, order[count], seen);
    }
    return SPRAGUE_OK;
}

sprague_status graph_load(struct rules *rules, const char *path) {
    struct graph *graph = (struct graph *)rules;
    struct job *job = rules->job;
    struct pairs pairs = {};
    sprague_status status = pairs_read(job, path, &pairs);
    graph->names = pairs.names;
    if (status == SPRAGUE_OK)
        status = index_moves(graph, pairs.ends.at, pairs.ends.count / 2);
    release(pairs.ends.at);
    TRY(status);

    const uint64_t nodes = graph->names.start.count;
    uint32_t *entries = allocate(job, nodes + 1, sizeof *entries);
    uint32_t *order = allocate(job, nodes + 1, sizeof *order);
    graph->node = allocate(job, nodes, sizeof *graph->node);
    status =
        entries && order && graph->node ? value_nodes(graph, entries, order) : job_failure(job);
    release(entries);
    release(order);
    return status;
}
