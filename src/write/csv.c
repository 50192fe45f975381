/* The csv format: a header, then a row for each record, or for each of its parts. */
#include "write/escape.h"
#include "write/formats.h"

static const Syntax syntax = {escape_csv, "", "", "false", "true", "", " ", "", ""};

/* Each name and each value is followed by a comma, and the last becomes the line end. */
static void end_row(Buffer *out) {
    if (!out->failed)
        out->bytes[out->size - 1] = '\n';
}

/* A row for a part holds the puzzle's fields too. Where a name is `taken` by the part, as
 * `technique` is by a step, the puzzle's gets a prefix. */
static void write_names(Buffer *out, const Field *fields, const Field *taken) {
    for (; fields && fields->name; fields++)
        if (fields->formats & IN_CSV)
            buffer_format(out, "%s%s,", record_has_field(taken, fields->name) ? "puzzle_" : "",
                          fields->name);
}

static void write_values(Buffer *out, const Field *fields, const Fact *facts) {
    for (size_t i = 0; fields && fields[i].name; i++)
        if (fields[i].formats & IN_CSV) {
            if (facts)
                fact_write(out, &facts[i], &syntax);
            buffer_add_char(out, ',');
        }
}

static void write_header(Buffer *out, const Presentation *how, const Contents *contents) {
    (void)contents;
    write_names(out, record_common_fields, NULL);
    write_names(out, how->schema->fields, NULL);
    write_names(out, how->schema->part_fields, NULL);
    write_names(out, how->extra_fields, how->schema->part_fields);
    end_row(out);
}

static void write_rows(Buffer *out, const Record *record, const Presentation *how) {
    RecordScratch scratch;
    Fact common[COMMON_FIELD_COUNT];
    Fact part[MOST_PART_FIELDS];
    record_common_facts(record, common, &scratch);
    const Parts *parts = record->parts;
    const bool has_parts = parts && parts->next(parts->context, part);
    do {
        write_values(out, record_common_fields, common);
        write_values(out, how->schema->fields, record->facts);
        write_values(out, how->schema->part_fields, has_parts ? part : NULL);
        write_values(out, how->extra_fields, record->extras);
        end_row(out);
    } while (has_parts && parts->next(parts->context, part));
}

const Format format_csv = {
    .name = "csv", .begin = write_header, .add = write_rows, .has_fields = true};
