/* A C program that declares solve itself. Add sudoku_legacy.c, and define SUDOKU_LEGACY_SOLVE. */
#include "print.h"

#include <stdbool.h>

bool solve(int *puzzle, int *solution);

int main(void)
{
    int puzzle[81] = {5, 3, 0, 0, 7}, solution[81];
    print(puzzle);
    if (solve(puzzle, solution))
        print(solution);
    return 0;
}
