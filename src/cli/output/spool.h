/* Takes the records of one file through their format's `begin`, `place` and `end`, or its
 * `compose`, and holds the pieces of a document until its end. */
#ifndef CLI_OUTPUT_SPOOL_H
#define CLI_OUTPUT_SPOOL_H

#include <stdio.h>

#include "cli/platform/platform.h"
#include "write/format.h"

/* All zero but for `how`, it is ready. */
typedef struct Spool {
    const Presentation *how;
    Contents contents;
    bool has_begun;
    Buffer first_held; /* the pieces that wait, each after its size */
    size_t bytes_read; /* of those */
    FILE *held;        /* a temporary file of any more, or NULL */
    bool held_failed;
    Buffer text;
    Document document; /* as `compose` has left it */
} Spool;

/* TMPDIR, where the later pieces wait, or NULL if it is not set. */
const char *spool_directory(void);

/* These return false, with the cause in errno, if something cannot be written. `held_failed` then
 * tells whether that was the temporary file. A refusal in `document` overrides both. */

/* Takes what the format's `add` has made of some records. */
bool spool_add(Spool *spool, File *file, const char *bytes, size_t size);

/* Ends the file, if it has any record. */
bool spool_finish(Spool *spool, File *file);

/* Forgets the file, and is ready for another. */
void spool_clear(Spool *spool);

#endif
