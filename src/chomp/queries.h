/* What the ways of finding Chomp's values are asked. */
#ifndef SPRAGUE_CHOMP_QUERIES_H
#define SPRAGUE_CHOMP_QUERIES_H

#include "chomp/ranks.h"

static constexpr uint64_t VALUE_UNKNOWN = UINT64_MAX;

struct query {
    uint64_t rank; /* not the empty bar's */
    uint64_t value;
};

struct value_request {
    const struct ranks *ranks;
    bool misere;
    struct query **queries; /* by rank, and then null */
};

#endif
