// A class Core that has more in it than generate and solve.
#define SUDOKU_NO_GLOBAL_CORE
#include <libsudoku/core.hpp>

#include "print.h"

class Core : public libsudoku::course::Core {
public:
    void show(const int *grid) const { print(grid); }
};

int main()
{
    int puzzle[1][81], solution[81];
    Core core;
    core.generate(1, 35, 35, true, puzzle);
    core.show(puzzle[0]);
    if (core.solve(puzzle[0], solution))
        core.show(solution);
}
