/* A create that writes new grids on every run. */
#define SUDOKU_LEGACY_FIRST_DIGIT 7
#define SUDOKU_LEGACY_RANDOM
#include "sudoku_legacy.h"

int main(void)
{
    create(1000);
    return 0;
}
