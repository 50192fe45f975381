/* No deduction: a digit taken from the solution, in the cells with the fewest marks first. */
#include "logic/finder.h"

bool guess_find(const Query *query) {
    const Position *position = query->position;
    for (unsigned marks = 2; marks <= SIDE && query->solution; marks++)
        FOR_EACH_IN (cell, position_cells_with_marks(position, marks, marks)) {
            step_start(query->step, query->technique,
                       (Pattern){.cells = cells_only(cell), .digits = position->marks.cells[cell]});
            step_place(query->step, cell, query->solution->digits[cell]);
            if (finder_report(query))
                return true;
        }
    return false;
}
