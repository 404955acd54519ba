#include "plot/legend.h"

#include <assert.h>
#include <math.h>

static constexpr double TYPE_SIZE = 13;
static constexpr double SWATCH = 14;
static constexpr double SWATCH_GAP = 6;
static constexpr double KEY_GAP = 14;
static constexpr double LINE = 22;

struct phrase *legend_add(struct legend *legend, struct mark mark, const char *meaning) {
    assert(legend->count < MOST_KEYS);
    struct key *key = &legend->keys[legend->count++];
    key->mark = mark;
    phrase_add(&key->meaning, "%s", meaning);
    return &key->meaning;
}

static double key_width(const struct key *key) {
    return SWATCH + SWATCH_GAP + text_width(key->meaning.text, TYPE_SIZE);
}

double legend_least_width(const struct legend *legend) {
    double width = text_width(legend->caption.text, TYPE_SIZE);
    for (size_t i = 0; i < legend->count; i++)
        width = fmax(width, key_width(&legend->keys[i]));
    return width;
}

/* The top left corner of a key, within the legend. */
static struct point place_of(const struct legend *legend, size_t index, double width) {
    struct point at = {};
    if (*legend->caption.text)
        at.x = text_width(legend->caption.text, TYPE_SIZE) + SWATCH_GAP;
    for (size_t i = 0;; i++) {
        if (at.x > 0 && at.x + key_width(&legend->keys[i]) > width)
            at = (struct point){0, at.y + LINE};
        if (i == index)
            return at;
        at.x += key_width(&legend->keys[i]) + KEY_GAP;
    }
}

double legend_height(const struct legend *legend, double width) {
    return legend->count ? place_of(legend, legend->count - 1, width).y + LINE : 0;
}

void legend_draw(FILE *out, const struct legend *legend, struct point top_left, double width) {
    const struct type type = {TYPE_SIZE, START, INK};
    const struct point origin = {top_left.x, top_left.y + LINE / 2};
    if (legend->count && *legend->caption.text)
        svg_text(out, origin, type, legend->caption.text);
    for (size_t i = 0; i < legend->count; i++) {
        const struct key *key = &legend->keys[i];
        const struct point place = place_of(legend, i, width);
        const struct point at = {origin.x + place.x, origin.y + place.y};
        svg_mark(out, (struct point){at.x + SWATCH / 2, at.y},
                 key->mark.symbol == DOT ? SWATCH / 2 : SWATCH, key->mark);
        svg_text(out, (struct point){at.x + SWATCH + SWATCH_GAP, at.y}, type, key->meaning.text);
    }
}
