# The commands that came after version 1.0 leave their names to files.

== a file with the name of a later command is still read
$ echo $EASY >filter
$ sudoku filter $HARD
$EASY_SOLVED
$HARD_SOLVED
2> sudoku: reading 'filter' as an input, since it exists; for the command, write '--command filter' in its place
$ sudoku --command filter filter; sudoku ./filter
$EASY
$EASY_SOLVED

== so is a directory
requires posix
$ mkdir dedupe; echo $HARD >dedupe/a; sudoku -f line dedupe
$HARD_SOLVED
2> sudoku: reading 'dedupe' as an input, since it exists; for the command, write '--command dedupe' in its place
