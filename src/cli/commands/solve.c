#include <inttypes.h>

#include "cli/commands/command.h"
#include "cli/console.h"
#include "solve/propagate.h"

static uint64_t limit_of(SolveMode mode) {
    return mode == MODE_FIRST ? LIMIT_FIRST : LIMIT_PROOF;
}

static void prepare(Job *job) {
    if (job->options->mode != MODE_NO_GUESS)
        job_solve(job, limit_of(job->options->mode));
}

/* Singles are certain, so a grid that they fill has no other solution. */
static void answer_without_guessing(Job *job, Answer *answer) {
    Board board = *answer->puzzle;
    if (!propagate_puzzle(&board)) {
        (void)command_require_unique(job, &(Outcome){.solutions = 0}, answer);
        return;
    }
    Grid grid;
    board_to_grid(&board, &grid);
    Answer reached = *answer;
    reached.grid = &grid;
    reached.verdict = board_is_filled(&board) ? VERDICT_UNIQUE : VERDICT_STUCK;
    if (reached.verdict == VERDICT_STUCK) {
        reached.marks = &board;
        job_report(job, STATUS_UNANSWERED, "stuck: no naked or hidden single is left");
    }
    job_write(job, &reached);
}

typedef struct Listing {
    Job *job;
    Answer answer;
} Listing;

static void write_listed(void *context, const Grid *solution) {
    Listing *listing = context;
    listing->answer.grid = solution;
    job_write(listing->job, &listing->answer);
}

static bool show_listed(void *context, uint64_t solutions) {
    job_show_solutions(((Listing *)context)->job, solutions);
    return true;
}

static void list_solutions(Job *job, const Answer *answer) {
    Listing listing = {job, *answer};
    listing.answer.listed = true;
    const Watcher watcher = {
        .on_solution = write_listed, .on_progress = show_listed, .context = &listing};
    Outcome outcome;
    solver_explore(&job->solver, answer->puzzle, job->options->limit, &watcher, &outcome);
    job->batch->guesses += outcome.guesses;
    if (outcome.solutions == job->options->limit)
        job_report(job, STATUS_ANSWERED, "stopped at %" PRIu64 " solution%s; --limit 0 lists all",
                   outcome.solutions, console_plural(outcome.solutions));
}

static void answer_puzzle(Job *job, const Outcome *outcome, Answer *answer) {
    const SolveMode mode = job->options->mode;
    if (mode == MODE_NO_GUESS) {
        answer_without_guessing(job, answer);
        return;
    }
    answer->verdict = command_verdict(outcome, limit_of(mode));
    if (answer->verdict == VERDICT_MULTIPLE && mode == MODE_ALL) {
        list_solutions(job, answer);
        return;
    }
    if (outcome->solutions != 1)
        command_judge(job, outcome, answer);
    answer->grid = outcome->solutions > 0 ? &outcome->first : NULL;
    job_write(job, answer);
}

const Command command_solve = {
    .name = "solve",
    .help = "  sudoku puzzle.txt                  solve, and prove there is no other solution\n"
            "  sudoku --all --limit 5 puzzle.txt  list up to five solutions\n"
            "  sudoku --no-guess -f candidates puzzle.txt\n"
            "\n"
            "      --first           any solution, with no proof\n"
            "      --all             every solution, up to --limit N (1000000; 0 for none)\n"
            "      --no-guess        naked and hidden singles only; may end 'stuck'\n",
    .subject = SUBJECT_SOLUTION,
    .prepare = prepare,
    .answer = answer_puzzle,
};
