/* Solves random clash-free grids of 13 to 21 givens, one at a time, on every kernel. Fails if two
 * kernels disagree or a solution is wrong, and prints each kernel's slowest grid.
 *
 *   sparse [GRIDS [SEED]] */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "board/rules.h"
#include "solve/solver.h"
#include "support/random.h"

enum { MOST_KERNELS = 8, WRONG_SOLUTION = 3 };

typedef struct Contestant {
    const Kernel *kernel;
    Solver solver;
    double slowest_seconds;
    Grid slowest;
} Contestant;

static double processor_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static void print_grid(const Grid *grid) {
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        putchar(".123456789"[grid->digits[cell]]);
    putchar('\n');
}

/* The number of solutions, up to two, or WRONG_SOLUTION if the solution is wrong. */
static uint64_t run(Contestant *contestant, const Grid *grid) {
    Board board;
    Outcome outcome;
    board_from_grid(&board, grid);
    const double start = processor_seconds();
    solver_solve(&contestant->solver, &board, 1, LIMIT_PROOF, &outcome);
    const double seconds = processor_seconds() - start;
    if (seconds > contestant->slowest_seconds) {
        contestant->slowest_seconds = seconds;
        contestant->slowest = *grid;
    }
    const bool right = outcome.solutions == 0 || rules_is_solution(&outcome.first, &board);
    return right ? outcome.solutions : WRONG_SOLUTION;
}

int main(int argc, char **argv) {
    const unsigned long grids = argc > 1 ? strtoul(argv[1], NULL, 10) : 1000000;
    Random random = {argc > 2 ? strtoul(argv[2], NULL, 10) : 1};
    static Contestant contestants[MOST_KERNELS];
    size_t count = 0;
    for (size_t i = 0; kernel_at(i); i++) {
        if (!kernel_at(i)->is_supported())
            continue;
        contestants[count].kernel = kernel_at(i);
        if (!solver_init(&contestants[count++].solver, kernel_at(i)))
            return 1;
    }

    unsigned long verdicts[3] = {0};
    for (unsigned long i = 0; i < grids; i++) {
        Grid grid;
        random_sparse_grid(&random, 13 + random_below(&random, 9), &grid);
        const uint64_t solutions = run(&contestants[0], &grid);
        bool agreed = solutions != WRONG_SOLUTION;
        for (size_t k = 1; k < count; k++)
            agreed = agreed && run(&contestants[k], &grid) == solutions;
        if (!agreed) {
            printf("wrong answer: ");
            print_grid(&grid);
            return 1;
        }
        verdicts[solutions]++;
    }

    printf("all kernels agree on %lu grids: %lu unsolvable, %lu unique, %lu multiple\n", grids,
           verdicts[0], verdicts[1], verdicts[2]);
    for (size_t k = 0; k < count; k++) {
        printf("%-8s slowest %5.1f ms ", contestants[k].kernel->name,
               1000 * contestants[k].slowest_seconds);
        print_grid(&contestants[k].slowest);
        solver_free(&contestants[k].solver);
    }
    return fflush(stdout) != 0;
}
