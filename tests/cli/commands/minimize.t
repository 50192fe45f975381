== minimize keeps the solution
$ sudoku minimize $EASY $HARD >a; sudoku a
$EASY_SOLVED
$HARD_SOLVED
$ sudoku check a | cut -f4
minimal=yes
minimal=yes
$ tail -n 1 a
$HARD

== records include the solution
$ sudoku minimize -f json $EASY | grep -o '"solution":"[^"]*"'
"solution":"$EASY_SOLVED"

== an improper puzzle gets its verdict
$ sudoku minimize -q $TWO
multiple
[1]
