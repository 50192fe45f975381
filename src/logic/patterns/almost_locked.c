/*
 * An almost locked set is n cells of a unit with n + 1 digits among them. It goes without just one,
 * so if it lacks any digit, it holds all the others. Two sets are linked by a digit if all its
 * places in one see all its places in the other, for then they cannot both hold it.
 *
 * ALS-XZ: A and B are linked by x. One lacks x, so a digit z of both is in A or in B. If they are
 * linked by two digits, each set lacks one of those and holds everything else.
 * ALS-XY-wing: a middle set is linked to A by x and to B by y. It holds x or y, so A lacks x or B
 * lacks y, and again z is in A or in B.
 */
#include "logic/patterns/pattern_memory.h"
#include "logic/techniques/subsets.h"

typedef struct SetSearch {
    const Query *query;
    CellSet with_digit[SIDE];
    AlmostLocked *sets;
    unsigned count;
} SetSearch;

static void add_set(SetSearch *search, CellSet cells, Candidates digits) {
    AlmostLocked *set = &search->sets[search->count++];
    *set = (AlmostLocked){.cells = cells, .digits = digits};
    FOR_EACH_DIGIT (digit, digits) {
        const CellSet with_digit = search->with_digit[digit - 1];
        set->seen[digit - 1] =
            cells_in_both(cells_seeing_all(cells_in_both(cells, with_digit)), with_digit);
    }
}

/* Smallest first. A set that lies in several units is listed for the first of them. */
static void list_sets(SetSearch *search) {
    for (unsigned size = 1; size < SIDE; size++)
        for (Unit unit = 0; unit < UNIT_COUNT; unit++) {
            Candidates marks[SIDE];
            subsets_list_marks(search->query->position, unit, marks);
            const Places eligible = subsets_eligible(marks, 2, size + 1);
            FOR_EACH_SUBSET (places, eligible, size) {
                const Candidates digits = subsets_span(marks, places);
                if (candidates_count(digits) == size + 1 && search->count < MOST_ALMOST_LOCKED &&
                    bits_first(cells_shared_units(cells_at(unit, places))) == unit)
                    add_set(search, cells_at(unit, places), digits);
            }
        }
}

static Candidates linking_digits(const SetSearch *search, const AlmostLocked *a,
                                 const AlmostLocked *b) {
    Candidates links = NO_CANDIDATES;
    for (unsigned shared = a->digits & b->digits; shared != 0; shared &= shared - 1) {
        const unsigned index = bits_first(shared);
        const CellSet in_b = cells_in_both(b->cells, search->with_digit[index]);
        if (!cells_any(cells_without(in_b, a->seen[index])))
            links |= (Candidates)(1U << index);
    }
    return links;
}

/* Those of the digits that some cell loses, whichever of the two sets holds them. */
static Candidates find_useful(const AlmostLocked *a, const AlmostLocked *b, Candidates digits) {
    Candidates useful = NO_CANDIDATES;
    for (unsigned shared = a->digits & b->digits & digits; shared != 0; shared &= shared - 1) {
        const unsigned index = bits_first(shared);
        if (cells_any(cells_in_both(a->seen[index], b->seen[index])))
            useful |= (Candidates)(1U << index);
    }
    return useful;
}

/* The first set or the last holds each digit of `in_either`. Each holds all it has of `in_each`. */
static bool report(const Query *query, const Sets *sets, const AlmostLocked *first,
                   const AlmostLocked *last, Candidates in_either, Candidates in_each) {
    Step *step = query->step;
    step_start(step, query->technique, (Pattern){0});
    step->sets = *sets;
    for (unsigned i = 0; i < sets->count; i++)
        step->pattern.cells = cells_in_either(step->pattern.cells, sets->cells[i]);
    FOR_EACH_DIGIT (digit, in_either | in_each) {
        const CellSet a = first->seen[digit - 1];
        const CellSet b = last->seen[digit - 1];
        const Candidates digits = candidates_of(digit);
        step_eliminate_in(step, query->position,
                          digits & in_each ? cells_in_either(a, b) : cells_in_both(a, b), digits);
    }
    return finder_report(query);
}

static bool try_pair(const SetSearch *search, const AlmostLocked *a, const AlmostLocked *b) {
    const Candidates links = linking_digits(search, a, b);
    const Sets sets = {2, {a->cells, b->cells}, {links}};
    if (candidates_count(links) == 2)
        return report(search->query, &sets, a, b, links,
                      candidates_without(a->digits | b->digits, links));
    const Candidates z =
        candidates_are_single(links) ? find_useful(a, b, (Candidates)~links) : NO_CANDIDATES;
    return z != NO_CANDIDATES && report(search->query, &sets, a, b, z, NO_CANDIDATES);
}

static bool try_middle(const SetSearch *search, const AlmostLocked *middle) {
    struct {
        uint16_t set;
        Candidates link;
    } arms[2 * MOST_ALMOST_LOCKED];
    unsigned count = 0;
    for (unsigned n = 0; n < search->count; n++) {
        /* With three links, the two sets would have no filling. */
        Candidates links = linking_digits(search, middle, &search->sets[n]);
        for (unsigned i = 0; i < 2 && links != NO_CANDIDATES; i++) {
            arms[count].set = (uint16_t)n;
            arms[count].link = candidates_lowest(links);
            links ^= arms[count++].link;
        }
    }
    for (unsigned i = 0; i < count; i++)
        for (unsigned j = i + 1; j < count; j++) {
            const AlmostLocked *a = &search->sets[arms[i].set];
            const AlmostLocked *b = &search->sets[arms[j].set];
            const Candidates x = arms[i].link;
            const Candidates y = arms[j].link;
            if (x == y || a == b)
                continue;
            const Candidates z = find_useful(a, b, (Candidates) ~(x | y));
            if (z != NO_CANDIDATES &&
                report(search->query, &(Sets){3, {a->cells, middle->cells, b->cells}, {x, y}}, a, b,
                       z, NO_CANDIDATES))
                return true;
        }
    return false;
}

bool almost_locked_find(const Query *query) {
    SetSearch search = {.query = query, .sets = query->patterns->sets};
    for (Digit digit = 1; digit <= SIDE; digit++)
        search.with_digit[digit - 1] = position_cells_with_digit(query->position, digit);
    list_sets(&search);
    for (const AlmostLocked *set = search.sets; set < search.sets + search.count; set++) {
        if (query->technique == ALS_XY_WING && try_middle(&search, set))
            return true;
        for (const AlmostLocked *other = search.sets; other < set && query->technique == ALS_XZ;
             other++)
            if (try_pair(&search, other, set))
                return true;
    }
    return false;
}
