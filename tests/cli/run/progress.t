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

== a slow rating shows how far it is, and holds back none before it
tty$ for i in $(seq 1000); do echo $BEYOND; done >slow
> sudoku rate --full -f line $HARD slow & read -r; kill $!; wait $!
await "naked-triple"
await " candidates left in the next, "
send "\n"
[143]

== a terminal is told once of --full
tty$ sudoku rate $BEYOND $BEYOND >/dev/null; sudoku rate $HARD >/dev/null; echo end
await "sudoku: some puzzles are beyond 9.5; --full rates and explains those too\r\nend"
