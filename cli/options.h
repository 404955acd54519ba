/* The command line: one table of options feeds both the parser and the help. */
#ifndef SPRAGUE_CLI_OPTIONS_H
#define SPRAGUE_CLI_OPTIONS_H

#include <sprague.h>

enum option_id {
    OPTION_MISERE,
    OPTION_JSON,
    OPTION_TSV,
    OPTION_EXPLAIN,
    OPTION_MAX_MOVES,
    OPTION_PROOF,
    OPTION_VALUES,
    OPTION_TABLE,
    OPTION_PRODUCT,
    OPTION_LOSING,
    OPTION_MOD,
    OPTION_FROM,
    OPTION_SUMMARY,
    OPTION_LIMIT,
    OPTION_SECOND,
    OPTION_CASES,
    OPTION_FILE,
    OPTION_OUTPUT,
    OPTION_THREADS,
    OPTION_MEMORY,
    OPTION_TIME,
    OPTION_STORE,
    OPTION_TILE,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
};

/* A member of a set of options. */
#define WITH(name) (1U << OPTION_##name)

struct arguments {
    const char *option[OPTION_COUNT]; /* null if absent; "" if present without a value */
    const char *verb;                 /* or null */
    char *words;                      /* the rest, joined by spaces; free it */
};

/* Says what is wrong, and returns false, if the line cannot be read. */
bool arguments_read(struct arguments *arguments, int argc, char **argv);

const char *option_name(enum option_id id);
void options_print_help(FILE *out);

#endif
