/* One thread's tools for making puzzles. */
#ifndef GENERATE_GENERATOR_H
#define GENERATE_GENERATOR_H

#include "base/cancel.h"
#include "generate/request.h"

typedef struct Walk Walk;

typedef struct Generator {
    const Request *request;
    Digger *digger;
    Solver *solver;
    Workspace *workspace; /* may be NULL unless the request needs rating */
    Walk *walk;           /* may be NULL unless it needs a walk */
    Cancel cancel;        /* ends a walk, which can take seconds */
} Generator;

#endif
