/* Scores, and steps for a game. */
#include "harness.h"

static void make_puzzle(int option, uint64_t value, uint8_t *puzzle)
{
    sudoku_options *options = options_with(option, value);
    set(options, SUDOKU_OPTION_SEED, 5);
    CHECK(sudoku_generate_grids(puzzle, 1, options, NULL) == SUDOKU_OK);
    sudoku_options_free(options);
}

static void scores_each_difficulty(void)
{
    static const uint8_t lowest[] = {10, 15, 25, 50, 75, 120};
    uint8_t puzzle[81], tenths[3];
    for (unsigned i = 0; i < 5; i++) {
        make_puzzle(SUDOKU_OPTION_DIFFICULTY, SUDOKU_DIFFICULTY_EASY + i, puzzle);
        CHECK(sudoku_score_grid(puzzle, tenths, NULL, NULL) == SUDOKU_OK);
        CHECK(lowest[i] <= tenths[0] && tenths[0] < lowest[i + 1]);
        CHECK(tenths[0] >= tenths[1] && tenths[1] >= tenths[2]);
    }
}

static void scores_a_batch_and_a_file(void)
{
    sudoku_options *options = options_with(SUDOKU_OPTION_CEILING, 41);
    uint8_t puzzles[3][81], tenths[3][3];
    int techniques[3], statuses[3];
    make_puzzle(SUDOKU_OPTION_NEEDS, SUDOKU_TECHNIQUE_NAKED_PAIR, puzzles[0]);
    cells_of(MANY_SOLUTIONS, puzzles[1]);
    make_puzzle(SUDOKU_OPTION_MIN_SCORE, 70, puzzles[2]);
    FAILS(sudoku_score_grids(puzzles[0], 3, tenths[0], techniques, statuses, options, NULL),
          SUDOKU_ERROR_NOT_UNIQUE, "index 1");
    CHECK(tenths[0][0] == 30 && techniques[0] == SUDOKU_TECHNIQUE_NAKED_PAIR && statuses[0] == SUDOKU_OK);
    CHECK(tenths[1][0] == 0 && statuses[1] == SUDOKU_ERROR_NOT_UNIQUE);
    CHECK(tenths[2][0] == 42 && techniques[2] == SUDOKU_TECHNIQUE_BEYOND && statuses[2] == SUDOKU_OK);
    FAILS(sudoku_score_grids(puzzles[0], 3, tenths[0], statuses, statuses, NULL, NULL),
          SUDOKU_ERROR_ARGUMENT, "overlap");
    FAILS(sudoku_options_set(options, SUDOKU_OPTION_NEEDS, 200), SUDOKU_ERROR_ARGUMENT, "200");

    write_file("in.txt", "012356789356789412789412356123567894567894123894123567235678941678941235941235678\n"
                         CLASHING "\n");
    CHECK(sudoku_score_file("in.txt", "out.txt", NULL, NULL) == SUDOKU_OK);
    CHECK(file_is("out.txt", "1.0/1.0/1.0 full house" EOL "no solution" EOL));
    sudoku_options_free(options);
}

static int has_role(const sudoku_step *step, int role, int cell, int digit)
{
    uint16_t sets[81];
    return sudoku_step_candidates(step, role, sets) == SUDOKU_OK && sets[cell] >> (digit - 1) & 1;
}

/* A long chain has line breaks, which JSON escapes. */
static int json_has_the_text(const sudoku_step *step)
{
    const char *text = sudoku_step_text(step, SUDOKU_TEXT_WHOLE);
    char *escaped = calloc(6 * strlen(text) + 1, 1), *end = escaped;
    int has;
    for (; *text; text++)
        end += *text == '\n' ? snprintf(end, 7, "\\u000a") : snprintf(end, 2, "%c", *text);
    has = strstr(sudoku_step_text(step, SUDOKU_TEXT_JSON), escaped) != NULL;
    free(escaped);
    return has;
}

static void steps_lead_to_the_solution(void)
{
    sudoku_step *step = sudoku_step_new();
    uint8_t puzzle[81], grid[81], cells[81], tenths[3];
    uint16_t marks[81] = {0};
    int hardest = 0, links = 0;
    make_puzzle(SUDOKU_OPTION_DIFFICULTY, SUDOKU_DIFFICULTY_EXTREME, puzzle);
    memcpy(grid, puzzle, 81);
    while (sudoku_next_step(puzzle, grid, marks, step, NULL) == SUDOKU_OK
           && sudoku_step_get(step, SUDOKU_STEP_KIND) != SUDOKU_KIND_FINISHED) {
        const char *name = sudoku_technique_name(sudoku_step_get(step, SUDOKU_STEP_TECHNIQUE));
        int rating = sudoku_step_get(step, SUDOKU_STEP_RATING);
        size_t count = (size_t)sudoku_step_get(step, SUDOKU_STEP_LINKS);
        hardest = rating > hardest ? rating : hardest;
        CHECK(strstr(sudoku_step_text(step, SUDOKU_TEXT_TECHNIQUE), name));
        CHECK(json_has_the_text(step));
        CHECK(!count == !*sudoku_step_text(step, SUDOKU_TEXT_EUREKA));
        CHECK(sudoku_step_cells(step, cells) == SUDOKU_OK && count_blanks(cells) < 81);
        for (size_t i = 0; i < count; i++, links++) {
            int kind = sudoku_step_link(step, i, SUDOKU_LINK_KIND);
            int role = kind == SUDOKU_LINK_IS_STRONG ? SUDOKU_ROLE_TRUE : SUDOKU_ROLE_FALSE;
            CHECK(has_role(step, role, sudoku_step_link(step, i, SUDOKU_LINK_TO_CELL),
                           sudoku_step_link(step, i, SUDOKU_LINK_TO_DIGIT)));
        }
        CHECK(sudoku_step_link(step, count, SUDOKU_LINK_KIND) == -1);
        CHECK(sudoku_step_result(step, grid, marks) == SUDOKU_OK);
    }
    CHECK(solves(grid, puzzle) && links > 0);
    CHECK(sudoku_score_grid(puzzle, tenths, NULL, NULL) == SUDOKU_OK && tenths[0] == hardest);
    sudoku_step_free(step);
}

static void a_step_names_a_mistake(void)
{
    sudoku_step *step = sudoku_step_new();
    uint8_t puzzle[81], grid[81];
    int wrong;
    cells_of(ONE_SOLUTION, puzzle);
    CHECK(sudoku_step_get(step, SUDOKU_STEP_KIND) == -1 && !*sudoku_step_text(NULL, SUDOKU_TEXT_WHOLE));
    FAILS(sudoku_step_result(step, grid, NULL), SUDOKU_ERROR_ARGUMENT, "sudoku_next_step");
    CHECK(sudoku_solve_grid(puzzle, grid) == SUDOKU_OK);
    grid[0] = (uint8_t)(wrong = grid[0] % 9 + 1);
    CHECK(sudoku_next_step(puzzle, grid, NULL, step, NULL) == SUDOKU_OK);
    CHECK(sudoku_step_get(step, SUDOKU_STEP_KIND) == SUDOKU_KIND_WRONG_DIGIT);
    CHECK(has_role(step, SUDOKU_ROLE_MISTAKE, 0, wrong));
    CHECK(strcmp(sudoku_step_text(step, SUDOKU_TEXT_WHERE), "look at box 1") == 0);

    grid[5] = 0;
    FAILS(sudoku_next_step(puzzle, grid, NULL, step, NULL), SUDOKU_ERROR_ARGUMENT, "clue 7 in r1c6");
    CHECK(sudoku_step_get(step, SUDOKU_STEP_KIND) == SUDOKU_KIND_WRONG_DIGIT);
    sudoku_step_free(step);
}

static void hints_and_explains_a_file_as_it_does_memory(void)
{
    sudoku_step *step = sudoku_step_new();
    uint8_t puzzle[81];
    char line[600], *text;
    size_t length;
    cells_of(ONE_SOLUTION, puzzle);
    write_file("in.txt", ONE_SOLUTION);
    CHECK(sudoku_next_step(puzzle, NULL, NULL, step, NULL) == SUDOKU_OK);
    for (int depth = SUDOKU_TEXT_WHERE; depth <= SUDOKU_TEXT_WHOLE; depth++) {
        CHECK(sudoku_hint_file("in.txt", "out.txt", depth, NULL, NULL) == SUDOKU_OK);
        snprintf(line, sizeof line, "%s" EOL, sudoku_step_text(step, depth));
        CHECK(file_is("out.txt", line));
    }
    FAILS(sudoku_hint_file("in.txt", "out.txt", SUDOKU_TEXT_JSON, NULL, NULL), SUDOKU_ERROR_ARGUMENT, "depth");
    CHECK(sudoku_explain_file("in.txt", "out.txt", NULL, NULL) == SUDOKU_OK);
    CHECK(sudoku_explain_grids(puzzle, 1, NULL, 0, &length, NULL, NULL) == SUDOKU_OK && length > 1000);
    text = malloc(length + 1);
    FAILS(sudoku_explain_grids(puzzle, 1, text, length, NULL, NULL, NULL), SUDOKU_ERROR_LIMIT, "room");
    CHECK(sudoku_explain_grids(puzzle, 1, text, length + 1, NULL, NULL, NULL) == SUDOKU_OK && file_is("out.txt", text));
    free(text);
    sudoku_step_free(step);
}

static void knows_each_technique_by_the_names_that_it_prints(void)
{
    for (int language = SUDOKU_LANGUAGE_CHINESE; language >= SUDOKU_LANGUAGE_ENGLISH; language--) {
        CHECK(sudoku_set_thread_language(language) == SUDOKU_OK);
        for (int technique = 1; technique <= SUDOKU_TECHNIQUE_INNIE_OUTIE_DIFFERENCE; technique++)
            CHECK(sudoku_technique_named(sudoku_technique_name(technique)) == technique);
    }
    CHECK(sudoku_technique_named("two_string_kite") == SUDOKU_TECHNIQUE_TWO_STRING_KITE);
    CHECK(sudoku_technique_named("guess") == SUDOKU_TECHNIQUE_NONE && !sudoku_technique_named(NULL));
}

void step_tests(void)
{
    RUN(hints_and_explains_a_file_as_it_does_memory);
    RUN(knows_each_technique_by_the_names_that_it_prints);
    RUN(scores_each_difficulty);
    RUN(scores_a_batch_and_a_file);
    RUN(steps_lead_to_the_solution);
    RUN(a_step_names_a_mistake);
}
