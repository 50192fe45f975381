/* What the finders list, against searches written straight from each technique's definition. */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "explain/sentences/sentences.h"
#include "logic/ladders/rating.h"
#include "solve/backtrack.h"
#include "support/testing.h"

/* What some steps do between them. */
typedef struct Effects {
    size_t count;
    Board placed, removed;
} Effects;

typedef struct Example {
    Position position;
    Grid solution;
} Example;

typedef struct Listing {
    const Example *example;
    Technique technique;
    size_t most;
    Rating lowest;
    Effects effects;
} Listing;

enum { MOST_EXAMPLES = 200 };
static Example examples[MOST_EXAMPLES];
static size_t example_count;
static Workspace *workspace;
static Ladder thorough; /* skips nothing */

/* Each technique's own position: 81 cells or 729 marks. */
static int set_up(void **state) {
    (void)state;
    Buffer lines = {0};
    read_file("tests/fixtures/techniques.tsv", &lines);
    buffer_format(&lines, ".%s\t\n", &EASY_SOLVED[1]); /* the last cell of three units */
    for (const char *line = buffer_string(&lines); *line != '\0'; line = strchr(line, '\n') + 1) {
        Board puzzle = {{NO_CANDIDATES}};
        if (strcspn(line, "\t") == CELL_COUNT)
            puzzle = board_of(line);
        else
            for (unsigned i = 0; i < PENCIL_MARK_COUNT; i++)
                puzzle.cells[i / SIDE] |= (Candidates)((line[i] != '.') << i % SIDE);
        Outcome outcome;
        backtrack_solve(&puzzle, LIMIT_FIRST, &outcome);
        assert_true(example_count < MOST_EXAMPLES);
        examples[example_count].solution = outcome.first;
        position_start(&examples[example_count++].position, &puzzle);
    }
    buffer_free(&lines);
    workspace = workspace_create();
    thorough = explainer_ladder;
    thorough.skips = (Skips){0};
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    workspace_destroy(workspace);
    return 0;
}

static bool note_step(void *context, const Step *step) {
    Listing *listing = context;
    Effects *effects = &listing->effects;
    assert_int_equal(step_technique(step), listing->technique);
    assert_true(agrees_with_solution(step, &listing->example->solution));
    if (step_places(step))
        effects->placed.cells[step->placement.cell] |= candidates_of(step->placement.digit);
    for (const Mark *mark = step->eliminations; mark < step->eliminations + step->elimination_count;
         mark++)
        effects->removed.cells[mark->cell] |= candidates_of(mark->digit);
    listing->lowest = step->rating < listing->lowest ? step->rating : listing->lowest;
    if (effects->count < 20) {
        Buffer text = {0};
        sentences_of_step(&text, step, &listing->example->position);
        assert_int_equal(text.bytes[text.size - 1], '.');
        buffer_free(&text);
    }
    return ++effects->count == listing->most;
}

static Listing list(const Ladder *ladder, const Example *example, Technique technique,
                    size_t most) {
    Listing listing = {
        .example = example, .technique = technique, .most = most, .lowest = RATING_BEYOND};
    const bool stopped = ladder_list_steps(ladder, workspace, &example->position,
                                           &example->solution, technique, note_step, &listing);
    assert_int_equal(stopped, listing.effects.count == most);
    return listing;
}

static Effects list_all(const Example *example, Technique technique) {
    return list(&thorough, example, technique, SIZE_MAX).effects;
}

TEST(every_finder_lists_sound_steps_and_stops_when_told) {
    enum { MANY = 300 };
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        size_t found = 0;
        for (const Example *example = examples; example < examples + example_count; example++) {
            const size_t count = list(&thorough, example, technique, MANY).effects.count;
            assert_true(count <= MANY);
            assert_true(list(&explainer_ladder, example, technique, MANY).effects.count <= count);
            if (count > 1)
                assert_int_equal(list(&thorough, example, technique, count / 2).effects.count,
                                 count / 2);
            found += count;
        }
        if (found < 2)
            fail_msg("%s was listed %zu times", techniques[technique].name, found);
    }
}

/* The climb cuts its searches short, and a listing does not. */
TEST(the_step_taken_is_the_lowest_of_those_listed) {
    for (const Example *example = examples; example < examples + example_count; example++) {
        const Step *step = ladder_next_step(&explainer_ladder, workspace, &example->position,
                                            &example->solution, RATING_BEYOND);
        const Rating rating = step->rating;
        assert_int_equal(list(&explainer_ladder, example, step_technique(step), SIZE_MAX).lowest,
                         rating);
    }
}

static bool has(const Board *marks, Cell cell, unsigned digit) {
    return marks->cells[cell] >> (digit - 1) & 1;
}

static CellSet places_of(const Board *marks, CellSet among, unsigned digits) {
    CellSet places = {{0}};
    FOR_EACH_IN (cell, among)
        if (marks->cells[cell] & digits)
            cells_add(&places, cell);
    return places;
}

static void remove_from(const Board *marks, CellSet cells, unsigned digits, Effects *effects) {
    effects->count += cells_any(places_of(marks, cells, digits));
    FOR_EACH_IN (cell, cells)
        effects->removed.cells[cell] |= (Candidates)(marks->cells[cell] & digits);
}

static void place_if_alone(const Board *marks, CellSet among, unsigned digits, Effects *effects) {
    const CellSet places = places_of(marks, among, digits);
    if (cells_count(places) != 1 || bits_count(marks->cells[cells_first(places)] & digits) != 1)
        return;
    effects->count++;
    effects->placed.cells[cells_first(places)] |=
        (Candidates)(marks->cells[cells_first(places)] & digits);
}

static void define_singles(const Board *marks, Technique technique, Effects *effects) {
    for (Cell cell = 0; cell < CELL_COUNT && technique == NAKED_SINGLE; cell++)
        place_if_alone(marks, cells_only(cell), ALL_CANDIDATES, effects);
    for (Unit unit = 0; unit < UNIT_COUNT; unit++) {
        if (technique == LAST_OPEN_CELL)
            place_if_alone(marks, cells_of_unit[unit], ALL_CANDIDATES, effects);
        for (unsigned i = 0; i < SIDE && technique == HIDDEN_SINGLE; i++)
            place_if_alone(marks, cells_of_unit[unit], 1U << i, effects);
    }
}

static void define_intersections(const Board *marks, Technique technique, Effects *effects) {
    for (Unit box = FIRST_BOX; box < UNIT_COUNT; box++)
        for (Unit line = 0; line < FIRST_BOX; line++)
            for (unsigned digit = 1; digit < ALL_CANDIDATES; digit *= 2) {
                const CellSet base = cells_of_unit[technique == POINTING ? box : line];
                const CellSet cover = cells_of_unit[technique == POINTING ? line : box];
                const CellSet places = places_of(marks, base, digit);
                if (cells_count(places) > 1 && !cells_any(cells_without(places, cover)))
                    remove_from(marks, cells_without(cover, base), digit, effects);
            }
}

/* Whether `size` of nine sets, each of two or more, span only `size`. */
static bool is_locked(const unsigned sets[SIDE], unsigned chosen, unsigned size, unsigned *span) {
    if (bits_count(chosen) != size)
        return false;
    *span = 0;
    for (unsigned i = 0; i < SIDE; i++)
        if (chosen >> i & 1)
            *span |= bits_count(sets[i]) > 1 ? sets[i] : ALL_CANDIDATES;
    return bits_count(*span) == size;
}

static void define_sets(const Board *marks, Technique technique, Effects *effects) {
    const bool is_naked = techniques[technique].family == FAMILY_NAKED_SET;
    for (Unit unit = 0; unit < UNIT_COUNT; unit++) {
        unsigned sets[SIDE];
        for (unsigned i = 0; i < SIDE; i++)
            sets[i] = is_naked
                          ? marks->cells[units_cells[unit][i]]
                          : cells_places_in(places_of(marks, cells_of_unit[unit], 1U << i), unit);
        for (unsigned chosen = 0, span; chosen <= ALL_CANDIDATES; chosen++)
            if (is_locked(sets, chosen, techniques[technique].size, &span))
                remove_from(marks,
                            cells_at(unit, (Places)(is_naked ? ALL_CANDIDATES ^ chosen : span)),
                            is_naked ? span : ~chosen, effects);
    }
}

static void define_fish(const Board *marks, Technique technique, Effects *effects) {
    for (Unit first = FIRST_ROW; first <= FIRST_COLUMN; first += SIDE)
        for (unsigned digit = 1; digit < ALL_CANDIDATES; digit *= 2) {
            unsigned sets[SIDE];
            for (unsigned i = 0; i < SIDE; i++)
                sets[i] =
                    cells_places_in(places_of(marks, cells_of_unit[first + i], digit), first + i);
            for (unsigned chosen = 0, span; chosen <= ALL_CANDIDATES; chosen++)
                if (is_locked(sets, chosen, techniques[technique].size, &span))
                    remove_from(marks,
                                cells_without(cells_in_units(span << (SIDE - first)),
                                              cells_in_units(chosen << first)),
                                digit, effects);
        }
}

static void define_wings(const Board *marks, Technique technique, Effects *effects) {
    for (Cell pivot = 0; pivot < CELL_COUNT; pivot++)
        FOR_EACH_IN (a, cells_peers(pivot))
            FOR_EACH_IN (b, cells_peers(pivot)) {
                const unsigned both = marks->cells[a] | marks->cells[b];
                const unsigned z = marks->cells[a] & marks->cells[b];
                if (a >= b || bits_count(both) != 3 || bits_count(z) != 1 ||
                    bits_count(marks->cells[a]) != 2 ||
                    marks->cells[pivot] != (technique == XY_WING ? both ^ z : both))
                    continue;
                const CellSet seeing = cells_in_both(cells_peers(a), cells_peers(b));
                remove_from(marks,
                            technique == XY_WING ? seeing
                                                 : cells_in_both(seeing, cells_peers(pivot)),
                            z, effects);
            }
}

TEST(patterns_are_listed_once_each_and_none_is_missed) {
    static const struct {
        void (*define)(const Board *marks, Technique technique, Effects *effects);
        Technique technique;
    } cases[] = {
        {define_singles, LAST_OPEN_CELL}, {define_singles, HIDDEN_SINGLE},
        {define_singles, NAKED_SINGLE},   {define_intersections, POINTING},
        {define_intersections, CLAIMING}, {define_sets, NAKED_PAIR},
        {define_sets, NAKED_TRIPLE},      {define_sets, NAKED_QUAD},
        {define_sets, HIDDEN_PAIR},       {define_sets, HIDDEN_TRIPLE},
        {define_sets, HIDDEN_QUAD},       {define_fish, X_WING},
        {define_fish, SWORDFISH},         {define_fish, JELLYFISH},
        {define_wings, XY_WING},          {define_wings, XYZ_WING},
    };
    for (const Example *example = examples; example < examples + example_count; example++)
        for (size_t i = 0; i < COUNT_OF(cases); i++) {
            Effects defined = {0};
            cases[i].define(&example->position.marks, cases[i].technique, &defined);
            const Effects listed = list_all(example, cases[i].technique);
            assert_int_equal(listed.count, defined.count);
            assert_memory_equal(&listed.placed, &defined.placed, sizeof(Board));
            assert_memory_equal(&listed.removed, &defined.removed, sizeof(Board));
        }
}

/* Type 1: three corners in two boxes are one pair, which then leaves the fourth. */
TEST(no_plain_unique_rectangle_is_missed) {
    size_t found = 0;
    for (const Example *example = examples; example < examples + example_count; example++) {
        const Candidates *marks = example->position.marks.cells;
        const Effects listed = list_all(example, UNIQUE_RECTANGLE);
        for (Cell a = 0; a < CELL_COUNT; a++)
            for (Cell d = 0; d < CELL_COUNT; d++) {
                const Cell b = a / SIDE * SIDE + d % SIDE;
                const Cell c = d / SIDE * SIDE + a % SIDE;
                const bool in_band = a / BAND_CELLS == d / BAND_CELLS;
                if (a == b || a == c || in_band == (a % SIDE / 3 == d % SIDE / 3) ||
                    candidates_count(marks[a]) != 2 || marks[b] != marks[a] ||
                    marks[c] != marks[a] || (marks[a] & ~marks[d]) != 0)
                    continue;
                assert_int_equal(listed.removed.cells[d] & marks[a], marks[a]);
                found++;
            }
    }
    assert_true(found > 0);
}

static bool can_fill(const Board *marks, CellSet excluders, Cell cell, Digit digit, Cell other) {
    FOR_EACH_DIGIT (second, marks->cells[other]) {
        const unsigned used = candidates_of(digit) | candidates_of(second);
        if ((digit != second || !are_peers(cell, other)) &&
            cells_count(places_of(marks, excluders, ~used)) == cells_count(excluders))
            return true;
    }
    return false;
}

static bool has_singles(const Example *example) {
    return list_all(example, HIDDEN_SINGLE).count + list_all(example, NAKED_SINGLE).count > 0;
}

TEST(no_aligned_pair_is_missed) {
    for (const Example *example = examples; example < examples + example_count; example++) {
        if (has_singles(example))
            continue;
        const Board *marks = &example->position.marks;
        const CellSet open = position_cells_with_marks(&example->position, 1, SIDE);
        const CellSet pairs = position_cells_with_marks(&example->position, 2, 2);
        Board removed = {{0}};
        FOR_EACH_IN (a, open)
            FOR_EACH_IN (b, cells_without(open, cells_only(a))) {
                const CellSet excluders =
                    cells_in_both(pairs, cells_in_both(cells_peers(a), cells_peers(b)));
                FOR_EACH_DIGIT (digit, marks->cells[a])
                    if (cells_count(excluders) > 1 && !can_fill(marks, excluders, a, digit, b))
                        removed.cells[a] |= candidates_of(digit);
            }
        const Effects listed = list_all(example, ALIGNED_PAIR);
        assert_memory_equal(&listed.removed, &removed, sizeof removed);
    }
}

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

static Rating lowest_value(const Rung *rung, const Step *step) {
    (void)step;
    return rung->lowest;
}

/* One search finds all these chains, yet each rung takes only its own. */
TEST(another_table_gives_another_order_and_other_values) {
    static const Rung rungs[] = {{TWO_STRING_KITE, 1, 1, TAKE_FIRST},
                                 {SKYSCRAPER, 2, 2, TAKE_FIRST},
                                 {NAKED_PAIR, 3, 3, TAKE_FIRST}};
    const Ladder ladder = {.rungs = rungs, .rung_count = COUNT_OF(rungs), .value = lowest_value};
    bool taken[COUNT_OF(rungs) + 1] = {false};
    for (const Example *example = examples; example < examples + example_count; example++) {
        size_t first = 0;
        while (first < COUNT_OF(rungs) && list_all(example, rungs[first].technique).count == 0)
            first++;
        taken[first] = true;
        const Step *step = ladder_next_step(&ladder, workspace, &example->position,
                                            &example->solution, RATING_BEYOND);
        if (first == COUNT_OF(rungs))
            assert_null(step);
        else
            assert_true(step && step_technique(step) == rungs[first].technique &&
                        step->rating == first + 1);
    }
    assert_null(memchr(taken, false, sizeof taken));
}

/* Whether taking the example's step, with this for its solution, fails an assertion. */
static bool aborts(const Example *example, const Grid *solution) {
    const pid_t child = fork();
    if (child == 0) {
        (void)close(STDERR_FILENO);
        (void)ladder_next_step(&explainer_ladder, workspace, &example->position, solution,
                               RATING_BEYOND);
        _exit(0);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT;
}

TEST(a_step_that_contradicts_the_solution_fails_an_assertion) {
#ifdef NDEBUG
    skip();
#endif
    for (const Example *example = examples; example < examples + example_count; example += 6) {
        const Step *step =
            ladder_next_step(&explainer_ladder, workspace, &example->position, NULL, RATING_BEYOND);
        Grid wrong = example->solution;
        if (step_places(step))
            wrong.digits[step->placement.cell] = (Digit)(step->placement.digit % SIDE + 1);
        else
            wrong.digits[step->eliminations->cell] = step->eliminations->digit;
        assert_true(aborts(example, &wrong));
        assert_false(aborts(example, &example->solution));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_finder_lists_sound_steps_and_stops_when_told),
        cmocka_unit_test(the_step_taken_is_the_lowest_of_those_listed),
        cmocka_unit_test(patterns_are_listed_once_each_and_none_is_missed),
        cmocka_unit_test(no_plain_unique_rectangle_is_missed),
        cmocka_unit_test(no_aligned_pair_is_missed),
        cmocka_unit_test(a_chain_is_listed_for_each_supposition_that_can_be_refuted),
        cmocka_unit_test(another_table_gives_another_order_and_other_values),
        cmocka_unit_test(a_step_that_contradicts_the_solution_fails_an_assertion),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
