#include "board/symmetry.h"

const char *const symmetry_names[SYMMETRY_COUNT] = {"none", "rotate180", "rotate90",    "mirror",
                                                    "flip", "diagonal",  "antidiagonal"};

Cell symmetry_image(Symmetry symmetry, Cell cell) {
    static const struct {
        bool transposes, reverses_rows, reverses_columns;
    } moves[SYMMETRY_COUNT] = {
        [SYMMETRY_ROTATE_180] = {false, true, true}, [SYMMETRY_ROTATE_90] = {true, false, true},
        [SYMMETRY_MIRROR] = {false, false, true},    [SYMMETRY_FLIP] = {false, true, false},
        [SYMMETRY_DIAGONAL] = {true, false, false},  [SYMMETRY_ANTIDIAGONAL] = {true, true, true},
    };
    const unsigned row = moves[symmetry].transposes ? cell % SIDE : cell / SIDE;
    const unsigned column = moves[symmetry].transposes ? cell / SIDE : cell % SIDE;
    return SIDE * (moves[symmetry].reverses_rows ? SIDE - 1 - row : row) +
           (moves[symmetry].reverses_columns ? SIDE - 1 - column : column);
}

CellSet symmetry_complete(Symmetry symmetry, CellSet cells) {
    CellSet all = cells;
    if (symmetry != SYMMETRY_NONE)
        FOR_EACH_IN (first, cells)
            for (Cell cell = first; (cell = symmetry_image(symmetry, cell)) != first;)
                cells_add(&all, cell);
    return all;
}

bool symmetry_holds(Symmetry symmetry, CellSet cells) {
    FOR_EACH_IN (cell, cells)
        if (!cells_have(cells, symmetry_image(symmetry, cell)))
            return false;
    return true;
}
