// Assertions for the programs that test the C++ headers.
#ifndef EXPECT_HPP
#define EXPECT_HPP

#include <cstdio>
#include <cstdlib>

inline void expect(bool holds, const char *text, int line)
{
    if (!holds) {
        std::printf("line %d: %s\n", line, text);
        std::exit(1);
    }
}

#define EXPECT(...) expect((__VA_ARGS__), #__VA_ARGS__, __LINE__)

// The statement must throw a Type, `error`, for which the condition holds.
#define EXPECT_THROW(Type, condition, ...)                                                         \
    try {                                                                                          \
        __VA_ARGS__;                                                                               \
        expect(false, "no exception from " #__VA_ARGS__, __LINE__);                                \
    } catch (const Type &error) {                                                                  \
        expect(condition, #condition, __LINE__);                                                   \
    }

#endif
