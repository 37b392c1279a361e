// The same class under another name.
#include <libsudoku/core.hpp>

#include "print.h"

class Sudoku : public Core {};

int main()
{
    int puzzle[1][81], solution[81];
    Sudoku sudoku;
    sudoku.generate(1, 45, 45, true, puzzle);
    print(puzzle[0]);
    if (sudoku.solve(puzzle[0], solution))
        print(solution);
}
