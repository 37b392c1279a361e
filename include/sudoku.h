/* The short name of <libsudoku/sudoku.h>, which is the header to read. MIT OR Apache-2.0. */
#include "libsudoku/sudoku.h"

/*
 * If this file hides a program's own sudoku.h, later on the include path, include that one too.
 * One that comes with a sudoku_legacy.h is only another copy of this library.
 */
#ifdef __has_include_next
#pragma GCC system_header
#if __has_include_next(<sudoku.h>) && !__has_include_next(<sudoku_legacy.h>)
#include_next <sudoku.h>
#endif
#endif

#ifndef SUDOKU_H
#define SUDOKU_H
#endif
