#include "theory/ledger.h"

#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"

enum {
    FIRST_SLOTS = 64,
    SLOTS_BETWEEN_POLLS = 1 << 20,

    /* A box may have this many cells for each key, and these few more. */
    CELLS_A_KEY = 3,
    FREE_CELLS = 1 << 18,
};

static sprague_status move_keys(struct job *job, const struct shard *from, const struct shard *to) {
    for (uint64_t i = 0; i < from->slots; i++) {
        if (from->slot[i].key != 0)
            *shard_find(to, from->slot[i].key) = from->slot[i];
        if ((i + 1) % SLOTS_BETWEEN_POLLS == 0)
            TRY(job_poll(job, -1));
    }
    return SPRAGUE_OK;
}

static sprague_status resize(struct job *job, struct shard *shard, uint64_t slots) {
    struct shard resized = {.slots = max_u64(slots, FIRST_SLOTS), .used = shard->used};
    if (resized.slots > UINT32_MAX)
        return FAIL(job, SPRAGUE_LIMIT, "a search holds at most 8 * 10^9 positions");
    resized.slot = allocate(job, resized.slots, sizeof *resized.slot);
    const sprague_status status = resized.slot ? move_keys(job, shard, &resized) : job_failure(job);
    release(status == SPRAGUE_OK ? shard->slot : resized.slot);
    if (status == SPRAGUE_OK)
        *shard = resized;
    return status;
}

sprague_status ledger_init(struct job *job, struct ledger *ledger) {
    *ledger = (struct ledger){};
    for (size_t i = 0; i < COUNT_OF(ledger->around); i++)
        ledger->around[i].first_row = (uint64_t)(i + 1) << KEY_BITS / 2;
    for (size_t i = 0; i < COUNT_OF(ledger->shard); i++)
        TRY(resize(job, &ledger->shard[i], FIRST_SLOTS));
    return SPRAGUE_OK;
}

void ledger_free(struct ledger *ledger) {
    for (size_t i = 0; i < COUNT_OF(ledger->shard); i++)
        release(ledger->shard[i].slot);
    release(ledger->boxed);
    *ledger = (struct ledger){};
}

static bool is_full(const struct shard *shard) {
    return 10 * shard->used > 7 * shard->slots;
}

/* Moves the keys that are in the box there, and the others to a new shard. */
static sprague_status sift_shard(struct job *job, struct ledger *ledger, struct shard *shard) {
    uint64_t left = 0;
    for (uint64_t i = 0; i < shard->slots; i++) {
        struct ledger_slot *slot = &shard->slot[i];
        if (box_has(&ledger->box, slot->key)) {
            *boxed_fact(ledger, slot->key) = slot->fact;
            slot->key = 0;
        }
        left += slot->key != 0;
    }
    ledger->boxed_count += shard->used - left;
    shard->used = left;
    return resize(job, shard, 2 * left);
}

/* The box must hold the present one. */
static sprague_status change_box(struct job *job, struct ledger *ledger, struct box box) {
    uint32_t *facts = allocate(job, box.rows * box.columns, sizeof *facts);
    if (!facts)
        return job_failure(job);
    for (uint64_t row = 0; row < ledger->box.rows; row++)
        memcpy(facts + row * box.columns, ledger->boxed + row * ledger->box.columns,
               to_size(ledger->box.columns * sizeof *facts));
    release(ledger->boxed);
    ledger->boxed = facts;
    ledger->box = box;
    for (size_t i = 0; i < COUNT_OF(ledger->shard); i++)
        TRY(sift_shard(job, ledger, &ledger->shard[i]));
    return SPRAGUE_OK;
}

/* A side that has been outgrown will be again. */
static uint64_t next_side(uint64_t side, uint64_t needed) {
    return needed <= side ? side : min_u64(side ? needed + needed / 2 : needed, 1 << KEY_BITS / 2);
}

/* Gives a box that would take many more keys, and be dense enough; or else one with no rows. */
static struct box better_box(const struct ledger *ledger) {
    const size_t kind = ledger->boxed ? ledger->box.first_row == ledger->around[1].first_row
                                      : ledger->around_count[1] > ledger->around_count[0];
    const struct box *around = &ledger->around[kind];
    const uint64_t hashed = ledger->around_count[kind];
    const struct box box = {around->first_row, next_side(ledger->box.rows, around->rows),
                            next_side(ledger->box.columns, around->columns)};
    const bool pays =
        hashed > ledger->boxed_count / 8 &&
        box.rows * box.columns <= FREE_CELLS + CELLS_A_KEY * (ledger->boxed_count + hashed);
    return pays ? box : (struct box){};
}

static sprague_status make_room(struct job *job, struct ledger *ledger, struct shard *shard) {
    const struct box box = better_box(ledger);
    if (box.rows == 0)
        return resize(job, shard, shard->slots / 2 * 3);
    ledger->around_count[box.first_row == ledger->around[1].first_row] = 0;
    return change_box(job, ledger, box);
}

static void note_new_key(struct ledger *ledger, uint64_t key) {
    const uint64_t kind = (key >> KEY_BITS) - 1;
    if (kind >= COUNT_OF(ledger->around))
        return;
    struct box *around = &ledger->around[kind];
    around->rows = max_u64(around->rows, box_row(around, key) + 1);
    around->columns = max_u64(around->columns, box_column(key) + 1);
    ledger->around_count[kind]++;
}

sprague_status ledger_set(struct job *job, struct ledger *ledger, uint64_t key, uint32_t fact) {
    if (box_has(&ledger->box, key)) {
        ledger->boxed_count += *boxed_fact(ledger, key) == 0;
        *boxed_fact(ledger, key) = fact;
        return SPRAGUE_OK;
    }
    struct shard *shard = &ledger->shard[shard_number(key)];
    struct ledger_slot *slot = shard_find(shard, key);
    if (slot->key == 0) {
        shard->used++;
        note_new_key(ledger, key);
    }
    *slot = (struct ledger_slot){key, fact};
    return is_full(shard) ? make_room(job, ledger, shard) : SPRAGUE_OK;
}
