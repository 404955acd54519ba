/* Builds the object that a query gives back to the script, one field at a time. In a list, names
 * are ignored. library.ts supplies these functions, and protocol.ts has each reply's type. */
#ifndef SPRAGUE_WEB_REPLY_H
#define SPRAGUE_WEB_REPLY_H

#include <stdint.h>

#define FROM_SCRIPT(name) __attribute__((import_module("reply"), import_name(name)))

FROM_SCRIPT("text") void reply_text(const char *name, const char *text);
FROM_SCRIPT("flag") void reply_flag(const char *name, bool flag);
FROM_SCRIPT("number") void reply_number(const char *name, double number);
FROM_SCRIPT("bigint") void reply_bigint(const char *name, uint64_t number);

FROM_SCRIPT("object") void reply_object(const char *name);
FROM_SCRIPT("list") void reply_list(const char *name);
FROM_SCRIPT("end") void reply_end();

/* Reports on a long query, while it runs. */
FROM_SCRIPT("progress") void reply_progress(double fraction_done);

#endif
