#include "base/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include "base/memory.h"
#include "base/numbers.h"

static bool belongs(const char *name) {
    /* The last two are what file systems and desktops add unasked. */
    static const char *const patterns[] = {"*.heaps",       "*.chomp",        "*x*-*.*.lists",
                                           "*x*-*.*.index", "*x*-*.*.values", ".*",
                                           "lost+found"};
    for (size_t i = 0; i < COUNT_OF(patterns); i++)
        if (fnmatch(patterns[i], name, 0) == 0)
            return true;
    return false;
}

sprague_status folder_check(struct job *job, const char *folder) {
    if (strlen(folder) > PATH_MAX - NAME_MAX - 2)
        return folder_fail(job, folder, strerror(ENAMETOOLONG));
    DIR *listing = opendir(folder);
    if (!listing)
        return errno == ENOENT ? SPRAGUE_OK : folder_fail(job, folder, strerror(errno));
    const struct dirent *entry = readdir(listing);
    while (entry && belongs(entry->d_name))
        entry = readdir(listing);
    if (entry) {
        folder_fail(job, folder, "it holds other files");
        job_explain(job, ", such as '%.100s'; name a new or empty folder", entry->d_name);
    }
    closedir(listing);
    return entry ? SPRAGUE_IO_ERROR : SPRAGUE_OK;
}

sprague_status folder_make(struct job *job) {
    if (mkdir(job->store, 0777) == 0 || errno == EEXIST)
        return SPRAGUE_OK;
    return folder_fail(job, job->store, strerror(errno));
}

sprague_status folder_expect(struct job *job, double bytes) {
    struct statvfs disk;
    TRY(folder_make(job));
    if (statvfs(job->store, &disk) != 0)
        return folder_fail(job, job->store, strerror(errno));
    const double room = (double)disk.f_bavail * (double)disk.f_frsize;
    /* Some file systems tell no size, and an estimate may be a half too high. */
    if (disk.f_blocks == 0 || bytes / 1.5 <= room)
        return SPRAGUE_OK;
    folder_fail(job, job->store, "its disk is too full");
    job_explain(job, ": this needs about %s, and %s is free", size_text(bytes, ceil).chars,
                size_text(room, floor).chars);
    return SPRAGUE_IO_ERROR;
}

sprague_status folder_refuse_tail(struct job *job, const char *path, uint64_t size) {
    return FAIL(job, SPRAGUE_IO_ERROR,
                "cannot use the store %.500s: it is damaged, and is left as it is. If you cut it "
                "with 'truncate -s %" PRIu64 "', the rest is solved again",
                path, size);
}

sprague_status folder_lock(struct job *job, const char *path, int descriptor) {
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0)
        return SPRAGUE_OK;
    return folder_fail(job, path,
                       errno == EWOULDBLOCK ? "another run is using it" : strerror(errno));
}
