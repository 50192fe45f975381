#include "logic/techniques/subsets.h"

typedef struct Subset {
    uint16_t chosen, span;
} Subset;

/* Each thing in turn joins every subset of those before it, and the result is kept unless its span
 * is already too wide. To avoid a mispredicted branch, it is written down either way. */
unsigned subsets_find_closed(const uint16_t sets[SIDE], unsigned size,
                             uint16_t closed[MOST_SUBSETS]) {
    unsigned eligible = subsets_eligible(sets, 2, size);
    if (candidates_count((Candidates)eligible) < size)
        return 0;
    Subset narrow[(1 << SIDE) + 1];
    narrow[0] = (Subset){0, 0};
    unsigned count = 1;
    for (; eligible != 0; eligible &= eligible - 1) {
        const unsigned thing = bits_first(eligible);
        for (unsigned i = 0, before = count; i < before; i++) {
            narrow[count] =
                (Subset){(uint16_t)(narrow[i].chosen | 1U << thing), narrow[i].span | sets[thing]};
            count += candidates_count(narrow[count].span) <= size;
        }
    }
    unsigned found = 0;
    for (unsigned i = size; i < count; i++)
        if (candidates_count(narrow[i].chosen) == size && candidates_count(narrow[i].span) == size)
            closed[found++] = narrow[i].chosen;
    return found;
}
