== check says why a puzzle is not minimal
$ sudoku check $HARD
unique	clues=22	symmetry=none	minimal=yes
$ sudoku check 3${HARD#.} | cut -f4- | cut -c1-25
minimal=no	redundant=r1c1

== check says why a puzzle is not proper
$ sudoku check $TWO $CLASH
multiple	clues=77	symmetry=none	differ=r1c3,r1c6,r2c3,r2c6
unsolvable	clues=2	symmetry=none	clash=r4c4,r6c5
2> sudoku: <argument>:1: multiple solutions
2> sudoku: <argument>:1: unsolvable: 7 is twice in box 5 (r4c4 and r6c5)
[1]
$ sudoku check -q 6.2${EASY#6..} | cut -f1,4 | cut -c1-24
unsolvable	suspects=r1c3
[1 | 0 | 0]
$ sudoku check -q -f json $TWO | grep -o '"clues".*'
"clues":77,"symmetry":[],"minimal":null,"redundant":null,"differ":["r1c3","r1c6","r2c3","r2c6"],"clash":null,"suspects":null}
[1 | 0]

== check names every symmetry
$ sudoku check -q $EMPTY | cut -f3
symmetry=rotate90,mirror,flip,diagonal,antidiagonal
[1 | 0]

== checks read back as their puzzles
$ sudoku check -f grid $HARD $EASY | sudoku convert
$HARD
$EASY
