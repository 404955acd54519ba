/* A page has no disk, so it refuses every store. */
#include "base/folder.h"

sprague_status folder_check(struct job *job, const char *folder) {
    return folder_fail(job, folder, "a page has no disk");
}

sprague_status folder_make(struct job *job) {
    return folder_check(job, job->store);
}

sprague_status folder_expect(struct job *job, double bytes) {
    return folder_check(job, job->store);
}

sprague_status folder_refuse_tail(struct job *job, const char *path, uint64_t size) {
    return folder_check(job, path);
}

sprague_status folder_lock(struct job *job, const char *path, int descriptor) {
    return folder_check(job, path);
}
