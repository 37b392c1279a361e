// Free overloads that the program declares itself. Add sudoku_legacy.cpp, and define
// SUDOKU_LEGACY_SOLVE, SUDOKU_LEGACY_GENERATE and SUDOKU_LEGACY_GENERATE_GRIDS.
#include "print.h"

void generate(int number, int result[][81]);
void generate(int number, int mode, int result[][81]);
void generate(int number, int lower, int upper, bool unique, int result[][81]);
bool solve(int *puzzle, int *solution);

int main()
{
    int grids[3][81], solution[81];
    generate(1, grids);
    generate(1, 2, grids + 1);
    generate(1, 40, 40, false, grids + 2);
    for (int i = 0; i < 3; i++) {
        print(grids[i]);
        if (solve(grids[i], solution))
            print(solution);
    }
}
