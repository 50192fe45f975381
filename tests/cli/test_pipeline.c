/* Threads, order and streaming. These also run under ThreadSanitizer. */
#include <stdio.h>

#include "support/random.h"
#include "support/shell.h"

#define EASY_ROWS                                                                                  \
    "6..9.1.8.\n89.6.435.\n.7.2.3..6\n.5.3..8.4\n.6..1.9.2\n..7.9.1.5\n..9.456..\n5.6.2..4.\n7.4." \
    ".6.1.\n"

/* Unique, ambiguous, unsolvable and malformed puzzles, over several batches. */
static void write_mixed_file(const char *path) {
    Random random = {11};
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    for (unsigned i = 0; i < 2500; i++) {
        Grid grid;
        random_puzzle(&random, 28 + random_below(&random, 24), &grid);
        if (i % 7 == 0)
            grid.digits[random_below(&random, CELL_COUNT)] = 5;
        for (Cell cell = i % 101 == 0; cell < CELL_COUNT; cell++)
            assert_int_not_equal(fputc(".123456789"[grid.digits[cell]], file), EOF);
        assert_int_not_equal(fputc('\n', file), EOF);
    }
    assert_int_equal(fclose(file), 0);
}

TEST(output_is_the_same_for_any_threads_width_and_neighbours) {
    write_mixed_file("a");
    expect("sudoku -j1 -v a >one 2>&1; grep -vc ^sudoku one\n"
           "for options in -j2 -j7 '-j3 --kernel portable'; do\n"
           "sudoku -v $options a 2>&1 | cmp - one; done\n"
           "sort a | sudoku -q -j4 -f csv | cut -d, -f3- | sort >sorted\n"
           "sudoku -q -j4 -f csv a | cut -d, -f3- | sort | cmp - sorted",
           0, "2500\n", "");
}

TEST(counts_and_lists_are_the_same_for_any_threads) {
    write_mixed_file("a");
    expect("head -n 300 a >b; echo $EMPTY >>b; head -n 50 a >>b\n"
           "for command in 'count --limit 5000' '--all --limit 7000'; do\n"
           "sudoku $command -j1 -q b >one; sudoku $command -j5 -q b | cmp - one || exit; done",
           0, "", "");
}

TEST(threads_share_one_long_count) {
    expect("echo $HARD | sed 's/[1-9]/./;s/[1-9]/./;s/[1-9]/./' >a\n"
           "sudoku count -j1 --kernel plain a >one; awk '{ print ($1 > 40000) }' one\n"
           "sudoku count -j4 a | cmp - one; sudoku count -j3 --limit 60000 $EMPTY",
           0, "1\n60000+\n", "");
}

TEST(every_other_command_is_the_same_for_any_threads) {
    expect("sudoku generate --seed 1 -n 600 -j1 >a; sudoku generate --seed 1 -n 600 -j4 | cmp - a\n"
           "sudoku a >b; sudoku check -j4 --against b a | uniq -c | tr -s ' '; head -n 60 a >c\n"
           "for command in 'rate c' 'hint c' 'minimize b' 'convert -f svg a'; do\n"
           "sudoku $command -j1 >one; sudoku $command -j4 | cmp - one || exit; done",
           0, " 600 correct\n", "");
}

TEST(threads_share_the_files_of_a_directory) {
    write_mixed_file("a");
    expect("mkdir in; split -l 7 a in/; sudoku -q -j1 a >one; sudoku -q -j4 in | cmp - one\n"
           "sudoku -q -j4 --output-dir out in; cat out/* | cmp - one",
           0, "", "");
}

TEST(a_failed_write_ends_threads_that_wait_for_input) {
    write_mixed_file("a");
    expect("mkfifo pipe; (cat a; exec sleep 100) >pipe 2>/dev/null &\n"
           "(ulimit -f 300; sudoku -q -j4 -o out <pipe); echo $?; kill $! 2>/dev/null; ls -A",
           0, "2\na\npipe\n", "sudoku: out: cannot write: File too large\n");
}

TEST(a_co_process_answers_each_puzzle_before_the_next) {
    Dialogue dialogue = dialogue_start("sudoku -j4", false);
    dialogue_say(&dialogue, HARD "\n");
    dialogue_await(&dialogue, HARD_SOLVED "\n");
    dialogue_say(&dialogue, EASY_ROWS);
    dialogue_await(&dialogue, EASY_SOLVED "\n");
    dialogue_say(&dialogue, "1 2 3 4 5 6 7 8 9\n" EASY_ROWS);
    dialogue_await(&dialogue, EASY_SOLVED "\n");
    for (unsigned i = 0; i < 700; i++) /* enough work to start the threads */
        dialogue_say(&dialogue, HARD "\r");
    for (unsigned i = 0; i < 700; i++)
        dialogue_await(&dialogue, HARD_SOLVED "\n");
    dialogue_say(&dialogue, EASY "1\n");
    dialogue_await(&dialogue, "invalid\n");
    dialogue_say(&dialogue, "6  9 1 8\n89 6 435\n 7 2 3  6\n 5 3  8 4\n 6  1 9 2\n  7 9 1 5\n  9 "
                            "456\n5 6 2  4\n7 4  6 1\n");
    dialogue_await(&dialogue, EASY_SOLVED "\n");
    dialogue_say(&dialogue, "6..9.1.8.89.6\n");
    dialogue_await(&dialogue, "invalid\n");
    dialogue_say(&dialogue, EASY_ROWS "\n");
    dialogue_await(&dialogue, EASY_SOLVED "\n");
    assert_int_equal(dialogue_finish(&dialogue), 2);
}

TEST(a_pause_within_a_grid_does_not_end_it) {
    expect("sudoku convert -f rows $EASY >a; (head -n 4 a; sleep 0.1; tail -n 5 a) | sudoku", 0,
           EASY_SOLVED "\n", "");
}

TEST(answers_are_not_held_back_for_a_named_pipe) {
    Dialogue dialogue =
        dialogue_start("mkfifo pipe; sudoku $EASY pipe & cat >copy; cat copy >pipe; wait", false);
    dialogue_await(&dialogue, EASY_SOLVED "\n");
    dialogue_say(&dialogue, HARD "\n");
    assert_int_equal(dialogue_finish(&dialogue), 0);
}

TEST(answers_are_not_held_back_for_a_long_count) {
    Dialogue dialogue =
        dialogue_start("sudoku count --limit 0 $TWO $EMPTY & read line; kill $!", false);
    dialogue_await(&dialogue, "2\n");
    assert_int_equal(dialogue_finish(&dialogue), 0);
}

TEST(an_endless_line_is_refused) {
    expect("sudoku /dev/zero $EASY", 2, "invalid\n" EASY_SOLVED "\n",
           "sudoku: /dev/zero:1: line is too long (over 16 MiB)\n"
           "sudoku: /dev/zero:1: the line has no end in sight; the rest is not read\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(output_is_the_same_for_any_threads_width_and_neighbours),
        SHELL_TEST(counts_and_lists_are_the_same_for_any_threads),
        SHELL_TEST(threads_share_one_long_count),
        SHELL_TEST(every_other_command_is_the_same_for_any_threads),
        SHELL_TEST(threads_share_the_files_of_a_directory),
        SHELL_TEST(a_failed_write_ends_threads_that_wait_for_input),
        SHELL_TEST(a_co_process_answers_each_puzzle_before_the_next),
        SHELL_TEST(a_pause_within_a_grid_does_not_end_it),
        SHELL_TEST(answers_are_not_held_back_for_a_named_pipe),
        SHELL_TEST(answers_are_not_held_back_for_a_long_count),
        SHELL_TEST(an_endless_line_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
