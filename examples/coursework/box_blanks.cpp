// Puzzles for a GUI: 30 to 60 blanks, at least 2 in each box.
#include <libsudoku/sudoku.hpp>

#include <iostream>

int main()
{
    const auto puzzles = libsudoku::generate_grids(100, {{SUDOKU_OPTION_MIN_BLANKS, 30},
                                                         {SUDOKU_OPTION_MAX_BLANKS, 60},
                                                         {SUDOKU_OPTION_BOX_BLANKS, 2}});
    std::cout << libsudoku::format(puzzles, {{SUDOKU_OPTION_FORMAT, SUDOKU_FORMAT_LINE},
                                             {SUDOKU_OPTION_LINE_END, SUDOKU_LINE_END_LF}});
}
