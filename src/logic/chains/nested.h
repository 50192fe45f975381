/* The search for nested chains: forcing chains whose trails use inner chains. Suppositions do not
 * depend on each other, so threads share them. */
#ifndef LOGIC_CHAINS_NESTED_H
#define LOGIC_CHAINS_NESTED_H

#include "base/threads.h"
#include "logic/chains/forcing.h"
#include "logic/chains/nesting.h"

/* Its memory, and what it remembers from one step to the next. */
typedef struct Nested Nested;

/* NULL if memory is short. */
Nested *nested_create(void);
void nested_destroy(Nested *nested);

/* The memory of the calling thread, which is free for a proof while a chain is handed over. */
Depth *nested_depths(Nested *nested);

typedef struct NestedQuery {
    Forcing forcing; /* without its trails */
    const Implications *implications;
    bool only_shortest; /* the listener wants no chain that is longer than another */
    Threads threads;
    Cancel cancel; /* asked by the calling thread alone */
} NestedQuery;

typedef enum NestedEnd {
    NESTED_DONE,
    NESTED_STOPPED,  /* by the listener */
    NESTED_GIVEN_UP, /* cancelled, or out of memory. No search may follow. */
} NestedEnd;

NestedEnd nested_search(Nested *nested, const NestedQuery *query);

#endif
