/* The progress bar and Ctrl-C. Both belong to the process, so their state is global. */
#ifndef SPRAGUE_CLI_PROGRESS_H
#define SPRAGUE_CLI_PROGRESS_H

#include <sprague.h>

/* From now on, Ctrl-C cancels the solver's calls, and long ones show a bar on a terminal. */
void progress_watch(sprague_solver *solver);

/* Clears the bar's line, if it is showing. Call it before writing to the terminal. */
void progress_erase();

/* The same for a stream of results, which would tear the bar if it went to the terminal too. */
void progress_make_way(bool on_terminal);

bool interrupted();

#endif
