/*
 * The functions of sudoku_legacy.h, for a C program that declares them itself. Add this file to the
 * program, and define that header's macros for it. MIT OR Apache-2.0.
 */

/* A file that is asked for nothing else is there for create, whatever the other files are told. */
#if !defined(SUDOKU_LEGACY_NO_CREATE)
#define SUDOKU_LEGACY_NO_CREATE
#define SUDOKU_LEGACY_LINKS_CREATE
#elif !defined(SUDOKU_LEGACY_SOLVE) && !defined(SUDOKU_LEGACY_GENERATE) && \
    !defined(SUDOKU_LEGACY_GENERATE_GRIDS)
#define SUDOKU_LEGACY_LINKS_CREATE
#endif
#include "sudoku_legacy.h"

#ifdef SUDOKU_LEGACY_LINKS_CREATE
void create(int n);

void create(int n)
{
    sudoku_legacy_create(n);
}
#endif

#ifdef __cplusplus
/*
 * Taking its address makes the compiler emit an inline function for other files to call. A second,
 * plain definition would collide with the header's, in files that include it.
 */
#ifdef SUDOKU_LEGACY_SOLVE
bool (*sudoku_legacy_linked_solve)(int *, int *) = solve;
#endif
#ifdef SUDOKU_LEGACY_GENERATE
void (*sudoku_legacy_linked_by_mode)(int, int, int[][81]) = generate;
void (*sudoku_legacy_linked_by_blanks)(int, int, int, bool, int[][81]) = generate;
#endif
#ifdef SUDOKU_LEGACY_GENERATE_GRIDS
void (*sudoku_legacy_linked_grids)(int, int[][81]) = generate;
#endif

#elif defined(SUDOKU_LEGACY_SOLVE)
#undef solve
SUDOKU_LEGACY_BOOL solve(int *puzzle, int *solution);

SUDOKU_LEGACY_BOOL solve(int *puzzle, int *solution)
{
    return sudoku_legacy_solve(puzzle, solution);
}
#endif
