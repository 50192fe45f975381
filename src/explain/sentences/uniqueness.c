/* Unique rectangles and loops, and the BUG. */
#include "explain/sentences/families.h"

static CellSet cells_with_extras(const Step *step) {
    CellSet cells = {{0}};
    FOR_EACH_IN (cell, step->pattern.cells)
        if (step->uniqueness.extras.cells[cell] != NO_CANDIDATES)
            cells_add(&cells, cell);
    return cells;
}

/* "r1c2 is 3 or 4, or r1c5 is 4" */
static void write_extras(Buffer *out, const Step *step) {
    const char *joint = "";
    FOR_EACH_IN (cell, cells_with_extras(step)) {
        buffer_format(out, "%s%s is %s", joint, names_cell(cell).text,
                      names_digits(step->uniqueness.extras.cells[cell], " or ").text);
        joint = ", or ";
    }
}

static void write_danger(Buffer *out, const Step *step) {
    if (step_family(step) == FAMILY_BUG) {
        buffer_add(out, "Unless ");
        write_extras(out, step);
        buffer_add(out, ", every empty cell is left with two candidates, and each candidate with "
                        "two places in its row, column and box. "
                        "Any solution would then have a twin, with the other candidate in each "
                        "cell. The puzzle has only one, so ");
    } else {
        buffer_add(out, "If ");
        names_list_cells(out, step->pattern.cells, " and ");
        buffer_format(out,
                      " held only %s, those digits could change places and give a second solution. "
                      "The puzzle has only one, so ",
                      names_digits(step->pattern.digits, " and ").text);
    }
    write_extras(out, step);
    buffer_add_char(out, '.');
}

static void write_use_in_unit(Buffer *out, const Step *step, const Position *position) {
    const Name unit = names_unit(bits_first(step->pattern.bases));
    const Name digits = names_digits(step->uniqueness.set_digits, " and ");
    if (step->uniqueness.type == WITH_LOCKED_DIGIT) {
        buffer_format(
            out, " In %s, %s can go only in those two cells, so the other of them is %s (type 4).",
            unit.text, digits.text, digits.text);
    } else if (step->uniqueness.type == WITH_NAKED_SET) {
        buffer_add(out, " Whichever cell it is, with ");
        names_list_with_marks(out, step->uniqueness.set_cells, &position->marks);
        buffer_format(out, ", uses up all of %s, so the rest of %s cannot have these (type 3).",
                      digits.text, unit.text);
        if (step->pattern.covers != 0)
            buffer_format(out, " Nor can the rest of %s.",
                          names_unit(bits_first(step->pattern.covers)).text);
    } else {
        buffer_format(out, " In %s, the digits %s can go only in those two cells and in ",
                      unit.text, digits.text);
        names_list_cells(out, step->uniqueness.set_cells, " and ");
        buffer_add(out, ". One of the two cannot take any of them, so they need all the other "
                        "cells, which have no room for more (type 3).");
    }
}

/* Type 6, and the hidden rectangle: a mark that would leave the corners nothing but the pair. */
static void write_use_in_lines(Buffer *out, const Step *step) {
    const UnitSet lines = step->pattern.bases;
    const Digit locked = candidates_first(step->uniqueness.set_digits);
    const Digit other =
        candidates_first(candidates_without(step->pattern.digits, step->uniqueness.set_digits));
    buffer_format(out, " In %s and %s, the digit %d can go only in the rectangle. ",
                  names_unit(bits_first(lines)).text,
                  names_unit(bits_first(lines & (lines - 1))).text, locked);
    if (step->uniqueness.type == WITH_X_WING) {
        buffer_add(out, "If it were in ");
        names_list_cells(out, cells_with_extras(step), " or ");
        buffer_format(out, ", it would be in both, and the other two corners would be %d (type 6).",
                      other);
        return;
    }
    const Cell corner = step->eliminations->cell;
    const CellSet beside = cells_in_both(step->pattern.cells, cells_peers(corner));
    const CellSet opposite =
        cells_without(step->pattern.cells, cells_in_either(beside, cells_only(corner)));
    buffer_format(out, "If %s were %d, then ", names_cell(corner).text, other);
    names_list_cells(out, beside, " and ");
    buffer_format(out, " would be %d and %s would be %d, which is just that pattern.", locked,
                  names_cell(cells_first(opposite)).text, other);
}

static bool lacks_part_of_pair(const Step *step, const Position *position) {
    FOR_EACH_IN (cell, step->pattern.cells)
        if (candidates_without(step->pattern.digits, position->marks.cells[cell]) != NO_CANDIDATES)
            return step_family(step) == FAMILY_UNIQUE_LOOP;
    return false;
}

void uniqueness_write_reason(Buffer *out, const Step *step, const Position *position) {
    const UniquenessType type = step->uniqueness.type;
    write_danger(out, step);
    if (type == ONE_EXTRA_DIGIT || type == ONE_DIGIT_APART)
        buffer_format(out, " No cell that sees them all can be %d (type %d).",
                      step->eliminations->digit, type == ONE_EXTRA_DIGIT ? 2 : 5);
    else if (type == ONE_EXTRA_CORNER)
        buffer_add(out, " It is the only corner with another candidate (type 1).");
    else if (type == WITH_X_WING || type == HIDDEN_CORNER)
        write_use_in_lines(out, step);
    else if (type != ONE_EXTRA_CELL)
        write_use_in_unit(out, step, position);
    if (lacks_part_of_pair(step, position))
        buffer_format(out,
                      " A corner has already lost %s, but no clue forbids that digit there, "
                      "so the argument stands.",
                      names_digits(step->pattern.digits, " or ").text);
}
