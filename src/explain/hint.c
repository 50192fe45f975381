#include "explain/hint.h"

void hint_start(Hint *hint, const HintRequest *request, const Game *game, const Grid *solution,
                Workspace *workspace) {
    *hint = (Hint){request, game, .wrong = game_wrong_cells(game, solution)};
    if (cells_any(hint->wrong))
        return;
    game_position(game, &hint->start);
    path_start(&hint->path, &request->steps, workspace, &hint->start, solution);
}

bool hint_is_in_singles(const Hint *hint) {
    const Family family = step_family(hint->path.step);
    return hint->path.request.goal == PATH_TO_SOLUTION &&
           (family == FAMILY_LAST_CELL || family == FAMILY_HIDDEN_SINGLE ||
            family == FAMILY_NAKED_SINGLE);
}

void hint_finish(Hint *hint, Buffer *out) {
    out->failed |= hint->path.plan.failed;
    path_free(&hint->path);
    buffer_finish_with(out, &hint->text);
}
