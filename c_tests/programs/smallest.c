/* Uses only the two basic calls, to measure what the static library adds to a program. */
#include "sudoku.h"

int main(void)
{
    return sudoku_create(3, "grids.txt") || sudoku_solve("grids.txt", "solved.txt");
}
