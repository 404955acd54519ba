#include "chomp/bookmark.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

#include "base/folder.h"
#include "base/hash.h"
#include "chomp/crew.h"

#define FORMAT "sprague chomp value, version 1\n"

/* Writing takes at most this share of the time. */
static constexpr double WRITING_SHARE = 0.05;

enum { WORDS_AT_ONCE = 1 << 20 };

struct header {
    char format[32];
    uint64_t head_rows, passes, valued_count;
    uint64_t words; /* of the bitmap; 0 once every query is answered */
};

/* Reads or writes a file piece by piece, with a checksum after each that covers all so far. */
struct stream {
    struct job *job;
    const char *path;
    FILE *file;
    bool writes;
    uint64_t checksum;
};

/* Gives ENOUGH if the file ends too soon. */
static sprague_status transfer(struct stream *stream, void *bytes, size_t count) {
    uint64_t stored = 0;
    const bool read = !stream->writes && fread(bytes, 1, count, stream->file) == count &&
                      fread(&stored, sizeof stored, 1, stream->file) == 1;
    stream->checksum = XXH3_64bits_withSeed(bytes, count, stream->checksum);
    if (stream->writes) {
        fwrite(bytes, 1, count, stream->file);
        fwrite(&stream->checksum, sizeof stream->checksum, 1, stream->file);
        fflush(stream->file);
    }
    if (ferror(stream->file))
        return folder_fail(stream->job, stream->path, strerror(errno));
    if (read && stored != stream->checksum)
        return folder_refuse_damage(stream->job, stream->path);
    return read || stream->writes ? job_poll(stream->job, -1) : ENOUGH;
}

static sprague_status transfer_rest(struct stream *stream, const struct bookmark *bookmark,
                                    uint64_t words) {
    TRY(transfer(stream, bookmark->queries, bookmark->count * sizeof *bookmark->queries));
    for (uint64_t word = 0; word < words; word += WORDS_AT_ONCE)
        TRY(transfer(stream, bookmark->cache->valued + word,
                     to_size(min_u64(words - word, WORDS_AT_ONCE)) * sizeof(uint64_t)));
    return SPRAGUE_OK;
}

/* A bitmap that was laid out for other tiles is of no use, but the answers are. */
static sprague_status read_from(struct stream *stream, const struct bookmark *bookmark) {
    struct cache *cache = bookmark->cache;
    struct header header = {.format = FORMAT};
    const size_t got = fread(header.format, 1, sizeof header.format, stream->file);
    if (memcmp(header.format, FORMAT, got) != 0)
        return folder_refuse_format(stream->job, stream->path);
    if (fseek(stream->file, 0, SEEK_SET) != 0)
        return folder_fail(stream->job, stream->path, strerror(errno));
    TRY(transfer(stream, &header, sizeof header));
    const bool fits = header.head_rows == cache->table.grain.head_rows &&
                      header.words == valued_words(&cache->table);
    TRY(transfer_rest(stream, bookmark, fits ? header.words : 0));
    cache->passes = fits ? header.passes : 0;
    cache->valued_count = fits ? header.valued_count : 0;
    return SPRAGUE_OK;
}

static sprague_status name_file(struct bookmark *bookmark) {
    const struct cache *cache = bookmark->cache;
    struct heading *heading =
        heading_new(bookmark->job, &cache->table.plan.ranks, cache->misere, cache->table.grain);
    if (!heading)
        return job_failure(bookmark->job);
    bookmark->seed =
        XXH3_64bits_withSeed(bookmark->queries, bookmark->count * sizeof *bookmark->queries,
                             heading->lengths_checksum + cache->misere);
    char ending[32];
    snprintf(ending, sizeof ending, "%016" PRIx64 ".values", bookmark->seed);
    bookmark->path = heading_path(bookmark->job, heading, ending);
    release(heading);
    return folder_make(bookmark->job);
}

/* Reads into a copy of the queries, so that a file which was cut short leaves no trace. */
static sprague_status read_file(const struct bookmark *bookmark, FILE *file) {
    struct bookmark copy = *bookmark;
    if (!(copy.queries = allocate(copy.job, copy.count, sizeof *copy.queries)))
        return job_failure(copy.job);
    const sprague_status status =
        read_from(&(struct stream){copy.job, copy.path.chars, file, false, copy.seed}, &copy);
    for (size_t i = 0; status == SPRAGUE_OK && i < copy.count; i++)
        bookmark->queries[i].value = copy.queries[i].value;
    if (status == ENOUGH)
        memset(copy.cache->valued, 0, to_size(valued_words(&copy.cache->table)) * sizeof(uint64_t));
    release(copy.queries);
    return unless_enough(status);
}

sprague_status bookmark_open(struct bookmark *bookmark) {
    TRY(name_file(bookmark));
    FILE *file = fopen(bookmark->path.chars, "rb");
    if (!file)
        return errno == ENOENT ? SPRAGUE_OK
                               : folder_fail(bookmark->job, bookmark->path.chars, strerror(errno));
    const sprague_status status = read_file(bookmark, file);
    fclose(file);
    return status;
}

static sprague_status write_draft(struct stream *stream, const struct bookmark *bookmark) {
    const struct cache *cache = bookmark->cache;
    struct header header = {FORMAT, cache->table.grain.head_rows, cache->passes,
                            cache->valued_count, 0};
    for (size_t i = 0; i < bookmark->count; i++)
        if (bookmark->queries[i].value == VALUE_UNKNOWN)
            header.words = valued_words(&cache->table);
    if (ftruncate(fileno(stream->file), 0) != 0)
        return folder_fail(stream->job, stream->path, strerror(errno));
    TRY(transfer(stream, &header, sizeof header));
    TRY(transfer_rest(stream, bookmark, header.words));
    if (fsync(fileno(stream->file)) != 0 || rename(stream->path, bookmark->path.chars) != 0)
        return folder_fail(stream->job, stream->path, strerror(errno));
    return SPRAGUE_OK;
}

sprague_status bookmark_keep(struct bookmark *bookmark, bool is_last) {
    struct job *job = bookmark->job;
    const double began = job_seconds(job);
    if (!is_last && began < bookmark->next_due)
        return SPRAGUE_OK;
    struct path draft;
    snprintf(draft.chars, sizeof draft.chars, "%s/.%016" PRIx64, job->store, bookmark->seed);
    FILE *file = fopen(draft.chars, "ab");
    if (!file)
        return folder_fail(job, draft.chars, strerror(errno));
    sprague_status status = folder_lock(job, draft.chars, fileno(file));
    if (status == SPRAGUE_OK) {
        status =
            write_draft(&(struct stream){job, draft.chars, file, true, bookmark->seed}, bookmark);
        if (status != SPRAGUE_OK)
            unlink(draft.chars);
    }
    fclose(file);
    bookmark->next_due = began + fmax(1, (job_seconds(job) - began) / WRITING_SHARE);
    return status;
}
