/* explain and hint, which differ in how far they go. */
#include <stdio.h>

#include "board/names.h"
#include "cli/commands/command.h"
#include "explain/page.h"
#include "explain/sentences/sentences.h"
#include "logic/ladders/rating.h"
#include "solve/diagnose.h"
#include "write/escape.h"

/* JSON has all steps in one record, and CSV a record for each. */
enum { WRONG, STEPS };
enum { STEP = WRONG + 1, TECHNIQUE, RATING, TEXT, CSV_FACT_COUNT };
static const char *const json_facts[] = {"wrong", "steps", NULL};
static const char *const csv_facts[] = {"wrong", "step", "technique", "rating", "text", NULL};

static void lesson_write_text(Buffer *out, const Path *path) {
    const size_t start = out->size;
    sentences_of_step(out, path->step, &path->position);
    for (size_t i = start; i < out->size; i++)
        if (out->bytes[i] == '\n')
            out->bytes[i] = ' ';
}

static void write_json_marks(Buffer *out, const char *name, const Mark *marks, size_t count) {
    buffer_format(out, ",\"%s\":[", name);
    for (size_t i = 0; i < count; i++)
        buffer_format(out, "%s{\"cell\":\"%s\",\"digit\":%d}", i == 0 ? "" : ",",
                      names_cell(marks[i].cell).text, marks[i].digit);
    buffer_add_char(out, ']');
}

static void lesson_write_json(Buffer *out, Path *path) {
    Buffer text = {0};
    buffer_add_char(out, '[');
    while (path_advance(path)) {
        const Step *step = path->step;
        const char *quote = step->rating == RATING_BEYOND ? "\"" : "";
        buffer_format(out, "%s{\"technique\":\"%s\",\"rating\":%s%s%s,\"text\":",
                      path->number == 1 ? "" : ",", techniques[step_technique(step)].name, quote,
                      rating_text(step->rating).text, quote);
        text.size = 0;
        lesson_write_text(&text, path);
        escape_json(out, buffer_string(&text));
        write_json_marks(out, "place", &step->placement, step_places(step));
        write_json_marks(out, "eliminate", step->eliminations, step->elimination_count);
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
    buffer_finish_with(out, &text);
}

/* Says why, where the rules alone show it, but never what the right digit is. */
static void write_wrong_entry(Buffer *out, const Board *puzzle, const Board *attempt, CellSet wrong,
                              Cell cell) {
    const Candidates entry = attempt->cells[cell];
    if (!candidates_are_single(entry)) {
        buffer_format(out, "%s is wrong: its digit is not among the marks %s.\n",
                      names_cell(cell).text, names_marks(entry).text);
        return;
    }
    buffer_format(out, "%s is wrong: it cannot be %d", names_cell(cell).text,
                  candidates_digit(entry));
    Cell twin = NO_CELL;
    FOR_EACH_IN (peer, cells_peers(cell))
        if (puzzle->cells[peer] == entry ||
            (attempt->cells[peer] == entry && !cells_have(wrong, peer)))
            twin = peer;
    if (candidates_are_single(puzzle->cells[cell]))
        buffer_format(out, ", as the puzzle gives %d there", candidates_digit(puzzle->cells[cell]));
    else if (twin != NO_CELL)
        buffer_format(out, ", as it sees %s=%d", names_cell(twin).text, candidates_digit(entry));
    buffer_add(out, ".\n");
}

static void answer_wrong(Job *job, const Board *attempt, Answer *answer) {
    const Presentation *how = &job->options->presentation;
    Fact facts[CSV_FACT_COUNT] = {{0}};
    if (answer_is_record(how->format)) {
        names_spaced_cells(&job->text, answer->trouble);
        facts[WRONG] = (Fact){FACT_LIST, buffer_string(&job->text)};
        facts[STEPS] = (Fact){FACT_JSON, how->format == FORMAT_JSON ? "[]" : NULL};
    } else {
        Grid entries;
        board_to_grid(attempt, &entries);
        FOR_EACH_IN (cell, answer->trouble)
            write_wrong_entry(&job->text, answer->puzzle, attempt, answer->trouble, cell);
        if (answer_is_boxed(how->format))
            draw_boxed(&job->text, &(Figure){.puzzle = answer->puzzle,
                                             .grid = &entries,
                                             .trouble = answer->trouble,
                                             .style = how->style});
        answer->prose = buffer_string(&job->text);
    }
    answer->verdict = VERDICT_WRONG;
    job_set_status(job, STATUS_UNANSWERED);
    job_write_facts(job, answer, facts);
}

static void answer_in_csv(Job *job, Path *path, Answer *answer) {
    while (path_advance(path)) {
        char number[sizeof "4294967295"];
        (void)snprintf(number, sizeof number, "%u", path->number);
        const RatingText rating = rating_text(path->step->rating);
        job->text.size = 0;
        lesson_write_text(&job->text, path);
        const Fact facts[CSV_FACT_COUNT] = {
            [STEP] = {FACT_NUMBER, number},
            [TECHNIQUE] = {FACT_TEXT, techniques[step_technique(path->step)].name},
            [RATING] = {FACT_NUMBER, rating.text},
            [TEXT] = {FACT_TEXT, buffer_string(&job->text)},
        };
        job_write_facts(job, answer, facts);
    }
    if (path->number == 0)
        job_write(job, answer);
}

/* A whole explanation stands between the grid that it starts from and the solution. Its steps have
 * grids only if those are asked for, since there may be a hundred. */
static void answer_in_prose(Job *job, Path *path, Answer *answer) {
    const Presentation *how = &job->options->presentation;
    const bool boxed = answer_is_boxed(how->format);
    const Figure figure = {
        .puzzle = answer->puzzle, .grid = &path->position.placed, .style = how->style};
    const bool framed = path->to_the_end && path->position.open_count > 0;
    if (framed && boxed)
        draw_boxed(&job->text, &figure);
    const bool with_grids = path->to_the_end ? how->format == FORMAT_CANDIDATES : boxed;
    page_write_steps(&job->text, path, with_grids ? &how->style : NULL);
    if (framed) {
        buffer_add(&job->text, "Solution:\n");
        (boxed ? draw_boxed : draw_line)(&job->text, &figure);
        buffer_add(&job->text, boxed ? "" : "\n");
    }
    answer->prose = buffer_string(&job->text);
    job_write(job, answer);
}

static void answer_puzzle(Job *job, const Outcome *outcome, Answer *answer) {
    if (!command_require_unique(job, outcome, answer))
        return;
    job->text.size = 0;
    Board start = *answer->puzzle;
    if (job->options->against) {
        const Board *attempt = command_require_attempt(job, answer);
        if (!attempt)
            return;
        answer->trouble = diagnose_attempt(answer->puzzle, outcome, attempt);
        if (cells_any(answer->trouble)) {
            answer_wrong(job, attempt, answer);
            return;
        }
        for (Cell cell = 0; cell < CELL_COUNT; cell++)
            start.cells[cell] &= attempt->cells[cell];
    }

    Path path = {.workspace = job->workspace,
                 .puzzle = answer->puzzle,
                 .solution = &outcome->first,
                 .to_the_end = job->options->command == &command_explain};
    position_start(&path.position, &start);
    if (job->options->presentation.format == FORMAT_CSV) {
        answer_in_csv(job, &path, answer);
    } else if (job->options->presentation.format == FORMAT_JSON) {
        lesson_write_json(&job->text, &path);
        job_write_facts(job, answer, (Fact[]){[STEPS] = {FACT_JSON, buffer_string(&job->text)}});
    } else {
        answer_in_prose(job, &path, answer);
    }
}

#define AGAINST_HELP                                                                  \
    "      --against FILE    start from the player's grid in FILE; if it has wrong\n" \
    "                        entries, point those out instead\n"

const Command command_explain = {
    .name = "explain",
    .help = "  sudoku explain puzzle.txt          every step to the solution, with its reason\n"
            "  sudoku explain -f candidates puzzle.txt      with the marks at each step\n"
            "\n" AGAINST_HELP,
    .subject = SUBJECT_STEPS,
    .fact_names = json_facts,
    .csv_fact_names = csv_facts,
    .reasons = true,
    .prepare = command_prove_all,
    .answer = answer_puzzle,
};

const Command command_hint = {
    .name = "hint",
    .help = "  sudoku hint puzzle.txt             the easiest steps up to the next digit\n"
            "  sudoku hint --against mine.txt puzzle.txt\n"
            "\n" AGAINST_HELP,
    .subject = SUBJECT_STEPS,
    .fact_names = json_facts,
    .csv_fact_names = csv_facts,
    .reasons = true,
    .prepare = command_prove_all,
    .answer = answer_puzzle,
};
