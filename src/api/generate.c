#include <stdlib.h>

#include "generate/generate.h"
#include "sudoku.h"
#include "write/draw.h"

static void make_puzzles(const Generator *generator, size_t wanted,
                         char (*puzzles)[SUDOKU_SOLUTION_SIZE]) {
    Trials trials = {0};
    for (size_t made = 0; made < wanted;) {
        size_t kept[MOST_DIGS];
        trials = generate_next_trials(generator->request, trials.first + trials.count, wanted);
        const size_t count = generate_puzzles(generator, trials, wanted - made, kept);
        for (size_t i = 0; i < count; i++) {
            Grid givens;
            board_to_grid(&generator->digger->digs[kept[i]].puzzle, &givens);
            draw_digits_to_string(puzzles[made++], &givens);
        }
    }
}

sudoku_status sudoku_generate(uint64_t seed, sudoku_level level, sudoku_symmetry symmetry,
                              size_t count, char (*puzzles)[SUDOKU_SOLUTION_SIZE]) {
    static const Symmetry symmetries[] = {
        [SUDOKU_NO_SYMMETRY] = SYMMETRY_NONE,    [SUDOKU_ROTATE_180] = SYMMETRY_ROTATE_180,
        [SUDOKU_ROTATE_90] = SYMMETRY_ROTATE_90, [SUDOKU_MIRROR] = SYMMETRY_MIRROR,
        [SUDOKU_FLIP] = SYMMETRY_FLIP,           [SUDOKU_DIAGONAL] = SYMMETRY_DIAGONAL,
    };
    if ((unsigned)level > SUDOKU_EXTREME || (unsigned)symmetry > SUDOKU_DIAGONAL)
        return SUDOKU_INVALID;
    Request request = request_any(seed);
    request.symmetry = symmetries[symmetry];
    if (level != SUDOKU_ANY_LEVEL)
        request_set_level(&request, (Level)(level - SUDOKU_EASY));

    Solver solver;
    Digger *digger = malloc(sizeof *digger);
    Workspace *workspace = workspace_create();
    const bool has_memory = solver_init(&solver, kernel_best()) && digger && workspace;
    if (has_memory)
        make_puzzles(&(Generator){&request, digger, &solver, workspace, NULL, {0}}, count, puzzles);
    solver_free(&solver);
    workspace_destroy(workspace);
    free(digger);
    return has_memory ? SUDOKU_OK : SUDOKU_OUT_OF_MEMORY;
}
