/*
 * void create(int n), for a C program that declares it itself. Add this file to the program.
 * sudoku_legacy.h says what it does and which macros it takes. MIT OR Apache-2.0.
 */
#define SUDOKU_LEGACY_NO_CREATE
#include "sudoku_legacy.h"

void create(int n);

void create(int n)
{
    sudoku_legacy_create(n);
}
