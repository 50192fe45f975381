#include "read/symbols.h"

// clang-format off
const Meaning symbols_meanings[256] = {
    ['1'] = {1 << 0, 0}, ['2'] = {1 << 1, 0}, ['3'] = {1 << 2, 0},
    ['4'] = {1 << 3, 0}, ['5'] = {1 << 4, 0}, ['6'] = {1 << 5, 0},
    ['7'] = {1 << 6, 0}, ['8'] = {1 << 7, 0}, ['9'] = {1 << 8, 0},
    ['.'] = {ALL_CANDIDATES, BLANK_DOT},        ['0'] = {ALL_CANDIDATES, BLANK_ZERO},
    ['_'] = {ALL_CANDIDATES, BLANK_UNDERSCORE}, ['*'] = {ALL_CANDIDATES, BLANK_STAR},
    ['x'] = {ALL_CANDIDATES, BLANK_X},          ['X'] = {ALL_CANDIDATES, BLANK_X},
    ['?'] = {ALL_CANDIDATES, BLANK_QUESTION},   ['-'] = {ALL_CANDIDATES, BLANK_DASH},
};
// clang-format on

bool symbols_have_letter(Span span) {
    while (span.at < span.end && !symbol_is_letter(*span.at))
        span.at++;
    return span.at < span.end;
}
