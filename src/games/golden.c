/* Each number is one sum of Fibonacci numbers with no two adjacent. Moving each of those up a place
 * multiplies by about the golden ratio, and takes a pair's smaller heap to its larger. */
#include "games/golden.h"

enum { PLACES = 91 }; /* those of 1, 2, 3, 5 and so on that are below 2^63 */

struct shifts {
    uint64_t up, down;
    unsigned lowest_place;
};

static struct shifts shift(uint64_t number) {
    uint64_t fibonacci[PLACES + 2] = {1, 1}; /* place p is at p + 1 */
    for (unsigned i = 2; i < PLACES + 2; i++)
        fibonacci[i] = fibonacci[i - 1] + fibonacci[i - 2];
    struct shifts shifts = {};
    for (unsigned place = PLACES; place-- > 0;) {
        if (fibonacci[place + 1] > number)
            continue;
        number -= fibonacci[place + 1];
        shifts.up += fibonacci[place + 2];
        shifts.down += fibonacci[place];
        shifts.lowest_place = place;
    }
    return shifts;
}

/* Misère play has the pairs 0 1 and 2 2 in place of 0 0 and 1 2. */

uint64_t golden_partner(uint64_t heap, bool misere) {
    if (misere && heap <= 2)
        return heap == 2 ? 2 : 1 - heap;
    const struct shifts shifts = shift(heap);
    return shifts.lowest_place % 2 ? shifts.down : shifts.up;
}

uint64_t golden_smaller_heap(uint64_t difference, bool misere) {
    if (misere && difference <= 1)
        return difference == 0 ? 2 : 0;
    return difference == 0 ? 0 : shift(difference - 1).up + 1;
}
