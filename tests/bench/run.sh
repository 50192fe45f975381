#!/bin/sh
# Checks our answers to each .txt file of a folder, then times them beside a peer's.
# `make bench` runs this; docs/performance.md describes its settings.
set -eu
export LC_ALL=C
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
puzzles=$scratch/puzzles
ours="$BUILD/sudoku -q $OPTIONS $puzzles"

# One line for each puzzle, as any peer reads them.
prepare() {
    "$BUILD/sudoku" convert "$1" >"$scratch/lines"
    if [ "$SHUFFLE" -gt 0 ]; then
        "$BUILD/bench/disguise" "$SHUFFLE" <"$scratch/lines" >"$puzzles"
    else
        mv "$scratch/lines" "$puzzles"
    fi
}

printf '%-16s %8s %10s' file puzzles 'us each'
[ -z "$PEER" ] || printf ' %10s %7s %11s' 'peer, us' ratio 'of fastest'
echo
for file in "$DATA"/*.txt; do
    if ! "$BUILD/sudoku" convert "$file" | awk 'length != 81 { exit 1 } END { if (!NR) exit 1 }'; then
        printf '%-16s skipped: not plain puzzles\n' "${file##*/}"
        continue
    fi
    prepare "$file"
    $ours | paste "$puzzles" - | "$BUILD/bench/verify"
    times=$("$BUILD/bench/race" "$ROUNDS" "$scratch/out" "$ours" ${PEER:+"$PEER $puzzles"})
    echo "$times" | awk -v name="${file##*/}" -v count="$(wc -l <"$puzzles")" '{
        printf "%-16s %8d %10.2f", name, count, $1 / count
        if (NF > 1)
            printf " %10.2f %7.2f %11.2f", $2 / count, $3, $4
        print ""
    }'
done
