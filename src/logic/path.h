/* Chooses the steps to show from a position, on any ladder, and hands them out one by one. */
#ifndef LOGIC_PATH_H
#define LOGIC_PATH_H

#include "base/buffer.h"
#include "base/cancel.h"
#include "logic/ladder.h"

typedef enum PathGoal {
    /* Each step starts where the last one ended. */
    PATH_TO_DIGIT,
    PATH_TO_SOLUTION,
    /* Steps of one technique, all in the same position, whatever easier ones there are. One is
     * the best by the ladder's rank. Among all, a chain is the shortest for some conclusion. */
    PATH_ONE_INSTANCE,
    PATH_EVERY_INSTANCE,
} PathGoal;

#define EASIEST_TECHNIQUE TECHNIQUE_COUNT

typedef struct PathRequest {
    Ladder ladder;
    PathGoal goal;
    Technique technique; /* of the instances: one of the ladder's, or EASIEST_TECHNIQUE */
    bool prunes;         /* leaves out the steps on which no digit relies */
    Cancel cancel;       /* ends the path early */
} PathRequest;

typedef struct Path {
    PathRequest request;
    Workspace *workspace;
    const Grid *solution;
    Position position; /* before `step` */
    const Step *step;  /* NULL at the start; valid until the workspace is used again */
    unsigned number;   /* of that step */

    /* Where the steps are chosen ahead. If memory was short, the path is empty and `plan` has
     * failed. */
    Buffer plan;
    size_t next;           /* in the plan */
    Position unpruned;     /* as it would be with the steps that are left out */
    const Step *only_step; /* in place of a plan, for one instance */
} Path;

/* The position has exactly one solution. The workspace is the path's until that is freed. */
void path_start(Path *path, const PathRequest *request, Workspace *workspace,
                const Position *position, const Grid *solution);
void path_free(Path *path);

/* Whether instances were asked for in a grid that is not full, and there is none. */
bool path_finds_nothing(const Path *path);

/* Takes the present step and finds the next. False at the end of the path. */
bool path_advance(Path *path);

#endif
