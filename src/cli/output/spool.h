/* Puts the loose figures of text/sheets.h together as one document. A page is written as its
 * figures come, but for its answers. A picture must state its size first, so all of it waits for
 * the end. */
#ifndef CLI_OUTPUT_SPOOL_H
#define CLI_OUTPUT_SPOOL_H

#include <stdio.h>

#include "cli/platform/platform.h"
#include "write/html.h"

typedef struct Binder {
    Contents contents;
    FILE *held; /* a temporary file of the figures that wait, or NULL */
    Buffer text;
} Binder;

/* These return false, with the cause in errno, if something cannot be written. */

/* Takes whole figures. */
bool binder_add(Binder *binder, File *file, const char *figures, size_t size);

/* Ends the document, if one has begun. */
bool binder_finish(Binder *binder, File *file);

/* Forgets the document, and is ready for another. */
void binder_clear(Binder *binder);

#endif
