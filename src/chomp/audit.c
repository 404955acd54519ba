#include "chomp/audit.h"

#include "chomp/budget.h"

/* Planning recurses through the head's rows, and through those longer than one square. No sweep
 * that could finish has this many of either. */
enum { DEEPEST_PLAN = 1 << 15 };

bool shape_is_sound(const uint32_t *length, uint32_t rows) {
    uint64_t squares = 0;
    for (uint32_t i = 0; i < rows; i++) {
        if (length[i] == 0 || (i > 0 && length[i] > length[i - 1]))
            return false;
        squares += length[i];
    }
    return squares <= MOST_SWEPT_SQUARES && (rows <= DEEPEST_PLAN || length[DEEPEST_PLAN] == 1);
}

bool heading_is_sound(const struct heading *heading) {
    return heading->misere <= 1 && heading->head_rows >= 1 &&
           heading->head_rows <= min_u32(heading->rows, DEEPEST_PLAN) && heading->block >= 1 &&
           heading->leaf <= LEAF_BITS;
}

static const struct strip *strip_of_bundle(const struct table *table, uint64_t number) {
    const struct strip *strip = table->strip;
    for (uint64_t count = table->strips; count > 1; count -= count / 2)
        if (strip[count / 2].first_bundle <= number)
            strip += count / 2;
    return strip;
}

/* The size of a strip's block that starts at an address, or 0 if none does. */
static uint64_t block_size_at(const struct plan *plan, const struct strip *strip,
                              uint64_t address) {
    uint32_t cap = 0;
    for (uint32_t count = strip->last_cap + 1; count > 1; count -= count / 2)
        if (plan->tile_address[cap + count / 2] <= address)
            cap += count / 2;
    const uint64_t place = address - plan->tile_address[cap];
    const uint64_t block = plan_block_at(plan, place);
    const uint64_t next = block + 1 < plan->blocks ? plan->block_start[block + 1] : UINT64_MAX;
    const uint64_t end = min_u64(next, plan_tile_size(plan, cap));
    return plan->block_start[block] == place && place < end ? end - place : 0;
}

/* Whether the list fits in `room` words, and its places in a block of `size`. */
static bool list_is_sound(const struct losers *list, uint64_t room, uint64_t size) {
    const uint64_t count = list->count;
    if (count == 0 || count > size || 1 + words_for(8 * count) + list->high_words > room)
        return false;
    uint64_t ones = 0;
    for (uint32_t i = 0; i < list->high_words; i++)
        ones += count_bits(list->high[i]);
    if (ones != count || list->high[list->high_words - 1] == 0)
        return false;
    /* Only the places of the last run of ones can come near the block's end. */
    const uint64_t last_word = list->high_words - 1;
    const uint64_t zeros = 64 * last_word + bit_width(list->high[last_word]) - count;
    for (uint64_t i = count; i-- > 0 && get_bit(list->high, zeros + i);)
        if (zeros * 256 + losers_low(list)[i] >= size)
            return false;
    return true;
}

bool bundle_is_sound(const struct table *table, uint64_t number, const uint64_t *words,
                     size_t count) {
    const struct bundle *bundle = (const void *)words;
    if (bundle->words != count || bundle->lists >= count)
        return false;
    const struct plan *plan = &table->plan;
    const struct strip *strip = strip_of_bundle(table, number);
    const uint64_t first_address = (number - strip->first_bundle) * plan->bundle_span;
    const uint64_t lists_end = count - bundle->lists;
    uint64_t least_key = 0;
    for (struct cursor cursor = bundle_cursor(bundle); cursor.next < cursor.end;) {
        const struct label label = *cursor.next;
        if (label.key < least_key || label.key >= plan->bundle_span || label.word >= lists_end ||
            !list_is_sound(cursor_next(&cursor), lists_end - label.word,
                           block_size_at(plan, strip, first_address + label.key)))
            return false;
        least_key = label.key + UINT64_C(1);
    }
    return true;
}
