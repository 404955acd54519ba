/* Draws a Chomp position as text, with the poison at the bottom left. */
#ifndef SPRAGUE_CHOMP_DRAW_H
#define SPRAGUE_CHOMP_DRAW_H

#include "chomp/shape.h"

void shape_draw(struct shape shape, struct marks marks, struct text *out);

#endif
