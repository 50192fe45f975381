#include "logic/path.h"

#include "logic/ladders/explainer.h"

bool path_advance(Path *path) {
    assert(path->workspace && path->solution);
    if (path->step)
        step_apply(path->step, &path->position);
    if (path->position.open_count == 0 ||
        (!path->to_the_end && path->step && step_places(path->step)))
        return false;
    path->step = ladder_next_step(&explainer_ladder, path->workspace, &path->position,
                                  path->solution, RATING_BEYOND);
    path->number++;
    return true;
}
