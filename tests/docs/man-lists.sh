#!/usr/bin/env bash
# Usage: man-lists.sh PAGE
# Prints the man page with its lists of commands and options made anew from the help of the `sudoku`
# on the PATH. They stand between the comments "BEGIN LISTS" and "END LISTS".
set -euo pipefail
. "$(dirname "$0")/lists.sh"

# The options in a command's help, each on one line with a tab before its text.
option_lines() {
    sudoku "$1" --help | awk '
        match($0, /^  (-.,|   ) --[^ ]+ [^ ]*/) {
            printf "%s%s\t%s", end, substr($0, 1, RLENGTH), substr($0, RLENGTH + 1); end = "\n"
        }
        /^                        / { printf " %s", substr($0, 25) }
        END { print "" }' | sed 's/^ *//; s/ *\t */\t/'
}

# A line with no tab is a heading.
as_entries() {
    sed 's/-/\\-/g' | awk -F'\t' '
        NF == 1 { print ".SS " $1 }
        NF > 1 { print ".TP\n.B " $1 "\n" toupper(substr($2, 1, 1)) substr($2, 2) "." }'
}

lists() {
    echo .SH COMMANDS
    command_lines | sed '/^ /{s/^ *//; s/  */\t/;}' | as_entries
    echo .SH OPTIONS
    # convert takes all the common options, and no others.
    option_lines convert | as_entries
    for command in $(commands); do
        own=$(option_lines "$command" | awk -F'\t' 'NR == FNR { common[$1]; next } !($1 in common)' \
            <(option_lines convert) -)
        [ -z "$own" ] || { echo ".SS $command"; as_entries <<<"$own"; }
    done
}

sed '/BEGIN LISTS/q' "$1"
lists
sed -n '/END LISTS/,$p' "$1"
