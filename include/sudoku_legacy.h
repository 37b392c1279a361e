/*
 * The coursework's own functions, on top of libsudoku. MIT OR Apache-2.0.
 *
 * Delete your own and include this header:
 *
 *     void create(int n);
 *         Writes n grids to sudoku.txt. If it cannot, it prints a message and exits with 1.
 *
 * Define these before the include:
 *
 *     SUDOKU_LEGACY_FIRST_DIGIT   the top-left digit for create; 4 if it is not defined
 *     SUDOKU_LEGACY_RANDOM        makes create write new grids each time, distinct after renaming
 *     SUDOKU_LEGACY_NO_CREATE     leaves create out
 *     SUDOKU_LEGACY_SOLVE         adds
 *         bool solve(int *puzzle, int *solution);
 *     SUDOKU_LEGACY_GENERATE      adds, in C++,
 *         void generate(int number, int mode, int result[][81]);
 *         void generate(int number, int lower, int upper, bool unique, int result[][81]);
 *     SUDOKU_LEGACY_GENERATE_GRIDS   adds, in C++, for finished grids,
 *         void generate(int number, int result[][81]);
 *
 * If other files call these through prototypes of their own, add sudoku_legacy.c (to a C program)
 * or sudoku_legacy.cpp (to a C++ one) instead of including this, and define the macros for it.
 */
#ifndef SUDOKU_LEGACY_H
#define SUDOKU_LEGACY_H

#include "libsudoku/sudoku.h"

#include <stdio.h>
#include <stdlib.h>

#ifndef SUDOKU_LEGACY_FIRST_DIGIT
#define SUDOKU_LEGACY_FIRST_DIGIT 4
#endif

#if defined(__cplusplus)
#define SUDOKU_LEGACY_INLINE inline
#elif defined(__GNUC__) || defined(_MSC_VER)
#define SUDOKU_LEGACY_INLINE static __inline
#else
#define SUDOKU_LEGACY_INLINE static
#endif

SUDOKU_LEGACY_INLINE void sudoku_legacy_create(int n)
{
    sudoku_options *options = sudoku_options_new();
    int sudoku_status = SUDOKU_ERROR_ARGUMENT;
#ifdef SUDOKU_LEGACY_RANDOM
    sudoku_options_set(options, SUDOKU_OPTION_RANDOM, 1);
    sudoku_options_set(options, SUDOKU_OPTION_DISTINCT, SUDOKU_DISTINCT_RENAMING);
#endif
    if (options == NULL)
        printf("create: out of memory\n");
    else if (n < 0)
        printf("create: the number of grids cannot be negative, and is %d\n", n);
    else if (sudoku_options_set(options, SUDOKU_OPTION_FIRST_DIGIT,
                                (uint64_t)(SUDOKU_LEGACY_FIRST_DIGIT)) != SUDOKU_OK)
        printf("create: SUDOKU_LEGACY_FIRST_DIGIT must be 1 to 9, not %d\n",
               (int)(SUDOKU_LEGACY_FIRST_DIGIT));
    else {
        sudoku_status = sudoku_create_file((uint64_t)n, "sudoku.txt", options, NULL);
        if (sudoku_status == SUDOKU_ERROR_IO)
            printf("CANNOT open the output file!\n");
        else if (sudoku_status != SUDOKU_OK)
            printf("create: %s\n", sudoku_last_error_local());
    }
    sudoku_options_free(options);
    if (sudoku_status != SUDOKU_OK)
        exit(1);
}

#ifndef SUDOKU_LEGACY_NO_CREATE
#ifdef __cplusplus
inline void create(int n)
{
    sudoku_legacy_create(n);
}
#else
/* A macro, because C forbids a static function after the program's own prototype. */
#define create(n) sudoku_legacy_create(n)
#endif
#endif

#ifdef SUDOKU_LEGACY_SOLVE
#if defined(__cplusplus)
#define SUDOKU_LEGACY_BOOL bool
#elif defined(_MSC_VER) || (defined(__STDC_VERSION__) && __STDC_VERSION__ >= 199901L)
#include <stdbool.h>
#define SUDOKU_LEGACY_BOOL bool
#else
#define SUDOKU_LEGACY_BOOL int
#endif

/* False, with `solution` untouched, if there is no solution or a cell is not 0 to 9. */
SUDOKU_LEGACY_INLINE SUDOKU_LEGACY_BOOL sudoku_legacy_solve(const int *puzzle, int *solution)
{
    uint8_t cells[81];
    int i;
    if (puzzle == NULL || solution == NULL)
        return 0;
    for (i = 0; i < 81; i++) {
        if (puzzle[i] < 0 || puzzle[i] > 9)
            return 0;
        cells[i] = (uint8_t)puzzle[i];
    }
    if (sudoku_solve_grid(cells, cells) != SUDOKU_OK)
        return 0;
    for (i = 0; i < 81; i++)
        solution[i] = cells[i];
    return 1;
}

#ifdef __cplusplus
inline bool solve(int *puzzle, int *solution)
{
    return sudoku_legacy_solve(puzzle, solution);
}
#else
#define solve(puzzle, solution) sudoku_legacy_solve(puzzle, solution)
#endif
#endif

#if defined(__cplusplus) && \
    (defined(SUDOKU_LEGACY_GENERATE) || defined(SUDOKU_LEGACY_GENERATE_GRIDS))
#include <stdexcept>
#include <string>
#include <vector>

/* `settings` holds `count` pairs of an option and its value. */
inline void sudoku_legacy_generate(int number, const int (*settings)[2], int count,
                                   int result[][81], bool finished = false)
{
    if (number < 0 || (size_t)number > (size_t)-1 / 81 || result == NULL)
        throw std::invalid_argument("generate: the number is out of range, or result is NULL");
    std::vector<uint8_t> cells((size_t)number * 81 + 1);
    sudoku_options *options = sudoku_options_new();
    int status = sudoku_options_set(options, SUDOKU_OPTION_DISTINCT, SUDOKU_DISTINCT_RENAMING);
    for (int i = 0; i < count && status == SUDOKU_OK; i++)
        status = sudoku_options_set(options, settings[i][0], (uint64_t)settings[i][1]);
    if (status == SUDOKU_OK)
        status = (finished ? sudoku_create_grids : sudoku_generate_grids)(&cells[0], (size_t)number,
                                                                          options, NULL);
    sudoku_options_free(options);
    if (status != SUDOKU_OK)
        throw std::invalid_argument(std::string("generate: ") + sudoku_last_error_local());
    for (size_t i = 0; i < (size_t)number * 81; i++)
        result[i / 81][i % 81] = cells[i];
}

/* Each form throws std::invalid_argument if it is refused. what() is in the local code page. */
#ifdef SUDOKU_LEGACY_GENERATE_GRIDS
inline void generate(int number, int result[][81])
{
    const int settings[][2] = {{SUDOKU_OPTION_RANDOM, 1},
                               {SUDOKU_OPTION_FIRST_DIGIT, (int)(SUDOKU_LEGACY_FIRST_DIGIT)}};
    sudoku_legacy_generate(number, settings, 2, result, true);
}
#endif

#ifdef SUDOKU_LEGACY_GENERATE
/* Puzzles of level `mode`, 1 to 3. */
inline void generate(int number, int mode, int result[][81])
{
    const int settings[][2] = {{SUDOKU_OPTION_LEVEL, mode}};
    if (mode < 1 || mode > 3)
        throw std::invalid_argument("generate: the mode is 1, 2 or 3");
    sudoku_legacy_generate(number, settings, 1, result);
}

/* Puzzles with `lower` to `upper` blanks, and with one solution if `unique`. */
inline void generate(int number, int lower, int upper, bool unique, int result[][81])
{
    const int settings[][2] = {{SUDOKU_OPTION_MIN_BLANKS, lower},
                               {SUDOKU_OPTION_MAX_BLANKS, upper},
                               {SUDOKU_OPTION_UNIQUE, unique ? 1 : 0}};
    sudoku_legacy_generate(number, settings, 3, result);
}
#endif
#endif

#endif
