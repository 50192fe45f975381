# Past 9.5. The puzzle is Arto Inkala's AI Escargot, which Sudoku Explainer rates 10.5/1.2/1.2.

== --full gives the figure, wherever a rating is given
$ snail=1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..
> sudoku rate --full -j3 $snail $HARD | cut -f2-
> sudoku count --full -f json --include rating $snail | grep -o '"er".*'
10.5	1.2	1.2	extreme	nested-chain
3.6	1.2	1.2	hard	naked-triple
"er":10.5,"ep":1.2,"ed":1.2,"level":"extreme","technique":"nested-chain"}

== inner chains keep their bars where lines run over, and no guess is left
$ sudoku hint --full --technique nested-dynamic-chain $BEYOND >proof
$ awk 'length > 80 || (barred && /^      [^ ]/) { print } { barred = /^    \|/ }' proof
$ grep -c -m1 '^    |   [^ ]' proof
1
$ sudoku explain --full -f csv 1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.. |
>     grep -o ',\(guess\|nested-chain\),' | sort -u
,nested-chain,

== it is refused where it would do nothing, and needed for its techniques
$ sudoku count --full $HARD
2> sudoku: --full goes with ratings or steps; add --include rating, or see 'sudoku help rate'
[2]
$ sudoku generate --technique nested-chain
2> sudoku: nested-chain needs --full
[2]

== filter tells ratings past 9.5 apart with it
$ snail=1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..
> sudoku filter --full --rating 10.4-10.5 $HARD $snail | cut -c-9
> sudoku filter --full $HARD
1....7.9.
$HARD
