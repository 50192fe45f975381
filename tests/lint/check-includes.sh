#!/bin/sh
# Checks the folders of ./src and their includes against a table of layers, such as layers.txt.
#
#   tests/lint/check-includes.sh LAYERS
set -eu
export LC_ALL=C
{
    find src -type d | sort | sed 's/^/folder /'
    find src include -name '*.[ch]' | sort | sed 's/^/file /'
} | awk -v layers="${1:?usage: check-includes.sh LAYERS}" -f "$(dirname "$0")/check-includes.awk" >&2
