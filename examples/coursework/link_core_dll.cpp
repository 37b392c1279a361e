// Links with Core.dll's import library, through declarations of its own.
#include "print.h"

#include <stdexcept>

class __declspec(dllimport) Core {
public:
    Core();
    ~Core();
    void generate(int number, int mode, int result[][81]);
    bool solve(int *puzzle, int *solution);
};

__declspec(dllimport) bool solve(int *puzzle, int *solution);

int main()
{
    int puzzle[1][81], solution[81];
    Core core;
    core.generate(1, 3, puzzle);
    print(puzzle[0]);
    if (solve(puzzle[0], solution) && core.solve(puzzle[0], solution))
        print(solution);
    try {
        core.generate(1, 4, puzzle);
    } catch (const std::invalid_argument &error) {
        printf("%s\n", error.what());
    }
}
