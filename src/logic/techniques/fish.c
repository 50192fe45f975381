/* X-wing, swordfish and jellyfish. If n rows have a digit only in n columns, they supply it to all
 * those columns, and it leaves the rest of them. Likewise with rows and columns exchanged. */
#include "logic/finder.h"
#include "logic/techniques/subsets.h"

/* For each digit, its places in nine parallel lines, and the lines that could be part of a fish. */
typedef struct FishLines {
    Unit first, first_across;
    Places places[SIDE][SIDE];
    Places eligible[SIDE];
} FishLines;

static void survey_lines(const Query *query, unsigned size, FishLines *lines) {
    /* If five rows lack the digit, a swordfish in three leaves an X-wing in two columns. */
    const unsigned fewest_lines = query->skips.larger_sets ? 2 * size : size;
    for (unsigned index = 0; index < SIDE; index++) {
        for (unsigned line = 0; line < SIDE; line++)
            lines->places[index][line] = query->position->places[lines->first + line][index];
        const bool has_room =
            candidates_count(subsets_eligible(lines->places[index], 1, SIDE)) >= fewest_lines;
        lines->eligible[index] = has_room ? subsets_eligible(lines->places[index], 2, size) : 0;
    }
}

static bool try_fish(const Query *query, const FishLines *lines, Places chosen, Digit digit) {
    const Places across = subsets_span(lines->places[digit - 1], chosen);
    if (candidates_count(across) != techniques[query->technique].size)
        return false;
    const UnitSet bases = (UnitSet)chosen << lines->first;
    const UnitSet covers = (UnitSet)across << lines->first_across;
    const CellSet crossings = cells_in_both(cells_in_units(bases), cells_in_units(covers));
    step_start(
        query->step, query->technique,
        (Pattern){
            .cells = crossings, .bases = bases, .covers = covers, .digits = candidates_of(digit)});
    step_eliminate_in(query->step, query->position,
                      cells_without(cells_in_units(covers), crossings), candidates_of(digit));
    return finder_report(query);
}

static bool scan(const Query *query, Unit first, Unit first_across) {
    const unsigned size = techniques[query->technique].size;
    FishLines lines = {.first = first, .first_across = first_across};
    survey_lines(query, size, &lines);
    const Places any_eligible = subsets_span(lines.eligible, ALL_CANDIDATES);
    FOR_EACH_SUBSET (chosen, any_eligible, size)
        for (Digit digit = 1; digit <= SIDE; digit++)
            if ((chosen & ~lines.eligible[digit - 1]) == 0 &&
                try_fish(query, &lines, chosen, digit))
                return true;
    return false;
}

bool fish_find(const Query *query) {
    return scan(query, FIRST_COLUMN, FIRST_ROW) || scan(query, FIRST_ROW, FIRST_COLUMN);
}
