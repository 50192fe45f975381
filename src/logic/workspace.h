/* The memory in which one thread looks for steps. */
#ifndef LOGIC_WORKSPACE_H
#define LOGIC_WORKSPACE_H

#include "logic/finder.h"

typedef struct Workspace Workspace;

/* NULL if memory is short. */
Workspace *workspace_create(void);
void workspace_destroy(Workspace *workspace);

/* A query that works in this memory. Its technique is still to be set. */
Query workspace_query(Workspace *workspace, const Position *position, const Grid *solution,
                      Skips skips, Visitor visitor);

/* A copy of the step and its proof, which lasts until the next is kept. */
const Step *workspace_keep(Workspace *workspace, const Step *step);

#endif
