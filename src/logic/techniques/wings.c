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
    FOR_EACH_IN (pivot, position_cells_with_marks(query->position, size, size)) {
        Cell wings[PEER_COUNT];
        const unsigned count = position_list_peers(pivot, pairs, wings);
        for (unsigned i = 0; i < count; i++)
            for (unsigned j = i + 1; j < count; j++)
                if (try_wings(query, pivot, wings[i], wings[j]))
                    return true;
    }
    return false;
}
