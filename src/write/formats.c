#include "write/formats.h"

#define FORMAT_ADDRESS(name) &format_##name,

const Format *formats_at(size_t index) {
    static const Format *const table[] = {FORMATS(FORMAT_ADDRESS)};
    return index < sizeof table / sizeof table[0] ? table[index] : NULL;
}
