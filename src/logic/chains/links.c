#include "logic/chains/links.h"

#include <string.h>

unsigned links_find_strong(const Links *links, const Position *position, Mark mark,
                           Link strong[MOST_STRONG_LINKS]) {
    unsigned count = 0;
    const Candidates others =
        candidates_without(position->marks.cells[mark.cell], candidates_of(mark.digit));
    if (candidates_are_single(others))
        strong[count++] =
            (Link){claim_opposite(links_denial(links, mark.cell, candidates_first(others))),
                   REASON_LAST_MARK};
    for (unsigned i = 0; i < UNITS_PER_CELL; i++) {
        const UnitKind kind = box_row_column[i];
        const Unit unit = units_of_cell[mark.cell][kind];
        const Places left =
            position_places(position, unit, mark.digit) & (Places)~units_place(mark.cell, kind);
        if (candidates_count(left) == 1)
            strong[count++] = (Link){
                claim_opposite(links_denial(links, units_first_cell(unit, left), mark.digit)),
                (Reason)unit};
    }
    return count;
}

static void find_weak(const Links *links, MarkLinks *of) {
    const Mark mark = of->mark;
    of->weak_count = 0;
    FOR_EACH_DIGIT (digit, candidates_without(links->position->marks.cells[mark.cell],
                                              candidates_of(mark.digit)))
        of->weak[of->weak_count++] = links_denial(links, mark.cell, digit);
    of->weak_in_cell = of->weak_count;
    Cell peers[PEER_COUNT];
    const unsigned count = position_list_peers(mark.cell, links->with_digit[mark.digit - 1], peers);
    for (unsigned i = 0; i < count; i++)
        of->weak[of->weak_count++] = links_denial(links, peers[i], mark.digit);
}

void links_build(Links *links, const Position *position) {
    memset(links->with_digit, 0, sizeof links->with_digit);
    size_t count = 0;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        FOR_EACH_DIGIT (digit, position->marks.cells[cell]) {
            cells_add(&links->with_digit[digit - 1], cell);
            links->denials[cell][digit - 1] = (Claim)(2 * count);
            links->of[count++].mark = (Mark){(uint8_t)cell, digit};
        }
    links->position = position;
    links->claim_count = 2 * count;
    for (MarkLinks *of = links->of; of < links->of + count; of++) {
        find_weak(links, of);
        of->strong_count = (uint8_t)links_find_strong(links, position, of->mark, of->strong);
    }
}
