# The commands, options and values that the program itself names, one to a line.

# The overview lists them in one sentence, with remarks in brackets.
commands() {
    sudoku --help | tr '\n' ' ' | sed 's/.*Commands: //; s/([^)]*)//g; s/\..*//' | grep -o '[a-z-]\+'
}

long_options() {
    grep -o -e '--[a-z][a-z-]*' | sort -u
}

# options_of COMMAND
options_of() {
    sudoku "$1" --help | long_options
}

options() {
    for command in '' $(commands); do sudoku $command --help; done | long_options
}

# values_of OPTION: the program lists the right ones when it is given a wrong one.
values_of() {
    { sudoku generate "$1" '?' 2>&1 || [ $? = 2 ]; } |
        sed -n 's/ or /, /; s/.*; use //p' | grep -o '[^, ]\+'
}
