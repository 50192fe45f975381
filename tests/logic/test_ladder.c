/* How a ladder lists, takes and checks steps. */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/listing.h"

TEST(every_finder_lists_sound_steps_and_stops_when_told) {
    enum { MANY = 300 };
    for (size_t i = 0; i < explainer_ladder.rung_count; i++) {
        const Technique technique = explainer_ladder.rungs[i].technique;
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
        if (found < 2 && !technique_is_nested(technique)) /* which have tests of their own */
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
        cmocka_unit_test(another_table_gives_another_order_and_other_values),
        cmocka_unit_test(a_step_that_contradicts_the_solution_fails_an_assertion),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
