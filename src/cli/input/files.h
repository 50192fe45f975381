/* Reads the inputs one after another, and fills batches with what they hold. */
#ifndef CLI_INPUT_FILES_H
#define CLI_INPUT_FILES_H

#include "cli/input/copies.h"
#include "cli/input/fields.h"
#include "cli/input/paths.h"
#include "cli/run/batch.h"
#include "cli/settings.h"

typedef struct Feed {
    Inputs *inputs;
    Reader *reader;
    BoardReader *read_board;
    const char *typed; /* what the user typed at the prompt, in place of standard input */
    bool output_per_input;

    /* If the inputs are records: the column to read, and perhaps that of the attempts beside it. */
    Records records;
    FieldReader field, attempt_field;
    bool column_may_be_absent, copies_records;
    Copier copier;

    enum { FEED_BETWEEN_INPUTS, FEED_TO_OPEN, FEED_READING, FEED_RECORDS, FEED_ENDED } state;
    Input input;
    uint32_t input_count;
    File *file;       /* NULL if the input is `text` */
    Span text;        /* beside a file: bytes that were read from it already */
    uint64_t answers; /* in the present output file */

    /* Of the batch being filled. */
    StringIndex source;
    size_t bytes_read;
} Feed;

/* For the puzzles, and for a file of attempts. False if memory is short. */
bool feed_start(Feed *feed, const Settings *settings, Inputs *inputs, const char *typed);
bool feed_start_attempts(Feed *feed, const Settings *settings, Inputs *inputs);
void feed_free(Feed *feed);

/* Fills the batch with up to `size` items, or fewer if more would have to be waited for. It is
 * empty only when the inputs have ended. */
void feed_fill(Feed *feed, Batch *batch, size_t size);

#endif
