== the examples run, and print what they show
$ cp -R "$SAMPLES" .; mkdir tests; ln -s "$FIXTURES" tests
$ echo $HARD >puzzle.txt; lines $EASY $HARD >many.txt
$ export PKG_CONFIG_PATH=$INSTALLED/lib/pkgconfig
> for page in "$PROJECT"/README.md "$PROJECT"/docs/*.md; do
>     "$PROJECT"/tests/docs/run-examples.sh "$page"
> done >counts
$ test $(awk '{ sum += $1 } END { print sum }' counts) -gt 12
$ test -x example

== the picture is real output
$ cd "$PROJECT"; sudoku -f svg puzzles/hard.txt | cmp - docs/solved.svg
