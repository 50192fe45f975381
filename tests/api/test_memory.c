/* What the library asks of its caller's heap and stack. */
#include <pthread.h>

#include "sudoku.h"
#include "support/testing.h"

static size_t allocations, failing; /* the number of the one that fails, or 0 */

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
#define COUNT_CALLS(name, parameters, arguments)                          \
    void *__real_##name parameters;                                       \
    void *__wrap_##name parameters;                                       \
    void *__wrap_##name parameters {                                      \
        return ++allocations == failing ? NULL : __real_##name arguments; \
    }
COUNT_CALLS(malloc, (size_t size), (size))
COUNT_CALLS(calloc, (size_t count, size_t size), (count, size))
COUNT_CALLS(realloc, (void *old, size_t size), (old, size))
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

TEST(solving_a_clean_line_allocates_nothing) {
    char solution[SUDOKU_SOLUTION_SIZE];
    allocations = 0;
    assert_int_equal(sudoku_solve(HARD, solution), SUDOKU_UNIQUE);
    assert_int_equal(sudoku_solve(TWO_SOLUTIONS "\n", solution), SUDOKU_MULTIPLE);
    assert_int_equal(allocations, 0);
    assert_int_equal(sudoku_solve("# a comment\n" HARD, solution), SUDOKU_UNIQUE);
    assert_true(allocations > 0);
}

static int ignore_step(void *context, const sudoku_step *step) {
    (void)context;
    (void)step;
    return 0;
}

static sudoku_status make_call(unsigned which) {
    const sudoku_options book = {.size = sizeof book, .level = SUDOKU_EASY, .as_section = 1};
    const sudoku_options full = {.size = sizeof full, .full = 1};
    char text[SUDOKU_TEXT_SIZE];
    char puzzles[1][SUDOKU_SOLUTION_SIZE];
    sudoku_rating rating;
    switch (which) {
    case 0:
        return sudoku_generate_with(&book, 1, puzzles);
    case 1:
        return sudoku_generate_with(&(sudoku_options){.size = sizeof book, .pattern = EASY}, 1,
                                    puzzles);
    case 2:
        return sudoku_rate_with(HARD, &full, &rating);
    case 3:
        return sudoku_steps(HARD, "# mine\n" HARD, NULL, SUDOKU_TO_SOLUTION, NULL, ignore_step,
                            NULL);
    default:
        return sudoku_minimize(EASY, NULL, text);
    }
}

TEST(each_allocation_may_fail) {
    for (unsigned which = 0; which < 5; which++) {
        sudoku_status status = SUDOKU_OUT_OF_MEMORY;
        for (failing = 1; status == SUDOKU_OUT_OF_MEMORY; failing++) {
            allocations = 0;
            status = make_call(which);
        }
        const size_t failed = failing - 2;
        failing = 0;
        assert_int_equal(status, SUDOKU_OK);
        assert_int_equal(allocations, failed);
    }
}

/* These go from the lanes to the search for one board: the deepest call of all. */
static char hard_marks[PENCIL_MARK_COUNT + 1];

static void *go_deep(void *succeeded) {
    char solutions[2][SUDOKU_SOLUTION_SIZE];
    sudoku_status statuses[2];
    sudoku_rating rating;
    *(bool *)succeeded = sudoku_solve(EMPTY, solutions[0]) == SUDOKU_MULTIPLE &&
                         sudoku_solve_many((const char *[]){BEYOND, hard_marks}, 2, solutions,
                                           statuses) == SUDOKU_MULTIPLE &&
                         sudoku_rate(BEYOND, &rating) == SUDOKU_UNIQUE &&
                         sudoku_generate(1, SUDOKU_HARD, SUDOKU_FLIP, 1, solutions) == SUDOKU_OK;
    return NULL;
}

static void *go_deep_with_options(void *succeeded) {
    const sudoku_options nested = {
        .size = sizeof nested, .full = 1, .technique = "nested-dynamic-chain"};
    char puzzles[1][SUDOKU_SOLUTION_SIZE];
    *(bool *)succeeded =
        sudoku_steps(AI_ESCARGOT, NULL, NULL, SUDOKU_NEXT_STEP, &nested, ignore_step, NULL) ==
            SUDOKU_OK &&
        sudoku_steps(BEYOND, NULL, NULL, SUDOKU_NEXT_DIGIT, NULL, ignore_step, NULL) == SUDOKU_OK &&
        sudoku_generate_with(&(sudoku_options){.size = sizeof nested, .pattern = HARD}, 1,
                             puzzles) == SUDOKU_OK;
    return NULL;
}

static void run_with_stack(void *(*run)(void *succeeded), size_t size) {
    pthread_attr_t attributes;
    pthread_t thread;
    bool succeeded = false;
    assert_int_equal(pthread_attr_init(&attributes), 0);
    assert_int_equal(pthread_attr_setstacksize(&attributes, size), 0);
    assert_int_equal(pthread_create(&thread, &attributes, run, &succeeded), 0);
    assert_int_equal(pthread_join(thread, NULL), 0);
    assert_int_equal(pthread_attr_destroy(&attributes), 0);
    assert_true(succeeded);
}

TEST(the_stacks_that_the_docs_ask_for_are_enough) {
    Buffer file = {0};
    read_file("tests/fixtures/hard-marks.tsv", &file);
    memcpy(hard_marks, file.bytes, PENCIL_MARK_COUNT);
    buffer_free(&file);
    run_with_stack(go_deep, 128 << 10);
    run_with_stack(go_deep_with_options, 512 << 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solving_a_clean_line_allocates_nothing),
        cmocka_unit_test(each_allocation_may_fail),
        cmocka_unit_test(the_stacks_that_the_docs_ask_for_are_enough),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
