/* Feeds a verb its positions: the one in the arguments, or those of a file. */
#ifndef SPRAGUE_CLI_INPUT_H
#define SPRAGUE_CLI_INPUT_H

#include "app.h"

enum outcome answer_positions(struct app *app, const struct verb *verb);

/* Reads the arguments' words as a position. */
enum outcome read_position(struct app *app, sprague_position **position);

#endif
