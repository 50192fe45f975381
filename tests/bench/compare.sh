#!/usr/bin/env bash
# Times two commands on the same puzzles, in interleaved rounds, and prints the median ratio.
#
#   tests/bench/compare.sh 'COMMAND' 'OTHER COMMAND' FILE...
#
# Each command gets a shuffled copy of FILE as its last argument, and writes to a file.
# Run `make bench` first. ROUNDS sets the number of rounds.
set -euo pipefail
export LC_ALL=C
read -ra ours <<<"$1"
read -ra other <<<"$2"
shift 2
rounds=${ROUNDS:-5}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Status 1 only says that some puzzle has no single solution.
microseconds() {
    rm -f "$scratch/out"
    local start=${EPOCHREALTIME/./}
    "$@" "$scratch/puzzles" >"$scratch/out" || [ $? = 1 ]
    local end=${EPOCHREALTIME/./}
    [ "$(wc -l <"$scratch/out")" = "$count" ] || { echo "$1: answers are missing" >&2; return 1; }
    echo $((end - start))
}

median() {
    awk "{ print $1 }" "$scratch/times" | sort -g | sed -n "$(((rounds + 1) / 2))p"
}

printf '%-16s %10s %10s %7s\n' file 'first, us' 'second, us' ratio
for file; do
    "${BUILD:-build}/bench/disguise" <"$file" >"$scratch/puzzles"
    count=$(wc -l <"$scratch/puzzles")
    for ((round = 0; round < rounds; round++)); do
        first=$(microseconds "${ours[@]}")
        second=$(microseconds "${other[@]}")
        echo "$first $second"
    done >"$scratch/times"
    printf '%-16s %10.2f %10.2f %7.1f\n' "${file##*/}" \
        "$(median "\$1 / $count")" "$(median "\$2 / $count")" "$(median '$2 / $1')"
done
