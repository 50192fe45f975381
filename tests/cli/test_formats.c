/* The exact text of each output format. */
#include "support/shell.h"

#define RULE "+-------+-------+-------+\n"

TEST(rows_and_grid) {
    expect("sudoku convert -f rows $EASY", 0,
           "6..9.1.8.\n89.6.435.\n.7.2.3..6\n.5.3..8.4\n.6..1.9.2\n..7.9.1.5\n..9.456..\n"
           "5.6.2..4.\n7.4..6.1.\n",
           "");
    expect("sudoku -f grid $EASY", 0,
           RULE
           "| 6 4 3 | 9 5 1 | 2 8 7 |\n| 8 9 2 | 6 7 4 | 3 5 1 |\n| 1 7 5 | 2 8 3 | 4 9 6 |\n" RULE
           "| 9 5 1 | 3 6 2 | 8 7 4 |\n| 4 6 8 | 5 1 7 | 9 3 2 |\n| 2 3 7 | 4 9 8 | 1 6 5 |\n" RULE
           "| 3 1 9 | 7 4 5 | 6 2 8 |\n| 5 8 6 | 1 2 9 | 7 4 3 |\n| 7 2 4 | 8 3 6 | 5 1 9 |\n" RULE,
           "");
}

TEST(several_grids_are_headed_and_their_verdicts_follow) {
    expect("printf '%s\\n' $TWO $CLASH ${EASY}1 >a; sudoku -q -f grid a | grep -v '^[+|]'", 0,
           "a:1\nmultiple\n\na:2\nunsolvable\n\na:3\ninvalid\n", "");
    expect("sudoku count -q -f grid a", 2, "a:1\t2\na:2\t0\na:3\tinvalid\n", "");
}

TEST(box_lines_follow_the_locale) {
    expect("LC_ALL=C.UTF-8 sudoku -f grid $EASY | sed -n '1,2p;5p;13p'", 0,
           "┌───────┬───────┬───────┐\n│ 6 4 3 │ 9 5 1 │ 2 8 7 │\n"
           "├───────┼───────┼───────┤\n└───────┴───────┴───────┘\n",
           "");
}

TEST(candidates_lack_the_givens_of_their_peers) {
    expect(
        "sudoku convert -f candidates $TWO | sed -n 1,3p", 0,
        "+--------+--------+-------+\n| 8 1 23 | 7 5 23 | 6 4 9 |\n| 9 4 23 | 6 8 23 | 1 7 5 |\n",
        "");
}

TEST(colour_marks_givens_solved_cells_and_trouble) {
    expect("sudoku --color always -f grid $EASY | sed -n 2p | cut -d' ' -f2,3", 0,
           "\x1b[1m6\x1b[0m \x1b[36m4\x1b[0m\n", "");
    expect("sudoku --color always -q -f grid $CLASH | grep -c '1;31m'", 0, "3\n", "");
    expect("sudoku --color always -f json $EASY | tr -dc '\\033'", 0, "", "");
}

TEST(with_source_starts_each_line) {
    expect("printf '# a\\n%s\\n' $EASY >a; sudoku -H a", 0, "a:2\t" EASY_SOLVED "\n", "");
    expect("sudoku -H -f rows a | cut -f1 | uniq -c | xargs", 0, "9 a:2\n", "");
}

TEST(json_and_csv_have_the_same_fields) {
    expect("printf '%s\\n' $EASY $CLASH ${EASY}1 >a; sudoku -q -f json a", 2,
           "{\"source\":\"a\",\"line\":1,\"puzzle\":\"" EASY
           "\",\"status\":\"unique\",\"solution\":\"" EASY_SOLVED "\"}\n"
           "{\"source\":\"a\",\"line\":2,\"puzzle\":\"" CLASHING
           "\",\"status\":\"unsolvable\",\"solution\":null}\n"
           "{\"source\":\"a\",\"line\":3,\"puzzle\":null,\"status\":\"invalid\",\"solution\":null,"
           "\"error\":\"line has 82 cells, 81 needed\"}\n",
           "");
    expect("sudoku -q -f csv a", 2,
           "source,line,puzzle,status,solution\na,1," EASY ",unique," EASY_SOLVED "\n"
           "a,2," CLASHING ",unsolvable,\na,3,,invalid,\n",
           "");
    expect("echo $TWO >a; sudoku count --limit 2 -f csv a; sudoku convert -f json a", 0,
           "source,line,puzzle,status,count,limit_reached\na,1," TWO_SOLUTIONS ",multiple,2,true\n"
           "{\"source\":\"a\",\"line\":1,\"puzzle\":\"" TWO_SOLUTIONS "\",\"status\":\"read\"}\n",
           "");
}

TEST(a_file_name_stays_text_everywhere) {
    expect("name=$(printf '=\"a\\033\\tb'); echo $TWO >\"$name\"\n"
           "sudoku -H \"$name\" | cut -f1\n"
           "for f in csv json; do sudoku -q -f $f \"$name\" | tail -n 1 | cut -d, -f1; done",
           0, "=\"a\\x1b\\x09b:1\n\"'=\"\"a\\x1b\tb\"\n{\"source\":\"=\\\"a\\u001b\\u0009b\"\n",
           "sudoku: =\"a\\x1b\\x09b:1: multiple solutions\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(rows_and_grid),
        SHELL_TEST(several_grids_are_headed_and_their_verdicts_follow),
        SHELL_TEST(box_lines_follow_the_locale),
        SHELL_TEST(candidates_lack_the_givens_of_their_peers),
        SHELL_TEST(colour_marks_givens_solved_cells_and_trouble),
        SHELL_TEST(with_source_starts_each_line),
        SHELL_TEST(json_and_csv_have_the_same_fields),
        SHELL_TEST(a_file_name_stays_text_everywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
