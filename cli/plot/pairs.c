/* A game of two numbers, such as Wythoff's: its losing positions, or every value. */
#include <stdlib.h>

#include "plot/pictures.h"
#include "plot/scatter.h"
#include "plot/tiles.h"

static constexpr double MOST_POSITIONS = 1e9;

static void set_axes(const struct subject *subject, struct figure *figure) {
    figure->x = (struct axis){.name = "first number", .last = subject->number[0]};
    figure->y = (struct axis){.name = "second number", .last = subject->number[1]};
}

static bool add_losing(void *scatter, uint64_t first, uint64_t second) {
    scatter_add(scatter, first, second);
    return true;
}

enum outcome draw_losing_pairs(struct app *app, const struct subject *subject,
                               struct figure *figure) {
    set_axes(subject, figure);
    if ((double)axis_count(&figure->x) * (double)axis_count(&figure->y) > MOST_POSITIONS) {
        say("this picture shows at most 10^9 positions");
        return PAST_LIMIT;
    }
    figure_fit_cells(figure, 0);
    struct scatter *losing = scatter_new(figure);
    if (!losing)
        return out_of_memory();
    const sprague_status status =
        sprague_losing_pairs(app->solver, subject->position, add_losing, losing);
    const uint64_t count = axis_count(&figure->x) * axis_count(&figure->y);
    scatter_draw(losing, "losing positions");
    phrase_add(&figure->title, "%s: losing positions", subject->name.text);
    phrase_add(&figure->note, "The player to move loses in %s of these %s positions",
               phrase_of_number(scatter_count(losing)).text, phrase_of_number(count).text);
    free(losing);
    return outcome_of(app, status);
}

static bool keep_values(void *tiles, uint64_t first, const uint64_t *values, size_t count) {
    for (size_t second = 0; second < count; second++)
        tiles_set(tiles, first, second, values[second]);
    return true;
}

enum outcome draw_pair_values(struct app *app, const struct subject *subject,
                              struct figure *figure) {
    if (subject->number[0] > MOST_TILES || subject->number[1] > MOST_TILES) {
        say("this picture shows numbers up to %d at most", MOST_TILES);
        return PAST_LIMIT;
    }
    set_axes(subject, figure);
    struct tiles tiles = {};
    CHECK(app, sprague_value_table(app->solver, subject->position, keep_values, &tiles));
    phrase_add(&figure->title, "%s: values", subject->name.text);
    phrase_add(&figure->note, "The Grundy value of each pair of numbers");
    tiles_draw(&tiles, figure, "a losing position");
    return DONE;
}
