// Puzzle files in which a blank is $. Reading them needs no option.
#include <libsudoku/sudoku.hpp>

int main()
{
    libsudoku::generate_file(10, "game.txt", {{SUDOKU_OPTION_BLANK, '$'}});
    libsudoku::solve_file("game.txt", "sudoku.txt");
}
