/* A heap game's values, as far as they have been needed: computed, or given by a proved period. */
#ifndef SPRAGUE_HEAP_SEQUENCE_H
#define SPRAGUE_HEAP_SEQUENCE_H

#include "heap/direct.h"
#include "heap/engine.h"
#include "heap/finite_set.h"
#include "heap/saltus.h"
#include "heap/store.h"

struct sequence {
    struct rule rule;
    struct values values;
    sprague_period period; /* all zeros until one is proved */
    uint64_t checked;      /* how many values there were at the last look for one */
    struct engine engine;
    struct direct direct;
    struct finite_set finite_set;
    struct saltus saltus;
    struct store store;
    unsigned store_setting; /* the job's, when the store was opened */
};

/* Call sequence_free even after a failure. */
sprague_status sequence_init(struct job *job, struct sequence *sequence, struct span name);
void sequence_free(struct sequence *sequence);

static inline bool sequence_covers(const struct sequence *sequence, uint64_t heap) {
    return heap < sequence->values.count || sequence->period.period;
}

/* Makes every value up to this heap known. Refuses if that is out of reach. */
sprague_status sequence_reach(struct job *job, struct sequence *sequence, uint64_t heap);

/* Goes on until a period is proved, or refuses at the heap `limit`; UINT64_MAX is none. */
sprague_status sequence_prove(struct job *job, struct sequence *sequence, uint64_t limit);

/* The value of a heap that is covered. */
static inline uint64_t sequence_value(const struct sequence *sequence, uint64_t heap) {
    const sprague_period *period = &sequence->period;
    if (!period->period || heap < sequence->values.count)
        return value_at(&sequence->values, heap);
    const uint64_t periods = (heap - period->preperiod) / period->period;
    return value_at(&sequence->values, heap - periods * period->period) + periods * period->saltus;
}

/* The same for `count` heaps from `first` on, without a division for each. */
void sequence_read(const struct sequence *sequence, uint64_t first, size_t count, uint64_t *values);

#endif
