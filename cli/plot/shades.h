/* A scale of blues, from light to dark, for numbers from 1 up. */
#ifndef SPRAGUE_CLI_PLOT_SHADES_H
#define SPRAGUE_CLI_PLOT_SHADES_H

#include "plot/figure.h"

enum { MOST_SHADES = MOST_KEYS };

struct shades {
    size_t count;
    uint64_t last[MOST_SHADES]; /* the largest number in each */
    const char *colours[MOST_SHADES];
};

/* In equal steps, and light enough to be written on. */
struct shades shades_for_values(uint64_t largest);

/* In steps that grow by a factor, and dark enough for a speck to show on white. */
struct shades shades_for_counts(uint64_t largest);

size_t shade_of(const struct shades *shades, uint64_t number);

/* The least number in a shade. */
uint64_t shade_first(const struct shades *shades, size_t shade);

/* Adds a key for each shade. */
void shades_explain(const struct shades *shades, struct legend *legend);

#endif
