// generate_m, generate_r and solve_s, with int **.
#include <libsudoku/core.hpp>

#include "print.h"

void generate_m(int number, int mode, int **result)
{
    Core().generate(number, mode, result);
}

void generate_r(int number, int lower, int upper, bool unique, int **result)
{
    Core().generate(number, lower, upper, unique, result);
}

bool solve_s(int *puzzle, int *solution)
{
    return Core().solve(puzzle, solution);
}

int main()
{
    int first[81], second[81], solution[81], *rows[] = {first, second};
    generate_m(1, 1, rows);
    generate_r(1, 50, 50, true, rows + 1);
    for (int *puzzle : rows) {
        print(puzzle);
        if (solve_s(puzzle, solution))
            print(solution);
    }
}
