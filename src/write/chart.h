/* A bar chart in text. */
#ifndef WRITE_CHART_H
#define WRITE_CHART_H

#include <stdint.h>

#include "base/buffer.h"

typedef struct Bar {
    const char *label;
    uint64_t count;
} Bar;

/* The title, and a line for each bar with its count and its share. Nothing if all are empty. */
void chart_write(Buffer *out, const char *title, const Bar *bars, size_t count, bool in_unicode);

#endif
