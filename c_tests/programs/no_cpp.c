/* Takes the place of caller.cpp where the compiler has no C++ library. */
#include "../harness.h"

void cpp_tests(void)
{
    puts("the C++ tests are left out");
}
