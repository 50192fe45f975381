/* Any bytes must be read as a font without a crash, and one that is accepted must give glyphs and
 * widths that are in range. The bytes are also laid over a sound font, since few others get far. */
#include <stdlib.h>

#include "support/tiny_font.h"
#include "write/book/truetype.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void try_font(const char *bytes, size_t size) {
    TrueType font;
    if (truetype_read(&font, (Span){bytes, bytes + size}))
        return;
    for (uint32_t code = 0; code <= 0x110000; code += 1 + code / 16) {
        const Glyph glyph = truetype_glyph(&font, code);
        const int advance = truetype_advance(&font, glyph);
        if (glyph >= font.glyph_count || advance < 0 || advance > 10000)
            abort();
    }
    if (font.name[0] == '\0' || strpbrk(font.name, " /()<>[]{}%#"))
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    try_font(size > 0 ? (const char *)data : "", size);

    Buffer file = {0};
    tiny_font_build(&file, size % 2 ? 4 : 12, 0);
    tiny_font_drop_checksums(&file);
    char *bytes = malloc(file.size); /* with no spare byte after it */
    if (bytes) {
        memcpy(bytes, file.bytes, file.size);
        for (size_t i = 0; i + 3 <= size; i += 3)
            bytes[(data[i] * 256U + data[i + 1]) % file.size] = (char)data[i + 2];
        try_font(bytes, file.size);
    }
    free(bytes);
    buffer_free(&file);
    return 0;
}
