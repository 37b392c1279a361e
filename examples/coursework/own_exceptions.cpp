// A program that catches three exception types of its own naming.
#include <libsudoku/core.hpp>

using NumberException = Core::NumberError;
using ModeException = Core::ModeError;
using RangeException = Core::RangeError;

static void play(int number, int mode, int lower)
{
    int puzzle[1][81];
    try {
        Core().generate(number, mode, puzzle);
        Core().generate(number, lower, 55, false, puzzle);
    } catch (const NumberException &error) {
        printf("-n: %s\n", error.what());
    } catch (const ModeException &error) {
        printf("-m: %s\n", error.what());
    } catch (const RangeException &error) {
        printf("-r: %s\n", error.what());
    }
}

int main()
{
    play(0, 1, 20);
    play(1, 4, 20);
    play(1, 1, 19);
}
