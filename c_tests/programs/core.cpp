// <libsudoku/core.hpp>.
#include "expect.hpp"

#include <libsudoku/core.hpp>
#include <libsudoku/sudoku.hpp>

#include <algorithm>
#include <set>

using libsudoku::Grid;

#define EXPECT_REFUSAL(Type, ...)                                                                  \
    EXPECT_THROW(std::invalid_argument, dynamic_cast<const Core::Type *>(&error) != nullptr, __VA_ARGS__)

static int result[10000][81];

static Grid grid(const int *cells)
{
    Grid narrow;
    std::transform(cells, cells + 81, narrow.begin(), [](int cell) { return static_cast<uint8_t>(cell); });
    return narrow;
}

static long long blanks(const int *cells)
{
    return std::count(cells, cells + 81, 0);
}

// With its digits renamed so that the first row reads 1 to 9.
static Grid renamed(Grid finished)
{
    uint8_t name[10] = {0};
    for (uint8_t column = 0; column < 9; column++)
        name[finished[column]] = static_cast<uint8_t>(column + 1);
    for (uint8_t &cell : finished)
        cell = name[cell];
    return finished;
}

static void grids_differ_after_renaming()
{
    Core core;
    core.set_first_digit(6);
    core.generate(10000, result);
    std::set<Grid> seen;
    for (const int *cells : result) {
        EXPECT(cells[0] == 6 && blanks(cells) == 0 && libsudoku::clashes(grid(cells)).empty());
        EXPECT(seen.insert(renamed(grid(cells))).second);
    }
}

static void puzzles_are_as_asked()
{
    Core core;
    for (int mode = 1; mode <= 3; mode++) {
        core.generate(3, mode, result);
        EXPECT(libsudoku::rate(grid(result[2])).level == mode);
    }
    core.generate(20, 55, 55, true, result);
    for (int i = 0; i < 20; i++)
        EXPECT(blanks(result[i]) == 55 && libsudoku::count_solutions(grid(result[i]), 2) == 1);
    core.generate(10000, 20, 21, false, result);
    for (const int *cells : result)
        EXPECT(blanks(cells) == 20 || blanks(cells) == 21);
}

// The first result of each overload, for int[][81] or int **.
template <class Rows> static std::set<Grid> one_of_each(const Core &core, Rows rows)
{
    core.generate(1, rows);
    core.generate(1, 1, rows + 1);
    core.generate(1, 30, 40, true, rows + 2);
    return {grid(rows[0]), grid(rows[1]), grid(rows[2])};
}

static void calls_differ_unless_seeded()
{
    Core core;
    int *rows[] = {result[9], result[7], result[5]};
    const std::set<Grid> first = one_of_each(core, result);
    for (const Grid &later : one_of_each(core, result))
        EXPECT(first.count(later) == 0);
    core.set_seed(0);
    const std::set<Grid> seeded = one_of_each(core, result);
    EXPECT(one_of_each(core, rows) == seeded);
    core.set_seed(1);
    EXPECT(one_of_each(core, rows) != seeded);
}

static void keeps_to_the_limits()
{
    Core core;
    result[0][0] = -1;
    for (int number : {-1, 0, 1000001})
        EXPECT_REFUSAL(NumberError, core.generate(number, result));
    for (int number : {-1, 0, 10001}) {
        EXPECT_REFUSAL(NumberError, core.generate(number, 1, result));
        EXPECT_REFUSAL(NumberError, core.generate(number, 20, 55, false, result));
    }
    for (int mode : {0, 4})
        EXPECT_REFUSAL(ModeError, core.generate(1, mode, result));
    EXPECT_REFUSAL(RangeError, core.generate(1, 19, 55, false, result));
    EXPECT_REFUSAL(RangeError, core.generate(1, 20, 56, false, result));
    EXPECT_REFUSAL(RangeError, core.generate(1, 31, 30, false, result));

    int *rows[] = {result[0], nullptr};
    const std::string null = "the result, or a row of it, is NULL";
    EXPECT_THROW(std::invalid_argument, error.what() == null, core.generate(2, rows));
    EXPECT_THROW(std::invalid_argument, error.what() == null, core.generate(1, static_cast<int **>(nullptr)));
    EXPECT_THROW(std::invalid_argument, std::string(error.what()).find("first digit") != null.npos,
                 core.set_first_digit(0));
    EXPECT(result[0][0] == -1);
}

static void solve_refuses_without_writing()
{
    int solution[81] = {0};
    for (int second : {-1, 1, 10, 258}) {
        const int puzzle[81] = {1, second};
        EXPECT(!Core().solve(puzzle, solution) && blanks(solution) == 81);
    }
    EXPECT(!Core().solve(nullptr, solution) && !Core().solve(solution, nullptr));
    EXPECT(Core().solve(solution, solution) && blanks(solution) == 0);
}

int main()
{
    grids_differ_after_renaming();
    puzzles_are_as_asked();
    calls_differ_unless_seeded();
    keeps_to_the_limits();
    solve_refuses_without_writing();
    puts("passed");
}
