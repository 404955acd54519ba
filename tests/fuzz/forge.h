/* Makes a store from a fuzzer's bytes, with checksums that let it past the first checks. */
#ifndef SPRAGUE_TESTS_FUZZ_FORGE_H
#define SPRAGUE_TESTS_FUZZ_FORGE_H

#include "base/scan.h"

/* Stands between the parts of an input. */
#define DIVIDER "\n--\n"

/* Takes what comes before the divider, or all if there is none, and drops the divider. */
struct span take_until(struct span *input, const char *divider);

/* Writes to the scratch folder a heap game's file; or Chomp's heading, index and lists; or the
 * pieces of a search for values. Dividers stand between them. If they are to be `sealed`, it puts
 * their checksums right. */
void forge_store(struct span files, bool sealed);

#endif
