// c++ -std=c++11 demo.cpp $(pkg-config --cflags --libs sudoku)
#include <libsudoku/sudoku.hpp>

#include <iostream>

int main()
{
    try {
        libsudoku::create_file(3, "grids.txt");
        libsudoku::generate_file(3, "puzzles.txt", {{SUDOKU_OPTION_LEVEL, 3}});
        libsudoku::solve_file("puzzles.txt", "solutions.txt");
        libsudoku::solve_file("missing.txt", "solutions.txt");
    } catch (const libsudoku::Error &error) {
        std::cout << error.what() << '\n';
    }
}
