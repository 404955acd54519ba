#include "plot/png.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "progress.h"

#define PROGRAM "rsvg-convert"

/* Gives 0, or an error number. */
static int spawn(pid_t *process, int input, int output) {
    char *arguments[] = {(char[]){PROGRAM}, (char[]){"--zoom=2"}, nullptr};
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error)
        return error;
    error = posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    if (!error)
        error = posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    if (!error)
        error = posix_spawnp(process, PROGRAM, &actions, nullptr, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

static enum outcome fail_to_start(int error) {
    say("a PNG needs " PROGRAM " (librsvg2-bin in Debian), which could not be run: %s. An SVG "
        "needs nothing",
        strerror(error));
    return FAILED;
}

enum outcome converter_open(struct converter *converter, FILE *png) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return fail_to_start(errno);
    converter->svg = fdopen(ends[1], "w");
    const int error = converter->svg ? spawn(&converter->process, ends[0], fileno(png)) : errno;
    close(ends[0]);
    if (!converter->svg)
        close(ends[1]);
    else if (error)
        fclose(converter->svg);
    /* A converter that dies is then reported, and the draft of the output is removed. */
    signal(SIGPIPE, SIG_IGN);
    return error ? fail_to_start(error) : DONE;
}

enum outcome converter_close(struct converter *converter, enum outcome outcome) {
    if (outcome != DONE)
        kill(converter->process, SIGKILL); /* or it would complain of an empty picture */
    const bool sent = fclose(converter->svg) == 0;
    int status = 0;
    const bool made = waitpid(converter->process, &status, 0) > 0 && status == 0;
    if (outcome != DONE || (sent && made))
        return outcome;
    if (!interrupted())
        say(PROGRAM " could not make the PNG");
    return FAILED;
}
