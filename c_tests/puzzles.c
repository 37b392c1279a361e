/* Generating, rating and hints. */
#include "harness.h"

enum { COUNT = 6 };

static void makes_each_level(void)
{
    sudoku_options *options = options_with(SUDOKU_OPTION_SEED, 2);
    uint8_t puzzles[COUNT][81];
    for (int wanted = 1; wanted <= 3; wanted++) {
        set(options, SUDOKU_OPTION_LEVEL, (uint64_t)wanted);
        CHECK(sudoku_generate_grids(puzzles[0], COUNT, options, NULL) == SUDOKU_OK);
        for (int i = 0; i < COUNT; i++) {
            int level = 0;
            CHECK(sudoku_rate_grid(puzzles[i], &level, NULL) == SUDOKU_OK && level == wanted);
            CHECK(count_solutions(puzzles[i], 2) == 1);
        }
    }
    sudoku_options_free(options);
}

static void keeps_to_the_blanks_and_the_symmetry(void)
{
    sudoku_options *options = options_with(SUDOKU_OPTION_SEED, 3);
    uint8_t puzzles[COUNT * 81], *from_file;
    size_t count;
    set(options, SUDOKU_OPTION_MIN_BLANKS, 45);
    set(options, SUDOKU_OPTION_MAX_BLANKS, 45);
    set(options, SUDOKU_OPTION_UNIQUE, 1);
    set(options, SUDOKU_OPTION_SYMMETRY, SUDOKU_SYMMETRY_ROTATE180);
    CHECK(sudoku_generate_grids(puzzles, COUNT, options, NULL) == SUDOKU_OK);
    for (const uint8_t *puzzle = puzzles; puzzle < puzzles + sizeof puzzles; puzzle += 81) {
        CHECK(count_blanks(puzzle) == 45 && count_solutions(puzzle, 2) == 1);
        for (int cell = 0; cell < 81; cell++)
            CHECK(!puzzle[cell] == !puzzle[80 - cell]);
    }
    CHECK(sudoku_generate_file(COUNT, "puzzles.txt", options, NULL) == SUDOKU_OK);
    from_file = read_course_file("puzzles.txt", &count);
    CHECK(count == COUNT && memcmp(from_file, puzzles, sizeof puzzles) == 0);
    free(from_file);
    set(options, SUDOKU_OPTION_MIN_BLANKS, 70);
    set(options, SUDOKU_OPTION_MAX_BLANKS, 75);
    FAILS(sudoku_generate_file(1, "never.txt", options, NULL), SUDOKU_ERROR_ARGUMENT, "one solution");
    CHECK(read_file("never.txt") == NULL);
    sudoku_options_free(options);
}

static void minimizes_a_puzzle(void)
{
    uint8_t grid[81], minimal[81];
    sudoku_create_grids(grid, 1, NULL, NULL);
    CHECK(sudoku_minimize_grid(grid, minimal, NULL) == SUDOKU_OK);
    CHECK(solves(grid, minimal) && count_solutions(minimal, 2) == 1);
    for (int cell = 0; cell < 81; cell++) {
        uint8_t clue = minimal[cell];
        minimal[cell] = 0;
        CHECK(clue == 0 || count_solutions(minimal, 2) == 2);
        minimal[cell] = clue;
    }
    cells_of(MANY_SOLUTIONS, grid);
    FAILS(sudoku_minimize_grid(grid, grid, NULL), SUDOKU_ERROR_NOT_UNIQUE, "several");
    FAILS(sudoku_rate_grid(grid, NULL, NULL), SUDOKU_ERROR_NOT_UNIQUE, "several");
}

static void hints_lead_to_the_solution(void)
{
    sudoku_options *options = options_with(SUDOKU_OPTION_LEVEL, 2);
    uint8_t grid[81], puzzle[81];
    uint16_t marks[81];
    sudoku_hint hint;
    int hardest = 0, rated = -2;
    set(options, SUDOKU_OPTION_SEED, 4);
    CHECK(sudoku_generate_grids(puzzle, 1, options, NULL) == SUDOKU_OK);
    memcpy(grid, puzzle, 81);
    CHECK(sudoku_candidates(grid, marks) == SUDOKU_OK);
    while (sudoku_next_hint(grid, marks, &hint) == SUDOKU_OK && hint.technique > 0) {
        hardest = hint.technique > hardest ? hint.technique : hardest;
        CHECK(hint.digits != 0 && count_blanks(hint.cells) < 81);
        if (hint.place_cell >= 0)
            grid[hint.place_cell] = (uint8_t)hint.place_digit;
        else
            CHECK(strstr(hint.text, sudoku_technique_name(hint.technique)));
        for (int cell = 0; cell < 81; cell++)
            marks[cell] &= (uint16_t)~hint.removals[cell];
    }
    CHECK(hint.technique == SUDOKU_TECHNIQUE_NONE && solves(grid, puzzle));
    CHECK(sudoku_rate_grid(puzzle, NULL, &rated) == SUDOKU_OK && rated == hardest);
    memset(marks, 0, sizeof marks);
    FAILS(sudoku_next_hint(puzzle, marks, &hint), SUDOKU_ERROR_INVALID, "leave out its answer");
    memset(grid, 0, 81);
    CHECK(sudoku_next_hint(grid, NULL, &hint) == SUDOKU_OK && hint.technique == SUDOKU_TECHNIQUE_BEYOND);
    sudoku_options_free(options);
}

static void rates_and_explains_a_file(void)
{
    char *text;
    write_file("in.txt", "012356789356789412789412356123567894567894123894123567235678941678941235941235678\n"
                         CLASHING "\n" MANY_SOLUTIONS "\n");
    CHECK(sudoku_rate_file("in.txt", "out.txt", NULL, NULL) == SUDOKU_OK);
    CHECK(file_is("out.txt", "1 naked single" EOL "no solution" EOL "several solutions" EOL));
    CHECK(sudoku_explain_file("in.txt", "out.txt", NULL, NULL) == SUDOKU_OK);
    text = read_file("out.txt");
    CHECK(strstr(text, "Puzzle at line 1" EOL) == text && strstr(text, "| . 1 2 | 3 5 6 | 7 8 9 |"));
    CHECK(strstr(text, "1. r1c1 is 4: the last blank of box 1") && strstr(text, "It has no solution"));
    free(text);
}

void puzzle_tests(void)
{
    RUN(makes_each_level);
    RUN(keeps_to_the_blanks_and_the_symmetry);
    RUN(minimizes_a_puzzle);
    RUN(hints_lead_to_the_solution);
    RUN(rates_and_explains_a_file);
}
