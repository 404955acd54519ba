/* sprague table: every bar inside a Chomp position, the nim sums or products up to a heap, or the
 * values of a game of two numbers. */
#include <inttypes.h>

#include "digits.h"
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

static bool print_row(void *data, uint64_t first, const uint64_t *values, size_t count) {
    const struct app *app = data;
    progress_make_way(app->terminal);
    if (has_option(app, OPTION_JSON)) {
        json_t *list = json_array();
        for (size_t i = 0; i < count; i++)
            list = with_item(list, json_whole(values[i]));
        json_t *row = json_pack("{s:o, s:o}", "heap", json_whole(first), "values", list);
        return print_json(app, row) == DONE && can_go_on(app);
    }
    fputs(first == 0 && app->answers ? "\n" : "", app->out);
    for (size_t i = 0; i < count; i++) {
        char cell[MOST_DIGITS + 1];
        cell[MOST_DIGITS] = i + 1 < count ? '\t' : '\n';
        for (const char *c = prepend_number(cell + MOST_DIGITS, values[i]); c < cell + sizeof cell;
             c++)
            putc_unlocked(*c, app->out);
    }
    return can_go_on(app);
}

static enum outcome print_nim_table(struct app *app, const sprague_position *position) {
    enum { LARGEST = 65535 };
    static uint64_t values[LARGEST + 1];
    uint64_t (*combine)(uint64_t, uint64_t) =
        has_option(app, OPTION_PRODUCT) ? sprague_nim_product : sprague_nim_sum;
    const char *text = nullptr;
    uint64_t last = 0;
    CHECK(app, sprague_print(app->solver, position, &text));
    CHECK(app, sprague_parse_number(app->solver, text + sprague_game_name_length(text), &last));
    if (last > LARGEST) {
        say_of_position(app, "a table of nim goes up to 65535 at most");
        return PAST_LIMIT;
    }
    for (uint64_t row = 0; row <= last; row++) {
        if (!give_time_left(app))
            return PAST_LIMIT;
        for (uint64_t column = 0; column <= last; column++)
            values[column] = combine(row, column);
        if (!print_row(app, row, values, last + 1))
            return outcome_of(app, SPRAGUE_CANCELLED);
    }
    return DONE;
}

static enum outcome answer(struct app *app, const sprague_position *position) {
    const bool one_piece = sprague_heap_count(position) == 1;
    if (one_piece && part_is(position, 1, "chomp") && !has_option(app, OPTION_PRODUCT))
        return outcome_of(app, sprague_chomp_table(app->solver, position,
                                                   has_option(app, OPTION_VALUES), print_bar, app));
    if (one_piece && part_is(position, 1, "nim") && !has_option(app, OPTION_MISERE) &&
        !has_option(app, OPTION_VALUES))
        return print_nim_table(app, position);
    if (one_piece && (part_is(position, 1, "wythoff") || part_is(position, 1, "lua:FILE")) &&
        !has_option(app, OPTION_PRODUCT))
        return outcome_of(app, sprague_value_table(app->solver, position, print_row, app));
    say_of_position(app,
                    "the tables are 'table chomp 8x10', with --values or --misere; 'table "
                    "nim 7', with --product; and those of two numbers, like 'table wythoff 9 9'");
    return BAD_USAGE;
}

const struct verb table_verb = {
    .name = "table",
    .help = "every bar inside a Chomp position, Nim's xor table, or a two-number game's values",
    .options = WITH(MISERE) | WITH(JSON) | WITH(TSV) | WITH(VALUES) | WITH(PRODUCT),
    .answer = answer,
};
