#include "support/plain_heap.h"

#include "support/support.h"

static bool is_member(const char *set, unsigned number) {
    unsigned divisors = 0;
    for (unsigned divisor = 1; divisor * divisor <= number; divisor++)
        divisors += number % divisor ? 0 : 2U - (divisor * divisor == number);
    unsigned fibonacci = 1;
    for (unsigned before = 1; fibonacci < number; before = fibonacci - before)
        fibonacci += before;
    const bool named[] = {divisors % 2, divisors == 2, fibonacci == number,
                          (number & (number - 1)) == 0};
    const char *const names[] = {"squares", "primes", "fibonacci", "powers-of-2"};
    for (size_t i = 0; i < 4; i++)
        if (strcmp(set, names[i]) == 0)
            return named[i];
    for (char *end = nullptr; *set; set = end + (*end == ',')) {
        const unsigned long first = strtoul(set, &end, 10);
        if (number <= strtoul(end + 2, &end, 10) && first <= number)
            return true;
    }
    return false;
}

static uint8_t leaves_for(const char *game, unsigned take) {
    if (strncmp(game, "subtract:", 9) == 0)
        return take && is_member(game + 9, take) ? 3 : 0;
    if (strcmp(game, "lasker") == 0 || strcmp(game, "grundy") == 0)
        return take == 0 ? 4 : 3 * (game[0] == 'l');
    const size_t index = take + (take > 0);
    return index < strlen(game) ? (uint8_t)strtoul((const char[]){game[index], '\0'}, nullptr, 16)
                                : 0;
}

void plain_heap_moves(const struct plain_heaps *heaps, unsigned heap, plain_move_fn *visit,
                      void *data) {
    const uint64_t *value = heaps->value;
    for (unsigned take = 0; take <= heap; take++) {
        const unsigned leaves = heaps->leaves[take];
        const unsigned rest = heap - take;
        if (leaves & (rest ? 2 : 1))
            visit(data, take, (const unsigned[]){0, 0, rest}, value[rest]);
        for (unsigned a = 1; leaves & 4 && a + a <= rest; a++)
            if (!heaps->unequal || a + a != rest)
                visit(data, take, (const unsigned[]){0, a, rest - a}, value[a] ^ value[rest - a]);
        for (unsigned a = 1; leaves & 8 && a <= rest; a++)
            for (unsigned b = a; a + b + b <= rest; b++)
                visit(data, take, (const unsigned[]){a, b, rest - a - b},
                      value[a] ^ value[b] ^ value[rest - a - b]);
    }
}

struct marker {
    unsigned *seen_by, stamp;
};

static void mark(void *data, unsigned take, const unsigned part[3], uint64_t value) {
    struct marker *marker = data;
    marker->seen_by[value] = marker->stamp;
}

struct plain_heaps plain_heaps_new(const char *game, unsigned count) {
    struct plain_heaps heaps = {.count = count,
                                .leaves = calloc(count, 1),
                                .unequal = strcmp(game, "grundy") == 0,
                                .value = calloc(count, sizeof(uint64_t))};
    struct marker marker = {.seen_by = calloc(4 * (size_t)count + 4096, sizeof(unsigned))};
    for (unsigned take = 0; take < count; take++)
        heaps.leaves[take] = leaves_for(game, take);
    for (unsigned heap = 0; heap < count; heap++) {
        marker.stamp = heap + 1;
        plain_heap_moves(&heaps, heap, mark, &marker);
        while (marker.seen_by[heaps.value[heap]] == marker.stamp)
            heaps.value[heap]++;
    }
    free(marker.seen_by);
    return heaps;
}

void plain_heaps_free(struct plain_heaps *heaps) {
    free(heaps->leaves);
    free(heaps->value);
}
