// A program with its own sudoku.h, core.h, class Sudoku and array sudoku. Here they come first.
#include "core.h"
#include "sudoku.h"

#include <libsudoku/core.hpp>
#include <libsudoku/sudoku.h>

int main()
{
    Core core;
    play(core);
    return sudoku_create(Sudoku().size(), "sudoku.txt");
}
