#include "games/graph.h"

#include <stdlib.h>
#include <string.h>

#include "base/escape.h"
#include "games/file_name.h"

static const struct graph *graph_of(const struct rules *rules) {
    return (const struct graph *)rules;
}

static const char *node_name(const struct rules *rules, uint64_t node) {
    return name_of(&graph_of(rules)->names, node);
}

static bool claims(struct span name) {
    return names_file_game(name, "graph");
}

static sprague_status open_rules(struct rules *rules, struct span name) {
    return open_named_file(rules, name, graph_load);
}

static void close_rules(struct rules *rules) {
    struct graph *graph = (struct graph *)rules;
    names_free(&graph->names);
    release(graph->first_move);
    release(graph->target);
    release(graph->node);
}

static sprague_status find_node(const struct rules *rules, struct span typed, uint32_t *node) {
    return find_typed_name(rules, &graph_of(rules)->names, typed, "node", node);
}

static sprague_status read_tokens(struct rules *rules, struct span text, word_array *pieces) {
    if (!scan_more(&text))
        return BAD_INPUT(rules->job, "name a node for each token, as in 'graph:moves.txt start'");
    while (scan_more(&text)) {
        uint32_t node = 0;
        TRY(find_node(rules, scan_word(&text), &node));
        TRY(piece_add(rules->job, pieces, node));
    }
    return SPRAGUE_OK;
}

static void print_node(const struct rules *rules, uint64_t node, struct text *out) {
    text_add_escaped(out, span_of(node_name(rules, node)));
}

static void print(const struct rules *rules, struct pieces pieces, struct text *out) {
    FOR_EACH_PIECE (piece, pieces) {
        text_add(out, piece == pieces.first ? "" : " ");
        print_node(rules, piece[1], out);
    }
}

static int by_name(const void *a, const void *b, void *rules) {
    return strverscmp(node_name(rules, *(const uint32_t *)a),
                      node_name(rules, *(const uint32_t *)b));
}

/* A node's moves are put in order only when they are asked for. A file may repeat one. */
static sprague_status moves(struct rules *rules, const uint64_t *piece, struct visitor *visitor) {
    const struct graph *graph = graph_of(rules);
    uint32_t *target = graph->target + graph->first_move[piece[1]];
    const size_t count = graph->first_move[piece[1] + 1] - graph->first_move[piece[1]];
    qsort_r(target, count, sizeof *target, by_name, rules);
    for (size_t i = 0; i < count; i++)
        if (i == 0 || target[i] != target[i - 1])
            TRY(offer(visitor, target[i], 0));
    return SPRAGUE_OK;
}

static bool has_move(const struct graph *graph, uint64_t from, uint64_t to) {
    for (uint32_t move = graph->first_move[from]; move < graph->first_move[from + 1]; move++)
        if (graph->target[move] == to)
            return true;
    return false;
}

static sprague_status check_move(struct rules *rules, const uint64_t *piece, struct move move) {
    if (has_move(graph_of(rules), piece[1], move.major))
        return SPRAGUE_OK;
    return BAD_INPUT(rules->job, "no move leads there from %.80s", node_name(rules, piece[1]));
}

static sprague_status play(struct rules *rules, const uint64_t *piece, struct move move,
                           word_array *after) {
    return piece_add(rules->job, after, move.major);
}

static void describe(const struct rules *rules, const uint64_t *piece, size_t piece_index,
                     struct move move, sprague_move *shown, struct text *out) {
    text_format(out, "token %zu: ", piece_index + 1);
    print_node(rules, piece[1], out);
    text_add(out, " -> ");
    print_node(rules, move.major, out);
}

/* Takes "token 2:" if it comes next. */
static bool scan_token_number(struct span *text, size_t *index) {
    struct span rest = *text;
    if (!span_is(scan_word(&rest), "token") || !scan_more(&rest))
        return false;
    const struct span number = scan_word(&rest);
    if (!is_digit(*number.at) || number.end[-1] != ':')
        return false;
    *index = to_size(strtoull(number.at, nullptr, 10) - 1);
    *text = rest;
    return true;
}

static sprague_status read_move(struct rules *rules, struct pieces pieces, struct span text,
                                size_t *piece_index, struct move *move) {
    const bool numbered = scan_token_number(&text, piece_index);
    const struct span from_name = scan_word(&text);
    struct span to_name = scan_word(&text);
    if (span_is(to_name, "->"))
        to_name = scan_word(&text);
    if (to_name.at == to_name.end || scan_more(&text))
        return BAD_INPUT(rules->job, "a move needs two nodes; type %s", rules->game->about.move);
    uint32_t from = 0;
    uint32_t to = 0;
    TRY(find_node(rules, from_name, &from));
    TRY(find_node(rules, to_name, &to));
    *move = (struct move){.major = to};
    size_t index = 0;
    FOR_EACH_PIECE (piece, pieces) {
        if (piece[1] == from && (!numbered || index == *piece_index)) {
            *piece_index = index;
            return SPRAGUE_OK;
        }
        index++;
    }
    return BAD_INPUT(rules->job, "%s token is not on %.*s", numbered ? "that" : "a",
                     QUOTED(from_name));
}

static void draw(const struct rules *rules, struct pieces pieces, struct marks marks,
                 struct text *out) {
    enum { MOST_TOKENS = 40, MOST_MOVES = 12 };
    const struct graph *graph = graph_of(rules);
    const size_t tokens = piece_count(pieces);
    for (size_t i = 0; tokens <= MOST_TOKENS && i < tokens; i++) {
        const uint64_t node = piece_at(pieces, i)[1];
        const uint32_t count = graph->first_move[node + 1] - graph->first_move[node];
        text_format(out, "token %zu is on ", i + 1);
        print_node(rules, node, out);
        text_add(out, count ? ", and can go to" : ", and cannot move");
        for (uint32_t move = 0; move < count && move < MOST_MOVES; move++) {
            text_add(out, " ");
            print_node(rules, graph->target[graph->first_move[node] + move], out);
        }
        text_add(out, count > MOST_MOVES ? " ...\n" : "\n");
    }
}

static uint64_t length(const struct rules *rules, const uint64_t *piece) {
    return graph_of(rules)->node[piece[1]].length;
}

static sprague_status value(struct rules *rules, const uint64_t *piece, uint64_t *value) {
    *value = graph_of(rules)->node[piece[1]].value;
    return SPRAGUE_OK;
}

const struct game graph_game = {
    .about = {.name = "graph:FILE",
              .rule = "Move a token along one of the file's moves, which are FROM TO lines.",
              .example = "graph:examples/stairs.txt top",
              .move = "FROM TO"},
    .rules_size = sizeof(struct graph),
    .has_names = true,
    .read = read_tokens,
    .print = print,
    .moves = moves,
    .play = play,
    .describe = describe,
    .read_move = read_move,
    .check_move = check_move,
    .length = length,
    .claims = claims,
    .open = open_rules,
    .close = close_rules,
    .draw = draw,
    .value = value,
};
