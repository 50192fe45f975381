/* Finned fish and simple coloring. */
#include "explain/sentences/families.h"

static bool is_sashimi(const Step *step, CellSet body) {
    for (UnitSet bases = step->pattern.bases; bases != 0; bases &= bases - 1)
        if (!cells_are_several(cells_in_both(body, cells_of_unit[bits_first(bases)])))
            return true;
    return false;
}

void single_digit_write_finned_fish(Buffer *out, const Step *step, const Position *position) {
    const Digit digit = candidates_first(step->pattern.digits);
    const CellSet body = cells_in_both(cells_without(step->pattern.cells, step->fins),
                                       position_cells_with_digit(position, digit));
    const bool several = cells_are_several(step->fins);
    buffer_add(out, "In ");
    names_list_units(out, step->pattern.bases);
    buffer_format(out, ", the digit %d can go only in ", digit);
    names_list_units(out, step->pattern.covers);
    buffer_format(out, ", but for the fin%s ", several ? "s" : "");
    names_list_cells(out, step->fins, " and ");
    buffer_format(out, "%s. If %s %d, the rest of %s cannot be. If not, the rest of ",
                  is_sashimi(step, body) ? " (a sashimi fish)" : "",
                  several ? "a fin is" : "the fin is", digit,
                  names_unit(units_of_cell[cells_first(step->fins)][UNIT_BOX]).text);
    names_list_units(out, step->pattern.covers);
    buffer_add(out, " cannot be, as in a plain fish. A cell in both loses it either way.");
}

/* Names two cells of the false colour that see each other. */
static void write_wrap(Buffer *out, CellSet colour, const char *which) {
    FOR_EACH_IN (cell, colour) {
        const CellSet peers = cells_in_both(colour, cells_peers(cell));
        if (!cells_any(peers))
            continue;
        buffer_format(out, "%s and %s see each other, so it is not the %s (a colour wrap).",
                      names_cell(cell).text, names_cell(cells_first(peers)).text, which);
        return;
    }
}

void single_digit_write_coloring(Buffer *out, const Step *step) {
    const Digit digit = candidates_first(step->pattern.digits);
    const CellSet first = cells_without(step->pattern.cells, step->second_colour);
    const Cell victim = step->eliminations->cell;
    buffer_format(out,
                  "Where %d has just two places in a row, column or box, give them opposite "
                  "colours. The first colour spreads to ",
                  digit);
    names_list_cells(out, first, " and ");
    buffer_add(out, ", and the second to ");
    names_list_cells(out, step->second_colour, " and ");
    buffer_format(out, ". One colour has %d in all its cells, and the other in none. ", digit);
    if (cells_have(first, victim))
        write_wrap(out, first, "first");
    else if (cells_have(step->second_colour, victim))
        write_wrap(out, step->second_colour, "second");
    else
        buffer_add(out, "A cell that sees both colours cannot have it (a colour trap).");
}
