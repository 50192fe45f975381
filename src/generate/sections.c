#include "generate/sections.h"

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

bool sections_claim_solution(GridSet *used, const Grid *solution) {
    const PackedGrid packed = grid_set_pack(solution);
    return grid_set_add(used, &packed);
}
