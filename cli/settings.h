/* Turns the options' text into numbers, and hands the limits to the solver. */
#ifndef SPRAGUE_CLI_SETTINGS_H
#define SPRAGUE_CLI_SETTINGS_H

#include "app.h"

/* Says what is wrong, and returns false, if a value is bad. */
bool settings_apply(struct app *app);

#endif
