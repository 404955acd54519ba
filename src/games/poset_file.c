/* A poset from a file of LOWER UPPER lines. */
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/escape.h"
#include "games/file_name.h"
#include "games/pairs.h"
#include "games/poset.h"

struct poset_file {
    struct poset poset;
    struct names names;
    uint32_t name[MOST_ELEMENTS];    /* by element */
    uint32_t element[MOST_ELEMENTS]; /* by name */
};

static const char *element_name(const struct poset *poset, size_t element) {
    const struct poset_file *file = (const struct poset_file *)poset;
    return name_of(&file->names, file->name[element]);
}

static void print_element(const struct poset *poset, size_t element, struct text *out) {
    text_add_escaped(out, span_of(element_name(poset, element)));
}

static sprague_status scan_element(const struct poset *poset, struct span *text, size_t *element) {
    const struct poset_file *file = (const struct poset_file *)poset;
    uint32_t name = 0;
    TRY(find_typed_name(&poset->rules, &file->names, scan_word(text), "element", &name));
    *element = file->element[name];
    return SPRAGUE_OK;
}

static int by_name(const void *a, const void *b, void *names) {
    return strverscmp(name_of(names, *(const uint32_t *)a), name_of(names, *(const uint32_t *)b));
}

static void number_elements(struct poset_file *file) {
    const size_t count = file->poset.elements;
    for (uint32_t i = 0; i < count; i++)
        file->name[i] = i;
    qsort_r(file->name, count, sizeof *file->name, by_name, &file->names);
    for (uint32_t i = 0; i < count; i++)
        file->element[file->name[i]] = i;
}

/* Warshall's method. */
static sprague_status close_upwards(const struct poset *poset) {
    for (size_t middle = 0; middle < poset->elements; middle++) {
        const uint64_t *higher = poset_above(poset, middle);
        for (size_t lower = 0; lower < poset->elements; lower++) {
            uint64_t *above = poset_above(poset, lower);
            if (lower == middle || !get_bit(above, middle))
                continue;
            if (get_bit(higher, lower))
                return BAD_INPUT(poset->rules.job,
                                 "%.200s is no partial order: '%.80s' and '%.80s' are each below "
                                 "the other",
                                 poset->rules.name, element_name(poset, middle),
                                 element_name(poset, lower));
            for (size_t i = 0; i < poset->words; i++)
                above[i] |= higher[i];
        }
        TRY(job_poll(poset->rules.job, -1));
    }
    return SPRAGUE_OK;
}

/* Whether any of some names reads as a word, and as the start of a title or a comment. */
struct look {
    bool word, capital;
};

static void add_look(struct look *look, const char *name) {
    const bool word = *name == '#' || (strlen(name) >= 3 && !strpbrk(name, "0123456789"));
    look->word |= word;
    look->capital |= word && (*name == '#' || (*name >= 'A' && *name <= 'Z'));
}

/* A title that passed for elements would change the game, and which element is the poison. So a
 * first line is in doubt if no other uses its names, and they are unlike all the others. */
static bool may_have_title(const struct names *names, const struct pairs *pairs) {
    if (pairs->names_on_top == 0 || names->start.count <= pairs->names_on_top)
        return false;
    const bool is_pair = pairs->names_on_top == 2;
    const uint32_t first = is_pair ? pairs->ends.at[0] : 0;
    const uint32_t second = is_pair ? pairs->ends.at[1] : 0;
    for (size_t i = is_pair ? 2 : 0; i < pairs->ends.count; i++)
        if (pairs->ends.at[i] == first || pairs->ends.at[i] == second)
            return false;
    struct look top = {};
    struct look rest = {};
    for (uint32_t i = 0; i < names->start.count; i++)
        add_look(i == first || i == second ? &top : &rest, name_of(names, i));
    return (top.word && !rest.word) || (top.capital && !rest.capital);
}

static sprague_status make_order(struct poset_file *file, const struct pairs *pairs) {
    struct poset *poset = &file->poset;
    if (file->names.start.count == 0)
        return BAD_INPUT(poset->rules.job, "%.200s has no elements", poset->rules.name);
    if (may_have_title(&file->names, pairs))
        return BAD_INPUT(poset->rules.job,
                         "the first line of %.200s could be a title or a header. If it is, start "
                         "it with '# '; if not, put 'lower upper' above it",
                         poset->rules.name);
    TRY(poset_begin(poset, file->names.start.count));
    number_elements(file);
    for (size_t i = 0; i < poset->elements; i++)
        set_bit(poset_above(poset, i), i);
    for (size_t i = 0; i < pairs->ends.count; i += 2)
        set_bit(poset_above(poset, file->element[pairs->ends.at[i]]),
                file->element[pairs->ends.at[i + 1]]);
    TRY(close_upwards(poset));
    poset_finish(poset);
    return SPRAGUE_OK;
}

static sprague_status load(struct rules *rules, const char *path) {
    struct poset_file *file = (struct poset_file *)rules;
    struct pairs pairs = {};
    file->poset.print_element = print_element;
    file->poset.scan_element = scan_element;
    sprague_status status = pairs_read(rules->job, path, &pairs);
    file->names = pairs.names;
    if (status == SPRAGUE_OK)
        status = make_order(file, &pairs);
    release(pairs.ends.at);
    return status;
}

static bool claims(struct span name) {
    return names_file_game(name, "poset");
}

static sprague_status open_rules(struct rules *rules, struct span name) {
    return open_named_file(rules, name, load);
}

static void close_rules(struct rules *rules) {
    names_free(&((struct poset_file *)rules)->names);
    poset_close(rules);
}

static void describe(const struct rules *rules, const uint64_t *piece, size_t piece_index,
                     struct move move, sprague_move *shown, struct text *out) {
    print_element((const struct poset *)rules, to_size(move.major), out);
}

static void draw(const struct rules *rules, struct pieces pieces, struct marks marks,
                 struct text *out) {
    enum { MOST_DRAWN = 100 };
    const struct poset *poset = (const struct poset *)rules;
    if (poset_length(rules, pieces.first) > MOST_DRAWN)
        return;
    text_add(out, "Left to bite:");
    for (size_t element = 0; element < poset->elements; element++) {
        if (get_bit(pieces.first + 1, element)) {
            text_add(out, " ");
            print_element(poset, element, out);
        }
    }
    text_add(out, "\n");
    if (poset->poison < poset->elements) {
        print_element(poset, poset->poison, out);
        text_add(out, " is the poison.\n");
    }
}

const struct game poset_file_game = {
    .about = {.name = "poset:FILE",
              .rule =
                  "Chomp on a partial order of LOWER UPPER lines. A least element is the poison.",
              .example = "poset:examples/divisors.txt",
              .move = "an element's name"},
    .rules_size = sizeof(struct poset_file),
    .has_names = true,
    .claims = claims,
    .open = open_rules,
    .close = close_rules,
    .read = poset_read,
    .draw = draw,
    .describe = describe,
    POSET_GAME_MEMBERS,
};
