#include "board/canonical.h"

#include "cli/commands/table.h"
#include "cli/commands/verdicts.h"

/* CSV and JSON have the form beside the puzzle. Other formats show it in the puzzle's place. */
static void prepare(Job *job) {
    Batch *batch = job->batch;
    if (job->settings->presentation.format->has_fields)
        return;
    for (Board *puzzle = batch->puzzles; puzzle < batch->puzzles + batch->puzzle_count; puzzle++) {
        const Grid form = canonical_of_givens(puzzle);
        board_from_grid(puzzle, &form);
    }
}

static void answer(Job *job, const Outcome *outcome, Record *record) {
    (void)outcome;
    record->verdict = VERDICT_READ;
    if (record->pencil_marks) {
        verdicts_refuse(job, record, "canonical needs givens, not pencil marks");
        job_write(job, record, NULL);
    } else if (job->settings->presentation.format->has_fields) {
        const Grid form = canonical_of_givens(record->puzzle);
        job_write(job, record, (Fact[]){fact_grid(&form)});
    } else {
        job_write(job, record, NULL);
    }
}

static const Schema schema = {FOCUS_GRID, .fields = (const Field[]){{"canonical", IN_DATA}, {0}}};

const Command command_canonical = {
    .name = "canonical",
    .summary = "print the least of all forms of each puzzle (minlex)",
    .group = GROUP_COLLECTIONS,
    .examples = "  sudoku canonical a.txt b.txt       the same puzzle gives the same line\n"
                "  sudoku many.txt | sudoku canonical the forms of the solutions\n"
                "\n"
                "The forms of a puzzle come from relabelling its digits, permuting its bands,\n"
                "stacks or the lines within them, and transposing it.\n",
    .prints_puzzles = true,
    .task = {.schema = &schema, .prepare = prepare, .answer = answer},
};
