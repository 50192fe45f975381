== help is of the program, a command or a technique
$ sudoku help hint | cmp - <(sudoku hint --help)
$ sudoku help >a; head -n 1 a; grep -c ' w-wing \| x-cycle\|^x-cycle' a
Usage: sudoku [COMMAND] [OPTIONS] [INPUT...]
2
$ sudoku help x-wing >a; head -n 1 a; grep -c '(9)' a; tail -n 1 a
X-wing
2
To practise:  sudoku coach --technique x-wing
$ sudoku help xwing
2> sudoku: unknown technique 'xwing'; did you mean 'x-wing'?
[2]
$ sudoku help x-wing bug
2> sudoku: help takes one name, such as hint or x-wing
[2]
