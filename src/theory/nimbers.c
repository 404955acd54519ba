/* The arithmetic of Nim heaps. */
#include "sprague.h"

/* Sends each number that could matter to the place of that index, and looks for the first gap. */
uint64_t sprague_mex(uint64_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        while (numbers[i] < count && numbers[numbers[i]] != numbers[i]) {
            const uint64_t number = numbers[i];
            numbers[i] = numbers[number];
            numbers[number] = number;
        }
    }
    uint64_t mex = 0;
    while (mex < count && numbers[mex] == mex)
        mex++;
    return mex;
}

uint64_t sprague_nim_sum(uint64_t a, uint64_t b) {
    return a ^ b;
}

/* Multiplies by F = 2^(2^level). In each field of 2 * 2^level bits, since F * F = F + F/2:
 *
 *   | high | low |  times F  is  | high + low | high * F/2 |
 *
 * and F/2 is the product of the smaller such numbers. */
static uint64_t times_fermat(uint64_t x, unsigned level) {
    static const uint64_t low_halves[] = {0x5555555555555555, 0x3333333333333333,
                                          0x0F0F0F0F0F0F0F0F, 0x00FF00FF00FF00FF,
                                          0x0000FFFF0000FFFF, 0x00000000FFFFFFFF};
    const unsigned half = 1U << level;
    const uint64_t high = x >> half & low_halves[level];
    uint64_t carried = high;
    for (unsigned smaller = 0; smaller < level; smaller++)
        carried = times_fermat(carried, smaller);
    return (high ^ (x & low_halves[level])) << half | carried;
}

/* For a `b` of 2^levels bits, which is high * F + low. */
static uint64_t multiply(uint64_t a, uint64_t b, unsigned levels) {
    if (b <= 1 || levels == 0)
        return a * b;
    const unsigned half = 1U << (levels - 1);
    const uint64_t high = b >> half;
    const uint64_t by_low = multiply(a, b ^ high << half, levels - 1);
    return high ? by_low ^ multiply(times_fermat(a, levels - 1), high, levels - 1) : by_low;
}

uint64_t sprague_nim_product(uint64_t a, uint64_t b) {
    return multiply(a, b, 6);
}
