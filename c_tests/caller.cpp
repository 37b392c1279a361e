// The library from C++, and the coursework's functions.
#include "harness.h"

#define SUDOKU_LEGACY_FIRST_DIGIT ((1 + 7) % 9 + 1)
#define SUDOKU_LEGACY_SOLVE
#define SUDOKU_LEGACY_GENERATE
#include "sudoku_legacy.h"

#include <algorithm>

// As coursework does; std::generate must not get in the way.
using namespace std;

static vector<uint8_t> bytes(const int *cells)
{
    vector<uint8_t> grid;
    for (int i = 0; i < 81; i++)
        grid.push_back(static_cast<uint8_t>(cells[i]));
    return grid;
}

static void create_takes_the_first_digit()
{
    size_t count;
    create(2);
    uint8_t *grids = read_course_file("sudoku.txt", &count);
    CHECK(count == 2 && grids[0] == 9 && grids[1] == 1 && grids[81] == 9);
    free(grids);
}

static void generates_and_solves_int_arrays()
{
    int puzzles[3][81], solution[81], level = 0;
    generate(3, 2, puzzles);
    CHECK(sudoku_rate_grid(&bytes(puzzles[2])[0], &level, NULL) == SUDOKU_OK && level == 2);
    generate(3, 40, 41, true, puzzles);
    vector<uint8_t> puzzle = bytes(puzzles[2]);
    CHECK(count_blanks(&puzzle[0]) / 2 == 20 && count_solutions(&puzzle[0], 2) == 1);
    CHECK(solve(puzzles[2], solution) && solves(&bytes(solution)[0], &puzzle[0]));
    puzzles[2][0] = 256;
    CHECK(!solve(puzzles[2], solution));
}

static void a_refusal_throws()
{
    int puzzles[1][81];
    string message;
    try {
        generate(1, 55, 20, false, puzzles);
    } catch (const invalid_argument &error) {
        message = error.what();
    }
    CHECK(message.find("the fewest blanks (55)") != string::npos);
}

void cpp_tests(void)
{
    RUN(create_takes_the_first_digit);
    RUN(generates_and_solves_int_arrays);
    RUN(a_refusal_throws);
}
