# The progress line on a terminal.
requires posix

== long work shows progress, and then erases it
tty$ { echo $EASY; until [ -e seen ]; do sleep 0.2; echo $EASY; done; } | sudoku >out &
> read -r; touch seen; wait $!; echo end
await " puzzles done, "
send "\n"
await "  \rend"

== a long count shows its solutions
tty$ sudoku count --limit 0 $EMPTY & read -r; kill $!; wait $!
await " solutions of the next, "
send "\n"
[143]
