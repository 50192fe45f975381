#!/bin/sh
# Checks every kernel against a folder of puzzle collections with known answers.
#
#   tests/check-data.sh PROGRAM FOLDER
#
# FOLDER/solutions.sha256 has the hash of each file's solutions; FOLDER/counts.tsv has a puzzle and
# its number of solutions on each line. FOLDER/rated.tsv, if there is one, has a puzzle and its ER,
# and so has FOLDER/rated-hard.tsv.
# FOLDER/minlex.tsv, likewise, has a grid and its canonical form; and FOLDER/17clue.txt has puzzles
# of which no two are the same.
set -eu
sudoku=$1
data=$2
if [ ! -s "$data/solutions.sha256" ] || [ ! -s "$data/counts.tsv" ]; then
    echo "usage: make check-data DATA=FOLDER (with solutions.sha256 and counts.tsv)" >&2
    exit 2
fi

passed=0
failed=0
check() {
    if [ "$2" = "$3" ]; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        echo "FAILED: $1"
    fi
}

# The program lists its kernels when it is given a wrong one.
kernels=$("$sudoku" --kernel '?' 2>&1 | sed -n 's/,//g; s/ or / /; s/.*; use auto //p')
if [ -z "$kernels" ]; then
    echo "FAILED: $sudoku named no kernel" >&2
    exit 1
fi

for kernel in $kernels; do
    if ! said=$("$sudoku" --kernel "$kernel" --version 2>&1); then
        case $said in
        *'processor cannot run'*) echo "skipped: $said" ;;
        *) check "$kernel: $said" refused accepted ;;
        esac
        continue
    fi
    echo "$said"
    while read -r hash file; do
        check "$kernel $file" "$hash  -" "$("$sudoku" --kernel "$kernel" "$data/$file" | sha256sum)"
    done <"$data/solutions.sha256"
    check "$kernel counts.tsv" "$(cut -f2 "$data/counts.tsv")" \
        "$("$sudoku" count -q --limit 0 --kernel "$kernel" "$data/counts.tsv")"
done
if [ -s "$data/rated.tsv" ]; then
    check rated.tsv "$(cut -f2 "$data/rated.tsv")" "$("$sudoku" rate "$data/rated.tsv" | cut -f2)"
fi
# Sudoku Explainer's own figures vary a little up here, so a few may differ.
if [ -s "$data/rated-hard.tsv" ]; then
    sample=$(awk 'NR % 20 == 0' "$data/rated-hard.tsv")
    check rated-hard.tsv agree "$(echo "$sample" | "$sudoku" rate --full | awk -v sample="$sample" '
        BEGIN { count = split(sample, lines, "\n") }
        { split(lines[NR], known, "\t"); same += $2 == known[2] }
        END { print (same >= 0.97 * count ? "agree" : "differ") }')"
fi
if [ -s "$data/minlex.tsv" ]; then
    check minlex.tsv "$(awk '{ for (i = 0; i < 20; i++) print $2 }' "$data/minlex.tsv")" \
        "$(cut -f1 "$data/minlex.tsv" | "$sudoku" shuffle -n 20 --seed 1 | "$sudoku" canonical)"
fi
if [ -s "$data/17clue.txt" ]; then
    check "dedupe 17clue.txt" "$(sha256sum <"$data/17clue.txt")" \
        "$("$sudoku" shuffle -n 3 --seed 1 "$data/17clue.txt" |
            "$sudoku" dedupe "$data/17clue.txt" - | sha256sum)"
fi
echo "$passed passed, $failed failed"
[ "$failed" = 0 ] && [ "$passed" -gt 0 ]
