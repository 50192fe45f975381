#include "generate/sections.h"

#include <stdlib.h>

/* A level has 2^56 trials to itself. */
enum { LEVEL_SHIFT = 56 };

Sections sections_of_request(const Request *request, uint64_t count) {
    return (Sections){{{*request, count, 0}}, 1, count};
}

/* Each range has counts that every symmetry allows, and in which its level is not rare. */
void sections_choose_clues(Request *request, Level level) {
    static const unsigned ranges[LEVEL_COUNT][2] = {
        [LEVEL_EASY] = {36, 41},
        [LEVEL_MEDIUM] = {32, 35},
        [LEVEL_HARD] = {29, 31},
        [LEVEL_EXPERT] = {26, 28},
        [LEVEL_EXTREME] = {FEWEST_CLUES, 28},
    };
    assert(level < LEVEL_COUNT);
    request->fewest_clues = ranges[level][0];
    request->most_clues = ranges[level][1];
}

bool sections_add(Sections *sections, Level level, const Request *request, uint64_t count) {
    assert(level < LEVEL_COUNT && count > 0);
    const Section section = {*request, count, (uint64_t)(level + 1) << LEVEL_SHIFT};
    for (size_t i = 0; i < sections->count; i++)
        if (sections->list[i].first_trial == section.first_trial)
            return false;
    size_t place = sections->count++;
    for (; place > 0 && sections->list[place - 1].first_trial > section.first_trial; place--)
        sections->list[place] = sections->list[place - 1];
    sections->list[place] = section;
    const uint64_t room = UINT64_MAX - sections->puzzle_count;
    sections->puzzle_count += count < room ? count : room;
    return true;
}

const Section *sections_find_by_trial(const Sections *sections, uint64_t trial) {
    assert(sections->count > 0 && trial >= sections->list[0].first_trial);
    const Section *section = &sections->list[sections->count - 1];
    while (section->first_trial > trial)
        section--;
    return section;
}

const Section *sections_find_unfinished(const Sections *sections, uint64_t made) {
    for (size_t i = 0; i < sections->count; i++)
        if (sections_missing(sections, &sections->list[i], made) > 0)
            return &sections->list[i];
    return NULL;
}

uint64_t sections_missing(const Sections *sections, const Section *section, uint64_t made) {
    for (const Section *earlier = sections->list; earlier < section; earlier++)
        made -= earlier->count < made ? earlier->count : made;
    return made < section->count ? section->count - made : 0;
}

/* Never 0, which marks a free slot. Should two grids get the same, one is passed over needlessly,
 * and no more harm is done. */
static uint64_t fingerprint_of(const Grid *solution) {
    uint64_t print = 0;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        print = random_stream(print, solution->digits[cell]).state;
    return print > 0 ? print : 1;
}

static bool insert(UsedSolutions *used, uint64_t print) {
    size_t slot = (size_t)(print % used->capacity);
    for (; used->slots[slot] != 0; slot = (slot + 1) % used->capacity)
        if (used->slots[slot] == print)
            return false;
    used->slots[slot] = print;
    used->count++;
    return true;
}

static void grow(UsedSolutions *used) {
    UsedSolutions larger = {.capacity = 4 * used->count + 64};
    larger.slots = calloc(larger.capacity, sizeof *larger.slots);
    larger.failed = !larger.slots;
    for (size_t slot = 0; slot < used->capacity && !larger.failed; slot++)
        if (used->slots[slot] != 0)
            (void)insert(&larger, used->slots[slot]);
    sections_free_solutions(used);
    *used = larger;
}

bool sections_claim_solution(UsedSolutions *used, const Grid *solution) {
    if (!used->failed && 2 * used->count >= used->capacity)
        grow(used);
    return !used->failed && insert(used, fingerprint_of(solution));
}

void sections_free_solutions(UsedSolutions *used) {
    free(used->slots);
    *used = (UsedSolutions){0};
}
