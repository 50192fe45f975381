#include "write/chart.h"

#include <inttypes.h>

/* Together with the figures, these fill 80 columns. */
enum { LABEL_WIDTH = 22, LONGEST_BAR = 36 };

void chart_write(Buffer *out, const char *title, const Bar *bars, size_t count, bool in_unicode) {
    uint64_t total = 0;
    uint64_t most = 0;
    for (const Bar *bar = bars; bar < bars + count; bar++) {
        total += bar->count;
        most = bar->count > most ? bar->count : most;
    }
    if (most == 0)
        return;
    buffer_format(out, "%s\n", title);
    for (const Bar *bar = bars; bar < bars + count; bar++) {
        const uint64_t thousandths = (bar->count * 1000 + total / 2) / total;
        buffer_format(out, "  %-*s %9" PRIu64 " %3u.%u%%%s", LABEL_WIDTH, bar->label, bar->count,
                      (unsigned)(thousandths / 10), (unsigned)(thousandths % 10),
                      bar->count > 0 ? "  " : "");
        /* Rounded up, so that only none looks like none. */
        for (uint64_t length = (bar->count * LONGEST_BAR + most - 1) / most; length > 0; length--)
            buffer_add(out, in_unicode ? "█" : "#");
        buffer_add_char(out, '\n');
    }
}
