/*
 * The sections of a book: so many puzzles of each level, from the easiest up. Each level has its
 * own range of trial numbers, so a section does not change when another one does.
 */
#ifndef GENERATE_SECTIONS_H
#define GENERATE_SECTIONS_H

#include "board/grid_set.h"
#include "generate/request.h"

typedef struct Section {
    Request request;
    uint64_t count;
    uint64_t first_trial;
} Section;

/* A zeroed struct has none. */
typedef struct Sections {
    Section list[LEVEL_COUNT];
    size_t count;
    uint64_t puzzle_count;
} Sections;

/* One section, whose trials are numbered from 0. */
Sections sections_of_request(const Request *request, uint64_t count);

/* Gives a request the clues that suit its level in a book: the easier, the more. */
void sections_choose_clues(Request *request, Level level);

/* `request` is for that level. False if the level has a section already. */
bool sections_add(Sections *sections, Level level, const Request *request, uint64_t count);

const Section *sections_find_by_trial(const Sections *sections, uint64_t trial);

/* The section to work on once `made` puzzles are there, or NULL if that is all of them. */
const Section *sections_find_unfinished(const Sections *sections, uint64_t made);

/* How many puzzles a section still lacks then. */
uint64_t sections_missing(const Sections *sections, const Section *section, uint64_t made);

/* Adds to the solutions that a book has so far. False if this one must not be used, since it is
 * among them or the set has failed. */
bool sections_claim_solution(GridSet *used, const Grid *solution);

#endif
