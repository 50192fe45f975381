/* Any bytes must be read without a crash, and the same way however they are cut into reads and
 * wherever the file was found. What is found must, once printed, read back as itself. */
#include <stdlib.h>
#include <string.h>

#include "support/transcript.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Random cuts = {size};
    const char *bytes = size > 0 ? (const char *)data : "";
    Transcript whole = transcript_of(bytes, size, NULL);
    Transcript in_pieces = transcript_of(bytes, size, &cuts);
    Transcript unnamed = transcript_in_directory(bytes, size);
    Transcript slowly = transcript_without_short_cuts(bytes, size);
    Transcript attempts = transcript_of_attempts(bytes, size);
    Transcript again = transcript_of(buffer_string(&whole.puzzles), whole.puzzles.size, NULL);

    const bool silent = whole.puzzles.size == 0 && whole.faults.size == 0;
    if (silent || !transcript_equal(&whole, &slowly) || !transcript_equal(&whole, &in_pieces) ||
        strcmp(buffer_string(&whole.puzzles), buffer_string(&unnamed.puzzles)) != 0 ||
        strcmp(buffer_string(&whole.puzzles), buffer_string(&again.puzzles)) != 0)
        abort();
    transcript_free(&whole);
    transcript_free(&in_pieces);
    transcript_free(&unnamed);
    transcript_free(&again);
    transcript_free(&slowly);
    transcript_free(&attempts);
    return 0;
}
