#include "logic/path.h"

bool path_advance(Path *path) {
    if (path->step)
        step_apply(path->step, &path->position);
    if (path->position.open_count == 0 ||
        (!path->to_the_end && path->step && step_places(path->step)))
        return false;
    path->step = ladder_next_step_or_guess(path->workspace, &path->position, path->solution);
    path->number++;
    return true;
}
