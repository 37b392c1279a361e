/* Hints and grades for any shape, in either style. */
#include "harness.h"

/* A byte that no call writes, to show where it stopped. */
#define UNTOUCHED 0xAA
#define MOST_CELLS 256

static sudoku_options *shaped(const char *name, uint32_t variants)
{
    sudoku_options *options = sudoku_options_new();
    sudoku_shape *shape = sudoku_shape_new();
    CHECK(sudoku_shape_set(shape, name, variants) == SUDOKU_OK);
    CHECK(sudoku_options_set_shape(options, shape) == SUDOKU_OK);
    sudoku_shape_free(shape);
    return options;
}

static void make_classic(int hardest, uint8_t *puzzle)
{
    sudoku_options *options = options_with(SUDOKU_OPTION_NEEDS, (uint64_t)hardest);
    set(options, SUDOKU_OPTION_SEED, 5);
    CHECK(sudoku_generate_grids(puzzle, 1, options, NULL) == SUDOKU_OK);
    sudoku_options_free(options);
}

static int kind_of(const sudoku_step *step)
{
    return sudoku_step_get(step, SUDOKU_STEP_KIND);
}

static int technique_of(const sudoku_step *step)
{
    return sudoku_step_get(step, SUDOKU_STEP_TECHNIQUE);
}

static int is_move(const sudoku_step *step)
{
    return kind_of(step) == SUDOKU_KIND_PLACE || kind_of(step) == SUDOKU_KIND_REMOVE;
}

/* The step keeps to the solution, and each of its arrays has an item for a cell and no more. */
static void check_step(const sudoku_step *step, const uint8_t *solution, int side)
{
    uint16_t placed[MOST_CELLS + 1], removed[MOST_CELLS + 1];
    uint8_t flags[3][MOST_CELLS + 1];
    int cells = side * side, acts = 0;
    memset(flags, UNTOUCHED, sizeof flags);
    placed[cells] = removed[cells] = UNTOUCHED;
    CHECK(sudoku_step_get(step, SUDOKU_STEP_SIDE) == side);
    CHECK(sudoku_step_candidates(step, SUDOKU_ROLE_PLACE, placed) == SUDOKU_OK);
    CHECK(sudoku_step_candidates(step, SUDOKU_ROLE_REMOVE, removed) == SUDOKU_OK);
    CHECK(sudoku_step_cells(step, flags[0]) == SUDOKU_OK);
    CHECK(sudoku_step_area(step, SUDOKU_STEP_HOUSES, flags[1]) == SUDOKU_OK);
    CHECK(sudoku_step_area(step, SUDOKU_STEP_COVER_HOUSES, flags[2]) == SUDOKU_OK);
    for (int cell = 0; cell < cells; cell++) {
        int answer = 1 << (solution[cell] - 1);
        CHECK(!(placed[cell] & ~answer) && !(removed[cell] & answer));
        CHECK((flags[0][cell] | flags[1][cell] | flags[2][cell]) <= 1);
        acts |= placed[cell] | removed[cell];
    }
    CHECK(acts && placed[cells] == UNTOUCHED && removed[cells] == UNTOUCHED);
    CHECK(flags[0][cells] == UNTOUCHED && flags[1][cells] == UNTOUCHED && flags[2][cells] == UNTOUCHED);
}

static void play_shape(const char *name, uint32_t variants)
{
    sudoku_options *options = shaped(name, variants), *making = shaped(name, variants);
    sudoku_step *step = sudoku_step_new();
    uint8_t puzzle[2 * MOST_CELLS], solution[2 * MOST_CELLS], grid[MOST_CELLS + 1];
    uint16_t marks[MOST_CELLS + 1];
    uint32_t difficulty = 0;
    int side = atoi(name), cells = side * side, hardest = 0, left = 4 * cells;
    set(making, SUDOKU_OPTION_SEED, 1);
    set(making, SUDOKU_OPTION_DIFFICULTY, SUDOKU_DIFFICULTY_EASY);
    CHECK(sudoku_generate_grids(puzzle, 1, making, NULL) == SUDOKU_OK);
    CHECK(sudoku_solve_grids(puzzle, 1, solution, NULL, options, NULL) == SUDOKU_OK);
    CHECK(sudoku_grade_grid(puzzle, &difficulty, &hardest, options) == SUDOKU_OK);
    CHECK(difficulty == SUDOKU_DIFFICULTY_EASY && hardest > SUDOKU_TECHNIQUE_NONE);

    marks[cells] = grid[cells] = UNTOUCHED;
    CHECK(sudoku_candidates_grid(puzzle, marks, options) == SUDOKU_OK);
    for (int cell = 0; cell < cells; cell++)
        CHECK(puzzle[cell] ? marks[cell] == 0 : marks[cell] >> (solution[cell] - 1) & 1);
    memcpy(grid, puzzle, (size_t)cells);
    while (left-- && sudoku_next_step(puzzle, grid, marks, step, options) == SUDOKU_OK && is_move(step)) {
        check_step(step, solution, side);
        CHECK(sudoku_step_get(step, SUDOKU_STEP_RATING) == 0 && sudoku_step_get(step, SUDOKU_STEP_COUNT) == 1);
        CHECK(sudoku_step_result(step, grid, marks) == SUDOKU_OK);
    }
    CHECK(kind_of(step) == SUDOKU_KIND_FINISHED && memcmp(grid, solution, (size_t)cells) == 0);
    CHECK(marks[cells] == UNTOUCHED && grid[cells] == UNTOUCHED);
    sudoku_step_free(step);
    sudoku_options_free(making);
    sudoku_options_free(options);
}

static void each_shape_is_graded_and_played_to_the_end(void)
{
    play_shape("4", 0);
    play_shape("6", SUDOKU_VARIANT_JIGSAW);
    play_shape("9", SUDOKU_VARIANT_DIAGONAL);
    play_shape("9", SUDOKU_VARIANT_WINDOKU);
    play_shape("16", 0);
}

static void a_killer_is_graded_played_and_explained(void)
{
    sudoku_options *making = shaped("6", SUDOKU_VARIANT_KILLER);
    sudoku_puzzle *killer = sudoku_puzzle_new();
    sudoku_step *step = sudoku_step_new();
    uint8_t solution[36], grid[36];
    uint16_t marks[36];
    uint32_t difficulty = 0;
    int hardest = 0, combinations = 0, left = 500;
    size_t length = 0;
    char *text;
    set(making, SUDOKU_OPTION_SEED, 1);
    set(making, SUDOKU_OPTION_DIFFICULTY, SUDOKU_DIFFICULTY_MEDIUM);
    CHECK(sudoku_puzzle_generate(&killer, 1, making, NULL) == SUDOKU_OK);
    CHECK(sudoku_puzzle_solve(killer, solution, 36, NULL, NULL) == SUDOKU_OK);
    CHECK(sudoku_puzzle_grade(killer, &difficulty, &hardest, NULL) == SUDOKU_OK);
    CHECK(difficulty == SUDOKU_DIFFICULTY_MEDIUM);
    CHECK(sudoku_puzzle_cells(killer, grid, NULL, 36) == SUDOKU_OK);
    CHECK(sudoku_puzzle_candidates(killer, NULL, marks, 36) == SUDOKU_OK);
    while (left-- && sudoku_puzzle_next_step(killer, grid, marks, 36, step, NULL) == SUDOKU_OK && is_move(step)) {
        check_step(step, solution, 6);
        combinations += technique_of(step) == SUDOKU_TECHNIQUE_CAGE_COMBINATIONS;
        CHECK(sudoku_step_result(step, grid, marks) == SUDOKU_OK);
    }
    CHECK(combinations > 0 && memcmp(grid, solution, 36) == 0);

    CHECK(sudoku_puzzle_next_step(killer, NULL, NULL, 36, step, NULL) == SUDOKU_OK);
    CHECK(sudoku_puzzle_explain(killer, NULL, 0, &length, NULL, NULL) == SUDOKU_OK);
    text = calloc(length + 1, 1);
    FAILS(sudoku_puzzle_explain(killer, text, length, NULL, NULL, NULL), SUDOKU_ERROR_LIMIT, "room");
    CHECK(sudoku_puzzle_explain(killer, text, length + 1, NULL, NULL, NULL) == SUDOKU_OK);
    CHECK(strstr(text, sudoku_step_text(step, SUDOKU_TEXT_WHOLE)) && strstr(text, sudoku_technique_name(hardest)));
    free(text);
    sudoku_step_free(step);
    sudoku_puzzle_free(killer);
    sudoku_options_free(making);
}

static void a_cell_sees_its_cage(void)
{
    const size_t cage[] = {20, 21, 30};
    const int32_t sum = 15;
    sudoku_puzzle *puzzle = sudoku_puzzle_new();
    uint8_t grid[81] = {0};
    uint16_t marks[81];
    grid[20] = 1;
    CHECK(sudoku_puzzle_add(puzzle, "Cage", cage, 3, &sum, 1) == SUDOKU_OK);
    CHECK(sudoku_puzzle_candidates(puzzle, grid, marks, 81) == SUDOKU_OK);
    CHECK(marks[20] == 0 && marks[30] == 0x1FE && marks[31] == 0x1FF);
    sudoku_puzzle_free(puzzle);
}

/* A bit for each technique of the steps from the start to the end. */
static uint64_t techniques_used(const uint8_t *puzzle, const sudoku_options *options)
{
    sudoku_step *step = sudoku_step_new();
    uint8_t grid[81];
    uint16_t marks[81] = {0};
    uint64_t used = 0;
    int left = 500;
    memcpy(grid, puzzle, 81);
    while (left-- && sudoku_next_step(puzzle, grid, marks, step, options) == SUDOKU_OK && is_move(step)) {
        used |= (uint64_t)1 << technique_of(step);
        CHECK(sudoku_step_result(step, grid, marks) == SUDOKU_OK);
    }
    CHECK(solves(grid, puzzle));
    sudoku_step_free(step);
    return used;
}

static void the_style_is_explainers_unless_asked(void)
{
    const uint64_t direct = (uint64_t)1 << SUDOKU_TECHNIQUE_DIRECT_HIDDEN_PAIR;
    sudoku_options *options = options_with(SUDOKU_OPTION_STYLE, SUDOKU_STYLE_EXPLAINER), *small = shaped("4", 0);
    sudoku_step *step = sudoku_step_new();
    uint8_t puzzle[81], empty[16] = {0};
    make_classic(SUDOKU_TECHNIQUE_NAKED_SINGLE, puzzle);
    CHECK(techniques_used(puzzle, options) == techniques_used(puzzle, NULL));
    make_classic(SUDOKU_TECHNIQUE_DIRECT_HIDDEN_PAIR, puzzle);
    CHECK(techniques_used(puzzle, NULL) & direct);
    set(options, SUDOKU_OPTION_STYLE, SUDOKU_STYLE_PLAYER);
    CHECK(techniques_used(puzzle, options) != techniques_used(puzzle, NULL));
    set(options, SUDOKU_OPTION_STYLE, SUDOKU_STYLE_USUAL);
    CHECK(techniques_used(puzzle, options) & direct);

    FAILS(sudoku_options_set(options, SUDOKU_OPTION_STYLE, 3), SUDOKU_ERROR_ARGUMENT, "3");
    set(small, SUDOKU_OPTION_STYLE, SUDOKU_STYLE_EXPLAINER);
    FAILS(sudoku_next_step(empty, NULL, NULL, step, small), SUDOKU_ERROR_ARGUMENT, "only for classic 9x9");
    sudoku_step_free(step);
    sudoku_options_free(small);
    sudoku_options_free(options);
}

static void only_the_listed_techniques_are_tried(void)
{
    int listed[] = {SUDOKU_TECHNIQUE_POINTING, SUDOKU_TECHNIQUE_HIDDEN_SINGLE};
    const int unknown = SUDOKU_TECHNIQUE_NONE, absent = SUDOKU_TECHNIQUE_BUG;
    sudoku_options *options = sudoku_options_new();
    sudoku_step *step = sudoku_step_new();
    uint8_t puzzle[81];
    cells_of(ONE_SOLUTION, puzzle);
    CHECK(sudoku_options_set_techniques(options, listed, 2) == SUDOKU_OK);
    listed[0] = absent;
    FAILS(sudoku_options_set_techniques(options, &unknown, 1), SUDOKU_ERROR_ARGUMENT, "no technique 0");
    FAILS(sudoku_options_set_techniques(options, NULL, 1), SUDOKU_ERROR_ARGUMENT, "techniques");
    FAILS(sudoku_options_set_techniques(NULL, listed, 1), SUDOKU_ERROR_ARGUMENT, "options");
    CHECK(sudoku_next_step(puzzle, NULL, NULL, step, options) == SUDOKU_OK);
    CHECK(technique_of(step) == SUDOKU_TECHNIQUE_POINTING);

    CHECK(sudoku_options_set_techniques(options, &absent, 1) == SUDOKU_OK);
    FAILS(sudoku_next_step(puzzle, NULL, NULL, step, options), SUDOKU_ERROR_LIMIT, "none of the listed");
    CHECK(technique_of(step) == SUDOKU_TECHNIQUE_POINTING);
    set(options, SUDOKU_OPTION_ALL_STEPS, 1);
    CHECK(sudoku_next_step(puzzle, NULL, NULL, step, options) == SUDOKU_OK);
    CHECK(sudoku_step_get(step, SUDOKU_STEP_COUNT) == 0 && kind_of(step) == -1);
    FAILS(sudoku_step_select(step, 0), SUDOKU_ERROR_ARGUMENT, "no step 0 among 0");
    FAILS(sudoku_step_result(step, puzzle, NULL), SUDOKU_ERROR_ARGUMENT, "step");

    set(options, SUDOKU_OPTION_ALL_STEPS, 0);
    CHECK(sudoku_options_set_techniques(options, NULL, 0) == SUDOKU_OK);
    CHECK(sudoku_next_step(puzzle, NULL, NULL, step, options) == SUDOKU_OK && kind_of(step) == SUDOKU_KIND_PLACE);
    sudoku_step_free(step);
    sudoku_options_free(options);
}

static void every_step_of_a_position_is_listed(void)
{
    const int listed[] = {SUDOKU_TECHNIQUE_HIDDEN_SINGLE, SUDOKU_TECHNIQUE_POINTING};
    sudoku_options *options = options_with(SUDOKU_OPTION_ALL_STEPS, 1);
    sudoku_step *step = sudoku_step_new();
    uint8_t puzzle[81], solution[81];
    size_t count;
    char *text;
    cells_of(ONE_SOLUTION, puzzle);
    CHECK(sudoku_solve_grid(puzzle, solution) == SUDOKU_OK);
    CHECK(sudoku_options_set_techniques(options, listed, 2) == SUDOKU_OK);
    CHECK(sudoku_next_step(puzzle, NULL, NULL, step, options) == SUDOKU_OK && technique_of(step) == listed[0]);
    write_file("in.txt", ONE_SOLUTION);
    CHECK(sudoku_hint_file("in.txt", "out.txt", SUDOKU_TEXT_WHOLE, options, NULL) == SUDOKU_OK);
    text = read_file("out.txt");
    count = (size_t)sudoku_step_get(step, SUDOKU_STEP_COUNT);
    for (size_t index = 0; index < count; index++) {
        CHECK(sudoku_step_select(step, index) == SUDOKU_OK);
        CHECK(text && strstr(text, sudoku_step_text(step, SUDOKU_TEXT_WHOLE)));
        check_step(step, solution, 9);
    }
    FAILS(sudoku_step_select(step, count), SUDOKU_ERROR_ARGUMENT, "no step");
    CHECK(count > 2 && technique_of(step) == listed[1]);
    free(text);
    sudoku_step_free(step);
    sudoku_options_free(options);
}

static int says(const sudoku_step *step, int depth, const char *words)
{
    return strcmp(sudoku_step_text(step, depth), words) == 0;
}

static void a_mistake_gives_its_digit_only_when_told_whole(void)
{
    sudoku_step *step = sudoku_step_new();
    uint8_t puzzle[81], grid[81];
    uint16_t marks[81] = {0};
    char whole[40];
    cells_of(ONE_SOLUTION, puzzle);
    CHECK(sudoku_solve_grid(puzzle, grid) == SUDOKU_OK);
    marks[0] = (uint16_t)(0x1FF ^ 1 << (grid[0] - 1));
    CHECK(sudoku_next_step(puzzle, NULL, marks, step, NULL) == SUDOKU_OK);
    CHECK(kind_of(step) == SUDOKU_KIND_MISSING_CANDIDATE && says(step, SUDOKU_TEXT_WHERE, "look at box 1"));
    CHECK(says(step, SUDOKU_TEXT_TECHNIQUE, "a cell in box 1 has lost the candidate that is its answer"));
    CHECK(strstr(sudoku_step_text(step, SUDOKU_TEXT_WHOLE), "r1c1"));
    CHECK(strchr(sudoku_step_text(step, SUDOKU_TEXT_WHOLE), '0' + grid[0]));

    grid[0] = (uint8_t)(grid[0] % 9 + 1);
    snprintf(whole, sizeof whole, "the %d in r1c1 is wrong", grid[0]);
    CHECK(sudoku_next_step(puzzle, grid, NULL, step, NULL) == SUDOKU_OK);
    CHECK(says(step, SUDOKU_TEXT_TECHNIQUE, "a digit in box 1 is wrong") && says(step, SUDOKU_TEXT_WHOLE, whole));
    sudoku_step_free(step);
}

static void partial_marks_are_never_a_mistake(void)
{
    sudoku_options *options = options_with(SUDOKU_OPTION_PARTIAL_MARKS, 1);
    sudoku_step *step = sudoku_step_new();
    uint8_t puzzle[81], solution[81], grid[81];
    uint16_t marks[81] = {0};
    int removals = 0, left = 500;
    make_classic(SUDOKU_TECHNIQUE_X_WING, puzzle);
    CHECK(sudoku_solve_grid(puzzle, solution) == SUDOKU_OK);
    for (int cell = 0; cell < 81; cell += 2)
        marks[cell] = puzzle[cell] ? 0 : (uint16_t)(1 << solution[cell] % 9);
    CHECK(sudoku_next_step(puzzle, NULL, marks, step, NULL) == SUDOKU_OK);
    CHECK(kind_of(step) == SUDOKU_KIND_MISSING_CANDIDATE);

    memcpy(grid, puzzle, 81);
    set(options, SUDOKU_OPTION_STYLE, SUDOKU_STYLE_PLAYER);
    while (left-- && sudoku_next_step(puzzle, grid, marks, step, options) == SUDOKU_OK && is_move(step)) {
        check_step(step, solution, 9);
        removals += kind_of(step) == SUDOKU_KIND_REMOVE;
        CHECK(sudoku_step_result(step, grid, marks) == SUDOKU_OK);
    }
    CHECK(removals > 0 && solves(grid, puzzle));
    sudoku_step_free(step);
    sudoku_options_free(options);
}

static void a_step_of_any_size_is_drawn(void)
{
    sudoku_options *options = shaped("4", 0);
    sudoku_step *step = sudoku_step_new();
    uint8_t small[16], classic[81] = {0}, area[16];
    char svg[8000];
    size_t length = 0;
    for (int cell = 0; cell < 16; cell++)
        small[cell] = (uint8_t)("0234341221434321"[cell] - '0');
    FAILS(sudoku_step_draw(step, NULL, 0, &length), SUDOKU_ERROR_ARGUMENT, "step");
    CHECK(sudoku_next_step(small, NULL, NULL, step, options) == SUDOKU_OK);
    CHECK(sudoku_step_draw(step, NULL, 0, &length) == SUDOKU_OK && length < sizeof svg);
    FAILS(sudoku_step_draw(step, svg, 10, NULL), SUDOKU_ERROR_LIMIT, "room");
    CHECK(sudoku_step_draw(step, svg, sizeof svg, NULL) == SUDOKU_OK);
    CHECK(strlen(svg) == length && strstr(svg, "<circle"));
    FAILS(sudoku_draw(classic, NULL, NULL, step, svg, sizeof svg, NULL), SUDOKU_ERROR_ARGUMENT, "16");

    CHECK(sudoku_step_area(step, SUDOKU_STEP_HOUSES, area) == SUDOKU_OK);
    for (int cell = 1; cell < 16; cell++)
        area[0] = (uint8_t)(area[0] + area[cell]);
    CHECK(area[0] == 4);
    FAILS(sudoku_step_area(step, SUDOKU_STEP_KIND, area), SUDOKU_ERROR_ARGUMENT, "figure 1");
    FAILS(sudoku_step_area(step, SUDOKU_STEP_HOUSES, NULL), SUDOKU_ERROR_ARGUMENT, "cells");
    sudoku_step_free(step);
    sudoku_options_free(options);
}

static void a_grade_needs_one_solution(void)
{
    uint8_t puzzle[81];
    uint32_t difficulty = 0;
    int technique = 0;
    make_classic(SUDOKU_TECHNIQUE_X_WING, puzzle);
    CHECK(sudoku_grade_grid(puzzle, NULL, NULL, NULL) == SUDOKU_OK);
    CHECK(sudoku_grade_grid(puzzle, &difficulty, &technique, NULL) == SUDOKU_OK);
    FAILS(sudoku_grade_grid(puzzle, &difficulty, (int *)&difficulty, NULL), SUDOKU_ERROR_ARGUMENT, "overlap");
    cells_of(MANY_SOLUTIONS, puzzle);
    FAILS(sudoku_grade_grid(puzzle, &difficulty, &technique, NULL), SUDOKU_ERROR_NOT_UNIQUE, "several");
    cells_of(NO_SOLUTION, puzzle);
    FAILS(sudoku_grade_grid(puzzle, &difficulty, &technique, NULL), SUDOKU_ERROR_UNSOLVABLE, "no solution");
    CHECK(difficulty == SUDOKU_DIFFICULTY_HARD && technique == SUDOKU_TECHNIQUE_X_WING);
}

static void bad_arguments_are_named(void)
{
    sudoku_options *large = shaped("25", 0);
    sudoku_puzzle *puzzle = sudoku_puzzle_new();
    sudoku_step *step = sudoku_step_new();
    uint8_t grid[625] = {0};
    uint16_t marks[625];
    size_t length;
    FAILS(sudoku_next_step(grid, NULL, NULL, step, large), SUDOKU_ERROR_ARGUMENT, "16");
    FAILS(sudoku_grade_grid(grid, NULL, NULL, large), SUDOKU_ERROR_ARGUMENT, "16");
    FAILS(sudoku_candidates_grid(grid, marks, large), SUDOKU_ERROR_ARGUMENT, "16");
    FAILS(sudoku_grade_grid(NULL, NULL, NULL, NULL), SUDOKU_ERROR_ARGUMENT, "puzzle");
    FAILS(sudoku_candidates_grid(NULL, marks, NULL), SUDOKU_ERROR_ARGUMENT, "grid");
    FAILS(sudoku_candidates_grid(grid, NULL, NULL), SUDOKU_ERROR_ARGUMENT, "candidates");
    FAILS(sudoku_step_select(NULL, 0), SUDOKU_ERROR_ARGUMENT, "step");
    FAILS(sudoku_step_area(NULL, SUDOKU_STEP_HOUSES, grid), SUDOKU_ERROR_ARGUMENT, "step");
    FAILS(sudoku_step_draw(NULL, NULL, 0, &length), SUDOKU_ERROR_ARGUMENT, "step");
    CHECK(sudoku_step_get(NULL, SUDOKU_STEP_COUNT) == -1 && sudoku_step_get(step, SUDOKU_STEP_COUNT) == 0);

    FAILS(sudoku_puzzle_grade(NULL, NULL, NULL, NULL), SUDOKU_ERROR_ARGUMENT, "puzzle");
    FAILS(sudoku_puzzle_explain(NULL, NULL, 0, &length, NULL, NULL), SUDOKU_ERROR_ARGUMENT, "puzzle");
    FAILS(sudoku_puzzle_candidates(NULL, NULL, marks, 81), SUDOKU_ERROR_ARGUMENT, "puzzle");
    FAILS(sudoku_puzzle_candidates(puzzle, NULL, NULL, 81), SUDOKU_ERROR_ARGUMENT, "candidates");
    FAILS(sudoku_puzzle_candidates(puzzle, NULL, marks, 36), SUDOKU_ERROR_ARGUMENT, "81 cells");
    FAILS(sudoku_puzzle_next_step(NULL, NULL, NULL, 81, step, NULL), SUDOKU_ERROR_ARGUMENT, "puzzle");
    FAILS(sudoku_puzzle_next_step(puzzle, NULL, NULL, 81, NULL, NULL), SUDOKU_ERROR_ARGUMENT, "step");
    FAILS(sudoku_puzzle_next_step(puzzle, grid, NULL, 36, step, NULL), SUDOKU_ERROR_ARGUMENT, "81 cells");
    FAILS(sudoku_puzzle_next_step(puzzle, NULL, NULL, 81, step, NULL), SUDOKU_ERROR_NOT_UNIQUE, "several");
    grid[0] = 10;
    FAILS(sudoku_puzzle_next_step(puzzle, grid, NULL, 81, step, NULL), SUDOKU_ERROR_ARGUMENT, "r1c1");
    FAILS(sudoku_puzzle_candidates(puzzle, grid, marks, 81), SUDOKU_ERROR_ARGUMENT, "r1c1");
    sudoku_step_free(step);
    sudoku_puzzle_free(puzzle);
    sudoku_options_free(large);
}

void hint_tests(void)
{
    RUN(each_shape_is_graded_and_played_to_the_end);
    RUN(a_killer_is_graded_played_and_explained);
    RUN(a_cell_sees_its_cage);
    RUN(the_style_is_explainers_unless_asked);
    RUN(only_the_listed_techniques_are_tried);
    RUN(every_step_of_a_position_is_listed);
    RUN(a_mistake_gives_its_digit_only_when_told_whole);
    RUN(partial_marks_are_never_a_mistake);
    RUN(a_step_of_any_size_is_drawn);
    RUN(a_grade_needs_one_solution);
    RUN(bad_arguments_are_named);
}
