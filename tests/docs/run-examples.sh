#!/usr/bin/env bash
# Runs the examples of a Markdown page in the present directory, and prints how many there were.
#
#   console   each line after `$ ` is a command, and the other lines are what they print
#   sh, bash  no command may end with a status above 1
#   c         saved as example.c
#   python    left to check-builds.sh, with the example that runs it
#
# Examples of `make` and `parallel` are left out: they need the checkout or other machines.
set -u
cc() {
    command $COMPILER "$@"
}
export -f cc

run_block() {
    case $kind in
    console)
        [[ $block == '$ python3 '* ]] && return
        sed -n 's/^\$ //p' <<<"$block" >../script
        diff <(grep -v '^\$ ' <<<"$block") <(bash ../script 2>&1) >&2
        ;;
    sh | bash)
        [[ $block =~ ^(make|parallel)\  ]] && return
        bash -o pipefail -c "trap '[ \$? = 1 ] || exit 2' ERR; $block"$'\n:' >/dev/null
        ;;
    c) echo "$block" >example.c ;;
    python) return ;;
    *) false ;;
    esac || { echo "FAILED: $block" >&2; exit 1; }
    ((++count))
}

count=0 kind=
while IFS= read -r line <&3; do
    if [[ -z $kind && $line == '```'* ]]; then
        kind=${line#'```'} block=
        kind=${kind:-unnamed}
    elif [[ $line == '```' ]]; then
        block=${block%$'\n'}
        run_block
        kind=
    elif [[ -n $kind ]]; then
        block+=$line$'\n'
    fi
done 3<"$1"
echo "$count"
