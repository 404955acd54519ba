#include "theory/ledger.h"

#include "base/memory.h"
#include "base/numbers.h"

enum { FIRST_SLOTS = 256, SLOTS_BETWEEN_POLLS = 1 << 20 };

static sprague_status move_keys(struct job *job, const struct shard *from, const struct shard *to) {
    for (uint64_t i = 0; i < from->slots; i++) {
        if (from->slot[i].key != 0)
            *shard_find(to, from->slot[i].key) = from->slot[i];
        if ((i + 1) % SLOTS_BETWEEN_POLLS == 0)
            TRY(job_poll(job, -1));
    }
    return SPRAGUE_OK;
}

static sprague_status grow(struct job *job, struct shard *shard) {
    struct shard larger = {.slots = max_u64(shard->slots / 2 * 3, FIRST_SLOTS),
                           .used = shard->used};
    if (larger.slots > UINT32_MAX)
        return FAIL(job, SPRAGUE_LIMIT, "a search holds at most 8 * 10^9 positions");
    larger.slot = allocate(job, larger.slots, sizeof *larger.slot);
    const sprague_status status = larger.slot ? move_keys(job, shard, &larger) : job_failure(job);
    release(status == SPRAGUE_OK ? shard->slot : larger.slot);
    if (status == SPRAGUE_OK)
        *shard = larger;
    return status;
}

sprague_status ledger_init(struct job *job, struct ledger *ledger) {
    *ledger = (struct ledger){0};
    for (size_t i = 0; i < COUNT_OF(ledger->shard); i++)
        TRY(grow(job, &ledger->shard[i]));
    return SPRAGUE_OK;
}

void ledger_free(struct ledger *ledger) {
    for (size_t i = 0; i < COUNT_OF(ledger->shard); i++)
        release(ledger->shard[i].slot);
    *ledger = (struct ledger){0};
}

sprague_status ledger_set(struct job *job, struct ledger *ledger, uint64_t key, uint32_t fact) {
    struct shard *shard = &ledger->shard[shard_number(key)];
    struct ledger_slot *slot = shard_find(shard, key);
    shard->used += slot->key == 0;
    *slot = (struct ledger_slot){key, fact};
    return 10 * shard->used > 7 * shard->slots ? grow(job, shard) : SPRAGUE_OK;
}
