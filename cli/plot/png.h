/* Turns SVG into PNG with librsvg's rsvg-convert. Linking librsvg instead would add 8 ms to the
 * start of every command, and this way each picture is drawn by one piece of code. */
#ifndef SPRAGUE_CLI_PLOT_PNG_H
#define SPRAGUE_CLI_PLOT_PNG_H

#include <sys/types.h>

#include "app.h"

struct converter {
    FILE *svg; /* where to write the picture */
    pid_t process;
};

/* Call it before the work, so that none is lost if the program is missing. */
enum outcome converter_open(struct converter *converter, FILE *png);

/* Finishes the PNG if the outcome is DONE. Gives the outcome, or FAILED if converting did. */
enum outcome converter_close(struct converter *converter, enum outcome outcome);

#endif
