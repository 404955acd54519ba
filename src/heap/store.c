#include "heap/store.h"

#include <errno.h>
#include <inttypes.h>
#include <stddef.h>
#include <string.h>
#include <unistd.h>

#include "base/folder.h"
#include "base/hash.h"
#include "base/numbers.h"

static const char FORMAT[] = "sprague heap values, version 1\n";

enum { MOST_IN_A_RECORD = 1 << 18 };

/* Then come `count` values of `width` bytes each. The header has a checksum of its own, so that a
 * damaged count is never taken for a torn tail. */
struct record {
    uint64_t first;
    uint32_t count, width;
    uint64_t values_checksum;
    uint64_t checksum; /* of the fields above */
};

static sprague_status fail_with(struct job *job, const struct store *store, const char *problem) {
    return folder_fail(job, store->path.chars.at, problem);
}

/* Reads the bytes if the file has them all. A short end is one that was being written. */
static sprague_status read_whole(struct job *job, struct store *store, void *bytes, size_t count,
                                 bool *whole) {
    *whole = fread(bytes, 1, count, store->file) == count;
    return ferror(store->file) ? fail_with(job, store, strerror(errno)) : SPRAGUE_OK;
}

static sprague_status read_record(struct job *job, struct store *store, struct values *values,
                                  void *items, bool *whole) {
    const uint64_t start = (uint64_t)ftello(store->file);
    struct record record;
    TRY(read_whole(job, store, &record, sizeof record, whole));
    if (!*whole)
        return SPRAGUE_OK;
    if (record.checksum != hash_bytes(&record, offsetof(struct record, checksum)) ||
        record.first != store->count || record.count > MOST_IN_A_RECORD ||
        (record.width != 1 && record.width != 2 && record.width != 4))
        return folder_refuse_tail(job, store->path.chars.at, start);
    const size_t bytes = (size_t)record.count * record.width;
    TRY(read_whole(job, store, items, bytes, whole));
    if (!*whole)
        return SPRAGUE_OK;
    if (record.values_checksum != hash_bytes(items, bytes))
        return folder_refuse_tail(job, store->path.chars.at, start);
    store->count += record.count;
    while (values->count < store->count)
        TRY(values_append(job, values, item_at(items, values->count - record.first, record.width)));
    return job_poll(job, -1);
}

static sprague_status cut_at(struct job *job, struct store *store, off_t size) {
    const bool cut =
        fseeko(store->file, size, SEEK_SET) == 0 && ftruncate(fileno(store->file), size) == 0;
    return cut ? SPRAGUE_OK : fail_with(job, store, strerror(errno));
}

static sprague_status read_records(struct job *job, struct store *store, struct values *values) {
    void *items = allocate(job, MOST_IN_A_RECORD, sizeof(uint32_t));
    sprague_status status = items ? SPRAGUE_OK : job_failure(job);
    off_t sound = 0;
    for (bool whole = true; whole && status == SPRAGUE_OK;) {
        sound = ftello(store->file);
        status = read_record(job, store, values, items, &whole);
    }
    release(items);
    return status == SPRAGUE_OK ? cut_at(job, store, sound) : status;
}

/* Checks the two lines on top, or writes them if the file ends within them. */
static sprague_status read_heading(struct job *job, struct store *store, const char *heading) {
    for (const char *expected = heading; *expected; expected++) {
        const int c = getc(store->file);
        if (c == EOF && !ferror(store->file)) {
            TRY(cut_at(job, store, 0));
            return fputs(heading, store->file) >= 0 && fflush(store->file) == 0
                       ? SPRAGUE_OK
                       : fail_with(job, store, strerror(errno));
        }
        if (c != (unsigned char)*expected)
            return c == EOF ? fail_with(job, store, strerror(errno))
                            : folder_refuse_format(job, store->path.chars.at);
    }
    return SPRAGUE_OK;
}

static sprague_status open_file(struct job *job, struct store *store, const char *heading) {
    const char *rule_line = heading + strlen(FORMAT);
    const char *path = nullptr;
    text_format(&store->path, "%s/%016" PRIx64 ".heaps", job->store,
                hash_bytes(rule_line, strlen(rule_line)));
    TRY(text_finish(&store->path, &path));
    TRY(folder_make(job));
    store->file = fopen(path, "a+be");
    if (!store->file)
        return fail_with(job, store, strerror(errno));
    TRY(folder_lock(job, path, fileno(store->file)));
    if (fseek(store->file, 0, SEEK_SET) != 0)
        return fail_with(job, store, strerror(errno));
    return read_heading(job, store, heading);
}

sprague_status store_open(struct job *job, struct store *store, const struct rule *rule,
                          struct values *values) {
    struct text text = {.job = job};
    const char *heading = nullptr;
    text_add(&text, FORMAT);
    rule_print(rule, &text);
    text_add(&text, "\n");
    store->path.job = job;
    sprague_status status = text_finish(&text, &heading);
    if (status == SPRAGUE_OK)
        status = open_file(job, store, heading);
    text_free(&text);
    if (status == SPRAGUE_OK)
        status = read_records(job, store, values);
    if (status != SPRAGUE_OK)
        store_close(store);
    return status;
}

static bool write_record(struct store *store, const struct values *values) {
    struct record record = {.first = store->count,
                            .count =
                                (uint32_t)min_u64(values->count - store->count, MOST_IN_A_RECORD),
                            .width = values->width};
    const char *items = item_address(values->items, record.first, record.width);
    record.values_checksum = hash_bytes(items, (size_t)record.count * record.width);
    record.checksum = hash_bytes(&record, offsetof(struct record, checksum));
    store->count += record.count;
    return fwrite(&record, sizeof record, 1, store->file) == 1 &&
           fwrite(items, record.width, record.count, store->file) == record.count;
}

sprague_status store_save(struct job *job, struct store *store, const struct values *values) {
    bool written = true;
    while (written && store->count < values->count)
        written = write_record(store, values);
    if (written && fflush(store->file) == 0)
        return SPRAGUE_OK;
    fail_with(job, store, strerror(errno));
    store_close(store);
    return SPRAGUE_IO_ERROR;
}

void store_close(struct store *store) {
    if (store->file)
        fclose(store->file);
    text_free(&store->path);
    *store = (struct store){};
}
