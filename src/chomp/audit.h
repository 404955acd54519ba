/* Checks that what a store holds is well formed. Checksums catch accidents, but anyone can put them
 * right, and the sweep and the look-ups trust every size and place. */
#ifndef SPRAGUE_CHOMP_AUDIT_H
#define SPRAGUE_CHOMP_AUDIT_H

#include "chomp/table.h"

/* Whether a sweep could have had these lengths, and the rest of this heading. */
bool shape_is_sound(const uint32_t *length, uint32_t rows);
bool heading_is_sound(const struct heading *heading);

/* Whether these words, at least one, are a bundle whose places all lie in the table's bundle of
 * this number. */
bool bundle_is_sound(const struct table *table, uint64_t number, const uint64_t *words,
                     size_t count);

#endif
