// class Core, with int[][81] and with int **.
#include <libsudoku/core.hpp>

#include "print.h"

int main()
{
    int puzzles[2][81], solution[81];
    Core core;
    core.generate(1, 55, 55, true, puzzles);

    Core *other = new Core();
    int *rows[] = {puzzles[1]};
    other->generate(1, 20, 20, false, rows);
    delete other;

    for (int *puzzle : puzzles) {
        print(puzzle);
        if (core.solve(puzzle, solution))
            print(solution);
    }
}
