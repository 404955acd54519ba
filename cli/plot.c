/* sprague plot: a picture, as SVG or PNG. The kinds of picture are in plot/. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "input.h"
#include "plot/pictures.h"
#include "plot/png.h"

enum {
    PICTURE_OPTIONS = WITH(TABLE) | WITH(VALUES) | WITH(MISERE) | WITH(FROM) | WITH(LIMIT),
};

struct kind {
    const char *name;
    unsigned options; /* those of PICTURE_OPTIONS that it takes */
    picture_fn *draw;
};

/* Its `draw` is null if the subject has no picture. */
static struct kind kind_of(const struct app *app, const struct subject *subject) {
    static picture_fn *const of_chomp[2][2] = {{draw_bites, draw_bite_values},
                                               {draw_bars, draw_bar_values}};
    const sprague_position *position = subject->position;
    const bool values = has_option(app, OPTION_VALUES);
    if (sprague_part_count(position) > 1)
        return (struct kind){};
    if (part_is(position, 1, "chomp"))
        return (struct kind){"Chomp", WITH(TABLE) | WITH(VALUES) | WITH(MISERE),
                             of_chomp[has_option(app, OPTION_TABLE)][values]};
    if (subject->numbers == 1)
        return (struct kind){"a heap game", WITH(FROM) | WITH(LIMIT), draw_heaps};
    if (subject->numbers == 2 &&
        (part_is(position, 1, "wythoff") || part_is(position, 1, "lua:FILE")))
        return (struct kind){"a two-number game", WITH(VALUES) | WITH(MISERE),
                             values ? draw_pair_values : draw_losing_pairs};
    return (struct kind){};
}

static bool kind_suits(const struct app *app, struct kind kind) {
    if (!kind.draw) {
        say("the pictures are of one flat Chomp position, a heap game up to one heap, or a game of "
            "two numbers: 'plot chomp 8x10', 'plot kayles 200' or 'plot wythoff 50 50'");
        return false;
    }
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        if (has_option(app, id) && ((PICTURE_OPTIONS & ~kind.options) >> id & 1)) {
            say("--%s does not go with a picture of %s", option_name(id), kind.name);
            return false;
        }
    }
    return true;
}

static enum outcome write_svg(struct app *app, const struct subject *subject, picture_fn *draw,
                              FILE *out) {
    struct figure figure;
    if (!figure_open(&figure))
        return out_of_memory();
    if (has_option(app, OPTION_MISERE))
        phrase_add(&figure.title, "Misère ");
    enum outcome outcome = draw(app, subject, &figure);
    if (outcome == DONE && !figure_write(&figure, out))
        outcome = out_of_memory();
    figure_close(&figure);
    return outcome;
}

static bool output_ends_in(const struct app *app, const char *ending) {
    const char *path = app->arguments.option[OPTION_OUTPUT];
    const char *dot = path ? strrchr(path, '.') : nullptr;
    return dot && strcasecmp(dot, ending) == 0;
}

static enum outcome write_picture(struct app *app, const struct subject *subject) {
    const struct kind kind = kind_of(app, subject);
    if (!kind_suits(app, kind))
        return BAD_USAGE;
    if (!output_ends_in(app, ".png"))
        return write_svg(app, subject, kind.draw, app->out);
    struct converter converter;
    const enum outcome outcome = converter_open(&converter, app->out);
    if (outcome != DONE)
        return outcome;
    return converter_close(&converter, write_svg(app, subject, kind.draw, converter.svg));
}

static enum outcome answer(struct app *app, const sprague_position *position) {
    if (app->answers++ > 0) {
        say_of_position(app, "a picture is of one position, and this is another");
        return BAD_USAGE;
    }
    struct subject subject;
    enum outcome outcome = subject_read(app, position, &subject);
    if (outcome != DONE)
        return outcome;
    outcome = write_picture(app, &subject);
    free(subject.game);
    return outcome;
}

static enum outcome run(struct app *app) {
    const bool piped = app->out == stdout && !app->terminal;
    if (!piped && !output_ends_in(app, ".svg") && !output_ends_in(app, ".png")) {
        say("a picture needs --output with a name that ends in .svg or .png");
        return BAD_USAGE;
    }
    const enum outcome outcome = answer_positions(app, &(struct verb){.answer = answer});
    if (outcome != DONE || app->answers > 0)
        return outcome;
    say("a picture needs a position, as in 'plot chomp 8x10' or 'plot kayles 200'");
    return BAD_USAGE;
}

const struct verb plot_verb = {
    .name = "plot",
    .help = "a picture: SVG or PNG, by the name given to --output",
    .options = PICTURE_OPTIONS | WITH(FILE),
    .run = run,
};
