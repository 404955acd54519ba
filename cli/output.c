#include "output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static enum outcome fail_to_write(const struct output *output) {
    say("cannot write %s: %s", output->path, strerror(errno));
    return FAILED;
}

static mode_t mode_for_new_files(void) {
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* The draft lies beside the file, so that a rename can replace the file at once. */
static FILE *open_draft(struct output *output, mode_t mode) {
    snprintf(output->draft, sizeof output->draft, "%s.XXXXXX", output->path);
    const int descriptor = mkstemp(output->draft);
    if (descriptor < 0)
        return NULL;
    FILE *file = fchmod(descriptor, mode) == 0 ? fdopen(descriptor, "w") : NULL;
    if (!file) {
        close(descriptor);
        unlink(output->draft);
    }
    return file;
}

enum outcome output_open(struct output *output, const char *path) {
    output->draft[0] = '\0';
    if (!path || !realpath(path, output->path))
        snprintf(output->path, sizeof output->path, "%s", path ? path : "the output");
    struct stat existing;
    if (!path || strcmp(path, "-") == 0)
        output->file = stdout;
    else if (stat(path, &existing) != 0)
        output->file = open_draft(output, mode_for_new_files());
    else if (S_ISREG(existing.st_mode))
        output->file = access(path, W_OK) == 0 ? open_draft(output, existing.st_mode & 0777) : NULL;
    else
        output->file = fopen(path, "w");
    return output->file ? DONE : fail_to_write(output);
}

enum outcome output_close(struct output *output, enum outcome outcome) {
    const bool failed_earlier = ferror(output->file);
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
    return outcome;
}
