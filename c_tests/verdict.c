/* Counts the checks that fail. */
#include "harness.h"

static int bad_checks;

void check(int holds, const char *text, const char *file, int line)
{
    if (!holds) {
        printf("%s:%d: %s\n  last error: %s\n", file, line, text, sudoku_last_error());
        fflush(stdout);
        bad_checks++;
    }
}

int failed_checks(void)
{
    return bad_checks;
}
