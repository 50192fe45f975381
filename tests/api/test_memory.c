/* What the library asks of its caller's heap and stack. */
#include <pthread.h>

#include "sudoku.h"
#include "support/testing.h"

static size_t allocations;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
#define COUNT_CALLS(name, parameters, arguments) \
    void *__real_##name parameters;              \
    void *__wrap_##name parameters;              \
    void *__wrap_##name parameters {             \
        allocations++;                           \
        return __real_##name arguments;          \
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

TEST(a_stack_of_128_kib_is_enough) {
    Buffer file = {0};
    read_file("tests/fixtures/hard-marks.tsv", &file);
    memcpy(hard_marks, file.bytes, PENCIL_MARK_COUNT);
    buffer_free(&file);
    pthread_attr_t attributes;
    pthread_t thread;
    bool succeeded = false;
    assert_int_equal(pthread_attr_init(&attributes), 0);
    assert_int_equal(pthread_attr_setstacksize(&attributes, 128 << 10), 0);
    assert_int_equal(pthread_create(&thread, &attributes, go_deep, &succeeded), 0);
    assert_int_equal(pthread_join(thread, NULL), 0);
    assert_int_equal(pthread_attr_destroy(&attributes), 0);
    assert_true(succeeded);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solving_a_clean_line_allocates_nothing),
        cmocka_unit_test(a_stack_of_128_kib_is_enough),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
