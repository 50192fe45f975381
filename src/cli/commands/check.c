/* check, which looks at a puzzle; and check --against, which marks an attempt at it. */
#include "board/symmetry.h"
#include "cli/commands/table.h"
#include "cli/commands/verdicts.h"
#include "solve/diagnose.h"
#include "solve/grade.h"

enum { CLUES, SYMMETRY, MINIMAL, REDUNDANT, DIFFER, CLASH, SUSPECTS, FACT_COUNT };

static const Field puzzle_fields[FACT_COUNT + 1] = {
    {"clues", IN_ALL},  {"symmetry", IN_ALL}, {"minimal", IN_ALL}, {"redundant", IN_ALL},
    {"differ", IN_ALL}, {"clash", IN_ALL},    {"suspects", IN_ALL}};
static const Schema puzzle_schema = {FOCUS_VERDICT, .fields = puzzle_fields};

/* A quarter turn implies the half turn, which is then not named. */
static Fact list_symmetries(CellSet givens, const char *names[SYMMETRY_COUNT]) {
    const Symmetry implied =
        symmetry_holds(SYMMETRY_ROTATE_90, givens) ? SYMMETRY_ROTATE_180 : SYMMETRY_NONE;
    Fact list = {FACT_WORDS, .words = names};
    for (Symmetry symmetry = SYMMETRY_NONE + 1; symmetry < SYMMETRY_COUNT; symmetry++)
        if (symmetry != implied && symmetry_holds(symmetry, givens))
            names[list.number++] = symmetry_names[symmetry];
    return list;
}

/* Sets the cells that the record points at, and returns the fact that lists them. */
static size_t diagnose(Job *job, Record *record) {
    if (record->verdict == VERDICT_UNIQUE) {
        record->trouble = diagnose_redundant(&job->solver, record->puzzle);
        return REDUNDANT;
    }
    if (record->verdict == VERDICT_MULTIPLE) {
        record->trouble = diagnose_ambiguous(&job->solver, record->puzzle);
        return DIFFER;
    }
    if (cells_any(record->trouble))
        return CLASH;
    record->trouble = diagnose_suspects(&job->solver, record->puzzle);
    return SUSPECTS;
}

static void check_puzzle(Job *job, const Outcome *outcome, Record *record) {
    const CellSet givens = cells_given(record->puzzle);
    const char *symmetries[SYMMETRY_COUNT];
    Fact facts[FACT_COUNT] = {[CLUES] = fact_number(cells_count(givens)),
                              [SYMMETRY] = list_symmetries(givens, symmetries)};
    verdicts_judge(job, outcome, record);
    const size_t listed = diagnose(job, record);
    if (listed == REDUNDANT)
        facts[MINIMAL] = fact_flag(!cells_any(record->trouble));
    if (listed != REDUNDANT || cells_any(record->trouble))
        facts[listed] = fact_cells(record->trouble);
    job_write(job, record, facts);
}

static const Field attempt_fields[] = {{"wrong", IN_ALL}, {0}};
static const Schema attempt_schema = {FOCUS_MARK, .fields = attempt_fields};

static void mark_attempt(Job *job, const Outcome *outcome, Record *record) {
    if (outcome->solutions == 0) {
        (void)verdicts_require_unique(job, outcome, record);
        return;
    }
    const Board *attempt = verdicts_require_attempt(job, record);
    if (!attempt)
        return;
    const Grade grade = grade_attempt(record->puzzle, outcome, attempt);
    const bool is_wrong = cells_any(grade.wrong);
    Grid entries;
    board_to_grid(attempt, &entries);
    Record mark = *record;
    mark.verdict = is_wrong            ? VERDICT_WRONG
                   : grade.is_complete ? VERDICT_CORRECT
                                       : VERDICT_INCOMPLETE;
    mark.grid = is_wrong ? &entries : NULL;
    mark.trouble = grade.wrong;
    job_set_status(job, mark.verdict == VERDICT_CORRECT ? STATUS_ANSWERED : STATUS_UNANSWERED);
    job_write(job, &mark, is_wrong ? (Fact[]){fact_cells(grade.wrong)} : NULL);
}

static const Option against = {"against", 0, "FILE",
                               .help = "mark its nth grid against the nth puzzle: correct, "
                                       "incomplete, or wrong and the cells"};

static bool configure(const Given *given, Settings *settings) {
    settings->against = option_value(given, &against);
    if (settings->against) {
        settings->task.schema = &attempt_schema;
        settings->task.answer = mark_attempt;
    }
    return true;
}

const Command command_check = {
    .name = "check",
    .summary = "say whether a puzzle is proper, or mark an attempt at it",
    .examples = "  sudoku check draft.txt             is it a proper puzzle, and if not, why?\n"
                "  sudoku check --against answers.txt puzzles.txt\n",
    .options = (const Option *const[]){&against, NULL},
    .task = {.schema = &puzzle_schema, .prepare = job_prove, .answer = check_puzzle},
    .configure = configure,
};
