/* sudoku -m SIDE -n COUNT -i IN -o OUT, for side 9. */
#include <libsudoku/sudoku.h>

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv)
{
    if (argc != 9 || strcmp(argv[2], "9") != 0) {
        printf("usage: sudoku -m 9 -n COUNT -i IN -o OUT\n");
        return 2;
    }
    if (sudoku_solve(argv[6], argv[8]) != SUDOKU_OK) {
        printf("%s\n", sudoku_last_error_local());
        return 1;
    }
    return 0;
}
