/* Reads the player's lines: with editing and history on a terminal, and plainly from a pipe. */
#ifndef SPRAGUE_CLI_PROMPT_H
#define SPRAGUE_CLI_PROMPT_H

#include <histedit.h>

#include "app.h"

struct prompt {
    EditLine *editor; /* null away from a terminal */
    History *history;
    char *line;
    size_t size;
};

void prompt_open(struct prompt *prompt, const struct app *app);
void prompt_close(struct prompt *prompt);

/* The next line, without the white space round it. Null at the end of input, or on Ctrl-C. */
const char *prompt_read(struct prompt *prompt, const struct app *app);

#endif
