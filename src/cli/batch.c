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
