#include "plot/board.h"

#include <inttypes.h>
#include <stdlib.h>

/* The printed form is runs between slashes, each LENGTH or ROWSxLENGTH. */
enum outcome board_read(struct board *board, const struct subject *subject, uint32_t longest,
                        struct figure *figure) {
    board->rows = 0;
    for (const char *run = subject->rest; *run;) {
        char *end = NULL;
        uint64_t rows = 1;
        uint64_t length = strtoull(run, &end, 10);
        if (*end == 'x') {
            rows = length;
            length = strtoull(end + 1, &end, 10);
        }
        if (length > longest || rows > longest - board->rows) {
            say("this picture shows at most %" PRIu32 " rows and %" PRIu32 " columns", longest,
                longest);
            return PAST_LIMIT;
        }
        while (rows--)
            board->length[++board->rows] = (uint32_t)length;
        run = *end ? end + 1 : end;
    }
    figure->x = (struct axis){.name = "column", .first = 1, .last = board->length[1]};
    figure->y = (struct axis){.name = "row", .first = 1, .last = board->rows};
    return DONE;
}
