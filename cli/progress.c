#include "progress.h"

#include <signal.h>
#include <unistd.h>

enum { BAR_WIDTH = 30 };
static constexpr double QUIET_SECONDS = 1;

static volatile sig_atomic_t signalled;
static bool wanted, showing;

static void note_signal(int number) {
    signalled = 1;
}

bool interrupted() {
    return signalled;
}

static void print_duration(double seconds) {
    if (seconds < 120)
        fprintf(stderr, "%.0f s", seconds);
    else if (seconds < 7200)
        fprintf(stderr, "%.0f min", seconds / 60);
    else
        fprintf(stderr, "%.1f h", seconds / 3600);
}

static void draw_bar(double fraction_done, double seconds) {
    if (fraction_done > 0 && fraction_done <= 1) {
        const int filled = (int)(fraction_done * (double)BAR_WIDTH);
        fprintf(stderr, "\r[%-*.*s] %2.0f%%, about ", BAR_WIDTH, filled,
                "##############################", 100 * fraction_done);
        print_duration(seconds / fraction_done - seconds);
        fputs(" left\033[K", stderr);
    } else {
        fputs("\rworking for ", stderr);
        print_duration(seconds);
        fputs("\033[K", stderr);
    }
    showing = true;
}

static bool report(void *data, double fraction_done, double seconds) {
    if (wanted && seconds >= QUIET_SECONDS)
        draw_bar(fraction_done, seconds);
    return !signalled;
}

void progress_watch(sprague_solver *solver) {
    /* Without SA_RESTART, the signal also ends a read that is waiting for input. */
    sigaction(SIGINT, &(struct sigaction){.sa_handler = note_signal}, nullptr);
    wanted = isatty(STDERR_FILENO);
    sprague_set_progress(solver, report, nullptr);
}

void progress_erase() {
    if (showing)
        fputs("\r\033[K", stderr);
    showing = false;
}

void progress_make_way(bool on_terminal) {
    if (on_terminal) {
        progress_erase();
        wanted = false;
    }
}
