/* Reads the puzzle, or the attempt, in a field of a record. */
#ifndef CLI_INPUT_FIELDS_H
#define CLI_INPUT_FIELDS_H

#include "board/cell_set.h"
#include "read/reader.h"
#include "records/records.h"

/* A zeroed struct stands for no column, and may be freed. */
typedef struct FieldReader {
    const Column *column;
    bool reads_attempts;
    Reader *reader;
    BoardReader *read_board;
    Buffer fault;     /* of the latest field; it fails if memory is short */
    bool is_position; /* of the last grid, as in a Reading */
    Board position;
    CellSet entered; /* its digits that are not givens */
} FieldReader;

/* Adds the column to those that `records` picks. False if memory is short. */
bool fields_start(FieldReader *field, Records *records, const char *column, bool reads_attempts,
                  BoardReader *read_board);
void fields_free(FieldReader *field);

/* Reads the field of the latest record. Returns NULL, or why it gives no grid. A field must hold
 * just one puzzle; but of several attempts, as in a reply that thinks aloud, the last counts. */
const char *fields_read(FieldReader *field, const Records *records, Board *board,
                        bool *pencil_marks);

#endif
