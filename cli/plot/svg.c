#include "plot/svg.h"

#include "plot/text.h"

static void write_title(FILE *out, const char *text) {
    fputs("<title>", out);
    text_write_xml(out, text);
    fputs("</title>\n", out);
}

void svg_begin(FILE *out, double width, double height, const char *title) {
    fprintf(out,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" height=\"%.0f\" "
            "viewBox=\"0 0 %.0f %.0f\" role=\"img\" "
            "font-family=\"Helvetica, Arial, sans-serif\">\n",
            width, height, width, height);
    write_title(out, title);
    svg_box(out, (struct box){0, 0, width, height}, WHITE);
}

void svg_end(FILE *out) {
    fputs("</svg>\n", out);
}

void svg_begin_tip(FILE *out, const char *text) {
    fputs("<g>", out);
    write_title(out, text);
}

void svg_end_group(FILE *out) {
    fputs("</g>\n", out);
}

void svg_box(FILE *out, struct box box, const char *colour) {
    fprintf(out, "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" fill=\"%s\"/>\n",
            box.x, box.y, box.width, box.height, colour);
}

void svg_line(FILE *out, struct point from, struct point to, const char *colour) {
    fprintf(out, "<path d=\"M%.1f %.1fL%.1f %.1f\" stroke=\"%s\"/>\n", from.x, from.y, to.x, to.y,
            colour);
}

void svg_mark(FILE *out, struct point centre, double size, struct mark mark) {
    /* Each is drawn for a square of 100 around the origin. */
    static const char *const emblems[] = {
        [STAR] = "d=\"M0-34 21 31-34-9H34L-21 31z\" fill=\"" INK "\"",
        [CROSS] = "d=\"M-22-22 22 22M22-22-22 22\" stroke=\"" WHITE "\" stroke-width=\"12\"",
    };
    if (mark.symbol == DOT)
        fprintf(out, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\" fill=\"%s\"/>\n", centre.x,
                centre.y, size / 2, mark.colour);
    else
        svg_box(out, box_around(centre, mark.symbol == RULE ? 1 : size, size), mark.colour);
    if (emblems[mark.symbol])
        fprintf(out, "<path transform=\"translate(%.1f %.1f) scale(%.3f)\" %s/>\n", centre.x,
                centre.y, size / 100, emblems[mark.symbol]);
}

void svg_text(FILE *out, struct point at, struct type type, const char *text) {
    static const char *const anchors[] = {[START] = "start", [MIDDLE] = "middle", [END] = "end"};
    /* Not every renderer knows dominant-baseline. */
    const double baseline = at.y + 0.36 * type.size;
    fprintf(out, "<text x=\"%.1f\" y=\"%.1f\" font-size=\"%.3g\" text-anchor=\"%s\" fill=\"%s\">",
            at.x, baseline, type.size, anchors[type.anchor], type.colour);
    text_write_xml(out, text);
    fputs("</text>\n", out);
}
