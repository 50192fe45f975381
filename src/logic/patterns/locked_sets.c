/* A naked pair or triple that lies in both a line and a box is called locked, and clears the two in
 * one step. The second of them is the pattern's cover. */
#include "logic/finder.h"

static bool clear_both_units(void *context, const Step *found) {
    const Query *query = context;
    Step *step = query->step;
    assert(found == step);
    const UnitSet other = cells_shared_units(found->pattern.cells) & ~found->pattern.bases;
    const size_t count = step->elimination_count;
    step_eliminate_in(step, query->position,
                      cells_without(cells_in_units(other), cells_in_units(step->pattern.bases)),
                      step->pattern.digits);
    if (step->elimination_count > count) {
        if (other > step->pattern.bases) /* it is also found in its box */
            return false;
        step->pattern.covers = other;
    }
    return finder_report(query);
}

bool locked_sets_find(const Query *query) {
    Query outer = *query;
    Query inner = *query;
    inner.visitor = (Visitor){.visit = clear_both_units, .context = &outer};
    return sets_find_naked(&inner);
}
