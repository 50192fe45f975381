/* Requests that no puzzle can meet, as far as that is known. */
#ifndef GENERATE_FEASIBLE_H
#define GENERATE_FEASIBLE_H

#include "generate/request.h"

/* No puzzle is known with a higher rating. */
enum { HIGHEST_KNOWN_RATING = 119 };

typedef enum Obstacle {
    OBSTACLE_NONE,
    OBSTACLE_CLUES,              /* none of the range, under this symmetry */
    OBSTACLE_RATING,             /* no step has a value in the range */
    OBSTACLE_TECHNIQUE,          /* it has no value in the range */
    OBSTACLE_PLAYER_TECHNIQUE,   /* puzzles that need it are rated outside the range */
    OBSTACLE_LADDER,             /* it lacks the technique */
    OBSTACLE_NEVER_HARDEST,      /* an easier technique always applies too */
    OBSTACLE_TOO_FEW_CLUES,      /* for a puzzle of last cells only */
    OBSTACLE_TOO_MANY_CLUES,     /* for a puzzle so hard */
    OBSTACLE_EMPTY_LINES,        /* two in a band or a stack, which could change places */
    OBSTACLE_PATTERN_TOO_SPARSE, /* as those for clues, but of a pattern */
    OBSTACLE_PATTERN_TOO_FULL,
} Obstacle;

/* Each last cell completes a unit, and six of the 27 are completed by the others: one for each band
 * and each stack. */
enum { FEWEST_CLUES_FOR_LAST_CELLS = CELL_COUNT - 21 };

/* For a request without nested chains, where a puzzle rated 9.5+ is known to be in a range only if
 * that has all from 9.5 up: 9.0-12 becomes 9.0 and up, and 10-12 becomes 10-11.9. */
void feasible_round_highest(Request *request);

/* For a request with a range of clues: leaves out the part in which last cells cannot be enough. */
void feasible_narrow_clues(Request *request);

Obstacle feasible_find_obstacle(const Request *request);

unsigned feasible_fewest_clues(Symmetry symmetry);

/* The fewest that a puzzle must have to be as hard as is asked. */
unsigned feasible_fewest_blanks(const Request *request);

/* The blanks of a pattern that are left once all last cells are filled. */
unsigned feasible_count_hard_blanks(CellSet pattern);

/* Finds two rows of a band, or two columns of a stack, that have no clue. */
bool feasible_find_empty_lines(CellSet pattern, Unit lines[2]);

/* Whether a puzzle's hardest step can be worth just this. */
bool feasible_rating(Rating rating, Technique technique);

#endif
