#include "chomp/heading.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <string.h>

#include "base/folder.h"
#include "base/hash.h"
#include "base/memory.h"
#include "chomp/audit.h"

#define FORMAT "sprague chomp store, version 1\n"

static uint64_t lengths_checksum(const struct heading *heading) {
    return hash_bytes(heading->length, heading->rows * sizeof *heading->length);
}

static uint64_t own_checksum(const struct heading *heading) {
    return hash_bytes(heading, offsetof(struct heading, checksum));
}

struct heading *heading_new(struct job *job, const struct ranks *ranks, bool misere,
                            struct grain grain) {
    const struct heading fixed = {.format = FORMAT,
                                  .misere = misere,
                                  .rows = ranks->rows,
                                  .head_rows = grain.head_rows,
                                  .bundle = (uint32_t)grain.bundle,
                                  .block = (uint32_t)grain.block,
                                  .leaf = (uint32_t)grain.leaf};
    struct heading *heading = allocate(job, 1, heading_bytes(&fixed));
    if (!heading)
        return nullptr;
    *heading = fixed;
    for (uint32_t i = 0; i < ranks->rows; i++)
        heading->length[i] = ranks->row[i].length;
    heading->lengths_checksum = lengths_checksum(heading);
    heading->checksum = own_checksum(heading);
    return heading;
}

struct grain heading_grain(const struct heading *heading) {
    return (struct grain){.threads = 1,
                          .head_rows = heading->head_rows,
                          .bundle = heading->bundle,
                          .block = heading->block,
                          .leaf = heading->leaf};
}

struct path heading_path(const struct job *job, const struct heading *heading, const char *ending) {
    struct path path;
    snprintf(path.chars, sizeof path.chars, "%s/%" PRIu32 "x%" PRIu32 "-%s-%016" PRIx64 ".%s",
             job->store, heading->rows, heading->length[0], heading->misere ? "misere" : "normal",
             heading->lengths_checksum, ending);
    return path;
}

static sprague_status read_open(struct job *job, const char *path, FILE *file, struct grain *grain,
                                struct heading **heading) {
    struct heading fixed;
    const size_t got = fread(&fixed, 1, sizeof fixed, file);
    if (memcmp(&fixed, FORMAT, to_size(min_u64(got, sizeof FORMAT))) != 0)
        return folder_refuse_format(job, path);
    if (got < sizeof fixed)
        return SPRAGUE_OK;
    if (fixed.checksum != own_checksum(&fixed) || !heading_is_sound(&fixed))
        return folder_refuse_damage(job, path);
    *grain = heading_grain(&fixed);
    struct heading *whole = allocate(job, 1, heading_bytes(&fixed));
    if (!whole)
        return job_failure(job);
    *whole = fixed;
    const bool torn = fread(whole->length, sizeof *whole->length, fixed.rows, file) < fixed.rows;
    if (!torn && fixed.lengths_checksum == lengths_checksum(whole) &&
        shape_is_sound(whole->length, fixed.rows)) {
        *heading = whole;
        return SPRAGUE_OK;
    }
    release(whole);
    return torn ? SPRAGUE_OK : folder_refuse_damage(job, path);
}

static sprague_status read_file(struct job *job, const char *path, struct grain *grain,
                                struct heading **heading) {
    *heading = nullptr;
    FILE *file = fopen(path, "rbe");
    if (!file)
        return errno == ENOENT ? SPRAGUE_OK : folder_fail(job, path, strerror(errno));
    sprague_status status = read_open(job, path, file, grain, heading);
    if (ferror(file))
        status = folder_fail(job, path, strerror(errno));
    fclose(file);
    return status;
}

sprague_status heading_read(struct job *job, const char *path, struct heading **heading) {
    return read_file(job, path, &(struct grain){}, heading);
}

sprague_status heading_read_grain(struct job *job, const char *path, struct grain *grain) {
    struct heading *heading = nullptr;
    const sprague_status status = read_file(job, path, grain, &heading);
    release(heading);
    return status;
}

/* Adds whatever the file lacks, so it never changes a byte that is there. */
static sprague_status complete(struct job *job, const char *path, FILE *file,
                               const struct heading *heading) {
    const unsigned char *bytes = (const void *)heading;
    size_t missing = heading_bytes(heading);
    if (fseek(file, 0, SEEK_SET) != 0)
        return folder_fail(job, path, strerror(errno));
    for (int c = 0; missing > 0 && (c = getc(file)) != EOF; missing--)
        if (c != *bytes++)
            return folder_refuse_damage(job, path);
    if (ferror(file) || fwrite(bytes, 1, missing, file) < missing || fflush(file) != 0)
        return folder_fail(job, path, strerror(errno));
    return SPRAGUE_OK;
}

sprague_status heading_claim(struct job *job, const struct heading *heading, FILE **lock) {
    const struct path path = heading_path(job, heading, "chomp");
    *lock = nullptr;
    TRY(folder_make(job));
    FILE *file = fopen(path.chars, "a+be");
    if (!file)
        return folder_fail(job, path.chars, strerror(errno));
    sprague_status status = folder_lock(job, path.chars, fileno(file));
    if (status == SPRAGUE_OK)
        status = complete(job, path.chars, file, heading);
    if (status == SPRAGUE_OK)
        *lock = file;
    else
        fclose(file);
    return status;
}

sprague_status heading_search(struct job *job, heading_visit_fn *visit, void *context,
                              bool *found) {
    *found = false;
    DIR *listing = opendir(job->store);
    if (!listing)
        return errno == ENOENT ? SPRAGUE_OK : folder_fail(job, job->store, strerror(errno));
    sprague_status status = SPRAGUE_OK;
    for (const struct dirent *entry = nullptr;
         status == SPRAGUE_OK && !*found && (entry = readdir(listing));) {
        if (fnmatch("*.chomp", entry->d_name, FNM_PERIOD) != 0)
            continue;
        struct path path;
        struct heading *heading = nullptr;
        snprintf(path.chars, sizeof path.chars, "%s/%s", job->store, entry->d_name);
        status = heading_read(job, path.chars, &heading);
        if (heading)
            status = visit(context, heading, found);
        release(heading);
    }
    closedir(listing);
    return status;
}
