/* Canonical forms, distinct grids, and the checks that grade a class. */
#include "harness.h"

#define LAST_CLUE "000000000000000000000000000000000000000000000000000000000000000000000000000000001"
#define LAST_CLASH "000000000000000000000000000000000000000000000000000000000000000000000000000000011"

static void finds_the_least_equivalent(void)
{
    uint8_t grids[2 * 81] = {7}, least[2 * 81];
    cells_of(CLASHING, grids + 81);
    cells_of(LAST_CLUE, least);
    cells_of(LAST_CLASH, least + 81);
    CHECK(sudoku_canonical_grids(grids, 2, grids, NULL, NULL) == SUDOKU_OK);
    CHECK(memcmp(grids, least, sizeof least) == 0);
    cells_of(CLASHING, grids);
    CHECK(sudoku_canonical_grid(grids, grids) == SUDOKU_OK && memcmp(grids, least + 81, 81) == 0);
    write_file("grids.txt", CLASHING "\n");
    CHECK(sudoku_canonical_file("grids.txt", "least.txt", NULL, NULL) == SUDOKU_OK);
    CHECK(file_is("least.txt", LAST_CLASH EOL));
    FAILS(sudoku_canonical_grid(grids, NULL), SUDOKU_ERROR_ARGUMENT, "canonical is NULL");
    grids[0] = 10;
    FAILS(sudoku_canonical_grids(grids, 1, least, NULL, NULL), SUDOKU_ERROR_ARGUMENT, "r1c1");
}

static void draws_equivalents(void)
{
    uint8_t puzzles[20 * 81], solved[20 * 81], changed[20 * 81];
    sudoku_options *options = options_with(SUDOKU_OPTION_SEED, 1);
    sudoku_report *report = sudoku_report_new();
    CHECK(sudoku_generate_grids(puzzles, 20, options, NULL) == SUDOKU_OK);
    CHECK(sudoku_solve_grids(puzzles, 20, solved, NULL, NULL, NULL) == SUDOKU_OK);
    CHECK(sudoku_equivalent_grids(puzzles, 20, changed, NULL, report) == SUDOKU_OK);
    CHECK(memcmp(changed, puzzles, sizeof puzzles) != 0);
    set(options, SUDOKU_OPTION_SEED, sudoku_report_get(report, SUDOKU_REPORT_SEED));
    CHECK(sudoku_equivalent_grids(solved, 20, solved, options, NULL) == SUDOKU_OK);
    CHECK(sudoku_check_grids(solved, 20, changed, NULL, NULL, NULL) == SUDOKU_OK);
    CHECK(sudoku_equivalent_grids(NULL, 0, NULL, NULL, NULL) == SUDOKU_OK);
    FAILS(sudoku_equivalent_grids(puzzles, 1, NULL, NULL, NULL), SUDOKU_ERROR_ARGUMENT, "equivalents is NULL");
    puzzles[0] = 10;
    FAILS(sudoku_equivalent_grids(puzzles, 1, changed, NULL, NULL), SUDOKU_ERROR_ARGUMENT, "r1c1");
    sudoku_report_free(report);
    sudoku_options_free(options);
}

static void makes_and_checks_distinct_grids(void)
{
    static uint8_t grids[500 * 81];
    sudoku_options *options = options_with(SUDOKU_OPTION_DISTINCT, SUDOKU_DISTINCT_SYMMETRY);
    CHECK(sudoku_create_grids(grids, 500, options, NULL) == SUDOKU_OK && is_finished(grids));
    CHECK(sudoku_canonical_grids(grids, 500, grids, NULL, NULL) == SUDOKU_OK);
    CHECK(are_distinct(grids, 500));
    set(options, SUDOKU_OPTION_DISTINCT, SUDOKU_DISTINCT_RENAMING);
    CHECK(sudoku_create_file(500, "grids.txt", options, NULL) == SUDOKU_OK);
    CHECK(sudoku_check_file("grids.txt", NULL, options, NULL) == SUDOKU_OK);
    CHECK(sudoku_create(500, "grids.txt") == SUDOKU_OK);
    FAILS(sudoku_check_file("grids.txt", NULL, options, NULL), SUDOKU_ERROR_INVALID, "499 faults");
    sudoku_options_free(options);
}

static void checks_puzzles(void)
{
    sudoku_options *options = options_with(SUDOKU_OPTION_BOX_BLANKS, 4);
    set(options, SUDOKU_OPTION_PUZZLES, 1);
    set(options, SUDOKU_OPTION_UNIQUE, 1);
    CHECK(sudoku_generate_file(20, "puzzles.txt", options, NULL) == SUDOKU_OK);
    CHECK(sudoku_check_file("puzzles.txt", NULL, options, NULL) == SUDOKU_OK);
    write_file("puzzles.txt", MANY_SOLUTIONS "\n");
    FAILS(sudoku_check_file("puzzles.txt", NULL, options, NULL), SUDOKU_ERROR_INVALID, "several");
    sudoku_options_free(options);
}

static void writes_a_row_for_each_file(void)
{
    const char *paths[] = {"two.txt", "three.txt", NULL};
    sudoku_options *options = options_with(SUDOKU_OPTION_EXPECT, 2);
    sudoku_report *report = sudoku_report_new();
    CHECK(sudoku_create(2, paths[0]) == SUDOKU_OK && sudoku_create(3, paths[1]) == SUDOKU_OK);
    FAILS(sudoku_check_files(paths, 2, NULL, "marks", SUDOKU_TABLE_CSV, options, report),
          SUDOKU_ERROR_INVALID, "1 of 2 files");
    CHECK(sudoku_report_get(report, SUDOKU_REPORT_READ) == 5);
    CHECK(file_is("marks", "\xEF\xBB\xBF" "file,verdict,grids,faults,line,first_fault,correct" EOL
                           "two.txt,pass,2,0,,,2" EOL
                           "three.txt,fail,3,1,21,\"line 21: the file has 3 grids, not 2\",2" EOL));
    FAILS(sudoku_check_files(paths, 2, NULL, "./three.txt", SUDOKU_TABLE_TEXT, NULL, NULL),
          SUDOKU_ERROR_ARGUMENT, "that the check reads: three.txt");
    FAILS(sudoku_check_files(paths, 1, paths[1], "./three.txt", SUDOKU_TABLE_TEXT, NULL, NULL),
          SUDOKU_ERROR_ARGUMENT, "that the check reads: three.txt");
    CHECK(sudoku_check_file(paths[1], NULL, NULL, NULL) == SUDOKU_OK);
    CHECK(sudoku_check_files(NULL, 0, NULL, "marks", SUDOKU_TABLE_JSON, NULL, NULL) == SUDOKU_OK);
    FAILS(sudoku_check_files(paths, 3, NULL, "marks", SUDOKU_TABLE_TEXT, NULL, NULL),
          SUDOKU_ERROR_ARGUMENT, "paths[2] is NULL");
    FAILS(sudoku_check_files(paths, 2, NULL, "marks", 3, NULL, NULL), SUDOKU_ERROR_ARGUMENT, "table");
    CHECK(file_is("marks", "[" EOL "]" EOL));
    sudoku_report_free(report);
    sudoku_options_free(options);
}

static void marks_by_the_rules_of_the_course(void)
{
    /* These student numbers give the first digits 4 and 5. */
    const char *paths[] = {"20240012.txt", "20240021.txt", "20240013.txt"};
    sudoku_options *options = options_with(SUDOKU_OPTION_COURSE, 1);
    sudoku_report *report = sudoku_report_new();
    for (int i = 0; i < 3; i++)
        CHECK(sudoku_create(2 + i, paths[i]) == SUDOKU_OK);
    set(options, SUDOKU_OPTION_FIRST_DIGIT_FROM_ID, 1);
    CHECK(sudoku_check_files(paths, 2, NULL, "marks", SUDOKU_TABLE_CSV, options, report) == SUDOKU_OK);
    CHECK(sudoku_report_get(report, SUDOKU_REPORT_CORRECT) == 5);
    FAILS(sudoku_check_file(paths[2], NULL, options, NULL), SUDOKU_ERROR_INVALID, "not 5");
    set(options, SUDOKU_OPTION_ACROSS_FILES, 1);
    FAILS(sudoku_check_files(paths, 2, NULL, "marks", SUDOKU_TABLE_CSV, options, report),
          SUDOKU_ERROR_INVALID, "1 of 2 files");
    CHECK(sudoku_report_get(report, SUDOKU_REPORT_CORRECT) == 3);
    sudoku_options_free(options);
    options = options_with(SUDOKU_OPTION_AGAINST_ITSELF, 1);
    FAILS(sudoku_check_file(paths[0], NULL, options, NULL), SUDOKU_ERROR_INVALID, "no puzzle beside");
    FAILS(sudoku_check_file(paths[0], paths[1], options, NULL), SUDOKU_ERROR_ARGUMENT, "both itself");
    sudoku_report_free(report);
    sudoku_options_free(options);
}

void grading_tests(void)
{
    RUN(finds_the_least_equivalent);
    RUN(draws_equivalents);
    RUN(makes_and_checks_distinct_grids);
    RUN(checks_puzzles);
    RUN(writes_a_row_for_each_file);
    RUN(marks_by_the_rules_of_the_course);
}
