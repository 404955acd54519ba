/* Sums up a long answer in one number. The visitors take a pointer to it as their data. */
#ifndef SPRAGUE_TESTS_DIGEST_H
#define SPRAGUE_TESTS_DIGEST_H

#include <sprague.h>

void mix(uint64_t *digest, uint64_t number);
bool mix_text(void *digest, const char *text);
bool mix_bar(void *digest, const sprague_bar *bar);

#endif
