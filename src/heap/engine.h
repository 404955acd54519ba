/* The values of any octal game that splits heaps, of Grundy's game, and of endless subtraction
 * sets. It works in epochs, and before each it chooses from the values so far how best to do it. */
#ifndef SPRAGUE_HEAP_ENGINE_H
#define SPRAGUE_HEAP_ENGINE_H

#include "heap/epoch.h"

/* Zero it to start. It catches up with whatever values it is given. */
struct engine {
    struct rarity rarity;
    uint64_t counted;         /* the heaps that `rarity` and `rare` cover */
    ARRAY(struct probe) rare; /* ascending; heap 0 too */
    ARRAY(struct probe) probes;
    double wanted_probes[2]; /* of any heaps, and of rare ones */
    double cost;             /* of a heap in the last epoch, in cycles */
    bool knows_rares;        /* then; if so, each heap costs about the same */
};

/* Extends the values to `count`, and reports that as this fraction of the job. */
sprague_status engine_extend(struct job *job, struct engine *engine, struct rule *rule,
                             struct values *values, uint64_t count, double fraction_done);

void engine_free(struct engine *engine);

#endif
