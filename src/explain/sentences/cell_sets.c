/* Sue de Coq and almost locked sets. */
#include "explain/sentences/families.h"

void cell_sets_write_sue_de_coq(Buffer *out, const Step *step, const Position *position) {
    const CellSet *cells = step->sets.cells;
    const Name line = names_unit(bits_first(step->pattern.bases));
    const Name box = names_unit(bits_first(step->pattern.covers));
    const Candidates of_line = position_marks_in(position, cells[1]);
    const Candidates of_box = position_marks_in(position, cells[2]);
    const Candidates of_neither =
        candidates_without(position_marks_in(position, cells[0]), of_line | of_box);
    buffer_format(out, "Where %s crosses %s, take ", line.text, box.text);
    names_list_with_marks(out, cells[0], &position->marks);
    buffer_format(out, ". From %s add ", line.text);
    names_list_with_marks(out, cells[1], &position->marks);
    buffer_format(out, ", and from %s add ", box.text);
    names_list_with_marks(out, cells[2], &position->marks);
    buffer_format(out, ". These %u cells have room for %s once each in %s",
                  cells_count(step->pattern.cells), names_digits(of_line, " and ").text, line.text);
    buffer_format(out, "%s for %s once each in %s", of_neither ? "," : ", and",
                  names_digits(of_box, " and ").text, box.text);
    if (of_neither != NO_CANDIDATES)
        buffer_format(out, ", and for %s once%s where those cross",
                      names_digits(of_neither, " and ").text,
                      candidates_are_single(of_neither) ? "" : " each");
    buffer_format(out,
                  ". That is just %u digits, so each is needed in its unit, and no other cell "
                  "there can have it.",
                  cells_count(step->pattern.cells));
}

static void write_sets(Buffer *out, const Sets *sets, const Position *position) {
    for (unsigned i = 0; i < sets->count; i++) {
        buffer_format(out, "Set %c is ", 'A' + i);
        names_list_with_marks(out, sets->cells[i], &position->marks);
        if (cells_are_several(sets->cells[i]))
            buffer_format(out, ", in %s",
                          names_unit(bits_first(cells_shared_units(sets->cells[i]))).text);
        buffer_add(out, ". ");
    }
    buffer_add(out, "Each has one digit more than it has cells, so it goes without just one.\n");
}

static void write_link(Buffer *out, Candidates link, int first) {
    FOR_EACH_DIGIT (digit, link)
        buffer_format(out, "Every %d in %c sees every %d in %c, so they cannot both have it.\n",
                      digit, first, digit, first + 1);
}

void cell_sets_write_almost_locked(Buffer *out, const Step *step, const Position *position) {
    const Sets *sets = &step->sets;
    const Digit x = candidates_first(sets->links[0]);
    write_sets(out, sets, position);
    write_link(out, sets->links[0], 'A');
    write_link(out, sets->links[1], 'B');
    if (!candidates_are_single(sets->links[0])) {
        buffer_add(out, "So each set goes without one of these two, and has the other and all its "
                        "remaining digits (doubly linked). No cell can have a linking digit if it "
                        "sees all its places in both sets, or another digit if it sees all its "
                        "places in one.");
        return;
    }
    if (sets->count == 3)
        buffer_format(out, "B has %d or %d, so A goes without %d or C without %d", x,
                      candidates_first(sets->links[1]), x, candidates_first(sets->links[1]));
    else
        buffer_format(out, "One of them goes without %d", x);
    buffer_add(out, ", and that set has all its other digits.");
    Candidates removed = NO_CANDIDATES;
    for (size_t i = 0; i < step->elimination_count; i++)
        removed |= candidates_of(step->eliminations[i].digit);
    const CellSet ends = cells_in_either(sets->cells[0], sets->cells[sets->count - 1]);
    FOR_EACH_DIGIT (z, removed) {
        buffer_format(out, " So %d is in ", z);
        names_list_cells(out, cells_in_both(ends, position_cells_with_digit(position, z)), " or ");
        buffer_add(out, ", and no cell that sees them all can have it.");
    }
}
