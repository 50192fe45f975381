/* Copies the bytes of records into a batch, for a command that passes some of them on. Several
 * inputs become one file, which has the first one's header. */
#ifndef CLI_INPUT_COPIES_H
#define CLI_INPUT_COPIES_H

#include "cli/run/batch.h"
#include "records/records.h"

/* What the first input of an output file was like. A zeroed struct has seen none. */
typedef struct Copier {
    bool has_begun;
    Encoding encoding;
    Buffer header;
} Copier;

/* Whether the latest record may follow those copied so far. */
bool copies_fit(const Copier *copier, const Records *records);

/* Copies the latest record, for the batch's next item. */
void copies_add(Copier *copier, const Records *records, bool is_last_input, Batch *batch);

#endif
