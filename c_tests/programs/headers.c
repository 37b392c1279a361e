/* Valid as C89, C11, C++98 and C++20. The main header must leave an old program's names alone. */
#include "sudoku.h"

#ifdef WITH_LEGACY
void create(int n);
#define SUDOKU_LEGACY_SOLVE
#define SUDOKU_LEGACY_GENERATE
#include "sudoku_legacy.h"
void create(int);

int main(void)
{
    int cells[81] = {0};
    create(1);
    return !solve(cells, cells);
}
#else
static int create, solve, sudoku, generate;

#ifndef SUDOKU_H
#error a program may test for the guard of version 1.0
#endif
#if SUDOKU_VERSION_NUMBER < 10000
#error the version must work in the preprocessor
#endif

int main(void)
{
    return create + solve + sudoku + generate + sudoku_create(1, "sudoku.txt");
}
#endif
