/* The few SVG elements that pictures are made of. Lengths are in pixels, and y grows downwards. */
#ifndef SPRAGUE_CLI_PLOT_SVG_H
#define SPRAGUE_CLI_PLOT_SVG_H

#include <stdio.h>

/* Colours that stand together differ in lightness, or as blue does from orange, so they stay apart
 * for colour-blind readers. */
#define WHITE "#ffffff"
#define INK "#1a1a1a"
#define GREY "#5f5f5f"
#define BLUE "#08519c"
#define ORANGE "#e69f00"

struct point {
    double x, y;
};

struct box {
    double x, y, width, height;
};

enum symbol { SQUARE, DOT, RULE, STAR, CROSS };

/* A rule is an upright line. A star or a cross stands on a square of the colour. */
struct mark {
    enum symbol symbol;
    const char *colour;
};

enum anchor { START, MIDDLE, END };

struct type {
    double size;
    enum anchor anchor;
    const char *colour;
};

/* Opens a document with a white page. Its title is for screen readers. */
void svg_begin(FILE *out, double width, double height, const char *title);
void svg_end(FILE *out);

/* Opens a group whose text shows when the pointer rests on it. */
void svg_begin_tip(FILE *out, const char *text);
void svg_end_group(FILE *out);

void svg_box(FILE *out, struct box box, const char *colour);
void svg_line(FILE *out, struct point from, struct point to, const char *colour);
void svg_mark(FILE *out, struct point centre, double size, struct mark mark);

/* The point is at half the text's height. Any bytes are safe in any text: see text.h. */
void svg_text(FILE *out, struct point at, struct type type, const char *text);

static inline struct box box_around(struct point centre, double width, double height) {
    return (struct box){centre.x - width / 2, centre.y - height / 2, width, height};
}

#endif
