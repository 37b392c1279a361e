/* sudoku_create, the statuses and the version. */
#include "harness.h"

static void writes_the_original_first_grid(void)
{
    CHECK(sudoku_create(1, "one.txt") == SUDOKU_OK);
    CHECK(file_is("one.txt", "4 1 2 3 5 6 7 8 9" EOL "3 5 6 7 8 9 4 1 2" EOL "7 8 9 4 1 2 3 5 6" EOL
                             "1 2 3 5 6 7 8 9 4" EOL "5 6 7 8 9 4 1 2 3" EOL "8 9 4 1 2 3 5 6 7" EOL
                             "2 3 5 6 7 8 9 4 1" EOL "6 7 8 9 4 1 2 3 5" EOL "9 4 1 2 3 5 6 7 8" EOL));
    CHECK(strcmp(sudoku_last_error(), "") == 0);
}

static void writes_distinct_finished_grids(void)
{
    size_t count;
    uint8_t *grids;
    CHECK(sudoku_create(5000, "many.txt") == SUDOKU_OK);
    grids = read_course_file("many.txt", &count);
    CHECK(count == 5000 && are_distinct(grids, count));
    for (size_t i = 0; i < count; i++)
        CHECK(is_finished(grids + i * 81) && grids[i * 81] == 4);
    free(grids);
}

static void zero_is_an_empty_file_and_less_is_an_error(void)
{
    write_file("zero.txt", "old");
    FAILS(sudoku_create(-1, "zero.txt"), SUDOKU_ERROR_ARGUMENT, "negative");
    CHECK(file_is("zero.txt", "old"));
    CHECK(sudoku_create(0, "zero.txt") == SUDOKU_OK && file_is("zero.txt", ""));
}

static void refuses_paths_that_cannot_be_files(void)
{
    FAILS(sudoku_create(1, NULL), SUDOKU_ERROR_ARGUMENT, "NULL");
    FAILS(sudoku_create(1, ""), SUDOKU_ERROR_ARGUMENT, "empty");
    FAILS(sudoku_create(1, "."), SUDOKU_ERROR_IO, "directory");
    FAILS(sudoku_create(1, "missing/out.txt"), SUDOKU_ERROR_IO, "missing/out.txt");
    FAILS(sudoku_create(1, "missing/"), SUDOKU_ERROR_IO, "missing/");
}

static void a_huge_path_leaves_room_for_the_cause(void)
{
    static char path[20000];
    memset(path, 'a', sizeof path - 1);
    FAILS(sudoku_create(1, path), SUDOKU_ERROR_IO, "os error");
}

static void names_every_status_and_the_version(void)
{
    char version[32];
    for (int a = SUDOKU_OK; a <= SUDOKU_ERROR_NOT_UNIQUE; a++)
        for (int b = -1; b < a; b++)
            CHECK(strcmp(sudoku_status_text(a), sudoku_status_text(b)) != 0);
    snprintf(version, sizeof version, "%d.%d.%d", SUDOKU_VERSION_MAJOR, SUDOKU_VERSION_MINOR,
             SUDOKU_VERSION_PATCH);
    CHECK(strcmp(sudoku_version(), version) == 0);
    CHECK(sudoku_version_number() == SUDOKU_VERSION_NUMBER);
}

void create_tests(void)
{
    RUN(writes_the_original_first_grid);
    RUN(writes_distinct_finished_grids);
    RUN(zero_is_an_empty_file_and_less_is_an_error);
    RUN(refuses_paths_that_cannot_be_files);
    RUN(a_huge_path_leaves_room_for_the_cause);
    RUN(names_every_status_and_the_version);
}
