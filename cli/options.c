#include "options.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app.h"

static const struct {
    const char *name, *value, *help;
} options[OPTION_COUNT] = {
    [OPTION_MISERE] = {"misere", nullptr, "whoever makes the last move loses"},
    [OPTION_JSON] = {"json", nullptr, "one JSON object a line"},
    [OPTION_TSV] = {"tsv", nullptr, "a header, and one row a position"},
    [OPTION_EXPLAIN] = {"explain", nullptr, "solve: show the working, as on a terminal"},
    [OPTION_MAX_MOVES] = {"max-moves", "N", "solve: list at most N moves (default 1000)"},
    [OPTION_PROOF] = {"proof", "FILE", "solve chomp: write a proof, for verify to check"},
    [OPTION_VALUES] = {"values", nullptr, "table chomp, plot: values instead of moves"},
    [OPTION_TABLE] = {"table", nullptr, "plot chomp: the map of every bar that fits"},
    [OPTION_PRODUCT] = {"product", nullptr, "table nim: nim products instead of sums"},
    [OPTION_LOSING] = {"losing", nullptr, "count chomp: only the losing positions"},
    [OPTION_MOD] = {"mod", "M", "count: the remainder after dividing by M"},
    [OPTION_FROM] = {"from", "K", "sequence, plot: the first heap (default 0)"},
    [OPTION_SUMMARY] = {"summary", nullptr,
                        "sequence: the largest value, the zeros and the rare heaps"},
    [OPTION_LIMIT] = {"limit", "N", "period, plot: the last heap to try for a period"},
    [OPTION_SECOND] = {"second", nullptr, "play: the solver moves first"},
    [OPTION_CASES] = {"cases", nullptr, "read a contest's layout: T, then T cases"},
    [OPTION_FILE] = {"file", "FILE", "read positions from FILE, not standard input"},
    [OPTION_OUTPUT] = {"output", "FILE", "write FILE, whole or not at all"},
    [OPTION_THREADS] = {"threads", "N", "default: the cores that this process may use"},
    [OPTION_MEMORY] = {"memory", "SIZE", "like 500M or 8G; default: most of what is available"},
    [OPTION_TIME] = {"time", "SECONDS", "stop after this long"},
    [OPTION_STORE] = {"store", "DIR", "keep the work on disk, to resume it or to answer from it"},
    [OPTION_TILE] = {"tile", "N", "Chomp: aim for tiles of at most N positions"},
    [OPTION_HELP] = {"help", nullptr, "show this"},
    [OPTION_VERSION] = {"version", nullptr, "show the version, and the code path in use"},
};

/* Above the characters, so that getopt's own answers cannot be taken for an option. */
enum { FIRST_ID = 256 };

/* Words come back in order, as 1. A dash and a digit is a word too: a negative number, for which
 * the reader of positions has the better message. */
static const char SHORT_OPTIONS[] = "-:h0::1::2::3::4::5::6::7::8::9::";

const char *option_name(enum option_id id) {
    return options[id].name;
}

void options_print_help(FILE *out) {
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        const int width = 16 - (int)strlen(options[id].name);
        fprintf(out, "  --%s %-*s%s\n", options[id].name, width,
                options[id].value ? options[id].value : "", options[id].help);
    }
}

static size_t common_prefix(const char *a, const char *b) {
    size_t length = 0;
    while (a[length] && a[length] == b[length])
        length++;
    return length;
}

static void refuse_option(const char *typed) {
    const char *name = typed + strspn(typed, "-");
    enum option_id nearest = OPTION_HELP;
    for (enum option_id id = 0; id < OPTION_COUNT; id++)
        if (common_prefix(name, options[id].name) > common_prefix(name, options[nearest].name))
            nearest = id;
    say("unknown option '%s'; the nearest is --%s, and --help lists them all", typed,
        options[nearest].name);
}

static void add_word(struct arguments *arguments, char **end, const char *word) {
    if (!arguments->verb) {
        arguments->verb = word;
        return;
    }
    if (*end != arguments->words)
        *(*end)++ = ' ';
    /* A space would end the file's name in graph:FILE, so there it is written as in a URL. */
    const char *colon = strchr(word, ':');
    const bool is_file = colon && access(colon + 1, F_OK) == 0;
    for (; *word; word++)
        *end = stpcpy(*end, is_file && *word == ' ' ? "%20" : (const char[]){*word, '\0'});
}

static bool read_options(struct arguments *arguments, int argc, char **argv, char **end) {
    struct option table[OPTION_COUNT + 1] = {};
    for (enum option_id id = 0; id < OPTION_COUNT; id++)
        table[id] = (struct option){options[id].name, options[id].value != nullptr, nullptr,
                                    FIRST_ID + (int)id};
    for (;;) {
        const char *typed = argv[optind];
        const int code = getopt_long(argc, argv, SHORT_OPTIONS, table, nullptr);
        if (code == -1)
            return true;
        if (code == '?') {
            refuse_option(typed);
            return false;
        }
        if (code == ':') {
            say("%s needs a value, as in %s %s", typed, typed, options[optopt - FIRST_ID].value);
            return false;
        }
        if (code >= FIRST_ID || code == 'h')
            arguments->option[code == 'h' ? OPTION_HELP : code - FIRST_ID] = optarg ? optarg : "";
        else
            add_word(arguments, end, typed);
    }
}

bool arguments_read(struct arguments *arguments, int argc, char **argv) {
    size_t size = 1;
    for (int i = 1; i < argc; i++)
        size += 3 * strlen(argv[i]) + 1;
    *arguments = (struct arguments){.words = calloc(size, 1)};
    char *end = arguments->words;
    if (!end)
        out_of_memory();
    if (!end || !read_options(arguments, argc, argv, &end))
        return false;
    while (optind < argc)
        add_word(arguments, &end, argv[optind++]);
    return true;
}
