#include <stdio.h>

#include "board/names.h"
#include "board/symmetry.h"
#include "cli/commands/command.h"
#include "solve/diagnose.h"

enum { CLUES, SYMMETRY, MINIMAL, REDUNDANT, DIFFER, CLASH, SUSPECTS, FACT_COUNT };

/* A quarter turn implies the half turn, which is then not named. */
static void list_symmetries(Buffer *list, CellSet givens) {
    const Symmetry implied =
        symmetry_holds(SYMMETRY_ROTATE_90, givens) ? SYMMETRY_ROTATE_180 : SYMMETRY_NONE;
    for (Symmetry symmetry = SYMMETRY_NONE + 1; symmetry < SYMMETRY_COUNT; symmetry++)
        if (symmetry != implied && symmetry_holds(symmetry, givens))
            buffer_format(list, "%s%s", list->size > 0 ? " " : "", symmetry_names[symmetry]);
}

/* Sets the cells that the answer points at, and returns the fact that lists them. */
static size_t diagnose(Job *job, Answer *answer) {
    if (answer->verdict == VERDICT_UNIQUE) {
        answer->trouble = diagnose_redundant(&job->solver, answer->puzzle);
        return REDUNDANT;
    }
    if (answer->verdict == VERDICT_MULTIPLE) {
        answer->trouble = diagnose_ambiguous(&job->solver, answer->puzzle);
        return DIFFER;
    }
    if (cells_any(answer->trouble))
        return CLASH;
    answer->trouble = diagnose_suspects(&job->solver, answer->puzzle);
    return SUSPECTS;
}

static void answer_puzzle(Job *job, const Outcome *outcome, Answer *answer) {
    const CellSet givens = cells_given(answer->puzzle);
    char clues[sizeof "4294967295"];
    (void)snprintf(clues, sizeof clues, "%u", cells_count(givens));
    Buffer symmetries = {0};
    list_symmetries(&symmetries, givens);
    Fact facts[FACT_COUNT] = {
        [CLUES] = {FACT_NUMBER, clues}, [SYMMETRY] = {FACT_LIST, buffer_string(&symmetries)}};

    command_judge(job, outcome, answer);
    const size_t listed = diagnose(job, answer);
    Buffer cells = {0};
    names_spaced_cells(&cells, answer->trouble);
    if (listed == REDUNDANT)
        facts[MINIMAL] = (Fact){FACT_FLAG, cells_any(answer->trouble) ? "no" : "yes"};
    if (listed != REDUNDANT || cells_any(answer->trouble))
        facts[listed] = (Fact){FACT_LIST, buffer_string(&cells)};
    job_write_facts(job, answer, facts);
    buffer_finish_with(&job->batch->output, &symmetries);
    buffer_finish_with(&job->batch->output, &cells);
}

const Command command_check = {
    .name = "check",
    .help = "  sudoku check draft.txt             is it a proper puzzle, and if not, why?\n"
            "  sudoku check --against answers.txt puzzles.txt\n"
            "\n"
            "      --against FILE    mark its nth grid against the nth puzzle: correct,\n"
            "                        incomplete, or wrong and the cells\n",
    .subject = SUBJECT_FACTS,
    .fact_names = (const char *const[]){"clues", "symmetry", "minimal", "redundant", "differ",
                                        "clash", "suspects", NULL},
    .prepare = command_prove_all,
    .answer = answer_puzzle,
};
