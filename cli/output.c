#include "output.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The newest of the drafts that a signal must not leave behind, or null. */
static const struct output *_Atomic live_draft;

static void drop_draft_and_die(int number) {
    for (const struct output *output = atomic_load(&live_draft); output; output = output->outer)
        unlink(output->draft);
    signal(number, SIG_DFL);
    raise(number);
}

/* A signal that is ignored, as under nohup, stays so. */
static void drop_draft_on(int number) {
    struct sigaction old;
    if (sigaction(number, nullptr, &old) == 0 && old.sa_handler != SIG_IGN)
        sigaction(number, &(struct sigaction){.sa_handler = drop_draft_and_die}, nullptr);
}

static enum outcome fail_to_write(const struct output *output) {
    say("cannot write %s: %s", output->path, strerror(errno));
    return FAILED;
}

static mode_t mode_for_new_files() {
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* The draft lies beside the file, so that a rename can replace the file at once. */
static FILE *open_draft(struct output *output, mode_t mode) {
    snprintf(output->draft, sizeof output->draft, "%s.XXXXXX", output->path);
    const int descriptor = mkstemp(output->draft);
    if (descriptor < 0)
        return nullptr;
    output->outer = atomic_load(&live_draft);
    atomic_store(&live_draft, output);
    drop_draft_on(SIGTERM);
    drop_draft_on(SIGHUP);
    drop_draft_on(SIGPIPE);
    FILE *file = fchmod(descriptor, mode) == 0 ? fdopen(descriptor, "w") : nullptr;
    if (!file) {
        close(descriptor);
        unlink(output->draft);
        atomic_store(&live_draft, output->outer);
    }
    return file;
}

/* Such a name stands for a stream that is open, even where that leads to a regular file. */
static bool names_descriptor(const char *path) {
    static const char *const starts[] = {"/dev/stderr", "/dev/fd/", "/proc/self/fd/", nullptr};
    for (const char *const *start = starts; *start; start++)
        if (strncmp(path, *start, strlen(*start)) == 0)
            return true;
    return false;
}

/* Neither file need exist yet, but this draft does: if the two are one, it has two names too. */
static bool is_already_open(const struct output *output) {
    if (!output->draft[0] || !output->outer)
        return false;
    char twin[sizeof output->draft];
    snprintf(twin, sizeof twin, "%s%s", output->outer->path, strrchr(output->draft, '.'));
    return access(twin, F_OK) == 0;
}

enum outcome output_open(struct output *output, const char *path) {
    output->draft[0] = '\0';
    if (!path || !realpath(path, output->path))
        snprintf(output->path, sizeof output->path, "%s", path ? path : "the output");
    struct stat existing;
    if (!path || strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0)
        output->file = stdout;
    else if (names_descriptor(path))
        output->file = fopen(path, "a");
    else if (stat(path, &existing) != 0)
        output->file = open_draft(output, mode_for_new_files());
    else if (S_ISREG(existing.st_mode))
        output->file =
            access(path, W_OK) == 0 ? open_draft(output, existing.st_mode & 0777) : nullptr;
    else
        output->file = fopen(path, "w");
    if (!output->file)
        return fail_to_write(output);
    if (!is_already_open(output))
        return DONE;
    say("two outputs cannot both go to %s", path);
    return output_close(output, BAD_USAGE);
}

/* Otherwise a power cut soon after the rename could leave neither the old file nor the new one. */
static bool sync_if_replacing(const struct output *output) {
    if (!output->draft[0] || access(output->path, F_OK) != 0)
        return true;
    return fflush(output->file) == 0 && (fdatasync(fileno(output->file)) == 0 || errno == EINVAL);
}

enum outcome output_close(struct output *output, enum outcome outcome) {
    const bool failed_earlier =
        ferror(output->file) || (outcome == DONE && !sync_if_replacing(output));
    if ((fclose(output->file) != 0 || failed_earlier) && outcome != INTERRUPTED)
        outcome = fail_to_write(output);
    if (!output->draft[0])
        return outcome;
    if (outcome == DONE && rename(output->draft, output->path) != 0)
        outcome = fail_to_write(output);
    if (outcome != DONE) {
        unlink(output->draft);
        say("%s is left as it was", output->path);
    }
    atomic_store(&live_draft, output->outer);
    return outcome;
}
