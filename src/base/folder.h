/* The folder that is a job's store, and what every game's files in it have in common. */
#ifndef SPRAGUE_BASE_FOLDER_H
#define SPRAGUE_BASE_FOLDER_H

#include "base/job.h"

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "stores are little-endian");

/* Refuses a folder that holds anything but stores. A missing one is fine. */
sprague_status folder_check(struct job *job, const char *folder);

/* Makes the job's folder if it is missing. */
sprague_status folder_make(struct job *job);

/* Makes it, and refuses work that is estimated to store far more than its disk has room for. */
sprague_status folder_expect(struct job *job, double bytes);

/* Keeps other writers off an open file until it is closed. */
sprague_status folder_lock(struct job *job, const char *path, int descriptor);

static inline sprague_status folder_fail(struct job *job, const char *path, const char *problem) {
    return FAIL(job, SPRAGUE_IO_ERROR, "cannot use the store %.500s: %s", path, problem);
}

static inline sprague_status folder_refuse_damage(struct job *job, const char *path) {
    return folder_fail(job, path, "it is damaged, and is left as it is");
}

/* For a file that is sound up to this size. */
sprague_status folder_refuse_tail(struct job *job, const char *path, uint64_t size);

static inline sprague_status folder_refuse_format(struct job *job, const char *path) {
    return folder_fail(job, path, "it is of another game or a later version, or damaged");
}

#endif
