# Writes that fail, and -o.

== a full disk is an error
$ sudoku $EASY >/dev/full
2> sudoku: standard output: cannot write: No space left on device
[2]
$ sudoku --help >/dev/full
2> sudoku: standard output: cannot write: No space left on device
[2]
$ sudoku --stats $EASY 2>/dev/full
$EASY_SOLVED
[2]

== a closed pipe ends the program quietly
$ trap '' PIPE; sudoku --all --limit 0 $EMPTY | head -n 1 | wc -c
82
[141 | 0 | 0]

== the output may be the input
$ repeat 3000 $EASY >many; sudoku many -o many
$ tally <many; ls -A
3000 $EASY_SOLVED
many
$ sudoku -o - $EASY
$EASY_SOLVED

== a failed write leaves the old file
$ repeat 3000 $EASY >many; echo old >out
$ trap '' XFSZ; ulimit -f 4; sudoku many -o out
2> sudoku: out: cannot write: File too large
[2]
$ cat out; ls -A
old
many
out
$ sudoku many -o nowhere/out
2> sudoku: nowhere/out: cannot write: No such file or directory
[2]

== a failed read leaves the old file
$ echo old >out; sudoku $EASY missing.txt -o out; cat out
old
2> sudoku: missing.txt: No such file or directory
2> sudoku: out: left as it was: not all input could be read
[2]
$ sudoku -q 20241225120000123 -o out; cat out
old
2> sudoku: out: left as it was: no puzzle could be read
[2]
$ sudoku missing.txt -o new 2>/dev/null; ls -A
out
[2]
$ sudoku missing.txt $EASY -o new 2>/dev/null; cat new
$EASY_SOLVED
[2]

== a malformed puzzle is not lost by replacing its file
$ lines $EASY ${EASY}1 >a; echo old >b
$ sudoku -q a -o a; cat a
$EASY
${EASY}1
2> sudoku: a: left as it was: its malformed puzzles would be lost
[2]
$ sudoku -q a -o b; cat b
$EASY_SOLVED
invalid
[2]

== an interruption leaves the old file and nothing else
requires posix
$ echo old >out; sudoku --all --limit 0 $EMPTY -o out &
> until [ -s .sudoku-* ]; do sleep 0.01; done
> kill $!; wait $! 2>/dev/null
[143]
$ cat out; ls -A
old
out

== a replaced file keeps its mode and its links
requires posix
$ echo old >out; chmod 640 out; ln -s out link
$ sudoku $EASY -o link
$ ls -l link out | cut -c1-10; cat out
lrwxrwxrwx
-rw-r-----
$EASY_SOLVED

== what is no file is written to, and not replaced
requires posix
$ mkfifo pipe; cat pipe & sudoku $EASY -o pipe; wait $!; test -p pipe
$EASY_SOLVED
$ ln -s /dev/stdout here; echo first; sudoku $EASY -o here
first
$EASY_SOLVED

== the file behind a descriptor is added to
$ echo old >log; sudoku $EASY -o /dev/fd/3 3>>log; cat log
old
$EASY_SOLVED

== the program does not read its own output
requires posix
$ echo $EASY >a; sudoku a >>a
2> sudoku: a: the output goes to this file (to replace an input, use -o)
[2]

== a closed stream is not mistaken for a file
requires posix
# The message cannot be written, which is an error.
$ sudoku $TWO -o out 2>&-; cut -f2 out
multiple
[2]
$ sudoku $EASY >&-
2> sudoku: standard output: cannot write: Bad file descriptor
[2]
