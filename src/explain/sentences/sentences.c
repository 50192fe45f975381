#include "explain/sentences/sentences.h"

void sentences_list_with_marks(Buffer *out, CellSet cells, const Position *position) {
    size_t n = 0;
    FOR_EACH_IN (cell, cells)
        buffer_format(out, "%s%s %s", names_joint(n++, cells_count(cells), " and "),
                      names_cell(cell).text, names_marks(position->marks.cells[cell]).text);
}

static Name base_of(const Step *step) {
    return names_unit(bits_first(step->pattern.bases));
}

static Name digits_of(const Step *step) {
    return names_digits(step->pattern.digits, " and ");
}

void sentences_of_single(Buffer *out, const Step *step) {
    buffer_format(out, "%s=%d ", names_cell(step->placement.cell).text, step->placement.digit);
    if (step_technique(step) == NAKED_SINGLE)
        buffer_add(out, "(only candidate)");
    else
        buffer_format(out, "(%s %s)",
                      step_technique(step) == HIDDEN_SINGLE ? "only place in" : "last in",
                      base_of(step).text);
}

/* "In row 1, the digits 5 and 7 can go only in r1c2 and r1c3" */
static void write_confinement(Buffer *out, const Step *step, const Position *position) {
    CellSet places = {{0}};
    FOR_EACH_IN (cell, step->pattern.cells)
        if (position->marks.cells[cell] & step->pattern.digits)
            cells_add(&places, cell);
    buffer_add(out, "In ");
    names_list_units(out, step->pattern.bases);
    /* Numbers that follow numbers would read as one list. */
    const char *noun = !candidates_are_single(step->pattern.digits) ? "the digits "
                       : bits_count(step->pattern.bases) > 1        ? "the digit "
                                                                    : "";
    buffer_format(out, ", %s%s can go only in ", noun, digits_of(step).text);
    names_list_cells(out, places, " and ");
}

static void write_place_left(Buffer *out, const Step *step, UnitSet units) {
    if (step_places(step))
        buffer_format(out, " That leaves %d one place in %s.", step->placement.digit,
                      names_unit(bits_first(units)).text);
}

static void write_intersection(Buffer *out, const Step *step, const Position *position) {
    const UnitSet cover = step->pattern.covers & cells_shared_units(step->pattern.cells);
    const Name cover_name = names_unit(bits_first(cover));
    write_confinement(out, step, position);
    buffer_format(out, ". They lie in %s, so the rest of %s cannot have %s.", cover_name.text,
                  cover_name.text, digits_of(step).text);
    write_place_left(out, step, step->pattern.covers & ~cover);
}

static void write_naked_set(Buffer *out, const Step *step, const Position *position) {
    buffer_format(out, "In %s, ", base_of(step).text);
    sentences_list_with_marks(out, step->pattern.cells, position);
    buffer_format(out, " need all of %s, so no other cell there can have these.",
                  digits_of(step).text);
}

static void write_hidden_set(Buffer *out, const Step *step, const Position *position) {
    write_confinement(out, step, position);
    buffer_add(out, ", so these cells have no room for other digits.");
    write_place_left(out, step, step->pattern.bases);
}

static void write_fish(Buffer *out, const Step *step, const Position *position) {
    write_confinement(out, step, position);
    buffer_add(out, ". They lie in ");
    names_list_units(out, step->pattern.covers);
    buffer_format(out, ", so each of those gets its %s in one of these cells.",
                  digits_of(step).text);
}

static void write_wing(Buffer *out, const Step *step, const Position *position) {
    const Cell pivot = cells_first(step->pattern.cells);
    const Candidates z = step->pattern.digits;
    buffer_format(out, "%s is %s.", names_cell(pivot).text,
                  names_digits(position->marks.cells[pivot], " or ").text);
    FOR_EACH_IN (wing, step->helpers) {
        const Candidates marks = position->marks.cells[wing];
        buffer_format(out, " If it is %d, then %s %s is %d.",
                      candidates_first(candidates_without(marks, z)), names_cell(wing).text,
                      names_marks(marks).text, candidates_first(z));
    }
    buffer_add(out, " In every case ");
    names_list_cells(out,
                     step_technique(step) == XY_WING
                         ? step->helpers
                         : cells_in_either(step->helpers, step->pattern.cells),
                     " or ");
    buffer_format(out, " is %d, so no cell that sees them all can be.", candidates_first(z));
}

static void write_reason(Buffer *out, const Step *step, const Position *position) {
    const Name cell = names_cell(step->placement.cell);
    switch (step_technique(step)) {
    case LAST_OPEN_CELL:
        buffer_format(out, "%s is the last empty cell of %s, which lacks %s.", cell.text,
                      base_of(step).text, digits_of(step).text);
        break;
    case HIDDEN_SINGLE:
        write_confinement(out, step, position);
        buffer_add_char(out, '.');
        break;
    case NAKED_SINGLE:
        buffer_format(out, "%s has no candidate left but %s.", cell.text, digits_of(step).text);
        break;
    case DIRECT_POINTING:
    case DIRECT_CLAIMING:
    case POINTING:
    case CLAIMING:
        write_intersection(out, step, position);
        break;
    case NAKED_PAIR:
    case NAKED_TRIPLE:
    case NAKED_QUAD:
        write_naked_set(out, step, position);
        break;
    case DIRECT_HIDDEN_PAIR:
    case DIRECT_HIDDEN_TRIPLE:
    case HIDDEN_PAIR:
    case HIDDEN_TRIPLE:
    case HIDDEN_QUAD:
        write_hidden_set(out, step, position);
        break;
    case X_WING:
    case SWORDFISH:
    case JELLYFISH:
        write_fish(out, step, position);
        break;
    case XY_WING:
    case XYZ_WING:
        write_wing(out, step, position);
        break;
    case UNIQUE_RECTANGLE:
    case UNIQUE_LOOP:
    case BUG:
        sentences_of_uniqueness(out, step, position);
        break;
    case ALIGNED_PAIR:
    case ALIGNED_TRIPLE:
        sentences_of_aligned(out, step, position);
        break;
    case GUESS:
        buffer_format(out,
                      "None of the techniques applies, so this is a guess. %s is %s, and trial and "
                      "error shows which.",
                      cell.text, names_digits(step->pattern.digits, " or ").text);
        break;
    default:
        sentences_of_chain(out, step->proof);
    }
}

/* Digits that leave the same cells are named together. */
static void write_eliminations(Buffer *out, const Step *step) {
    CellSet losers[SIDE + 1] = {{{0}}};
    Candidates unnamed = NO_CANDIDATES;
    for (const Mark *mark = step->eliminations; mark < step->eliminations + step->elimination_count;
         mark++) {
        cells_add(&losers[mark->digit], mark->cell);
        unnamed |= candidates_of(mark->digit);
    }
    for (const char *lead = " Remove "; unnamed != NO_CANDIDATES; lead = "; ") {
        const CellSet *cells = &losers[candidates_first(unnamed)];
        Candidates digits = NO_CANDIDATES;
        FOR_EACH_DIGIT (digit, unnamed)
            if (memcmp(&losers[digit], cells, sizeof *cells) == 0)
                digits |= candidates_of(digit);
        buffer_format(out, "%s%s from ", lead, names_digits(digits, " and ").text);
        names_list_cells(out, *cells, " and ");
        unnamed = candidates_without(unnamed, digits);
    }
    buffer_add_char(out, '.');
}

void sentences_of_step(Buffer *out, const Step *step, const Position *position) {
    write_reason(out, step, position);
    if (step_places(step))
        buffer_format(out, " So %s is %d.", names_cell(step->placement.cell).text,
                      step->placement.digit);
    else
        write_eliminations(out, step);
}
