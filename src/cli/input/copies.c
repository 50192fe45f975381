#include "cli/input/copies.h"

bool copies_fit(const Copier *copier, const Records *records) {
    const Buffer *header = &records->header;
    if (!copier->has_begun || records->count > 1)
        return true;
    return records->progress.encoding == copier->encoding && header->size == copier->header.size &&
           (header->size == 0 || memcmp(header->bytes, copier->header.bytes, header->size) == 0);
}

void copies_add(Copier *copier, const Records *records, bool is_last_input, Batch *batch) {
    Buffer *bytes = &batch->strings;
    RecordCopy *copy = &batch->copies[batch->item_count];
    copy->preamble = (StringIndex)bytes->size;
    if (!copier->has_begun) {
        copier->has_begun = true;
        copier->encoding = records->progress.encoding;
        copier->header.size = 0;
        buffer_add_bytes(&copier->header, records->header.bytes, records->header.size);
        buffer_add_bytes(bytes, records->preamble.bytes, records->preamble.size);
        bytes->failed |= copier->header.failed;
    }
    copy->record = (StringIndex)bytes->size;
    records_copy(records, !is_last_input, bytes);
    copy->end = (StringIndex)bytes->size;
}
