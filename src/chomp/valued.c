#include "chomp/valued.h"

#include "base/bits.h"
#include "base/memory.h"
#include "base/numbers.h"

/* The bottoms of a slab that are shorter than `length`. */
static uint64_t shorter_than(uint64_t first_bottom, uint64_t length) {
    const uint64_t count = length - min_u64(length, first_bottom);
    return count < SLAB ? low_bits((unsigned)count) : UINT64_MAX;
}

static void fill_patch(const struct valued *valued, const struct patch *patch, uint64_t bottom) {
    const uint64_t too_long = ~shorter_than(bottom, valued->length[0] + 1);
    for (uint64_t step = patch->first; step < patch->end; step++) {
        for (uint64_t lane = 0; lane < LANES; lane++) {
            const uint64_t top = patch->origin + lane;
            const bool inside =
                top <= valued->length[2] && top + lane <= step && step <= valued->length[1] + lane;
            patch_words(patch, step)[lane] =
                inside ? too_long | shorter_than(bottom, step - lane) : UINT64_MAX;
        }
    }
}

/* Returns how many words the patches take. */
static uint64_t measure_patches(struct valued *valued) {
    uint64_t words = 0;
    for (uint64_t bottom = 0; bottom <= valued->length[0]; bottom += SLAB) {
        const uint64_t last_middle = min_u64(bottom + SLAB - 1, valued->length[1]);
        for (uint64_t top = 0; top <= min_u64(last_middle, valued->length[2]); top += LANES) {
            *valued_patch(valued, bottom, top) =
                (struct patch){.origin = top, .first = top, .end = last_middle + LANES};
            words += (last_middle + LANES - top) * LANES;
        }
    }
    return words;
}

sprague_status valued_init(struct job *job, struct valued *valued,
                           const uint64_t length[static 3]) {
    *valued = (struct valued){.length = {length[0], length[1], length[2]},
                              .bands = length[2] / LANES + 1};
    const uint64_t patches = (length[0] / SLAB + 1) * valued->bands;
    valued->patch = allocate(job, patches, sizeof *valued->patch);
    if (!valued->patch)
        return job_failure(job);
    valued->words = allocate(job, measure_patches(valued), sizeof *valued->words);
    if (!valued->words)
        return job_failure(job);
    uint64_t *words = valued->words;
    for (uint64_t i = 0; i < patches; i++) {
        struct patch *patch = &valued->patch[i];
        TRY(job_poll(job, -1));
        patch->words = words;
        words += (patch->end - patch->first) * LANES;
        fill_patch(valued, patch, i / valued->bands * SLAB);
    }
    valued->words[0] |= 1; /* the empty bar */
    return SPRAGUE_OK;
}

void valued_free(struct valued *valued) {
    release(valued->patch);
    release(valued->words);
}

static bool is_full(const struct patch *patch, uint64_t step) {
    uint64_t all = UINT64_MAX;
    for (unsigned lane = 0; lane < LANES; lane++)
        all &= patch_words(patch, step)[lane];
    return all == UINT64_MAX;
}

void patch_trim(struct patch *patch) {
    while (patch->first < patch->end && is_full(patch, patch->first))
        patch->first++;
    while (patch->first < patch->end && is_full(patch, patch->end - 1))
        patch->end--;
}

bool valued_has(const struct valued *valued, const uint32_t length[static 3]) {
    const struct patch *patch = valued_patch(valued, length[0], length[2]);
    const uint64_t lane = length[2] % LANES;
    return get_bit(patch_words(patch, length[1] + lane) + lane, length[0] % SLAB);
}
