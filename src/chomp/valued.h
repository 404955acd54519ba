/* The positions inside a three-row shape that have their value, in the order that bands meet them:
 * by slab, band, step and lane, with a bit for each bottom. Bits that are no position are set. */
#ifndef SPRAGUE_CHOMP_VALUED_H
#define SPRAGUE_CHOMP_VALUED_H

#include "base/job.h"
#include "chomp/band_kernel.h"

/* One band's words in one slab. */
struct patch {
    uint64_t *words;
    uint64_t origin;     /* the step of the first word */
    uint64_t first, end; /* outside these steps, every bit is set */
};

struct valued {
    uint64_t length[3];
    uint64_t bands;
    struct patch *patch;
    uint64_t *words;
};

/* Call valued_free even after a failure. */
sprague_status valued_init(struct job *job, struct valued *valued, const uint64_t length[static 3]);
void valued_free(struct valued *valued);

static inline struct patch *valued_patch(const struct valued *valued, uint64_t bottom,
                                         uint64_t top) {
    return &valued->patch[bottom / SLAB * valued->bands + top / LANES];
}

static inline uint64_t *patch_words(const struct patch *patch, uint64_t step) {
    return patch->words + (step - patch->origin) * LANES;
}

/* Narrows `first` and `end` as far as it can. */
void patch_trim(struct patch *patch);

bool valued_has(const struct valued *valued, const uint32_t length[static 3]);

#endif
