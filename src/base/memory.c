#include "base/memory.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/pages.h"

/* The limit is on resident memory, so code, stacks and the C library take a share of it. */
static constexpr uint64_t PROCESS_SHARE = 4 << 20;

/* Larger blocks are mapped, so that releasing one really gives its pages back. */
static constexpr uint64_t LEAST_MAPPED = 128 << 10;

/*   origin          aligned
 *   v               v
 *   +---------------+--------+----------------------+------+
 *   | padding       | header | the caller's bytes   |      |
 *   +---------------+--------+----------------------+------+
 *   <------------------------ extent ---------------------->
 */
struct header {
    alignas(CACHE_LINE) struct job *job;
    void *origin;
    size_t extent, bytes;
};

struct size_text size_text(double bytes, double (*rounded)(double)) {
    static const char *const units[] = {"bytes", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
    size_t unit = 0;
    for (; bytes >= 1000 && unit + 1 < COUNT_OF(units); unit++)
        bytes /= 1024;
    const double scale = pow(10, (bytes < 100) + (bytes < 10) + (bytes < 1));
    struct size_text text;
    snprintf(text.chars, sizeof text.chars, "%.4g %s", rounded(bytes * scale) / scale, units[unit]);
    return text;
}

static sprague_status refuse(struct job *job, const char *roughly, struct size_text need) {
    return FAIL(job, SPRAGUE_LIMIT,
                "this needs %s %s of memory, and the limit is %s; --memory raises it", roughly,
                need.chars, size_text((double)job->memory_limit, floor).chars);
}

static uint64_t charge_for(uint64_t bytes) {
    if (bytes < LEAST_MAPPED)
        return bytes + 4 * sizeof(struct header);
    const uint64_t used = add_capped(bytes, sizeof(struct header));
    const uint64_t page = used < HUGE_PAGE ? 4096 : HUGE_PAGE;
    return multiply_capped(divide_up(used, page), page);
}

bool memory_charge(struct job *job, uint64_t bytes) {
    uint64_t used = atomic_load(&job->memory_used);
    do {
        const uint64_t need = add_capped(add_capped(used, bytes), PROCESS_SHARE);
        if (need > job->memory_limit || bytes > SIZE_MAX / 2) {
            refuse(job, "at least", size_text((double)need, ceil));
            return false;
        }
    } while (!atomic_compare_exchange_weak(&job->memory_used, &used, used + bytes));
    return true;
}

void memory_refund(struct job *job, uint64_t bytes) {
    atomic_fetch_sub(&job->memory_used, bytes);
}

static struct header *obtain(struct job *job, size_t bytes) {
    const size_t used = sizeof(struct header) + bytes;
    const size_t alignment = used >= HUGE_PAGE ? HUGE_PAGE : CACHE_LINE;
    const size_t extent = to_size(round_up(used, alignment) + alignment);
    char *origin = bytes >= LEAST_MAPPED ? pages_map(extent) : calloc(1, extent);
    if (!origin)
        return nullptr;
    struct header *header = (void *)(origin + -(uintptr_t)origin % alignment);
    if (alignment == HUGE_PAGE)
        pages_prefer_huge(origin, extent);
    *header = (struct header){.job = job, .origin = origin, .extent = extent, .bytes = bytes};
    return header;
}

void *allocate(struct job *job, uint64_t count, size_t size) {
    const uint64_t bytes = multiply_capped(count, size);
    if (!memory_charge(job, charge_for(bytes)))
        return nullptr;
    struct header *header = obtain(job, to_size(bytes));
    if (header)
        return header + 1;
    memory_refund(job, charge_for(bytes));
    job_record(job, SPRAGUE_NO_MEMORY, "the system could not give %s more memory",
               size_text((double)bytes, ceil).chars);
    return nullptr;
}

static struct header *remap(struct header *header, size_t bytes) {
    const size_t padding = (size_t)((char *)header - (char *)header->origin);
    const size_t extent = to_size(padding + round_up(sizeof *header + bytes, HUGE_PAGE));
    char *origin = pages_grow(header->origin, header->extent, extent);
    if (!origin)
        return nullptr;
    header = (void *)(origin + padding);
    *header =
        (struct header){.job = header->job, .origin = origin, .extent = extent, .bytes = bytes};
    return header;
}

void *reallocate(struct job *job, void *block, uint64_t count, size_t size) {
    const uint64_t bytes = multiply_capped(count, size);
    struct header *header = block ? (struct header *)block - 1 : nullptr;
    const size_t old_bytes = header ? header->bytes : 0;
    if (old_bytes >= HUGE_PAGE && bytes > old_bytes) {
        const uint64_t more = charge_for(bytes) - charge_for(old_bytes);
        if (!memory_charge(job, more))
            return nullptr;
        if ((header = remap(header, to_size(bytes))))
            return header + 1;
        memory_refund(job, more);
    }
    void *moved = allocate(job, count, size);
    if (moved && block) {
        memcpy(moved, block, to_size(min_u64(old_bytes, bytes)));
        release(block);
    }
    return moved;
}

void release(void *block) {
    if (!block)
        return;
    const struct header header = *((struct header *)block - 1);
    memory_refund(header.job, charge_for(header.bytes));
    if (header.bytes >= LEAST_MAPPED)
        pages_unmap(header.origin, header.extent);
    else
        free(header.origin);
}

uint64_t memory_left(const struct job *job) {
    const uint64_t taken = atomic_load(&job->memory_used) + PROCESS_SHARE;
    return job->memory_limit - min_u64(taken, job->memory_limit);
}

sprague_status memory_expect(struct job *job, double bytes) {
    if (bytes <= (double)memory_left(job))
        return SPRAGUE_OK;
    if (bytes > (double)UINT64_MAX)
        return memory_refuse_vast(job, log10(bytes));
    const uint64_t taken = atomic_load(&job->memory_used) + PROCESS_SHARE;
    return refuse(job, "about", size_text(bytes + (double)taken, ceil));
}

sprague_status memory_refuse_vast(struct job *job, double exponent) {
    struct size_text need;
    snprintf(need.chars, sizeof need.chars, "10^%.0f bytes", floor(exponent));
    return refuse(job, "over", need);
}
