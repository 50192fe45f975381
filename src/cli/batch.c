#include "cli/batch.h"

#include <stdlib.h>

Batch *batch_create(void) {
    return calloc(1, sizeof(Batch));
}

void batch_destroy(Batch *batch) {
    if (!batch)
        return;
    buffer_free(&batch->strings);
    buffer_free(&batch->output);
    free(batch);
}

void batch_clear(Batch *batch) {
    batch->item_count = batch->puzzle_count = batch->strings.size = batch->output.size = 0;
    (void)batch_add_string(batch, ""); /* so that no string has the index zero */
}

StringIndex batch_add_string(Batch *batch, const char *text) {
    const StringIndex index = (StringIndex)batch->strings.size;
    buffer_add_bytes(&batch->strings, text, strlen(text) + 1);
    return index;
}
