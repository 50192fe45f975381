#include <stdlib.h>

#include "generate/generate.h"
#include "sudoku.h"
#include "write/draw.h"

static void make_puzzles(Digger *digger, Solver *solver, Workspace *workspace,
                         const Request *request, size_t wanted,
                         char (*puzzles)[SUDOKU_SOLUTION_SIZE]) {
    uint64_t attempts = 0;
    for (size_t made = 0; made < wanted;) {
        const size_t count = generate_next_count(attempts, wanted);
        generate_attempts(digger, solver, request, attempts, count);
        attempts += count;
        for (const Dig *attempt = digger->digs; attempt < digger->digs + count && made < wanted;
             attempt++)
            if (request_is_met(attempt, request, workspace)) {
                Grid givens;
                board_to_grid(&attempt->puzzle, &givens);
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
        make_puzzles(digger, &solver, workspace, &request, count, puzzles);
    solver_free(&solver);
    workspace_destroy(workspace);
    free(digger);
    return has_memory ? SUDOKU_OK : SUDOKU_OUT_OF_MEMORY;
}
