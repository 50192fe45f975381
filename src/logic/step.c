#include "logic/step.h"

void step_start(Step *step, Technique technique, Pattern pattern) {
    step->rating = techniques[technique].lowest;
    step->pattern = pattern;
    step->pattern.technique = (uint8_t)technique;
    step->placement = (Mark){0, NO_DIGIT};
    step->elimination_count = 0;
    step->helpers = (CellSet){{0}};
    step->proof = NULL;
}

void step_eliminate(Step *step, const Position *position, Cell cell, Candidates digits) {
    FOR_EACH_DIGIT (digit, position->marks.cells[cell] & digits)
        step->eliminations[step->elimination_count++] = (Mark){(uint8_t)cell, digit};
}

void step_eliminate_in(Step *step, const Position *position, CellSet cells, Candidates digits) {
    FOR_EACH_IN (cell, cells)
        step_eliminate(step, position, cell, digits);
}

void step_apply(const Step *step, Position *position) {
    assert(step_places(step) || step->elimination_count > 0);
    for (size_t i = 0; i < step->elimination_count; i++)
        position_eliminate(position, step->eliminations[i].cell, step->eliminations[i].digit);
    if (step_places(step))
        position_place(position, step->placement.cell, step->placement.digit);
}
