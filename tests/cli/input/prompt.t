# The prompt, and the defaults on a terminal.
requires posix

# The rows of $EASY: four in different styles, the fifth, and the last four.
let TOP "6..9.1.8.\n8 9 0 6 0 4 3 5 0\n.7.|2.3|..6\n,5,,3,,,8,,4\n"
let FIFTH ".6..1.9.2\n"
let BOTTOM "..7.9.1.5\n..9.456..\n5.6.2..4.\n7.4..6.1."

== the prompt asks again for a mistyped row, and answers at the ninth
tty$ sudoku -f line
await "Row 1: "
send "6..9.1.8\n"
await "row has 8 cells, 9 needed; try again"
await "Row 1: "
send "6..9.1.8.\n"
await "Row 2: "
send "89o6o435o\n"
await "'o' is not a cell"
await "Row 2: "
send "8 9 0 6 0 4 3 5 0\n"
await "Row 3: "
send "what?\n"
await "'w' is not a cell"
await "Row 3: "
send ".7.|2.3|..6\n"
await "Row 4: "
send "........\n"
await "row has 8 cells"
await "Row 4: "
send ",5,,3,,,8,,4\n"
await "Row 5: "
send "${EASY}1\n"
await "line has 82 cells, 81 needed; try again"
await "Row 5: "
send ".6..1.9.2\n"
await "Row 6: "
send "..7.9.1.5\n"
await "Row 7: "
send "..9.456..\n"
await "Row 8: "
send "5.6.2..4.\n"
await "Row 9: "
send "7.4..6.1.\n"
await "$ESC[1m6$ESC[0m$ESC[36m4$ESC[0m$ESC[36m3"

== a pasted puzzle is answered at once
tty$ NO_COLOR=1 sudoku
await "Row 1: "
send "From the paper\n$EASY\n"
await "| 6 4 3 | 9 5 1 | 2 8 7 |"

== a paste needs no final line end
tty$ sudoku --color never -f line
await "Row 1: "
send "1 2 3 4 5 6 7 8 9\n$TOP$FIFTH$BOTTOM"
await "\n$EASY_SOLVED"

== a bad row of a pasted grid is asked for again
tty$ sudoku --color never -f line
await "Row 1: "
send "$TOP.6..1.9.\n$BOTTOM\n"
await "Row 5: "
send "$FIFTH"
await "$EASY_SOLVED"

== a paste with too many rows is refused whole
tty$ sudoku --color never -f line
await "Row 1: "
send "6..9.1.8.\n$TOP$FIFTH$BOTTOM\n"
await "10 rows, 9 needed; try again"
await "Row 1: "
send "123456789\n$TOP.6..1.9.\n$BOTTOM\n"
await "row has 8 cells, 9 needed; try again"
await "Row 1: "
# Typed ahead, with a correction.
send "$TOP.6..1.9.\n$FIFTH$BOTTOM\n"
await "$EASY_SOLVED"

== a paste may arrive in parts
tty$ sudoku --color never -f line
await "Row 1: "
send "→\n+---+\n6..9.1.8.\n89.6.435.\n.7.2"
await "that is not a row"
await "Row 3: "
send ".3..6\n"
send ",5,,3,,,8,,4\n"
send "$FIFTH"
send "$BOTTOM\n"
await "$EASY_SOLVED"

== giving up at the prompt is an error
tty$ sudoku
await "Row 1: "
send "6..9.1.8.\n"
await "Row 2: "
send "\x04"
await "no puzzle: the input ended before row 2"
[2]
