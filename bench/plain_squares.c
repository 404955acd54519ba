/* The plain loop for subtracting squares, which the benchmark compares with: plain_squares HEAP */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    static uint32_t seen_by[UINT16_MAX + 1];
    const uint32_t last = argc > 1 ? (uint32_t)strtoul(argv[1], nullptr, 10) : 0;
    uint16_t *value = calloc((size_t)last + 1, sizeof *value);
    if (!value)
        return 1;
    for (uint32_t heap = 1; heap <= last; heap++) {
        for (uint32_t root = 1; root * root <= heap; root++)
            seen_by[value[heap - root * root]] = heap;
        while (seen_by[value[heap]] == heap)
            value[heap]++;
    }
    printf("%u\n", value[last]);
    free(value);
    return 0;
}
