/* The chains that are listed, against all that follows from each supposition. */
#include "support/listing.h"

/* All that follows from a supposition, as the marks that it places and removes. */
typedef struct Closure {
    const Board *marks;
    bool other_digits, crossing_out;
    Effects follows;
} Closure;

static void follow(Closure *closure, Cell cell, Digit digit, bool is_true);

/* A false mark may leave just one of the digits in these cells. */
// NOLINTNEXTLINE(misc-no-recursion): no claim is followed twice
static void follow_last(Closure *closure, Mark gone, CellSet among, Candidates digits) {
    Mark last = {0};
    unsigned count = 0;
    FOR_EACH_IN (cell, among)
        FOR_EACH_DIGIT (digit, closure->marks->cells[cell] & digits)
            if ((cell != gone.cell || digit != gone.digit) &&
                !(closure->crossing_out && has(&closure->follows.removed, cell, digit))) {
                last = (Mark){(uint8_t)cell, digit};
                count++;
            }
    if (count == 1)
        follow(closure, last.cell, last.digit, true);
}

// NOLINTNEXTLINE(misc-no-recursion)
static void follow(Closure *closure, Cell cell, Digit digit, bool is_true) {
    Board *known = is_true ? &closure->follows.placed : &closure->follows.removed;
    if (!has(closure->marks, cell, digit) || has(known, cell, digit))
        return;
    known->cells[cell] |= candidates_of(digit);
    if (is_true) {
        FOR_EACH_IN (peer, cells_peers(cell))
            follow(closure, peer, digit, false);
        for (Digit other = 1; other <= SIDE && closure->other_digits; other++)
            if (other != digit)
                follow(closure, cell, other, false);
        return;
    }
    const Mark gone = {(uint8_t)cell, digit};
    if (closure->other_digits)
        follow_last(closure, gone, cells_only(cell), ALL_CANDIDATES);
    for (unsigned kind = 0; kind < UNITS_PER_CELL; kind++)
        follow_last(closure, gone, cells_of_unit[units_of_cell[cell][kind]], candidates_of(digit));
}

/* A simple chain must reach the opposite of its supposition, and a forcing chain any two opposites.
 */
static bool is_refuted(Closure closure, Cell cell, Digit digit, bool is_true) {
    follow(&closure, cell, digit, is_true);
    const Effects *follows = &closure.follows;
    for (Cell other = 0; other < CELL_COUNT && closure.crossing_out; other++)
        if (follows->placed.cells[other] & follows->removed.cells[other])
            return true;
    return has(is_true ? &follows->removed : &follows->placed, cell, digit);
}

static void expect_refutations(const Example *example, Closure closure, const Technique *kinds,
                               size_t count) {
    Listing listing = {.example = example, .most = SIZE_MAX};
    for (size_t i = 0; i < count; i++) {
        listing.technique = kinds[i];
        (void)ladder_list_steps(&thorough, workspace, &example->position, NULL, kinds[i], note_step,
                                &listing);
    }
    closure.marks = &example->position.marks;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        FOR_EACH_DIGIT (digit, closure.marks->cells[cell]) {
            assert_int_equal(has(&listing.effects.removed, cell, digit),
                             is_refuted(closure, cell, digit, true));
            assert_int_equal(has(&listing.effects.placed, cell, digit),
                             is_refuted(closure, cell, digit, false));
        }
}

TEST(a_chain_is_listed_for_each_supposition_that_can_be_refuted) {
    static const Technique on_one_digit[] = {X_CHAIN, SKYSCRAPER, TWO_STRING_KITE, TURBOT_FISH};
    static const Technique mixed[] = {XY_CHAIN, MIXED_CHAIN};
    static const Technique nishio[] = {NISHIO};
    for (const Example *example = examples; example < examples + example_count; example++) {
        if (has_singles(example))
            continue;
        expect_refutations(example, (Closure){0}, on_one_digit, COUNT_OF(on_one_digit));
        expect_refutations(example, (Closure){.other_digits = true}, mixed, COUNT_OF(mixed));
        expect_refutations(example, (Closure){.crossing_out = true}, nishio, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chain_is_listed_for_each_supposition_that_can_be_refuted),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
