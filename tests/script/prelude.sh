# Read by bash before each command of a test script.

# Every pipeline that fails is recorded with the status of each of its parts. Unlike errexit, this
# also sees a failure in $(...), in <(...), and in a loop that feeds a pipe.
set -o nounset -o pipefail -o errtrace
record_failure() {
    local statuses="$*"
    echo "[${statuses// / | }]" >>"$SCRATCH/failures"
}
trap 'record_failure "${PIPESTATUS[@]}"' ERR

# A sanitizer reports to a file, where no redirection can lose it. GCC's UBSan ignores log_path
# beside ASan, so it aborts, and ASan reports that.
export ASAN_OPTIONS="log_path='$SCRATCH/sanitizer':handle_abort=1"
export UBSAN_OPTIONS="log_path='$SCRATCH/sanitizer':abort_on_error=1"
export TSAN_OPTIONS="log_path='$SCRATCH/sanitizer'"

# lines TEXT...: each on a line.
lines() {
    printf '%s\n' "$@"
}

# repeat COUNT TEXT: as `yes | head`, in which yes would fail.
repeat() {
    awk -v count="$1" -v text="$2" 'BEGIN { while (count-- > 0) print text }'
}

# tally: as `uniq -c`, without its padding.
tally() {
    uniq -c | sed 's/^ *//'
}
