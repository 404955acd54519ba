/* The formats are taken from docs/store.md and docs/heaps.md, not from the code that reads them. */
#include "fuzz/forge.h"

#include <inttypes.h>
#include <string.h>

#include "base/hash.h"
#include "base/numbers.h"
#include "fuzz/scratch.h"
#include "fuzz/targets.h"

enum { NAME_SIZE = 80 };

struct bytes {
    char *at;
    size_t size;
};

struct span take_until(struct span *input, const char *divider) {
    const char *found = memmem(input->at, span_length(*input), divider, strlen(divider));
    const struct span before = {input->at, found ? found : input->end};
    input->at = found ? found + strlen(divider) : input->end;
    return before;
}

static struct bytes copy_of(struct span text) {
    const struct bytes copy = {malloc(span_length(text) + 1), span_length(text)};
    REQUIRE(copy.at);
    memcpy(copy.at, text.at, copy.size);
    return copy;
}

static void write_and_free(const char *stem, const char *ending, struct bytes file) {
    char name[2 * NAME_SIZE];
    snprintf(name, sizeof name, "%s.%s", stem, ending);
    scratch_write(name, (struct span){file.at, file.at + file.size});
    free(file.at);
}

/* These treat the file as if zeros followed it. */

static uint64_t get(struct bytes file, uint64_t offset, size_t size) {
    uint64_t number = 0;
    if (offset + size <= file.size)
        memcpy(&number, file.at + offset, size);
    return number;
}

static void put(struct bytes file, uint64_t offset, uint64_t word) {
    if (offset + sizeof word <= file.size)
        memcpy(file.at + offset, &word, sizeof word);
}

static uint64_t hash(struct bytes file, uint64_t offset, uint64_t size, uint64_t seed) {
    return offset <= file.size && size <= file.size - offset
               ? XXH3_64bits_withSeed(file.at + offset, size, seed)
               : 0;
}

static void forge_heaps(struct span content, bool sealed) {
    const struct bytes file = copy_of(content);
    take_until(&content, "\n");
    const size_t rule = file.size - span_length(content);
    take_until(&content, "\n");
    const size_t records = file.size - span_length(content);
    for (uint64_t at = records; sealed && at < file.size;) {
        const uint64_t size = min_u64(get(file, at + 8, 4) * get(file, at + 12, 4), file.size);
        put(file, at + 16, hash(file, at + 32, size, 0));
        put(file, at + 24, hash(file, at, 24, 0));
        at += 32 + size;
    }
    char stem[NAME_SIZE];
    snprintf(stem, sizeof stem, "%016" PRIx64, hash(file, rule, records - rule, 0));
    write_and_free(stem, "heaps", file);
}

static void seal_chomp(struct bytes heading, struct bytes index, struct bytes lists) {
    put(heading, 56, hash(heading, 72, 4 * get(heading, 36, 4), 0));
    const uint64_t seed = hash(heading, 0, 64, 0);
    put(heading, 64, seed);
    for (uint64_t entry = 0, record = 0; entry < index.size; entry += 24) {
        const uint64_t size = 8 * get(index, entry + 8, 4);
        put(index, entry + 16, hash(index, entry, 16, seed));
        put(lists, record, hash(lists, record + 8, size - 8, 0) ^ hash(index, entry, 8, seed));
        record += size;
    }
}

static void forge_chomp(struct span files, bool sealed) {
    const struct bytes heading = copy_of(take_until(&files, DIVIDER));
    const struct bytes index = copy_of(take_until(&files, DIVIDER));
    const struct bytes lists = copy_of(files);
    if (sealed)
        seal_chomp(heading, index, lists);
    char stem[NAME_SIZE];
    snprintf(stem, sizeof stem, "%" PRIu64 "x%" PRIu64 "-%s-%016" PRIx64, get(heading, 36, 4),
             get(heading, 72, 4), get(heading, 32, 4) ? "misere" : "normal", get(heading, 56, 8));
    write_and_free(stem, "chomp", heading);
    write_and_free(stem, "0.index", index);
    write_and_free(stem, "0.lists", lists);
}

static void write_piece(FILE *file, struct bytes piece, uint64_t *checksum, bool sealed) {
    *checksum = hash(piece, 0, piece.size, *checksum) + !sealed;
    fwrite(piece.at, 1, piece.size, file);
    fwrite(checksum, sizeof *checksum, 1, file);
    free(piece.at);
}

/* The file is named after the request, so this is always that for the value of 10x11. Its bitmap is
 * too long for an input, and repeats the last part. */
static void forge_values(struct span parts, bool sealed) {
    enum { MOST_WORDS = 1 << 13 };
    uint64_t checksum = UINT64_C(0x2f5e455a0ae73068);
    FILE *file = fopen("10x11-normal-0efeefd0afd7bd22.2f5e455a0ae73068.values", "wb");
    const struct bytes header = copy_of(take_until(&parts, DIVIDER));
    const size_t size = 8 * min_u64(get(header, 56, 8), MOST_WORDS);
    const struct bytes bitmap = {calloc(size + 1, 1), size};
    REQUIRE(file && bitmap.at);
    write_piece(file, header, &checksum, true);
    write_piece(file, copy_of(take_until(&parts, DIVIDER)), &checksum, sealed);
    for (size_t i = 0; i < size && parts.at < parts.end; i++)
        bitmap.at[i] = parts.at[i % span_length(parts)];
    write_piece(file, bitmap, &checksum, true);
    REQUIRE(fclose(file) == 0);
}

void forge_store(struct span files, bool sealed) {
    struct span top = files;
    if (scan_literal(&top, "sprague heap"))
        forge_heaps(files, sealed);
    else if (scan_literal(&top, "sprague chomp value"))
        forge_values(files, sealed);
    else
        forge_chomp(files, sealed);
}
