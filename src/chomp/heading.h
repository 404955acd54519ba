/* What fixes the content of a table's bundles: the shape, the play and the grain. It is the first
 * file of a store, and docs/store.md has the format. */
#ifndef SPRAGUE_CHOMP_HEADING_H
#define SPRAGUE_CHOMP_HEADING_H

#include <limits.h>

#include "chomp/plan.h"

struct heading {
    char format[32];
    uint32_t misere, rows;
    uint32_t head_rows, bundle, block, leaf;
    uint64_t lengths_checksum;
    uint64_t checksum; /* of the fields above. It seeds those of the store's other files. */
    uint32_t length[];
};

struct path {
    char chars[PATH_MAX];
};

/* Gives null if there is no memory. Release it afterwards. */
struct heading *heading_new(struct job *job, const struct ranks *ranks, bool misere,
                            struct grain grain);

static inline size_t heading_bytes(const struct heading *heading) {
    return sizeof *heading + heading->rows * sizeof *heading->length;
}

/* With one thread. */
struct grain heading_grain(const struct heading *heading);

/* Names a file in the job's store after the shape and the play, but not the grain. */
struct path heading_path(const struct job *job, const struct heading *heading, const char *ending);

/* Leaves null if the file is missing, or was cut short. Release it afterwards. */
sprague_status heading_read(struct job *job, const char *path, struct heading **heading);

/* A heading that was cut short in its lengths still has a grain. If there is none, it sets none. */
sprague_status heading_read_grain(struct job *job, const char *path, struct grain *grain);

/* Makes sure that the heading is in the store, and keeps other writers off until `*lock` is closed.
 * That is null after a failure. */
sprague_status heading_claim(struct job *job, const struct heading *heading, FILE **lock);

/* Visits the headings in the job's store, until `*found` is set. */
typedef sprague_status heading_visit_fn(void *context, const struct heading *heading, bool *found);
sprague_status heading_search(struct job *job, heading_visit_fn *visit, void *context, bool *found);

#endif
