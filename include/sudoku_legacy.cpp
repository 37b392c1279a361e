// sudoku_legacy.c with C++ linkage, for a C++ program. MIT OR Apache-2.0.
#include "sudoku_legacy.c"
