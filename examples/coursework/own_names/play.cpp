// Here the library's headers come first.
#include "sudoku_legacy.h"
#include <libsudoku/core.hpp>
#include <libsudoku/sudoku.hpp>

#include "../print.h"
#include "core.h"
#include "sudoku.h"

int sudoku[9][9];

void play(Core &core)
{
    int puzzle[1][81];
    core.generate(1, 30, 30, true, puzzle);
    print(puzzle[0]);
    if (core.solve(puzzle[0], &sudoku[0][0]) && Sudoku().size() == 9)
        print(&sudoku[0][0]);
}
