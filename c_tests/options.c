/* Options, progress and reports. */
#include "harness.h"

static void refuses_bad_options(void)
{
    static const uint64_t bad[][2] = {
        {SUDOKU_OPTION_FIRST_DIGIT, 0}, {SUDOKU_OPTION_FIRST_DIGIT, 10},
        {SUDOKU_OPTION_FIRST_DIGIT, 260}, {SUDOKU_OPTION_FORMAT, 6},
        {SUDOKU_OPTION_LINE_END, 3},    {SUDOKU_OPTION_BLANK, '5'},
        {SUDOKU_OPTION_THREADS, 1025},  {SUDOKU_OPTION_RANDOM, 2},
        {SUDOKU_OPTION_LEVEL, 4},       {SUDOKU_OPTION_MAX_BLANKS, 82},
        {SUDOKU_OPTION_SYMMETRY, 5},    {SUDOKU_OPTION_DISTINCT, 3},
        {SUDOKU_OPTION_BOX_BLANKS, 10}, {SUDOKU_OPTION_PUZZLES, 2}, {999, 0}};
    sudoku_options *options = options_with(SUDOKU_OPTION_FIRST_DIGIT, 7);
    uint8_t grid[81];
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        CHECK(sudoku_options_set(options, (int)bad[i][0], bad[i][1]) == SUDOKU_ERROR_ARGUMENT);
        CHECK(strlen(sudoku_last_error()) > 10);
    }
    CHECK(sudoku_create_grids(grid, 1, options, NULL) == SUDOKU_OK && grid[0] == 7);
    FAILS(sudoku_options_set(NULL, SUDOKU_OPTION_SEED, 1), SUDOKU_ERROR_ARGUMENT, "NULL");
    FAILS(sudoku_options_set_progress(NULL, NULL, NULL), SUDOKU_ERROR_ARGUMENT, "NULL");
    sudoku_options_free(options);
    sudoku_options_free(NULL);
    sudoku_report_free(NULL);
}

static void writes_lines_with_either_end(void)
{
    sudoku_options *options = options_with(SUDOKU_OPTION_FORMAT, SUDOKU_FORMAT_LINE);
    write_file("in.txt", CLASHING);
    set(options, SUDOKU_OPTION_LINE_END, SUDOKU_LINE_END_CRLF);
    CHECK(sudoku_solve_file("in.txt", "out.txt", options, NULL) == SUDOKU_ERROR_UNSOLVABLE);
    CHECK(file_is("out.txt", CLASHING "\r\n"));
    set(options, SUDOKU_OPTION_LINE_END, SUDOKU_LINE_END_LF);
    set(options, SUDOKU_OPTION_FIRST_DIGIT, 1);
    CHECK(sudoku_create_file(1, "out.txt", options, NULL) == SUDOKU_OK);
    CHECK(file_is("out.txt", "123456789456789123789123456234567891567891234891234567"
                             "345678912678912345912345678\n"));
    sudoku_options_free(options);
}

static void a_drawn_seed_repeats_the_run_and_skip_splits_it(void)
{
    sudoku_options *options = options_with(SUDOKU_OPTION_RANDOM, 1);
    sudoku_report *report = sudoku_report_new();
    uint8_t later[10 * 81], *grids;
    size_t count;
    CHECK(sudoku_create_file(500, "random.txt", options, report) == SUDOKU_OK);
    CHECK(sudoku_report_get(report, SUDOKU_REPORT_MADE) == 500);
    grids = read_course_file("random.txt", &count);
    CHECK(count == 500 && are_distinct(grids, count));
    for (size_t i = 0; i < count; i++)
        CHECK(is_finished(grids + i * 81) && grids[i * 81] == 4);
    set(options, SUDOKU_OPTION_SEED, sudoku_report_get(report, SUDOKU_REPORT_SEED));
    set(options, SUDOKU_OPTION_SKIP, 490);
    CHECK(sudoku_create_grids(later, 10, options, NULL) == SUDOKU_OK);
    CHECK(count == 500 && memcmp(later, grids + 490 * 81, sizeof later) == 0);
    set(options, SUDOKU_OPTION_SKIP, UINT64_MAX);
    FAILS(sudoku_create_grids(later, 10, options, NULL), SUDOKU_ERROR_LIMIT, "the sequence has");
    free(grids);
    sudoku_report_free(report);
    sudoku_options_free(options);
}

static void reports_what_a_job_did(void)
{
    sudoku_report *report = sudoku_report_new();
    write_puzzles("in.txt", 2, NO_SOLUTION);
    CHECK(sudoku_solve_file("in.txt", "out.txt", NULL, report) == SUDOKU_ERROR_UNSOLVABLE);
    CHECK(strcmp(sudoku_report_message(report), sudoku_last_error()) == 0);
    CHECK(sudoku_report_get(report, SUDOKU_REPORT_READ) == 3);
    CHECK(sudoku_report_get(report, SUDOKU_REPORT_SOLVED) == 2);
    CHECK(sudoku_report_get(report, SUDOKU_REPORT_UNSOLVABLE) == 1);
    CHECK(sudoku_report_get(report, SUDOKU_REPORT_LINE) == 3);
    write_puzzles("in.txt", 1, NO_SOLUTION "\n" MANY_SOLUTIONS);
    CHECK(sudoku_count_file("in.txt", "out.txt", 5, NULL, report) == SUDOKU_OK);
    CHECK(file_is("out.txt", "1" EOL "0" EOL "5" EOL));
    CHECK(*sudoku_report_message(report) == '\0' && !sudoku_report_get(report, SUDOKU_REPORT_LINE));
    CHECK(*sudoku_report_message(NULL) == '\0' && !sudoku_report_get(NULL, SUDOKU_REPORT_READ));
    sudoku_report_free(report);
}

struct watch {
    uint64_t done, total;
    int calls, cancel_at;
};

static int watch(void *user, uint64_t done, uint64_t total)
{
    struct watch *seen = user;
    CHECK(done >= seen->done && done <= total);
    seen->done = done;
    seen->total = total;
    return ++seen->calls == seen->cancel_at;
}

static void progress_reaches_the_total_and_can_cancel(void)
{
    sudoku_options *options = options_with(SUDOKU_OPTION_THREADS, 3);
    struct watch whole = {0, 0, 0, 0}, cut = {0, 0, 0, 1}, endless = {0, 0, 0, 2};
    write_puzzles("in.txt", 3000, "");
    sudoku_options_set_progress(options, watch, &whole);
    CHECK(sudoku_solve_file("in.txt", "out.txt", options, NULL) == SUDOKU_OK);
    CHECK(whole.done == 3000 * 82 && whole.total == whole.done);
    write_file("out.txt", "old");
    sudoku_options_set_progress(options, watch, &cut);
    FAILS(sudoku_solve_file("in.txt", "out.txt", options, NULL), SUDOKU_ERROR_CANCELLED, "cancelled");
    CHECK(cut.calls == 1 && file_is("out.txt", "old"));
    write_file("in.txt", MANY_SOLUTIONS);
    sudoku_options_set_progress(options, watch, &endless);
    CHECK(sudoku_count_file("in.txt", "out.txt", UINT64_MAX, options, NULL) == SUDOKU_ERROR_CANCELLED);
    sudoku_options_free(options);
}

static void utf8_paths_must_be_utf8(void)
{
    sudoku_options *options = options_with(SUDOKU_OPTION_UTF8_PATHS, 1);
    const char *name = "\xe6\x95\xb0\xe7\x8b\xac\xf0\x9f\x99\x82.txt";
    CHECK(sudoku_create_file(2, name, options, NULL) == SUDOKU_OK);
    CHECK(sudoku_check_file(name, NULL, options, NULL) == SUDOKU_OK);
    FAILS(sudoku_create_file(2, "\xca\xfd.txt", options, NULL), SUDOKU_ERROR_ARGUMENT, "UTF-8");
    sudoku_options_free(options);
}

static int count_call(void *user, uint64_t done, uint64_t total)
{
    *(int *)user += done < total ? 1 : 1000;
    return 0;
}

static void a_slow_callback_is_spared_all_but_the_ends(void)
{
    sudoku_options *options = options_with(SUDOKU_OPTION_PROGRESS_INTERVAL, 3600000);
    int calls = 0;
    CHECK(sudoku_options_set_progress(options, count_call, &calls) == SUDOKU_OK);
    CHECK(sudoku_create_file(20000, "a.txt", options, NULL) == SUDOKU_OK);
    CHECK(calls == 1001);
    calls = 0;
    CHECK(sudoku_options_set(options, SUDOKU_OPTION_FORMAT, SUDOKU_FORMAT_SVG) == SUDOKU_OK);
    CHECK(sudoku_create_file(200, "a.svg", options, NULL) == SUDOKU_OK);
    CHECK(calls == 1001);
    sudoku_options_free(options);
}

static void names_the_options_that_do_not_apply(void)
{
    const char *lacking = "SUDOKU_OPTION_UNIQUE does not apply to this call without SUDOKU_OPTION_PUZZLES";
    sudoku_options *options = options_with(SUDOKU_OPTION_UNIQUE, 1);
    sudoku_report *report = sudoku_report_new();
    uint8_t grid[81], untouched[81] = {0};
    CHECK(sudoku_create_file(2, "a.txt", options, report) == SUDOKU_OK);
    CHECK(strcmp(sudoku_last_warning(), "SUDOKU_OPTION_UNIQUE does not apply to this call") == 0);
    CHECK(sudoku_report_note(report, 0) && strcmp(sudoku_report_note(report, 0), sudoku_last_warning()) == 0);
    CHECK(sudoku_generate_grids(grid, 1, options, report) == SUDOKU_OK);
    CHECK(!*sudoku_last_warning() && !sudoku_report_note(report, 0));
    /* It has now served a call, so only one that seems meant to use it has a note. */
    CHECK(sudoku_solve_file("a.txt", "b.txt", options, report) == SUDOKU_OK);
    CHECK(*sudoku_last_warning() && !sudoku_report_note(report, 0));
    CHECK(sudoku_check_file("a.txt", NULL, options, report) == SUDOKU_OK);
    CHECK(sudoku_report_note(report, 0) && strcmp(sudoku_report_note(report, 0), lacking) == 0);
    set(options, SUDOKU_OPTION_REFUSE_UNUSED, 1);
    FAILS(sudoku_check_file("a.txt", NULL, options, NULL), SUDOKU_ERROR_ARGUMENT, lacking);
    FAILS(sudoku_score_grid(grid, NULL, NULL, options), SUDOKU_ERROR_ARGUMENT, "UNIQUE does not");
    FAILS(sudoku_solve_grids(grid, 1, untouched, NULL, options, NULL), SUDOKU_ERROR_ARGUMENT, "UNIQUE does not");
    CHECK(count_blanks(untouched) == 81);
    set(options, SUDOKU_OPTION_CALLER, SUDOKU_CALLER_PYTHON);
    FAILS(sudoku_score_grid(grid, NULL, NULL, options), SUDOKU_ERROR_ARGUMENT, "unique does not");
    sudoku_options_free(options);
    sudoku_report_free(report);
}

void options_tests(void)
{
    RUN(names_the_options_that_do_not_apply);
    RUN(a_slow_callback_is_spared_all_but_the_ends);
    RUN(refuses_bad_options);
    RUN(writes_lines_with_either_end);
    RUN(a_drawn_seed_repeats_the_run_and_skip_splits_it);
    RUN(reports_what_a_job_did);
    RUN(progress_reaches_the_total_and_can_cancel);
    RUN(utf8_paths_must_be_utf8);
}
