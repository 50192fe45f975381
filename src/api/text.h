/* From boards to the strings of the public functions. */
#ifndef API_TEXT_H
#define API_TEXT_H

#include "board/board.h"
#include "sudoku.h"

/* 81 characters, or 729. */
sudoku_status text_of_puzzle(const Board *puzzle, bool pencil_marks, char out[SUDOKU_TEXT_SIZE]);

#endif
