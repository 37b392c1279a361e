/* A program written against what version 1.2 added, with that version's header. Neither file ever
 * changes. */
#include "sudoku.h"

#include <stdio.h>
#include <string.h>

#define EXPECT(holds) if (!(holds)) return printf("line %d: %s\n", __LINE__, sudoku_last_error()), 1
#define PASSES(call) EXPECT((call) == SUDOKU_OK)

static char text[100000];

static int count(void *calls, const uint8_t *solution)
{
    return *(int *)calls += solution[0] != 0, 0;
}

static int grids(sudoku_options *options, sudoku_report *report, sudoku_step *step)
{
    static const int singles[2] = {SUDOKU_TECHNIQUE_HIDDEN_SINGLE, SUDOKU_TECHNIQUE_NAKED_SINGLE};
    uint8_t puzzle[81], grid[81], other[81];
    uint16_t marks[81];
    uint32_t difficulty;
    size_t length;
    int technique, status;

    PASSES(sudoku_options_set(options, SUDOKU_OPTION_DIFFICULTY, SUDOKU_DIFFICULTY_EASY));
    PASSES(sudoku_generate_grids(puzzle, 1, options, report));
    EXPECT(!*sudoku_last_warning());
    PASSES(sudoku_solve_grid(puzzle, grid));
    PASSES(sudoku_check_grids(grid, 1, puzzle, &status, NULL, report));
    EXPECT(status == SUDOKU_OK && sudoku_report_get(report, SUDOKU_REPORT_CORRECT) == 1);
    PASSES(sudoku_equivalent_grids(grid, 1, other, NULL, report));
    PASSES(sudoku_check_grids(other, 1, NULL, NULL, NULL, report));
    PASSES(sudoku_grade_grid(puzzle, &difficulty, &technique, NULL));
    EXPECT(difficulty == SUDOKU_DIFFICULTY_EASY);
    PASSES(sudoku_candidates_grid(puzzle, marks, NULL));
    PASSES(sudoku_explain_grids(puzzle, 1, text, sizeof text, &length, NULL, report));
    EXPECT(length == strlen(text) && sudoku_technique_named("ALS-XZ") == SUDOKU_TECHNIQUE_ALS_XZ);

    PASSES(sudoku_options_set(options, SUDOKU_OPTION_STYLE, SUDOKU_STYLE_PLAYER));
    PASSES(sudoku_options_set(options, SUDOKU_OPTION_ALL_STEPS, 1));
    PASSES(sudoku_options_set_techniques(options, singles, 2));
    PASSES(sudoku_next_step(puzzle, NULL, NULL, step, options));
    PASSES(sudoku_step_select(step, (size_t)sudoku_step_get(step, SUDOKU_STEP_COUNT) - 1));
    PASSES(sudoku_step_area(step, SUDOKU_STEP_HOUSES, other));
    PASSES(sudoku_step_draw(step, text, sizeof text, &length));
    EXPECT(!strncmp(text, "<svg", 4) && sudoku_step_get(step, SUDOKU_STEP_SIDE) == 9);
    return 0;
}

static int files(sudoku_options *options, sudoku_report *report)
{
    const char *titles[1] = {"A"}, *paths[1] = {"a.txt"};

    PASSES(sudoku_generate_file(2, "a.txt", NULL, report));
    PASSES(sudoku_list_solutions_file("a.txt", "b.txt", 2, NULL, report));
    PASSES(sudoku_hint_file("a.txt", "b.txt", SUDOKU_TEXT_WHOLE, NULL, report));
    PASSES(sudoku_options_set(options, SUDOKU_OPTION_REFUSE_UNUSED, 1));
    PASSES(sudoku_options_set(options, SUDOKU_OPTION_ANSWERS, 1));
    PASSES(sudoku_options_set(options, SUDOKU_OPTION_ANSWERS_PER_PAGE, 4));
    PASSES(sudoku_options_set_paper_size(options, "6x9in"));
    PASSES(sudoku_options_set_binding(options, "6mm"));
    PASSES(sudoku_book_file(titles, paths, NULL, 1, "b.pdf", options, report));
    EXPECT(sudoku_report_get(report, SUDOKU_REPORT_READ) == 2);
    return 0;
}

static int puzzles(sudoku_options *options, sudoku_report *report, sudoku_step *step)
{
    static const size_t cage[2] = {0, 1};
    static const int32_t sum = 3;
    sudoku_puzzle *puzzle = sudoku_puzzle_new(), *copy = sudoku_puzzle_new();
    sudoku_shape *shape = sudoku_shape_new();
    uint8_t grid[16], givens[16], regions[16];
    uint16_t marks[16];
    uint64_t solutions;
    uint32_t difficulty;
    const size_t *cells;
    const int32_t *numbers;
    size_t length, cell_count, number_count;
    int calls = 0, technique;

    PASSES(sudoku_shape_set(shape, "4", 0));
    PASSES(sudoku_puzzle_set(puzzle, shape, NULL));
    PASSES(sudoku_puzzle_add(puzzle, "Cage", cage, 2, &sum, 1));
    PASSES(sudoku_puzzle_set_given(puzzle, 0, 2));
    PASSES(sudoku_puzzle_format(puzzle, text, sizeof text, &length, NULL, report));
    PASSES(sudoku_puzzle_parse(copy, text, length, NULL, report));
    EXPECT(!strcmp(sudoku_puzzle_constraint(copy, 0, &cells, &cell_count, &numbers, &number_count), "Cage"));
    EXPECT(cell_count == 2 && cells[1] == 1 && number_count == 1 && numbers[0] == 3);
    PASSES(sudoku_puzzle_cells(copy, givens, regions, 16));
    EXPECT(sudoku_puzzle_side(copy) == 4 && givens[0] == 2 && regions[15] == 4);
    PASSES(sudoku_puzzle_count(copy, 100, &solutions, NULL, report));
    PASSES(sudoku_puzzle_list_solutions(copy, count, &calls, NULL, report));
    EXPECT(solutions == 24 && calls == 24);
    PASSES(sudoku_puzzle_solve(copy, grid, 16, NULL, report));
    PASSES(sudoku_puzzle_check(copy, grid, 16, NULL, report));
    EXPECT(grid[1] == 1);

    PASSES(sudoku_shape_set(shape, "4", SUDOKU_VARIANT_KILLER));
    PASSES(sudoku_options_set_shape(options, shape));
    PASSES(sudoku_puzzle_generate(&puzzle, 1, options, report));
    PASSES(sudoku_puzzle_copy(copy, puzzle));
    PASSES(sudoku_puzzle_grade(copy, &difficulty, &technique, NULL));
    PASSES(sudoku_puzzle_candidates(copy, NULL, marks, 16));
    PASSES(sudoku_puzzle_next_step(copy, NULL, marks, 16, step, NULL));
    PASSES(sudoku_puzzle_explain(copy, text, sizeof text, &length, NULL, report));
    EXPECT(sudoku_step_get(step, SUDOKU_STEP_SIDE) == 4 && length > 0);

    sudoku_shape_free(shape);
    sudoku_puzzle_free(copy);
    sudoku_puzzle_free(puzzle);
    return 0;
}

int main(void)
{
    sudoku_options *options[3];
    sudoku_report *report = sudoku_report_new();
    sudoku_step *step = sudoku_step_new();
    int index, failed;

    EXPECT(sudoku_version_number() >= SUDOKU_VERSION_NUMBER);
    for (index = 0; index < 3; index++) options[index] = sudoku_options_new();
    failed = grids(options[0], report, step) || files(options[1], report) || puzzles(options[2], report, step);

    for (index = 0; index < 3; index++) sudoku_options_free(options[index]);
    sudoku_step_free(step);
    sudoku_report_free(report);
    return failed;
}
