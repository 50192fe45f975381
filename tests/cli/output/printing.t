# The formats svg and html.

== a picture tells givens from solved cells
$ sudoku -f svg $HARD | sed 's/<g /\n/g' | awk -F'"' '/class=/ { print $4, gsub(/<text/, "") }'
given 22
solved 59

== several pictures stand side by side
$ sudoku -q -f svg $HARD $EASY $CLASH >a
[1]
$ grep -c xmlns a
1
$ grep -o '^<svg x="[0-9]*" y="[0-9]*"' a
<svg x="0" y="0"
<svg x="490" y="0"
<svg x="0" y="526"
$ grep -c trouble a
1

== a page has levels, and its answers last
$ sudoku convert -f html --solutions $HARD $TWO >a
$ grep -o '<b>[0-9]</b> [a-z]*\|<h2>.*' a
<b>1</b> hard
<b>2</b> multiple
<h2>Answers</h2>
<b>1</b> hard
<b>2</b> multiple
$ grep -c class=.solved a
1
$ for command in solve 'solve --solutions' convert; do
>     sudoku $command -f html $HARD | awk '/<figure/ { print (/solved/ ? "solution" : "puzzle") }' | xargs
> done
solution
puzzle solution
puzzle

== an answer sheet is solved even where singles stop
$ sudoku -q --no-guess -f html --solutions $HARD >a
[1]
$ sed '1,/<h2>/d' a | grep -o '<text' | wc -l
81

== each result file is a whole document
requires posix
$ mkdir in; echo $HARD >in/a; echo $EASY >in/b
$ sudoku -f html --output-dir out in
$ grep -c '^<!DOCTYPE\|^<figure\|^</html>' out/*
out/a:3
out/b:3
$ sudoku -f svg $HARD >/dev/full
2> sudoku: standard output: cannot write: No space left on device
[2]

== markup in a file name stays text
$ echo $HARD >$'<b>&"\001\377'
$ for format in svg html; do sudoku -f $format * | grep -o '>&#60.*ff:1<'; done | tally
2 >&#60;b&#62;&#38;&#34;\x01\xff:1<

== a picture reads back as what it shows
$ sudoku convert $HARD $EASY $FIXTURES/accept/sukaku-dots.txt $CLASH >a
$ sudoku convert -f svg a | sudoku convert | cmp - a
$ sudoku -f svg $HARD | sudoku convert
$HARD_SOLVED
