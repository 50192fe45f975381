#include "records/column.h"

#include <stdlib.h>

enum { LONGEST_LIST = 300, LONGEST_NAME = 40 };

Column column_named(const char *name) {
    const bool is_named = name[strspn(name, "0123456789")] != '\0';
    return (Column){name, is_named, .number = is_named ? 0 : strtoul(name, NULL, 10)};
}

void column_fail_all(Columns *columns, const char *fault) {
    for (size_t i = 0; i < columns->count; i++) {
        columns->list[i].fault.size = 0;
        buffer_add(&columns->list[i].fault, fault);
    }
}

void column_list_name(Buffer *message, Span name, bool is_first) {
    if (message->size > LONGEST_LIST)
        return;
    const bool is_long = span_size(name) > LONGEST_NAME;
    buffer_format(message, "%s'%.*s%s'", is_first ? "" : ", ",
                  is_long ? LONGEST_NAME : (int)span_size(name), name.at, is_long ? "..." : "");
    buffer_add(message, message->size > LONGEST_LIST ? " ..." : "");
}
