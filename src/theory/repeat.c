#include "theory/repeat.h"

/* Knuth, Morris and Pratt's table, of the list read backwards: the last `length` values repeat with
 * the period `length - border[length]`, and with none shorter. */
sprague_status find_repeat(struct job *job, const uint64_t *values, size_t count,
                           uint64_t *preperiod, uint64_t *period) {
    size_t *border = allocate(job, count + 1, sizeof *border);
    if (!border)
        return job_failure(job);
    for (size_t length = 2; length <= count; length++) {
        const uint64_t value = values[count - length];
        size_t matched = border[length - 1];
        while (matched > 0 && values[count - 1 - matched] != value)
            matched = border[matched];
        border[length] = matched + (values[count - 1 - matched] == value);
        if (2 * border[length] >= length && 2 * length >= count) {
            *preperiod = count - length;
            *period = length - border[length];
        }
    }
    release(border);
    return SPRAGUE_OK;
}
