/* cc demo.c $(pkg-config --cflags --libs sudoku) */
#include <stdio.h>
#include <sudoku.h>

int main(void)
{
    if (sudoku_create(3, "grids.txt") != SUDOKU_OK ||
        sudoku_generate_file(3, "puzzles.txt", NULL, NULL) != SUDOKU_OK ||
        sudoku_solve("puzzles.txt", "solutions.txt") != SUDOKU_OK) {
        fprintf(stderr, "%s\n", sudoku_last_error());
        return 1;
    }
    int status = sudoku_solve("missing.txt", "solutions.txt");
    printf("%s: %s\n", sudoku_status_text(status), sudoku_last_error());
    return 0;
}
