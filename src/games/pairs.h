/* Reads a file with a pair of names on each line, such as a graph's moves. */
#ifndef SPRAGUE_GAMES_PAIRS_H
#define SPRAGUE_GAMES_PAIRS_H

#include "games/names.h"

struct pairs {
    struct names names;
    ARRAY(uint32_t) ends; /* the two numbers of each pair */
    size_t names_on_top;  /* on the first line, or 0 if there is a header */
};

/* A line with one name adds the name alone. Free both members, even after a failure. */
sprague_status pairs_read(struct job *job, const char *path, struct pairs *pairs);

#endif
