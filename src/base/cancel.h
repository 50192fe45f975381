/* How the caller of long work stays in charge of it: the work asks, many times a second, whether to
 * give up. The question is also the caller's moment to show progress. */
#ifndef BASE_CANCEL_H
#define BASE_CANCEL_H

#include <stdbool.h>

/* All zero for work that is never given up. */
typedef struct Cancel {
    bool (*is_wanted)(void *context);
    void *context;
} Cancel;

static inline bool cancel_is_wanted(const Cancel *cancel) {
    return cancel->is_wanted && cancel->is_wanted(cancel->context);
}

#endif
