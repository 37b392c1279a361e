/*
 * What core.hpp and sudoku_legacy.h say, in English and in Chinese. MIT OR Apache-2.0.
 *
 * The Chinese is UTF-8 written as escapes, because Visual Studio reads a source file in the local
 * code page. tests/suite/cpp.rs spells it out. None of these names is for programs to use.
 */
#ifndef SUDOKU_COURSE_WORDS_H
#define SUDOKU_COURSE_WORDS_H

#include "sudoku.h"

/* The library names a status in the thread's language, and only English is ASCII. */
#define SUDOKU_WORDS(english, chinese) \
    ((unsigned char)sudoku_status_text(SUDOKU_OK)[0] < 0x80 ? english : chinese)

#define SUDOKU_WORDS_GRID_COUNT SUDOKU_WORDS("the number of grids", \
    "\xe7\xbb\x88\xe5\xb1\x80\xe7\x9a\x84\xe4\xb8\xaa\xe6\x95\xb0")
#define SUDOKU_WORDS_PUZZLE_COUNT SUDOKU_WORDS("the number of puzzles", \
    "\xe9\xa2\x98\xe7\x9b\xae\xe7\x9a\x84\xe4\xb8\xaa\xe6\x95\xb0")
#define SUDOKU_WORDS_MODE SUDOKU_WORDS("the mode", \
    "\xe9\x9a\xbe\xe5\xba\xa6\xe6\xa8\xa1\xe5\xbc\x8f")
#define SUDOKU_WORDS_LOWER_BLANKS SUDOKU_WORDS("the lower bound of the blanks", \
    "\xe7\xa9\xba\xe6\xa0\xbc\xe6\x95\xb0\xe7\x9a\x84\xe4\xb8\x8b\xe9\x99\x90")
#define SUDOKU_WORDS_UPPER_BLANKS SUDOKU_WORDS("the upper bound of the blanks", \
    "\xe7\xa9\xba\xe6\xa0\xbc\xe6\x95\xb0\xe7\x9a\x84\xe4\xb8\x8a\xe9\x99\x90")
#define SUDOKU_WORDS_LOWER_LIMIT SUDOKU_WORDS("the lower limit", \
    "\xe8\x8c\x83\xe5\x9b\xb4\xe7\x9a\x84\xe4\xb8\x8b\xe9\x99\x90")
#define SUDOKU_WORDS_UPPER_LIMIT SUDOKU_WORDS("the upper limit", \
    "\xe8\x8c\x83\xe5\x9b\xb4\xe7\x9a\x84\xe4\xb8\x8a\xe9\x99\x90")
#define SUDOKU_WORDS_FIRST_DIGIT SUDOKU_WORDS("the first digit", \
    "\xe5\xb7\xa6\xe4\xb8\x8a\xe8\xa7\x92\xe7\x9a\x84\xe6\x95\xb0\xe5\xad\x97")
#define SUDOKU_WORDS_MODES_KIND SUDOKU_WORDS("the kind of modes", \
    "\xe9\x9a\xbe\xe5\xba\xa6\xe6\xa8\xa1\xe5\xbc\x8f\xe7\x9a\x84\xe7\xa7\x8d\xe7\xb1\xbb")
#define SUDOKU_WORDS_CELL SUDOKU_WORDS("cell r%dc%d", \
    "r%dc%d \xe6\xa0\xbc")
#define SUDOKU_WORDS_MUST_BE SUDOKU_WORDS("%s must be %d to %d, not %d", \
    "%s\xe5\xbf\x85\xe9\xa1\xbb\xe6\x98\xaf %d \xe5\x88\xb0 %d\xef\xbc\x8c\xe4\xb8\x8d" \
    "\xe8\x83\xbd\xe6\x98\xaf %d")
#define SUDOKU_WORDS_BAD_NUMBER SUDOKU_WORDS("the number is out of range", \
    "\xe4\xb8\xaa\xe6\x95\xb0\xe8\xb6\x85\xe5\x87\xba\xe8\x8c\x83\xe5\x9b\xb4")
#define SUDOKU_WORDS_BAD_MODE SUDOKU_WORDS("the mode is 1, 2 or 3", \
    "\xe9\x9a\xbe\xe5\xba\xa6\xe6\xa8\xa1\xe5\xbc\x8f\xe5\x8f\xaa\xe8\x83\xbd\xe6\x98\xaf 1" \
    "\xe3\x80\x81" "2 \xe6\x88\x96 3")
#define SUDOKU_WORDS_BAD_RANGE SUDOKU_WORDS("the blanks are out of range", \
    "\xe7\xa9\xba\xe6\xa0\xbc\xe6\x95\xb0\xe8\xb6\x85\xe5\x87\xba\xe8\x8c\x83\xe5\x9b\xb4")
#define SUDOKU_WORDS_BAD_PUZZLE SUDOKU_WORDS("the puzzle cannot be solved", \
    "\xe8\xbf\x99\xe9\x81\x93\xe9\xa2\x98\xe6\x97\xa0\xe6\xb3\x95\xe6\xb1\x82\xe8\xa7\xa3")
#define SUDOKU_WORDS_BAD_CELL SUDOKU_WORDS("a cell is not 0 to 9", \
    "\xe6\x9c\x89\xe4\xb8\x80\xe6\xa0\xbc\xe4\xb8\x8d\xe6\x98\xaf 0 \xe5\x88\xb0 9")
#define SUDOKU_WORDS_NULL_RESULT SUDOKU_WORDS("the result, or a row of it, is NULL", \
    "result \xe6\x88\x96\xe5\x85\xb6\xe4\xb8\xad\xe7\x9a\x84\xe6\x9f\x90\xe4\xb8\x80" \
    "\xe8\xa1\x8c\xe6\x98\xaf NULL")
#define SUDOKU_WORDS_NULL_PUZZLE SUDOKU_WORDS("the puzzle or the solution is NULL", \
    "puzzle \xe6\x88\x96 solution \xe6\x98\xaf NULL")
#define SUDOKU_WORDS_NO_MEMORY SUDOKU_WORDS("out of memory", \
    "\xe5\x86\x85\xe5\xad\x98\xe4\xb8\x8d\xe8\xb6\xb3")
#define SUDOKU_WORDS_CANNOT_OPEN SUDOKU_WORDS("CANNOT open the output file!", \
    "\xe6\x97\xa0\xe6\xb3\x95\xe6\x89\x93\xe5\xbc\x80\xe8\xbe\x93\xe5\x87\xba\xe6\x96\x87" \
    "\xe4\xbb\xb6\xef\xbc\x81")
#define SUDOKU_WORDS_NEGATIVE_COUNT SUDOKU_WORDS("the number of grids cannot be negative, and is", \
    "\xe7\xbb\x88\xe5\xb1\x80\xe7\x9a\x84\xe4\xb8\xaa\xe6\x95\xb0\xe4\xb8\x8d\xe8\x83\xbd" \
    "\xe6\x98\xaf\xe8\xb4\x9f\xe6\x95\xb0\xef\xbc\x8c\xe8\x80\x8c\xe7\x8e\xb0\xe5\x9c\xa8" \
    "\xe6\x98\xaf")
#define SUDOKU_WORDS_BAD_DIGIT_MACRO SUDOKU_WORDS("SUDOKU_LEGACY_FIRST_DIGIT must be 1 to 9, not", \
    "SUDOKU_LEGACY_FIRST_DIGIT \xe5\xbf\x85\xe9\xa1\xbb\xe6\x98\xaf 1 \xe5\x88\xb0 9" \
    "\xef\xbc\x8c\xe4\xb8\x8d\xe8\x83\xbd\xe6\x98\xaf")

#endif
