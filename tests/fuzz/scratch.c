#include "fuzz/scratch.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "fuzz/targets.h"
#include "support/support.h"

static char folder[] = "/tmp/sprague-fuzz-XXXXXX";

static void scratch_remove() {
    scratch_clear();
    rmdir(folder);
}

void scratch_enter() {
    REQUIRE(mkdtemp(folder) && chdir(folder) == 0 && atexit(scratch_remove) == 0);
}

void scratch_clear() {
    empty_folder(folder);
}

void scratch_write(const char *name, struct span content) {
    /* Some file systems sync a file that is truncated and written again. */
    unlink(name);
    FILE *file = fopen(name, "wb");
    REQUIRE(file);
    REQUIRE(fwrite(content.at, 1, span_length(content), file) == span_length(content));
    REQUIRE(fclose(file) == 0);
}

bool might_leave_scratch(struct span text) {
    bool after_colon = false;
    for (; text.at < text.end; text.at++) {
        struct span rest = text;
        after_colon = *text.at == ':' || (after_colon && !is_space(*text.at));
        if (scan_literal(&rest, ":..") ||
            (after_colon &&
             (*text.at == '/' || scan_literal(&rest, "%2e") || scan_literal(&rest, "%2f"))))
            return true;
    }
    return false;
}
