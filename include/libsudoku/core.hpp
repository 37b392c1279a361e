// The pair project's Core module, for C++11 and later. MIT OR Apache-2.0.
//
//     static int puzzles[100][81], solution[81];
//     Core core;
//     core.generate(100, 20, 55, true, puzzles);
//     core.solve(puzzles[0], solution);
//
// To keep a class Core of your own, define SUDOKU_NO_GLOBAL_CORE and use libsudoku::course::Core.
#ifndef SUDOKU_COURSE_CORE_HPP
#define SUDOKU_COURSE_CORE_HPP

#include "sudoku.h"

#include <new>
#include <stdexcept>
#include <stdio.h>
#include <stdlib.h>

namespace libsudoku {
namespace course {

/// A grid is 81 ints, row by row, 0 for a blank. No two grids from one call, nor those that its
/// puzzles were made from, are the same after renaming digits. A call that throws writes nothing.
class Core {
public:
    /// Not 1 to 10,000 puzzles, or 1 to 1,000,000 finished grids.
    struct NumberError : std::invalid_argument {
        using std::invalid_argument::invalid_argument;
    };
    /// Not 1, 2 or 3.
    struct ModeError : std::invalid_argument {
        using std::invalid_argument::invalid_argument;
    };
    /// Not 20 <= lower <= upper <= 55.
    struct RangeError : std::invalid_argument {
        using std::invalid_argument::invalid_argument;
    };

    /// From now on, the same call gives the same result. Until then, every call differs.
    void set_seed(uint64_t seed)
    {
        seed_ = seed;
        is_seeded_ = true;
    }

    /// The top-left digit of finished grids; 4 by default.
    void set_first_digit(int digit)
    {
        require<std::invalid_argument>("the first digit", digit, 1, 9);
        first_digit_ = digit;
    }

    /// Finished grids.
    void generate(int number, int result[][81]) const { grids(number, result); }
    void generate(int number, int **result) const { grids(number, result); }

    /// Puzzles with one solution: easy in mode 1, and hard in mode 3.
    void generate(int number, int mode, int result[][81]) const { by_mode(number, mode, result); }
    void generate(int number, int mode, int **result) const { by_mode(number, mode, result); }

    /// Puzzles with `lower` to `upper` blanks, and with one solution if `unique`.
    void generate(int number, int lower, int upper, bool unique, int result[][81]) const
    {
        by_blanks(number, lower, upper, unique, result);
    }
    void generate(int number, int lower, int upper, bool unique, int **result) const
    {
        by_blanks(number, lower, upper, unique, result);
    }

    /// False, with `solution` untouched, if there is no solution or a cell is not 0 to 9.
    bool solve(const int *puzzle, int *solution) const
    {
        uint8_t cells[81];
        if (!puzzle || !solution)
            return false;
        for (int cell = 0; cell < 81; cell++) {
            if (puzzle[cell] < 0 || puzzle[cell] > 9)
                return false;
            cells[cell] = static_cast<uint8_t>(puzzle[cell]);
        }
        const int status = sudoku_solve_grid(cells, cells);
        if (status == SUDOKU_ERROR_UNSOLVABLE)
            return false;
        require_ok(status);
        widen(cells, solution);
        return true;
    }

private:
    /// The options and the cells of one call.
    class Batch {
    public:
        Batch() = default;
        Batch(const Batch &) = delete;
        Batch &operator=(const Batch &) = delete;
        ~Batch()
        {
            sudoku_options_free(options_);
            free(cells_);
        }

        void set(int option, int value) { set_wide(option, static_cast<uint64_t>(value)); }

        template <class Make, class Rows>
        void fill(const Core &core, Make make, int number, Rows rows)
        {
            const size_t count = static_cast<size_t>(number);
            for (size_t row = 0; row < count; row++) {
                const int *grid = rows ? rows[row] : nullptr;
                if (!grid)
                    throw std::invalid_argument("the result, or a row of it, is NULL");
            }
            set(SUDOKU_OPTION_DISTINCT, SUDOKU_DISTINCT_RENAMING);
            if (core.is_seeded_)
                set_wide(SUDOKU_OPTION_SEED, core.seed_);
            cells_ = static_cast<uint8_t *>(malloc(count * 81));
            if (!cells_)
                throw std::bad_alloc();
            require_ok(make(cells_, count, options_, nullptr));
            for (size_t row = 0; row < count; row++)
                widen(cells_ + row * 81, rows[row]);
        }

    private:
        void set_wide(int option, uint64_t value)
        {
            if (!options_)
                throw std::bad_alloc();
            require_ok(sudoku_options_set(options_, option, value));
        }

        sudoku_options *options_ = sudoku_options_new();
        uint8_t *cells_ = nullptr;
    };

    template <class Rows> void grids(int number, Rows rows) const
    {
        require<NumberError>("the number of grids", number, 1, 1000000);
        Batch batch;
        batch.set(SUDOKU_OPTION_RANDOM, 1);
        batch.set(SUDOKU_OPTION_FIRST_DIGIT, first_digit_);
        batch.fill(*this, sudoku_create_grids, number, rows);
    }

    template <class Rows> void by_mode(int number, int mode, Rows rows) const
    {
        require<NumberError>("the number of puzzles", number, 1, 10000);
        require<ModeError>("the mode", mode, 1, 3);
        Batch batch;
        batch.set(SUDOKU_OPTION_LEVEL, mode);
        batch.fill(*this, sudoku_generate_grids, number, rows);
    }

    template <class Rows>
    void by_blanks(int number, int lower, int upper, bool unique, Rows rows) const
    {
        require<NumberError>("the number of puzzles", number, 1, 10000);
        require<RangeError>("the lower bound of the blanks", lower, 20, 55);
        require<RangeError>("the upper bound of the blanks", upper, lower, 55);
        Batch batch;
        batch.set(SUDOKU_OPTION_MIN_BLANKS, lower);
        batch.set(SUDOKU_OPTION_MAX_BLANKS, upper);
        batch.set(SUDOKU_OPTION_UNIQUE, unique ? 1 : 0);
        batch.fill(*this, sudoku_generate_grids, number, rows);
    }

    template <class Refusal> static void require(const char *name, int value, int least, int most)
    {
        if (value >= least && value <= most)
            return;
        char message[128];
        snprintf(message, sizeof message, "%s must be %d to %d, not %d", name, least, most, value);
        throw Refusal(message);
    }

    static void require_ok(int status)
    {
        if (status != SUDOKU_OK)
            throw std::runtime_error(sudoku_last_error_local());
    }

    static void widen(const uint8_t *cells, int *grid)
    {
        for (int cell = 0; cell < 81; cell++)
            grid[cell] = cells[cell];
    }

    uint64_t seed_ = 0;
    bool is_seeded_ = false;
    int first_digit_ = 4;
};

} // namespace course
} // namespace libsudoku

#ifndef SUDOKU_NO_GLOBAL_CORE
// Not an alias, so that other headers may still declare `class Core;`.
class Core : public libsudoku::course::Core {};
#endif

#endif
