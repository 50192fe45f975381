/* rate, check, hint and explain. */
#include "support/shell.h"

#define MULTIPLE "sudoku: <argument>:1: multiple solutions\n"
#define CLASH "sudoku: <argument>:1: unsolvable: 7 is twice in box 5 (r4c4 and r6c5)\n"

TEST(a_rating_has_three_figures_a_level_and_a_technique) {
    expect("sudoku rate $HARD $BEYOND $(sudoku $HARD)", 0,
           HARD "\t3.6\t1.2\t1.2\thard\tnaked-triple\n" BEYOND
                "\t9.5+\t9.5+\t9.5+\textreme\tguess\n" HARD_SOLVED "\t0.0\t0.0\t0.0\teasy\tnone\n",
           "");
    expect("sudoku rate -f json $HARD $BEYOND | sed 's/.*\"status\"//'", 0,
           ":\"unique\",\"er\":3.6,\"ep\":1.2,\"ed\":1.2,\"level\":\"hard\",\"technique\":\"naked-"
           "triple\"}\n"
           ":\"unique\",\"er\":\"9.5+\",\"ep\":\"9.5+\",\"ed\":\"9.5+\",\"level\":\"extreme\","
           "\"technique\":\"guess\"}\n",
           "");
    expect("sudoku rate -q -f csv $HARD $TWO | cut -d, -f4-", 0,
           "status,er,ep,ed,level,technique\nunique,3.6,1.2,1.2,hard,naked-triple\nmultiple,,,,,\n",
           "");
}

TEST(an_improper_puzzle_gets_its_verdict_in_its_place) {
    expect("sudoku rate $TWO $EASY $CLASH >a; echo $?; cut -f1 a", 0,
           "1\nmultiple\n" EASY "\nunsolvable\n", MULTIPLE CLASH);
    expect("for c in hint explain minimize; do sudoku $c -q $TWO; echo $?; done", 0,
           "multiple\n1\nmultiple\n1\nmultiple\n1\n", "");
}

TEST(ratings_and_checks_read_back_as_their_puzzles) {
    expect("for f in line rows grid candidates csv json; do sudoku rate -f $f $HARD $EASY | "
           "sudoku; done | sort | uniq -c | tr -s ' '\n"
           "sudoku check -f grid $HARD $EASY | sudoku convert",
           0, " 6 " HARD_SOLVED "\n 6 " EASY_SOLVED "\n" HARD "\n" EASY "\n", "");
}

TEST(check_says_why_a_puzzle_is_not_proper_or_not_minimal) {
    expect("sudoku check $HARD", 0, "unique\tclues=22\tsymmetry=none\tminimal=yes\n", "");
    expect("sudoku check $(echo $HARD | sed s/./3/) | cut -f4- | cut -c1-25", 0,
           "minimal=no\tredundant=r1c1\n", "");
    expect("sudoku check $TWO $CLASH", 1,
           "multiple\tclues=77\tsymmetry=none\tdiffer=r1c3,r1c6,r2c3,r2c6\nunsolvable\tclues="
           "2\tsymmetry=none\tclash=r4c4,r6c5\n",
           MULTIPLE CLASH);
    expect("sudoku check -q $(echo $EASY | sed s/6../6.2/) | cut -f1,4 | cut -c1-24", 0,
           "unsolvable\tsuspects=r1c3\n", "");
    expect("sudoku check -q $EMPTY | cut -f3", 0,
           "symmetry=rotate90,mirror,flip,diagonal,antidiagonal\n", "");
    expect("sudoku check -q -f json $TWO | sed 's/.*\"clues\"//'", 0,
           ":77,\"symmetry\":[],\"minimal\":null,\"redundant\":null,\"differ\":[\"r1c3\",\"r1c6\","
           "\"r2c3\",\"r2c6\"],\"clash\":null,\"suspects\":null}\n",
           "");
}

TEST(attempts_are_marked_in_order) {
    expect("for i in 1 2 3 4; do echo $HARD; done >p; sudoku $HARD >a\n"
           "sudoku $HARD | sed 's/^../63/' >>a; echo $EMPTY >>a; echo $HARD | tr 9 1 >>a\n"
           "sudoku check --against a p",
           1, "correct\nwrong\tr1c1 r1c2\nincomplete\nwrong\tr2c5\n", "");
    expect("sudoku p | sudoku check --against - p | uniq", 0, "correct\n", "");
}

TEST(any_solution_of_an_ambiguous_puzzle_is_correct) {
    expect("sudoku --all $TWO >a; sudoku --all $TWO | sed 's/.$/1/' >>a; echo $TWO >>a\n"
           "sudoku check --against a $TWO $TWO $TWO $TWO $TWO",
           1, "correct\ncorrect\nwrong\tr9c9\nwrong\tr9c9\nincomplete\n", "");
}

TEST(a_bad_line_on_either_side_shifts_no_attempt) {
    expect("printf '%s\\n' $CLASH ${EASY}1 $HARD $EASY >p; sudoku -q p >a; sudoku check -q "
           "--against a p",
           2, "unsolvable\ninvalid\ncorrect\ncorrect\n", "");
    expect("sudoku $HARD $EASY | sed 1s/$/1/ >a; sudoku check --against a $HARD $EASY", 2,
           "invalid\ncorrect\n",
           "sudoku: <argument>:1: its attempt: a:1: line has 82 cells, 81 needed\n");
}

TEST(the_answers_of_solve_keep_their_places_in_every_format) {
    expect("printf '%s\\n' $HARD $CLASH ${EASY}1 $TWO $EASY >p\n"
           "for f in line rows grid candidates csv json; do for h in -q -qH; do\n"
           "sudoku $h -f $f p | sudoku check -q --against - p | xargs; done; done | uniq -c | tr "
           "-s ' '",
           0, " 12 correct unsolvable invalid correct correct\n", "");
}

TEST(a_player_may_mark_only_some_cells) {
    expect("sudoku convert -f rows $HARD | sed 's/./& /g' >rows\n"
           "for marks in '1s/\\./36/' '1s/\\./68/' '1s/\\./36/; 2s/\\./17/'; do\n"
           "sed \"$marks\" rows | sudoku check --against - $HARD; done; sed '1s/\\./36/' rows | "
           "sudoku",
           2, "incomplete\nwrong\tr1c1\nincomplete\ninvalid\n",
           "sudoku: <stdin>:1: row has 10 cells, 9 needed\n");
    expect("sudoku hint -f grid $EASY | grep -c -m1 '{7}'", 0, "1\n", "");
}

TEST(files_of_different_lengths_are_an_error) {
    expect("sudoku $HARD >a; sudoku check --against a $HARD $EASY", 2, "correct\nmissing\n",
           "sudoku: the files differ in length: 2 puzzles, but 1 attempt in a\n");
    expect("sudoku $HARD $EASY >a; sudoku check --against a $HARD", 2, "correct\n",
           "sudoku: the files differ in length: 1 puzzle, but 2 attempts in a\n");
    expect("sudoku check --against none $HARD", 2, "", "sudoku: none: No such file or directory\n");
}

TEST(the_attempts_are_inputs_too_and_are_not_lost) {
    expect("mkdir p answers; echo $HARD >p/a; sudoku $HARD >answers/a; sudoku check --against "
           "answers --output-dir answers p; cat answers/a",
           0, HARD_SOLVED "\n", "sudoku: answers/a: cannot write: that would overwrite an input\n");
    expect("sudoku $HARD $EASY | sed 1s/$/1/ >a; sudoku check -q --against a -o a $HARD $EASY; wc "
           "-c <a",
           0, "165\n", "sudoku: a: left as it was: its malformed puzzles would be lost\n");
}

TEST(each_attempt_is_marked_as_it_arrives) {
    Dialogue dialogue = dialogue_start("sudoku check --against - $HARD $EASY", false);
    dialogue_say(&dialogue, HARD_SOLVED "\n");
    dialogue_await(&dialogue, "correct\n");
    dialogue_say(&dialogue, EASY "\n");
    dialogue_await(&dialogue, "incomplete\n");
    assert_int_equal(dialogue_finish(&dialogue), 1);
}

TEST(a_hint_ends_with_the_first_digit) {
    expect("sudoku hint $EASY", 0,
           " 1. Hidden single (1.2): In box 2, 8 can go only in r3c5. So r3c5 is 8.\n", "");
    expect("p=$(grep xy-wing \"$FIXTURES\"/techniques.tsv | cut -f1)\n"
           "sudoku hint -f csv $p | cut -d, -f6-8; sudoku hint -f json $p | grep -o "
           "'\"place\":[^]]*],\"eliminate\":[^]]*]'",
           0,
           "step,technique,rating\n1,xy-wing,4.2\n2,hidden-single,1.5\n"
           "\"place\":[],\"eliminate\":[{\"cell\":\"r9c9\",\"digit\":3}]\n\"place\":[{\"cell\":"
           "\"r1c9\",\"digit\":3}],\"eliminate\":[]\n",
           "");
    expect("sudoku hint -f grid $(grep xy-wing \"$FIXTURES\"/techniques.tsv | cut -f1) | grep -m1 "
           "'(3)'",
           0, "| *39 1 79 | 6 8 4 | 357 2 (3)5 |\n", "");
}

TEST(a_hint_starts_from_the_players_grid_or_its_mistakes) {
    expect("sudoku $HARD | sed s/1/./ >a; sudoku hint --against a $HARD", 0,
           " 1. Last cell (1.0): r1c9 is the last empty cell of box 3, which lacks 1. So\n    r1c9 "
           "is 1.\n",
           "");
    expect("echo $HARD | sed 's/^......./74....1/' >a; sudoku hint --against a $HARD", 1,
           "r1c1 is wrong: it cannot be 7, as it sees r1c7=7.\nr1c2 is wrong: it cannot be 4, as "
           "it sees r3c3=4.\n"
           "r1c7 is wrong: it cannot be 1, as the puzzle gives 7 there.\n",
           "");
    expect("echo $HARD | sed s/./9/ >a; sudoku hint -f json --against a $HARD | sed "
           "'s/.*\"status\"//'",
           0, ":\"wrong\",\"wrong\":[\"r1c1\"],\"steps\":[]}\n", "");
    expect("sudoku $HARD >a; sudoku hint --against a $HARD", 0, "The grid is full, and correct.\n",
           "");
}

TEST(an_explanation_fits_the_screen_and_ends_in_the_solution) {
    expect("sudoku explain $BEYOND >a; sed '$d' a | awk 'length > 80'; head -n 1 a | cut -c1-18\n"
           "tail -n 1 a >b; sudoku $BEYOND | cmp - b",
           0, " 1. Guess (9.5+): \n", "");
    expect("sudoku explain -H $HARD | cut -f1 | uniq; sudoku explain $HARD $EASY | grep -c "
           "'^<argument>:1$'",
           0, "<argument>:1\n2\n", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_rating_has_three_figures_a_level_and_a_technique),
        SHELL_TEST(an_improper_puzzle_gets_its_verdict_in_its_place),
        SHELL_TEST(ratings_and_checks_read_back_as_their_puzzles),
        SHELL_TEST(check_says_why_a_puzzle_is_not_proper_or_not_minimal),
        SHELL_TEST(attempts_are_marked_in_order),
        SHELL_TEST(any_solution_of_an_ambiguous_puzzle_is_correct),
        SHELL_TEST(a_bad_line_on_either_side_shifts_no_attempt),
        SHELL_TEST(the_answers_of_solve_keep_their_places_in_every_format),
        SHELL_TEST(a_player_may_mark_only_some_cells),
        SHELL_TEST(files_of_different_lengths_are_an_error),
        SHELL_TEST(the_attempts_are_inputs_too_and_are_not_lost),
        SHELL_TEST(each_attempt_is_marked_as_it_arrives),
        SHELL_TEST(a_hint_ends_with_the_first_digit),
        SHELL_TEST(a_hint_starts_from_the_players_grid_or_its_mistakes),
        SHELL_TEST(an_explanation_fits_the_screen_and_ends_in_the_solution),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
