#include "plot/board.h"

#include <inttypes.h>

enum outcome board_read(const struct app *app, struct board *board, const struct subject *subject,
                        uint32_t longest, struct figure *figure) {
    for (board->rows = 0;; board->rows++) {
        uint64_t length = 0;
        CHECK(app, sprague_chomp_row(app->solver, subject->position, board->rows + 1, &length));
        if (length == 0)
            break;
        if (length > longest || board->rows == longest) {
            say("this picture shows at most %" PRIu32 " rows and %" PRIu32 " columns", longest,
                longest);
            return PAST_LIMIT;
        }
        board->length[board->rows + 1] = (uint32_t)length;
    }
    figure->x = (struct axis){.name = "column", .first = 1, .last = board->length[1]};
    figure->y = (struct axis){.name = "row", .first = 1, .last = board->rows};
    return DONE;
}
