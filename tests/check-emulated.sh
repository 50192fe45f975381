#!/bin/sh
# Checks that a build, run on an emulated processor that has only the portable kernel, gives the
# same bytes as the native build.
#
#   tests/check-emulated.sh NATIVE EMULATOR... PROGRAM
set -eu
native=$1
shift
fixtures=$(dirname "$0")/fixtures
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"$@" --version | grep 'kernel portable' || { echo "FAILED: $* chose another kernel"; exit 1; }
status=0
"$@" --kernel avx2 --version 2>/dev/null || status=$?
[ "$status" = 2 ] || { echo "FAILED: $* did not refuse the avx2 kernel"; exit 1; }

"$native" convert -q "$fixtures/accept" "$fixtures/verdicts.tsv" "$fixtures/stubborn.tsv" \
    >"$scratch/puzzles"
for arguments in solve 'count --limit 300' '--all --limit 40'; do
    # shellcheck disable=SC2086
    "$native" $arguments -q "$scratch/puzzles" >"$scratch/native" || [ $? = 1 ]
    # shellcheck disable=SC2086
    "$@" $arguments -q "$scratch/puzzles" >"$scratch/emulated" || [ $? = 1 ]
    test -s "$scratch/native"
    cmp "$scratch/native" "$scratch/emulated"
done
