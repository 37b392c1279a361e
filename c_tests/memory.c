/* Grids and text in memory. */
#include "harness.h"

enum { BATCH = 600 };

static void a_batch_agrees_with_single_calls(void)
{
    const char *texts[] = {ONE_SOLUTION, MANY_SOLUTIONS, NO_SOLUTION};
    static const uint64_t expected[] = {1, 7, 0};
    static uint8_t grids[BATCH * 81];
    static uint64_t counts[BATCH];
    static int statuses[BATCH];
    uint8_t single[3][81];
    for (int i = 0; i < BATCH; i++)
        cells_of(texts[i % 3], grids + i * 81);
    for (int i = 0; i < 3; i++) {
        int status = sudoku_solve_grid(grids + i * 81, single[i]);
        CHECK(i < 2 ? status == SUDOKU_OK && solves(single[i], grids + i * 81)
                    : status == SUDOKU_ERROR_UNSOLVABLE && !memcmp(single[i], grids + i * 81, 81));
    }
    CHECK(sudoku_count_grids(grids, BATCH, 7, counts, NULL, NULL) == SUDOKU_OK);
    FAILS(sudoku_solve_grids(grids, BATCH, grids, statuses, NULL, NULL), SUDOKU_ERROR_UNSOLVABLE,
          "200 of 600 puzzles; the first is at index 2");
    for (int i = 0; i < BATCH; i++) {
        CHECK(memcmp(grids + i * 81, single[i % 3], 81) == 0 && counts[i] == expected[i % 3]);
        CHECK(statuses[i] == (i % 3 == 2 ? SUDOKU_ERROR_UNSOLVABLE : SUDOKU_OK));
    }
}

struct list {
    uint8_t grids[2000 * 81];
    size_t count, wanted;
};

static int collect(void *user, const uint8_t *solution)
{
    struct list *list = user;
    memcpy(list->grids + list->count++ * 81, solution, 81);
    return list->count == list->wanted;
}

static void lists_each_solution_once(void)
{
    static struct list list;
    uint8_t puzzle[81];
    sudoku_create_grids(puzzle, 1, NULL, NULL);
    memset(puzzle, 0, 27);
    list.wanted = 2000;
    CHECK(sudoku_list_solutions(puzzle, collect, &list) == SUDOKU_OK);
    CHECK(list.count == (size_t)count_solutions(puzzle, 2000) && list.count < 2000);
    CHECK(are_distinct(list.grids, list.count));
    for (size_t i = 0; i < list.count; i++)
        CHECK(solves(list.grids + i * 81, puzzle));
    list.count = 0;
    list.wanted = 3;
    CHECK(sudoku_list_solutions(puzzle, collect, &list) == SUDOKU_OK && list.count == 3);
}

static void names_the_clashing_cells(void)
{
    uint8_t grid[81], clashes[81];
    size_t blanks;
    cells_of(CLASHING, grid);
    grid[80] = 5;
    FAILS(sudoku_check_grid(grid, clashes, &blanks), SUDOKU_ERROR_INVALID, "row 1 (r1c1, r1c2)");
    CHECK(clashes[0] && clashes[1] && count_blanks(clashes) == 79 && blanks == 78);
    grid[1] = 2;
    CHECK(sudoku_check_grid(grid, NULL, NULL) == SUDOKU_OK);
}

static void parses_what_it_formats(void)
{
    uint8_t grids[2 * 81], again[2 * 81];
    char text[400];
    size_t length, count;
    CHECK(sudoku_create_grids(grids, 2, NULL, NULL) == SUDOKU_OK);
    CHECK(sudoku_create(2, "two.txt") == SUDOKU_OK);
    CHECK(sudoku_format(grids, 2, NULL, 0, &length, NULL, NULL) == SUDOKU_OK);
    FAILS(sudoku_format(grids, 2, text, length, NULL, NULL, NULL), SUDOKU_ERROR_LIMIT, "room");
    CHECK(sudoku_format(grids, 2, text, length + 1, NULL, NULL, NULL) == SUDOKU_OK);
    CHECK(strlen(text) == length && file_is("two.txt", text));
    CHECK(sudoku_parse(text, length, NULL, 0, &count, NULL) == SUDOKU_OK && count == 2);
    CHECK(sudoku_parse(text, length, again, 1, &count, NULL) == SUDOKU_ERROR_LIMIT && count == 2);
    CHECK(sudoku_parse(text, length, again, 2, &count, NULL) == SUDOKU_OK);
    CHECK(memcmp(grids, again, sizeof grids) == 0);
    FAILS(sudoku_parse(text, 40, again, 2, &count, NULL), SUDOKU_ERROR_MALFORMED, "line 1");
}

static void refuses_each_bad_argument(void)
{
    uint8_t good[81] = {0}, bad[2 * 81] = {0}, out[2 * 81];
    uint16_t candidates[81];
    uint64_t counts[2];
    sudoku_hint hint;
    size_t size;
    bad[10] = bad[81 + 10] = 10;
#define REFUSES(call, words) FAILS(call, SUDOKU_ERROR_ARGUMENT, words)
    REFUSES(sudoku_solve_grid(NULL, out), "puzzle is NULL");
    REFUSES(sudoku_solve_grid(good, NULL), "solution is NULL");
    REFUSES(sudoku_solve_grid(bad, out), "r2c2 is 10");
    REFUSES(sudoku_solve_grids(NULL, 1, out, NULL, NULL, NULL), "puzzles is NULL");
    REFUSES(sudoku_solve_grids(good, 1, NULL, NULL, NULL, NULL), "solutions is NULL");
    REFUSES(sudoku_solve_grids(bad, 2, out, NULL, NULL, NULL), "index 0: cell r2c2");
    REFUSES(sudoku_solve_grids(good, SIZE_MAX / 80, out, NULL, NULL, NULL), "overflows");
    REFUSES(sudoku_count_grids(good, 1, 0, counts, NULL, NULL), "limit");
    REFUSES(sudoku_count_grids(good, 1, 2, NULL, NULL, NULL), "counts is NULL");
    REFUSES(sudoku_list_solutions(good, NULL, NULL), "visit is NULL");
    REFUSES(sudoku_check_grid(bad, NULL, NULL), "r2c2");
    REFUSES(sudoku_create_grids(NULL, 1, NULL, NULL), "grids is NULL");
    REFUSES(sudoku_create_grids(out, SIZE_MAX, NULL, NULL), "overflows");
    REFUSES(sudoku_generate_grids(NULL, 1, NULL, NULL), "puzzles is NULL");
    REFUSES(sudoku_minimize_grid(good, NULL, NULL), "minimal is NULL");
    REFUSES(sudoku_rate_grid(NULL, NULL, NULL), "puzzle is NULL");
    REFUSES(sudoku_candidates(good, NULL), "candidates is NULL");
    REFUSES(sudoku_candidates(bad, candidates), "r2c2");
    REFUSES(sudoku_next_hint(good, NULL, NULL), "hint is NULL");
    REFUSES(sudoku_next_hint(bad, NULL, &hint), "r2c2");
    REFUSES(sudoku_parse(NULL, 1, out, 1, &size, NULL), "text is NULL");
    REFUSES(sudoku_parse(CLASHING, 81, NULL, 1, &size, NULL), "grids is NULL");
    REFUSES(sudoku_parse(CLASHING, 81, out, 1, NULL, NULL), "count is NULL");
    REFUSES(sudoku_format(bad, 1, NULL, 0, &size, NULL, NULL), "r2c2");
    REFUSES(sudoku_check_file(NULL, NULL, NULL, NULL), "path is NULL");
    CHECK(sudoku_solve_grids(NULL, 0, NULL, NULL, NULL, NULL) == SUDOKU_OK);
}

void memory_tests(void)
{
    RUN(a_batch_agrees_with_single_calls);
    RUN(lists_each_solution_once);
    RUN(names_the_clashing_cells);
    RUN(parses_what_it_formats);
    RUN(refuses_each_bad_argument);
}
