// Core.dll: the pair project's Core, under the names that its programs import.
#define SUDOKU_NO_GLOBAL_CORE
#include <libsudoku/core.hpp>

#define EXPORTED __declspec(dllexport)

using Course = libsudoku::course::Core;

// Visual Studio decorates `int cells[]` and `int *cells` differently, so keep these spellings.
EXPORTED void generate(int number, int result[][81])
{
    Course().generate(number, result);
}

EXPORTED void generate(int number, int mode, int result[][81])
{
    Course().generate(number, mode, result);
}

EXPORTED void generate(int number, int lower, int upper, bool unique, int result[][81])
{
    Course().generate(number, lower, upper, unique, result);
}

EXPORTED bool solve(int puzzle[], int solution[])
{
    return Course().solve(puzzle, solution);
}

// It has no data, because each caller allocates it from a header of its own, at any size.
class Core {
public:
    EXPORTED Core();
    EXPORTED ~Core();
    EXPORTED void generate(int number, int result[][81]);
    EXPORTED void generate(int number, int mode, int result[][81]);
    EXPORTED void generate(int number, int lower, int upper, bool unique, int result[][81]);
    EXPORTED bool solve(int puzzle[], int solution[]);
};

Core::Core() {}

Core::~Core() {}

void Core::generate(int number, int result[][81])
{
    ::generate(number, result);
}

void Core::generate(int number, int mode, int result[][81])
{
    ::generate(number, mode, result);
}

void Core::generate(int number, int lower, int upper, bool unique, int result[][81])
{
    ::generate(number, lower, upper, unique, result);
}

bool Core::solve(int puzzle[], int solution[])
{
    return ::solve(puzzle, solution);
}

// solve again, for callers that declare it with pointers.
#if defined(_MSC_VER) && defined(_WIN64)
#pragma comment(linker, "/export:?solve@Core@@QEAA_NPEAH0@Z=?solve@Core@@QEAA_NQEAH0@Z")
#pragma comment(linker, "/export:?solve@@YA_NPEAH0@Z=?solve@@YA_NQEAH0@Z")
#elif defined(_MSC_VER)
#pragma comment(linker, "/export:?solve@Core@@QAE_NPAH0@Z=?solve@Core@@QAE_NQAH0@Z")
#pragma comment(linker, "/export:?solve@@YA_NPAH0@Z=?solve@@YA_NQAH0@Z")
#endif
