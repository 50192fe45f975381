/* A pivot {x,y} sees two wings, {x,z} and {y,z}. Whichever digit it takes, one wing is z, so z
 * leaves the cells that see both. In an XYZ-wing the pivot may be z itself, and must be seen too.
 */
#include "logic/finder.h"

static bool try_wings(const Query *query, Cell pivot, Cell first, Cell second) {
    const Candidates *marks = query->position->marks.cells;
    const Candidates z = marks[first] & marks[second];
    const Candidates x_and_y = marks[first] ^ marks[second];
    if (!candidates_are_single(z) ||
        marks[pivot] != (query->technique == XY_WING ? x_and_y : x_and_y | z))
        return false;
    Step *step = query->step;
    step_start(step, query->technique, (Pattern){.cells = cells_only(pivot), .digits = z});
    step->wings = cells_in_either(cells_only(first), cells_only(second));
    const CellSet may_be_z = query->technique == XY_WING
                                 ? step->wings
                                 : cells_in_either(step->wings, step->pattern.cells);
    step_eliminate_in(step, query->position, cells_seeing_all(may_be_z), z);
    return finder_report(query);
}

bool wings_find(const Query *query) {
    const unsigned size = techniques[query->technique].size;
    const CellSet pairs = position_cells_with_marks(query->position, 2, 2);
    CellSet with_digit[SIDE] = {{{0}}};
    FOR_EACH_IN (cell, pairs)
        FOR_EACH_DIGIT (digit, query->position->marks.cells[cell])
            cells_add(&with_digit[digit - 1], cell);
    FOR_EACH_IN (pivot, position_cells_with_marks(query->position, size, size)) {
        /* A wing shares one digit with a pivot of two, and both of its own with a pivot of three.
         */
        CellSet sharing_one = {{0}};
        CellSet sharing_two = {{0}};
        for (Candidates left = query->position->marks.cells[pivot]; left != 0;
             left &= (Candidates)(left - 1)) {
            sharing_two = cells_in_either(sharing_two,
                                          cells_in_both(sharing_one, with_digit[bits_first(left)]));
            sharing_one = cells_in_either(sharing_one, with_digit[bits_first(left)]);
        }
        const CellSet fitting = cells_in_both(
            cells_peers(pivot), size == 2 ? cells_without(sharing_one, sharing_two) : sharing_two);
        Cell wings[PEER_COUNT];
        const unsigned count =
            cells_are_several(fitting) ? position_list_peers(pivot, fitting, wings) : 0;
        for (unsigned i = 0; i < count; i++)
            for (unsigned j = i + 1; j < count; j++)
                if (try_wings(query, pivot, wings[i], wings[j]))
                    return true;
    }
    return false;
}
