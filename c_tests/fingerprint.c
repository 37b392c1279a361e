/* A digest of the output that must be the same on every platform and CPU. */
#include "harness.h"

enum { COUNT = 3000 };

static void print_digest(const uint8_t *cells, size_t grids)
{
    uint32_t hash = 2166136261u; /* FNV-1a */
    for (size_t i = 0; i < grids * 81; i++)
        hash = (hash ^ cells[i]) * 16777619u;
    printf("%08lx ", (unsigned long)hash);
}

/* These go through the learning search, which has floating point. */
static void print_large_digest(void)
{
    static uint8_t grids[8 * 81];
    sudoku_options *options = options_with(SUDOKU_OPTION_SEED, 2026);
    sudoku_shape *shape = sudoku_shape_new();
    CHECK(!sudoku_shape_set(shape, "25", 0) && !sudoku_options_set_shape(options, shape));
    set(options, SUDOKU_OPTION_MIN_BLANKS, 380);
    set(options, SUDOKU_OPTION_MAX_BLANKS, 380);
    CHECK(sudoku_generate_grids(grids, 1, options, NULL) == SUDOKU_OK);
    CHECK(sudoku_solve_grids(grids, 1, grids, NULL, options, NULL) == SUDOKU_OK);
    print_digest(grids, 8);
    sudoku_shape_free(shape);
    sudoku_options_free(options);
}

void print_fingerprint(void)
{
    static uint8_t grids[COUNT * 81];
    sudoku_options *options = options_with(SUDOKU_OPTION_SEED, 2026);
    set(options, SUDOKU_OPTION_SKIP, 5000000000u);
    for (uint64_t random = 0; random <= 1; random++) {
        set(options, SUDOKU_OPTION_RANDOM, random);
        CHECK(sudoku_create_grids(grids, COUNT, options, NULL) == SUDOKU_OK);
        print_digest(grids, COUNT);
    }
    set(options, SUDOKU_OPTION_MIN_BLANKS, 45);
    CHECK(sudoku_generate_grids(grids, COUNT, options, NULL) == SUDOKU_OK);
    CHECK(sudoku_solve_grids(grids, COUNT, grids, NULL, options, NULL) == SUDOKU_OK);
    print_digest(grids, COUNT);
    set(options, SUDOKU_OPTION_LEVEL, 3);
    CHECK(sudoku_generate_grids(grids, 50, options, NULL) == SUDOKU_OK);
    print_digest(grids, 50);
    CHECK(sudoku_score_grids(grids, 27, grids + 27 * 81, NULL, NULL, options, NULL) == SUDOKU_OK);
    print_digest(grids + 27 * 81, 1);
    sudoku_options_free(options);
    print_large_digest();
}
