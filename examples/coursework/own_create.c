/* A program that keeps its create, and gives up its solve. It builds as C or as C++. */
#define SUDOKU_LEGACY_NO_CREATE
#define SUDOKU_LEGACY_SOLVE
#include "sudoku_legacy.h"

#include "print.h"

static int puzzle[81], solution[81];

void create(int clues)
{
    int cell;
    for (cell = 0; cell < clues; cell++)
        puzzle[cell] = 9 - cell;
}

int main(void)
{
    create(9);
    print(puzzle);
    if (solve(puzzle, solution))
        print(solution);
    return 0;
}
