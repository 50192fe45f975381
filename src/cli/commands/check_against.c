/* check --against */
#include "board/names.h"
#include "cli/commands/command.h"
#include "solve/diagnose.h"

/* The attempt need not repeat the givens. */
static bool is_complete(const Board *puzzle, const Board *attempt) {
    unsigned several = 0;
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        const unsigned left = puzzle->cells[cell] & attempt->cells[cell];
        several |= left & (left - 1);
    }
    return several == 0;
}

static void answer_puzzle(Job *job, const Outcome *outcome, Answer *answer) {
    if (outcome->solutions == 0) {
        (void)command_require_unique(job, outcome, answer);
        return;
    }
    const Board *attempt = command_require_attempt(job, answer);
    if (!attempt)
        return;
    answer->trouble = diagnose_attempt(answer->puzzle, outcome, attempt);
    if (!cells_any(answer->trouble)) {
        answer->verdict =
            is_complete(answer->puzzle, attempt) ? VERDICT_CORRECT : VERDICT_INCOMPLETE;
        job_set_status(job,
                       answer->verdict == VERDICT_CORRECT ? STATUS_ANSWERED : STATUS_UNANSWERED);
        job_write(job, answer);
        return;
    }
    Grid entries;
    Answer wrong = *answer;
    if (answer_is_boxed(job->options->presentation.format)) {
        board_to_grid(attempt, &entries);
        wrong.grid = &entries;
    }
    wrong.verdict = VERDICT_WRONG;
    job->text.size = 0;
    names_spaced_cells(&job->text, wrong.trouble);
    job_set_status(job, STATUS_UNANSWERED);
    job_write_facts(job, &wrong, &(Fact){FACT_LIST, buffer_string(&job->text)});
}

const Command command_grade = {
    .name = "check",
    .subject = SUBJECT_GRADE,
    .fact_names = (const char *const[]){"wrong", NULL},
    .prepare = command_prove_all,
    .answer = answer_puzzle,
};
