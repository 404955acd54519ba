#include "chomp/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/folder.h"
#include "base/hash.h"
#include "chomp/audit.h"

/* What a killed run loses, besides its unfinished tiles, is the entries that are waiting. */
enum { MOST_WAITING_ENTRIES = 32, ENTRIES_IN_A_READ = 2048, WORD = sizeof(uint64_t) };

/* In the index. Its record, in the lists, is a checksum and then the bundle. */
struct entry {
    uint64_t number;
    uint32_t words; /* of the record */
    uint32_t losers;
    uint64_t checksum; /* of the fields above */
};

struct location {
    uint64_t offset;
    uint32_t part;
    _Atomic uint32_t words; /* 0 until the record can be read */
};

/* A file of a part. */
struct log {
    int descriptor; /* -1 if it is not open */
    uint64_t sound; /* bytes, without a torn tail */
};

struct part {
    struct log lists, index;
    uint64_t inherited; /* bytes of the lists that an earlier run wrote */
};

struct journal {
    struct job *job;
    struct heading *heading;
    const struct table *table;
    struct location *location;
    struct stock found;
    ARRAY(struct part) parts;

    pthread_mutex_t lock; /* of the rest */
    unsigned own_part;
    word_array waiting_records, waiting_entries;
};

static struct path log_path(const struct journal *journal, size_t part, const char *kind) {
    char ending[32];
    snprintf(ending, sizeof ending, "%zu.%s", part, kind);
    return heading_path(journal->job, journal->heading, ending);
}

static sprague_status fail_with_errno(const struct journal *journal, size_t part,
                                      const char *kind) {
    const char *problem = strerror(errno);
    const struct path path = log_path(journal, part, kind);
    return folder_fail(journal->job, path.chars, problem);
}

static sprague_status refuse_damage(const struct journal *journal, size_t part, const char *kind,
                                    uint64_t offset) {
    const struct path path = log_path(journal, part, kind);
    return folder_refuse_tail(journal->job, path.chars, offset);
}

/* The seeds tie an entry to its store, and a record to its number as well. */
static uint64_t entry_checksum(const struct journal *journal, const struct entry *entry) {
    return XXH3_64bits_withSeed(entry, offsetof(struct entry, checksum),
                                journal->heading->checksum);
}

static uint64_t record_checksum(const struct journal *journal, uint64_t number, const void *bundle,
                                size_t bytes) {
    return hash_bytes(bundle, bytes) ^
           XXH3_64bits_withSeed(&number, sizeof number, journal->heading->checksum);
}

static void close_log(struct log *log) {
    if (log->descriptor >= 0)
        close(log->descriptor);
    log->descriptor = -1;
}

/* A file that is missing stays closed, unless the flags make it. */
static sprague_status open_log(const struct journal *journal, size_t part, const char *kind,
                               int flags, struct log *log) {
    const struct path path = log_path(journal, part, kind);
    close_log(log);
    log->descriptor = open(path.chars, flags | O_CLOEXEC, 0666);
    const bool fine = log->descriptor >= 0 || (errno == ENOENT && !(flags & O_CREAT));
    return fine ? SPRAGUE_OK : fail_with_errno(journal, part, kind);
}

static void locate(struct journal *journal, const struct entry *entry, size_t part,
                   uint64_t offset) {
    struct location *location = &journal->location[entry->number];
    location->offset = offset;
    location->part = (uint32_t)part;
    atomic_store_explicit(&location->words, entry->words, memory_order_release);
}

/* Takes entries up to the first whose record is not whole. Past the end of the lists none can be,
 * so whatever a power cut has left there is not read. */
static sprague_status take_entries(struct journal *journal, size_t part_number,
                                   const struct entry *entry, size_t count, uint64_t lists_size) {
    struct part *part = &journal->parts.at[part_number];
    for (; count > 0 && part->lists.sound < lists_size; count--, entry++) {
        if (entry->checksum != entry_checksum(journal, entry) ||
            entry->number >= journal->table->shelf.bundles || entry->words < 2)
            return refuse_damage(journal, part_number, "index", part->index.sound);
        const uint64_t end = part->lists.sound + (uint64_t)entry->words * WORD;
        if (end > lists_size)
            break;
        /* A run that was cut off from its cluster may have written it too. */
        if (!journal_has(journal, entry->number)) {
            locate(journal, entry, part_number, part->lists.sound);
            journal->found.bundles++;
            journal->found.losers += entry->losers;
        }
        part->lists.sound = part->inherited = end;
        part->index.sound += sizeof *entry;
    }
    return SPRAGUE_OK;
}

static sprague_status read_index(struct journal *journal, size_t part_number) {
    const struct part *part = &journal->parts.at[part_number];
    struct stat lists;
    if (fstat(part->lists.descriptor, &lists) != 0)
        return fail_with_errno(journal, part_number, "lists");
    for (struct entry entries[ENTRIES_IN_A_READ];;) {
        const uint64_t start = part->index.sound;
        const ssize_t got = pread(part->index.descriptor, entries, sizeof entries, (off_t)start);
        if (got < 0)
            return fail_with_errno(journal, part_number, "index");
        TRY(take_entries(journal, part_number, entries, (size_t)got / sizeof *entries,
                         (uint64_t)lists.st_size));
        if (part->index.sound == start)
            return SPRAGUE_OK;
    }
}

static sprague_status read_parts(struct journal *journal, unsigned writers) {
    for (size_t number = 0;; number++) {
        TRY(PUSH(journal->job, &journal->parts, (struct part){{-1, 0}, {-1, 0}, 0}));
        struct part *part = &journal->parts.at[number];
        TRY(open_log(journal, number, "index", O_RDONLY, &part->index));
        TRY(open_log(journal, number, "lists", O_RDONLY, &part->lists));
        if (part->index.descriptor >= 0 && part->lists.descriptor >= 0)
            TRY(read_index(journal, number));
        else if (number >= writers)
            return SPRAGUE_OK;
        close_log(&part->index);
    }
}

sprague_status journal_open(struct job *job, struct journal **opened, const struct heading *heading,
                            const struct table *table, unsigned writers) {
    struct journal *journal = *opened = allocate(job, 1, sizeof *journal);
    if (!journal)
        return job_failure(job);
    *journal = (struct journal){
        .job = job,
        .heading = allocate(job, 1, heading_bytes(heading)),
        .table = table,
        .location = allocate(job, table->shelf.bundles, sizeof *journal->location),
        .lock = PTHREAD_MUTEX_INITIALIZER,
    };
    if (!journal->heading || !journal->location)
        return job_failure(job);
    memcpy(journal->heading, heading, heading_bytes(heading));
    return read_parts(journal, writers);
}

void journal_close(struct journal *journal) {
    if (!journal)
        return;
    for (size_t i = 0; i < journal->parts.count; i++) {
        close_log(&journal->parts.at[i].lists);
        close_log(&journal->parts.at[i].index);
    }
    release(journal->parts.at);
    release(journal->waiting_records.at);
    release(journal->waiting_entries.at);
    release(journal->location);
    release(journal->heading);
    release(journal);
}

struct stock journal_found(const struct journal *journal) {
    return journal->found;
}

static sprague_status cut_log(const struct journal *journal, const char *kind,
                              const struct log *log) {
    if (ftruncate(log->descriptor, (off_t)log->sound) == 0)
        return SPRAGUE_OK;
    return fail_with_errno(journal, journal->own_part, kind);
}

sprague_status journal_begin(struct journal *journal, unsigned part) {
    struct part *own = &journal->parts.at[part];
    const struct path path = log_path(journal, part, "index");
    journal->own_part = part;
    TRY(open_log(journal, part, "index", O_WRONLY | O_CREAT, &own->index));
    TRY(folder_lock(journal->job, path.chars, own->index.descriptor));
    TRY(open_log(journal, part, "lists", O_RDWR | O_CREAT, &own->lists));
    TRY(cut_log(journal, "index", &own->index));
    return cut_log(journal, "lists", &own->lists);
}

/* After a failure the words still wait, and a later try writes them to the same place. */
static sprague_status write_log(const struct journal *journal, const char *kind, struct log *log,
                                word_array *waiting) {
    const size_t size = waiting->count * WORD;
    for (size_t done = 0; done < size;) {
        const ssize_t written = pwrite(log->descriptor, (const char *)waiting->at + done,
                                       size - done, (off_t)(log->sound + done));
        if (written < 0)
            return fail_with_errno(journal, journal->own_part, kind);
        done += (size_t)written;
    }
    log->sound += size;
    waiting->count = 0;
    return SPRAGUE_OK;
}

/* Records go first, so that no entry is ever ahead of its record. */
static sprague_status write_waiting(struct journal *journal, bool with_entries) {
    struct part *own = &journal->parts.at[journal->own_part];
    TRY(write_log(journal, "lists", &own->lists, &journal->waiting_records));
    return with_entries ? write_log(journal, "index", &own->index, &journal->waiting_entries)
                        : SPRAGUE_OK;
}

sprague_status journal_end(struct journal *journal) {
    const sprague_status status = write_waiting(journal, true);
    close_log(&journal->parts.at[journal->own_part].index);
    return status;
}

bool journal_has(const struct journal *journal, uint64_t number) {
    return atomic_load_explicit(&journal->location[number].words, memory_order_acquire) != 0;
}

static sprague_status append_locked(struct journal *journal, const struct entry *entry,
                                    uint64_t checksum, const struct bundle *bundle,
                                    bool read_back) {
    enum { ENTRY_WORDS = sizeof *entry / WORD };
    word_array *records = &journal->waiting_records;
    word_array *entries = &journal->waiting_entries;
    const uint64_t offset =
        journal->parts.at[journal->own_part].lists.sound + records->count * WORD;
    TRY(RESERVE(journal->job, records, entry->words));
    TRY(RESERVE(journal->job, entries, ENTRY_WORDS));
    memcpy(entries->at + entries->count, entry, sizeof *entry);
    entries->count += ENTRY_WORDS;
    records->at[records->count] = checksum;
    memcpy(records->at + records->count + 1, bundle, bundle_bytes(bundle));
    records->count += entry->words;
    const bool full = entries->count / ENTRY_WORDS >= MOST_WAITING_ENTRIES;
    if (full || read_back)
        TRY(write_waiting(journal, full));
    if (read_back)
        locate(journal, entry, journal->own_part, offset);
    return SPRAGUE_OK;
}

sprague_status journal_append(struct journal *journal, uint64_t number, const struct bundle *bundle,
                              bool read_back) {
    const uint64_t checksum = record_checksum(journal, number, bundle, bundle_bytes(bundle));
    struct entry entry = {
        .number = number, .words = 1 + bundle->words, .losers = bundle_count(bundle)};
    entry.checksum = entry_checksum(journal, &entry);
    pthread_mutex_lock(&journal->lock);
    const sprague_status status = append_locked(journal, &entry, checksum, bundle, read_back);
    pthread_mutex_unlock(&journal->lock);
    return status;
}

sprague_status journal_read(const struct journal *journal, uint64_t number, word_array *copy,
                            const struct bundle **bundle) {
    const struct location *location = &journal->location[number];
    const size_t words = atomic_load_explicit(&location->words, memory_order_relaxed);
    TRY(RESERVE(journal->job, copy, words));
    const struct part *part = &journal->parts.at[location->part];
    const ssize_t got =
        pread(part->lists.descriptor, copy->at, words * WORD, (off_t)location->offset);
    if (got < 0)
        return fail_with_errno(journal, location->part, "lists");
    if ((size_t)got < words * WORD ||
        copy->at[0] != record_checksum(journal, number, copy->at + 1, (words - 1) * WORD) ||
        (location->offset < part->inherited &&
         !bundle_is_sound(journal->table, number, copy->at + 1, words - 1)))
        return refuse_damage(journal, location->part, "lists", location->offset);
    *bundle = (const void *)(copy->at + 1);
    return SPRAGUE_OK;
}
