#include "support/digest.h"

void mix(uint64_t *digest, uint64_t number) {
    *digest = (*digest ^ number) * UINT64_C(0x100000001b3);
}

bool mix_text(void *digest, const char *text) {
    do
        mix(digest, (unsigned char)*text);
    while (*text++);
    return true;
}

bool mix_bar(void *digest, const sprague_bar *bar) {
    for (size_t i = 0; i < bar->move_count; i++)
        mix(digest, bar->moves[i].row << 32 | bar->moves[i].column);
    mix(digest, bar->move_count);
    mix(digest, bar->value);
    return true;
}
