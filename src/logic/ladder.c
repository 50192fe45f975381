#include "logic/ladder.h"

#include <stdlib.h>

#include "logic/chains/chains.h"
#include "logic/techniques/finders.h"

struct Workspace {
    Step step;
    Chains chains;
};

/* Techniques are tried in the order of their enum. One without a finder is found by the finder
 * before it. */
static Finder *const finders[GUESS] = {
    [LAST_OPEN_CELL] = singles_find_last_cell,
    [HIDDEN_SINGLE] = singles_find_hidden,
    [DIRECT_POINTING] = intersections_find,
    [DIRECT_CLAIMING] = intersections_find,
    [DIRECT_HIDDEN_PAIR] = sets_find_direct,
    [NAKED_SINGLE] = singles_find_naked,
    [DIRECT_HIDDEN_TRIPLE] = sets_find_direct,
    [POINTING] = intersections_find,
    [CLAIMING] = intersections_find,
    [NAKED_PAIR] = sets_find_naked,
    [X_WING] = fish_find,
    [HIDDEN_PAIR] = sets_find_hidden,
    [NAKED_TRIPLE] = sets_find_naked,
    [SWORDFISH] = fish_find,
    [HIDDEN_TRIPLE] = sets_find_hidden,
    [XY_WING] = wings_find,
    [XYZ_WING] = wings_find,
    [UNIQUE_RECTANGLE] = unique_loops_find,
    [NAKED_QUAD] = sets_find_naked,
    [JELLYFISH] = fish_find,
    [HIDDEN_QUAD] = sets_find_hidden,
    [BUG] = bug_find,
    [ALIGNED_PAIR] = aligned_find,
    [X_CYCLE] = cycles_find,
    [ALIGNED_TRIPLE] = aligned_find,
    [NISHIO] = forcing_find,
    [MULTIPLE_CHAINS] = forcing_find,
    [DYNAMIC_CHAIN] = forcing_find,
    [DYNAMIC_CHAIN_PLUS] = forcing_find,
};

/* Most of this memory is for the worst case, and is never touched. */
Workspace *workspace_create(void) {
    return malloc(sizeof(Workspace));
}

void workspace_destroy(Workspace *workspace) {
    free(workspace);
}

const Step *ladder_try(Workspace *workspace, const Position *position, Technique technique) {
    while (!finders[technique])
        technique--;
    const Query query = {
        .position = position, .step = &workspace->step, .chains = &workspace->chains};
    return finders[technique](&query, technique) ? &workspace->step : NULL;
}

const Step *ladder_next_step(Workspace *workspace, const Position *position, Rating ceiling) {
    const Step *step = NULL;
    for (Technique next = 0; !step && next < GUESS && techniques[next].lowest <= ceiling; next++)
        if (finders[next])
            step = ladder_try(workspace, position, next);
    return step;
}

const Step *ladder_next_step_or_guess(Workspace *workspace, const Position *position,
                                      const Grid *solution) {
    if (ladder_next_step(workspace, position, RATING_BEYOND))
        return &workspace->step;
    CellSet tightest = {{0}};
    for (unsigned marks = 2; !cells_any(tightest); marks++)
        tightest = position_cells_with_marks(position, marks, marks);
    const Cell cell = cells_first(tightest);
    step_start(&workspace->step, GUESS,
               (Pattern){.cells = cells_only(cell), .digits = position->marks.cells[cell]});
    step_place(&workspace->step, cell, solution->digits[cell]);
    return &workspace->step;
}
