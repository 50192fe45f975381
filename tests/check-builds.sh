#!/bin/sh
# Builds the tarball in three more ways, with warnings as errors. Each is installed, and used with
# its sources gone.
#
#   tests/check-builds.sh NATIVE TARBALL
set -eu
native=$1
tarball=$2
tests=$(dirname "$0")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

check() {
    prefix=$scratch/$1
    shift
    tar -xzf "$tarball" -C "$scratch"
    make -s -C "$scratch"/sudoku-*/ BUILD=build install PREFIX="$prefix" "$@"
    rm -r "$scratch"/sudoku-*/
    "$tests/check-same.sh" "$native" any "$prefix/bin/sudoku"
    [ "$(readelf -d "$prefix/bin/sudoku" | grep NEEDED | grep -vc '\[libc\.so')" = 0 ]
    [ "$(nm -g --defined-only "$prefix/lib/libsudoku.a" | grep ' [A-Z] ' | grep -vc ' sudoku_')" = 0 ]
}

check musl CC=musl-gcc CFLAGS='-O1 -Werror'
check iso PLATFORM=iso CFLAGS='-O1 -pedantic-errors -Werror'
check clang CC=clang CFLAGS='-O2 -Werror'

# The docs' example, as C++.
awk '/^```/ { in_c = $0 == "```c"; next } in_c' "$tests/../docs/library.md" >"$scratch/example.cpp"
# shellcheck disable=SC2046
g++ -Wall -Wextra -pedantic -Werror "$scratch/example.cpp" -o "$scratch/example" \
    $(PKG_CONFIG_PATH="$prefix/lib/pkgconfig" pkg-config --cflags --libs sudoku)
"$scratch/example" >/dev/null

make -s -C "$tests/.." uninstall PREFIX="$prefix"
[ -z "$(find "$prefix" -type f)" ]
