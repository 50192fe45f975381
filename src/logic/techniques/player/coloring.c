/*
 * Simple coloring. Where a digit has two places in a unit, give them opposite colours, and go on
 * from those as far as such pairs lead. All the cells of one colour then hold the digit, and none
 * of the other. A cell that sees both colours cannot have it (a trap), and a colour that is twice
 * in a unit is the false one (a wrap).
 */
#include "logic/finder.h"

typedef struct Colouring {
    CellSet cells[2], seeing[2]; /* of each colour */
    UnitSet units;               /* whose pairs were used */
} Colouring;

// NOLINTNEXTLINE(misc-no-recursion): no cell is coloured twice
static void spread(Colouring *colouring, const Position *position, Mark mark, unsigned colour) {
    cells_add(&colouring->cells[colour], mark.cell);
    colouring->seeing[colour] = cells_in_either(colouring->seeing[colour], cells_peers(mark.cell));
    for (UnitKind kind = 0; kind < (UnitKind)UNITS_PER_CELL; kind++) {
        const Unit unit = units_of_cell[mark.cell][kind];
        const Places places = position_places(position, unit, mark.digit);
        if (candidates_count(places) != 2)
            continue;
        const Cell other = units_first_cell(unit, places ^ units_place(mark.cell, kind));
        if (cells_have(cells_in_either(colouring->cells[0], colouring->cells[1]), other))
            continue;
        colouring->units |= units_only(unit);
        spread(colouring, position, (Mark){(uint8_t)other, mark.digit}, !colour);
    }
}

static bool report(const Query *query, Pattern pattern, CellSet second_colour, CellSet victims) {
    step_start(query->step, query->technique, pattern);
    query->step->second_colour = second_colour;
    step_eliminate_in(query->step, query->position, victims, pattern.digits);
    return finder_report(query);
}

static bool use(const Query *query, const Colouring *colouring, Pattern pattern) {
    for (unsigned colour = 0; colour < 2; colour++)
        if (cells_any(cells_in_both(colouring->cells[colour], colouring->seeing[colour])) &&
            report(query, pattern, colouring->cells[1], colouring->cells[colour]))
            return true;
    const CellSet seeing_both = cells_in_both(colouring->seeing[0], colouring->seeing[1]);
    return report(query, pattern, colouring->cells[1], cells_without(seeing_both, pattern.cells));
}

bool coloring_find(const Query *query) {
    for (Digit digit = 1; digit <= SIDE; digit++)
        for (CellSet left = position_cells_with_digit(query->position, digit); cells_any(left);) {
            Colouring colouring = {0};
            spread(&colouring, query->position, (Mark){(uint8_t)cells_first(left), digit}, 0);
            const Pattern pattern = {.cells =
                                         cells_in_either(colouring.cells[0], colouring.cells[1]),
                                     .bases = colouring.units,
                                     .digits = candidates_of(digit)};
            if (cells_count(pattern.cells) > 2 && use(query, &colouring, pattern))
                return true;
            left = cells_without(left, pattern.cells);
        }
    return false;
}
