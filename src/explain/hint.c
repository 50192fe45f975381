#include "explain/hint.h"

#include "board/names.h"
#include "explain/facts.h"
#include "explain/page.h"
#include "solve/grade.h"

void hint_start(Hint *hint, const Outcome *outcome) {
    assert(outcome->solutions == 1);
    Board start = *hint->path.puzzle;
    if (hint->attempt) {
        hint->wrong = grade_attempt(&start, outcome, hint->attempt).wrong;
        for (Cell cell = 0; cell < CELL_COUNT; cell++)
            start.cells[cell] &= hint->attempt->cells[cell];
    }
    if (!cells_any(hint->wrong))
        position_start(&hint->path.position, &start);
}

static bool next_step(void *context, Fact *facts) {
    Hint *hint = context;
    if (cells_any(hint->wrong) || !path_advance(&hint->path))
        return false;
    facts_of_step(&hint->path, &hint->text, facts);
    return true;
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

static void write_wrong_entries(Buffer *out, const Hint *hint, Layout layout, Style style) {
    const Board *puzzle = hint->path.puzzle;
    FOR_EACH_IN (cell, hint->wrong)
        write_wrong_entry(out, puzzle, hint->attempt, hint->wrong, cell);
    Grid entries;
    board_to_grid(hint->attempt, &entries);
    if (layout_is_boxed(layout))
        draw_boxed(out, &(Figure){puzzle, &entries, .trouble = hint->wrong, .style = style});
}

/* A whole explanation stands between the grid that it starts from and the solution. Its steps have
 * grids only if those are asked for, since there may be a hundred. */
static void write_steps(Buffer *out, Path *path, Layout layout, Style style) {
    const bool boxed = layout_is_boxed(layout);
    const Figure figure = {.puzzle = path->puzzle, .grid = &path->position.placed, .style = style};
    const bool framed = path->to_the_end && path->position.open_count > 0;
    if (framed && boxed)
        draw_boxed(out, &figure);
    const bool with_grids = path->to_the_end ? layout == LAYOUT_CANDIDATES : boxed;
    page_write_steps(out, path, with_grids ? &style : NULL);
    if (framed) {
        buffer_add(out, "Solution:\n");
        (boxed ? draw_boxed : draw_line)(out, &figure);
        buffer_add(out, boxed ? "" : "\n");
    }
}

static void write_prose(void *context, Buffer *out, Layout layout, Style style) {
    Hint *hint = context;
    if (cells_any(hint->wrong))
        write_wrong_entries(out, hint, layout, style);
    else
        write_steps(out, &hint->path, layout, style);
}

Parts hint_parts(Hint *hint) {
    return (Parts){next_step, write_prose, hint};
}
