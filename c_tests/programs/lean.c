/* A library that was built without features refuses each, by its name. */
#include <libsudoku/sudoku.h>

#include <stdio.h>
#include <string.h>

static int lacks(int status, const char *feature)
{
    if (status == SUDOKU_ERROR_ARGUMENT && strstr(sudoku_last_error(), feature)) return 1;
    printf("%s: status %d, %s\n", feature, status, sudoku_last_error());
    return 0;
}

int main(void)
{
    uint8_t grid[81] = {0};
    size_t size;
    sudoku_shape *shape = sudoku_shape_new();
    sudoku_options *options = sudoku_options_new();
    sudoku_puzzle *puzzle = sudoku_puzzle_new();
    int holds = sudoku_options_set(options, SUDOKU_OPTION_FORMAT, SUDOKU_FORMAT_PDF) == SUDOKU_OK
        && lacks(sudoku_create_file(1, "a.pdf", options, NULL), "\"pdf\"")
        && lacks(sudoku_draw(grid, NULL, NULL, NULL, NULL, 0, &size), "\"svg\"")
        && lacks(sudoku_canonical_grid(grid, grid), "\"canonical\"")
        && lacks(sudoku_equivalent_grids(grid, 1, grid, NULL, NULL), "\"canonical\"")
        && lacks(sudoku_puzzle_add(puzzle, "AntiKing", NULL, 0, NULL, 0), "\"constraints\"")
        && lacks(sudoku_puzzle_solve(puzzle, grid, sizeof grid, NULL, NULL), "\"constraints\"")
        && lacks(sudoku_puzzle_generate(&puzzle, 1, NULL, NULL), "\"constraints\"")
        && lacks(sudoku_shape_set(shape, "6", 0), "\"shapes\"");
    sudoku_puzzle_free(puzzle);
    sudoku_options_free(options);
    sudoku_shape_free(shape);
    return !holds;
}
