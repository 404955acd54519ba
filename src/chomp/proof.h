/* Writes a proof of exactly which first moves win. docs/proofs.md has the format. */
#ifndef SPRAGUE_CHOMP_PROOF_H
#define SPRAGUE_CHOMP_PROOF_H

#include "chomp/chomp.h"

sprague_status proof_write(struct chomp *chomp, struct shape shape, bool misere, FILE *file);

#endif
