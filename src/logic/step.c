#include "logic/step.h"

void step_eliminate(Step *step, const Position *position, Cell cell, Candidates digits) {
    FOR_EACH_DIGIT (digit, position->marks.cells[cell] & digits) {
        assert(step->elimination_count < PENCIL_MARK_COUNT);
        step->eliminations[step->elimination_count++] = (Mark){(uint8_t)cell, digit};
    }
}

void step_eliminate_in(Step *step, const Position *position, CellSet cells, Candidates digits) {
    FOR_EACH_IN (cell, cells)
        step_eliminate(step, position, cell, digits);
}

CellSet step_cells(const Step *step) {
    const Family family = step_family(step);
    if (family == FAMILY_WING)
        return cells_in_either(step->pattern.cells, step->wings);
    if (family == FAMILY_ALIGNED)
        return cells_in_either(step->pattern.cells, step->excluders);
    if (family == FAMILY_UNIQUE_LOOP || family == FAMILY_BUG)
        return cells_in_either(step->pattern.cells, step->uniqueness.set_cells);
    return step->pattern.cells;
}

size_t step_size(const Step *step) {
    if (step_family(step) == FAMILY_CHAIN)
        return step->chain.length;
    return step_family(step) == FAMILY_ALTERNATING ? step->alternating.length
                                                   : cells_count(step_cells(step));
}

bool step_agrees_with(const Step *step, const Grid *solution) {
    for (size_t i = 0; i < step->elimination_count; i++)
        if (solution->digits[step->eliminations[i].cell] == step->eliminations[i].digit)
            return false;
    return !step_places(step) || solution->digits[step->placement.cell] == step->placement.digit;
}

void step_apply(const Step *step, Position *position) {
    assert(step_places(step) || step->elimination_count > 0);
    for (size_t i = 0; i < step->elimination_count; i++)
        position_eliminate(position, step->eliminations[i].cell, step->eliminations[i].digit);
    if (step_places(step))
        position_place(position, step->placement.cell, step->placement.digit);
}
