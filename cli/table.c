/* sprague table: every bar inside a Chomp position. */
#include <inttypes.h>

#include "json.h"
#include "progress.h"

static bool print_bar_json(const struct app *app, const sprague_bar *bar) {
    json_t *object =
        json_pack("{s:o, s:o}", "rows", json_whole(bar->rows), "columns", json_whole(bar->columns));
    if (has_option(app, OPTION_VALUES))
        return print_json(app, with_member(object, "value", json_whole(bar->value))) == DONE;
    json_t *moves = json_array();
    for (size_t i = 0; i < bar->move_count; i++)
        moves = with_item(moves, json_pack("{s:o, s:o}", "row", json_whole(bar->moves[i].row),
                                           "column", json_whole(bar->moves[i].column)));
    return print_json(app, with_member(object, "moves", moves)) == DONE;
}

static bool print_bar(void *data, const sprague_bar *bar) {
    const struct app *app = data;
    const bool values = has_option(app, OPTION_VALUES);
    progress_make_way(app->terminal);
    if (has_option(app, OPTION_JSON))
        return print_bar_json(app, bar) && can_go_on(app);
    if (bar->rows == 1 && bar->columns == 1)
        fprintf(app->out, "%srows\tcolumns\t%s\n", app->answers ? "\n" : "",
                values ? "value" : "moves");
    fprintf(app->out, "%" PRIu64 "\t%" PRIu64 "\t", bar->rows, bar->columns);
    if (values)
        fprintf(app->out, "%" PRIu64, bar->value);
    for (size_t i = 0; i < bar->move_count; i++)
        fprintf(app->out, "%s%" PRIu64 ",%" PRIu64, i ? " " : "", bar->moves[i].row,
                bar->moves[i].column);
    fputs("\n", app->out);
    return can_go_on(app);
}

static enum outcome answer(struct app *app, const sprague_position *position) {
    return outcome_of(app, sprague_chomp_table(app->solver, position,
                                               has_option(app, OPTION_VALUES), print_bar, app));
}

const struct verb table_verb = {
    .name = "table",
    .help = "the winning moves of every bar that fits in a Chomp position",
    .options = WITH(MISERE) | WITH(JSON) | WITH(TSV) | WITH(VALUES),
    .answer = answer,
};
