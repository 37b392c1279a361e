// c++ -std=c++17 demo.cpp $(pkg-config --cflags --libs sudoku)
#include <sudoku.h>

#include <iostream>
#include <memory>
#include <stdexcept>

static void check(int status)
{
    if (status != SUDOKU_OK)
        throw std::runtime_error(sudoku_last_error());
}

int main()
{
    std::unique_ptr<sudoku_options, decltype(&sudoku_options_free)> options(sudoku_options_new(),
                                                                            sudoku_options_free);
    try {
        check(sudoku_create(3, "grids.txt"));
        check(sudoku_options_set(options.get(), SUDOKU_OPTION_LEVEL, 3));
        check(sudoku_generate_file(3, "puzzles.txt", options.get(), nullptr));
        check(sudoku_solve("puzzles.txt", "solutions.txt"));
        check(sudoku_solve("missing.txt", "solutions.txt"));
    } catch (const std::runtime_error &error) {
        std::cout << error.what() << '\n';
    }
}
