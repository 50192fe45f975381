/* The prompt, the defaults and the progress line, on a pseudo-terminal. */
#include "support/shell.h"

static const char *const rows[] = {"6..9.1.8.\n",    "8 9 0 6 0 4 3 5 0\n", ".7.|2.3|..6\n",
                                   ",5,,3,,,8,,4\n", ".6..1.9.2\n",         "..7.9.1.5\n",
                                   "..9.456..\n",    "5.6.2..4.\n",         "7.4..6.1.\n"};

static void await_question(Dialogue *dialogue, unsigned row) {
    char question[] = "Row 1: ";
    question[4] = (char)('1' + row);
    dialogue_await(dialogue, question);
}

/* Sends all rows at once, below `top`, with `instead` in place of the row `replaced`. */
static void paste(Dialogue *dialogue, const char *top, unsigned replaced, const char *instead,
                  bool final_line_end) {
    Buffer text = {0};
    buffer_add(&text, top);
    for (unsigned row = 0; row < SIDE; row++)
        buffer_add(&text, row == replaced ? instead : rows[row]);
    text.size -= !final_line_end;
    dialogue_say(dialogue, buffer_string(&text));
    buffer_free(&text);
}

TEST(the_prompt_asks_again_for_a_mistyped_row_and_answers_at_the_ninth) {
    static const char *const slips[][2] = {
        {"6..9.1.8\n", "row has 8 cells, 9 needed; try again"},
        {"89o6o435o\n", "'o' is not a cell"},
        {"what?\n", "'w' is not a cell"},
        {"........\n", "row has 8 cells"},
        {EASY "1\n", "line has 82 cells, 81 needed; try again"},
    };
    Dialogue dialogue = dialogue_start("sudoku -f line", true);
    for (unsigned row = 0; row < SIDE; row++) {
        await_question(&dialogue, row);
        if (row < COUNT_OF(slips)) {
            dialogue_say(&dialogue, slips[row][0]);
            dialogue_await(&dialogue, slips[row][1]);
            await_question(&dialogue, row);
        }
        dialogue_say(&dialogue, rows[row]);
    }
    dialogue_await(&dialogue, "\x1b[1m6\x1b[0m\x1b[36m4\x1b[0m\x1b[36m3");
    assert_int_equal(dialogue_finish(&dialogue), 0);
}

TEST(a_pasted_puzzle_is_answered_at_once) {
    Dialogue dialogue = dialogue_start("NO_COLOR=1 sudoku", true);
    await_question(&dialogue, 0);
    dialogue_say(&dialogue, "From the paper\n" EASY "\n");
    dialogue_await(&dialogue, "| 6 4 3 | 9 5 1 | 2 8 7 |");
    assert_int_equal(dialogue_finish(&dialogue), 0);
}

TEST(a_paste_needs_no_final_line_end) {
    Dialogue dialogue = dialogue_start("sudoku --color never -f line", true);
    await_question(&dialogue, 0);
    paste(&dialogue, "1 2 3 4 5 6 7 8 9\n", SIDE, NULL, false);
    dialogue_await(&dialogue, "\n" EASY_SOLVED);
    assert_int_equal(dialogue_finish(&dialogue), 0);
}

TEST(a_bad_row_of_a_pasted_grid_is_asked_for_again) {
    Dialogue dialogue = dialogue_start("sudoku --color never -f line", true);
    await_question(&dialogue, 0);
    paste(&dialogue, "", 4, ".6..1.9.\n", true);
    await_question(&dialogue, 4);
    dialogue_say(&dialogue, rows[4]);
    dialogue_await(&dialogue, EASY_SOLVED);
    assert_int_equal(dialogue_finish(&dialogue), 0);
}

TEST(a_paste_with_too_many_rows_is_refused_whole) {
    Dialogue dialogue = dialogue_start("sudoku --color never -f line", true);
    await_question(&dialogue, 0);
    paste(&dialogue, rows[0], SIDE, NULL, true);
    dialogue_await(&dialogue, "10 rows, 9 needed; try again");
    await_question(&dialogue, 0);
    paste(&dialogue, "123456789\n", 4, ".6..1.9.\n", true);
    dialogue_await(&dialogue, "row has 8 cells, 9 needed; try again");
    await_question(&dialogue, 0);
    paste(&dialogue, "", 4, ".6..1.9.\n.6..1.9.2\n", true); /* typed ahead, with a correction */
    dialogue_await(&dialogue, EASY_SOLVED);
    assert_int_equal(dialogue_finish(&dialogue), 0);
}

TEST(a_paste_may_arrive_in_parts) {
    Dialogue dialogue = dialogue_start("sudoku --color never -f line", true);
    await_question(&dialogue, 0);
    dialogue_say(&dialogue, "→\n+---+\n6..9.1.8.\n89.6.435.\n.7.2");
    dialogue_await(&dialogue, "that is not a row");
    await_question(&dialogue, 2);
    dialogue_say(&dialogue, ".3..6\n");
    for (unsigned row = 3; row < SIDE; row++)
        dialogue_say(&dialogue, rows[row]);
    dialogue_await(&dialogue, EASY_SOLVED);
    assert_int_equal(dialogue_finish(&dialogue), 0);
}

TEST(giving_up_at_the_prompt_is_an_error) {
    Dialogue dialogue = dialogue_start("sudoku", true);
    await_question(&dialogue, 0);
    dialogue_say(&dialogue, rows[0]);
    await_question(&dialogue, 1);
    dialogue_say(&dialogue, "\x04");
    dialogue_await(&dialogue, "no puzzle: the input ended before row 2");
    assert_int_equal(dialogue_finish(&dialogue), 2);
}

TEST(long_work_shows_progress_and_then_erases_it) {
    Dialogue dialogue =
        dialogue_start("(echo $EASY; while [ ! -e seen ]; do sleep 0.2; echo $EASY; done) | sudoku "
                       ">out & read line; touch seen; wait; echo end",
                       true);
    dialogue_await(&dialogue, " puzzles done, ");
    dialogue_say(&dialogue, "\n");
    dialogue_await(&dialogue, "  \rend");
    assert_int_equal(dialogue_finish(&dialogue), 0);
}

TEST(a_long_count_shows_its_solutions) {
    Dialogue dialogue = dialogue_start("sudoku count --limit 0 $EMPTY & read line; kill $!", true);
    dialogue_await(&dialogue, " solutions of the next, ");
    dialogue_say(&dialogue, "\n");
    assert_int_equal(dialogue_finish(&dialogue), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(the_prompt_asks_again_for_a_mistyped_row_and_answers_at_the_ninth),
        SHELL_TEST(a_pasted_puzzle_is_answered_at_once),
        SHELL_TEST(a_paste_needs_no_final_line_end),
        SHELL_TEST(a_bad_row_of_a_pasted_grid_is_asked_for_again),
        SHELL_TEST(a_paste_with_too_many_rows_is_refused_whole),
        SHELL_TEST(a_paste_may_arrive_in_parts),
        SHELL_TEST(giving_up_at_the_prompt_is_an_error),
        SHELL_TEST(long_work_shows_progress_and_then_erases_it),
        SHELL_TEST(a_long_count_shows_its_solutions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
