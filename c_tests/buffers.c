/* The caller's buffers: what a failure leaves in them, and where they may lie. */
#include "harness.h"

enum { MANY = 5000, UNTOUCHED = 0xA5 };

static uint8_t puzzles[MANY * 81], out[MANY * 81];

static void start(size_t count)
{
    for (size_t i = 0; i < count; i++)
        cells_of(ONE_SOLUTION, puzzles + i * 81);
    memset(out, UNTOUCHED, sizeof out);
}

static int is_untouched_from(size_t first)
{
    while (first < sizeof out && out[first] == UNTOUCHED)
        first++;
    return first == sizeof out;
}

static int cancel_once_begun(void *user, uint64_t done, uint64_t total)
{
    (void)user, (void)total;
    return done > 0;
}

static sudoku_options *cancelling(void)
{
    sudoku_options *options = options_with(SUDOKU_OPTION_THREADS, 1);
    sudoku_options_set_progress(options, cancel_once_begun, NULL);
    return options;
}

static void a_cancelled_batch_marks_only_what_it_solved(void)
{
    static int statuses[MANY];
    sudoku_options *options = cancelling();
    int solved = 0, left = 0;
    start(MANY);
    CHECK(sudoku_solve_grids(puzzles, MANY, out, statuses, options, NULL) == SUDOKU_ERROR_CANCELLED);
    for (int i = 0; i < MANY; i++) {
        solved += statuses[i] == SUDOKU_OK && solves(out + i * 81, puzzles);
        left += statuses[i] == SUDOKU_ERROR_CANCELLED && memcmp(out + i * 81, puzzles, 81) == 0;
    }
    CHECK(solved > 0 && left > 0 && solved + left == MANY);
    sudoku_options_free(options);
}

static void a_cancel_leaves_no_counts_and_only_whole_puzzles(void)
{
    sudoku_options *options = cancelling();
    sudoku_report *report = sudoku_report_new();
    size_t made;
    start(MANY);
    CHECK(sudoku_count_grids(puzzles, MANY, 2, (void *)out, options, NULL) == SUDOKU_ERROR_CANCELLED);
    CHECK(is_untouched_from(0));
    CHECK(sudoku_generate_grids(out, MANY, options, report) == SUDOKU_ERROR_CANCELLED);
    made = (size_t)sudoku_report_get(report, SUDOKU_REPORT_MADE);
    CHECK(made > 0 && made < MANY && is_untouched_from(made * 81));
    CHECK(made > 0 && count_solutions(out + (made - 1) * 81, 2) == 1);
    sudoku_report_free(report);
    sudoku_options_free(options);
}

#define WRITES_NOTHING(call, status, words) \
    start(2), CHECK((call) == (status) && strstr(sudoku_last_error(), words) && is_untouched_from(0))

static void a_refused_call_writes_nothing(void)
{
    sudoku_options *options = options_with(SUDOKU_OPTION_MIN_BLANKS, 70);
    uint8_t open[81], dead[81], bad[2 * 81] = {0};
    void *room = out, *more = out + 400;
    set(options, SUDOKU_OPTION_UNIQUE, 1);
    set(options, SUDOKU_OPTION_SKIP, UINT64_MAX);
    cells_of(MANY_SOLUTIONS, open);
    cells_of(NO_SOLUTION, dead);
    bad[100] = 10;
    WRITES_NOTHING(sudoku_generate_grids(room, 2, options, NULL), SUDOKU_ERROR_ARGUMENT, "one solution");
    WRITES_NOTHING(sudoku_create_grids(room, 2, options, NULL), SUDOKU_ERROR_LIMIT, "the sequence has");
    WRITES_NOTHING(sudoku_count_grids(puzzles, 2, 0, room, NULL, NULL), SUDOKU_ERROR_ARGUMENT, "limit");
    WRITES_NOTHING(sudoku_solve_grids(bad, 2, room, more, NULL, NULL), SUDOKU_ERROR_ARGUMENT, "index 1");
    WRITES_NOTHING(sudoku_format(puzzles, 2, NULL, 400, room, NULL, NULL), SUDOKU_ERROR_ARGUMENT, "NULL");
    WRITES_NOTHING(sudoku_format(puzzles, 2, room, 300, NULL, NULL, NULL), SUDOKU_ERROR_LIMIT, "room");
    WRITES_NOTHING(sudoku_minimize_grid(open, room, NULL), SUDOKU_ERROR_NOT_UNIQUE, "several");
    WRITES_NOTHING(sudoku_rate_grid(open, room, more), SUDOKU_ERROR_NOT_UNIQUE, "several");
    WRITES_NOTHING(sudoku_next_hint(dead, NULL, room), SUDOKU_ERROR_UNSOLVABLE, "no solution");
    sudoku_options_free(options);
}

static void two_outputs_may_not_overlap(void)
{
    void *room = out, *within = out + 80;
#define OVERLAPS(call) WRITES_NOTHING(call, SUDOKU_ERROR_ARGUMENT, "overlap")
    OVERLAPS(sudoku_solve_grids(puzzles, 1, room, within, NULL, NULL));
    OVERLAPS(sudoku_check_grid(puzzles, room, within));
    OVERLAPS(sudoku_rate_grid(puzzles, room, room));
    OVERLAPS(sudoku_parse(ONE_SOLUTION, 81, room, 1, within, NULL));
    OVERLAPS(sudoku_format(puzzles, 1, room, 400, within, NULL, NULL));
    /* Outputs may touch, and room that is not needed is not an output. */
    CHECK(sudoku_solve_grids(puzzles, 1, out + 3, (void *)(out + 84), NULL, NULL) == SUDOKU_OK);
    CHECK(sudoku_parse(ONE_SOLUTION, 81, room, 9, (void *)(out + 88), NULL) == SUDOKU_OK);
}

/* Whether `at` holds `value` as a `type`, however it is aligned. */
#define HOLDS(at, type, value) (memcmp(at, &(type){value}, sizeof(type)) == 0)

static void an_output_may_overlap_an_input(void)
{
    void *input = puzzles;
    size_t length = 0;
    start(3);
    memcpy(out, puzzles, 81);
    CHECK(sudoku_solve_grids(puzzles, 2, puzzles + 40, input, NULL, NULL) == SUDOKU_OK);
    CHECK(solves(puzzles + 40, out) && solves(puzzles + 121, out) && HOLDS(puzzles, int, SUDOKU_OK));
    start(2);
    CHECK(sudoku_count_grids(puzzles, 2, 9, input, NULL, NULL) == SUDOKU_OK);
    CHECK(HOLDS(puzzles, uint64_t, 1) && HOLDS(puzzles + 8, uint64_t, 1));
    start(1);
    CHECK(sudoku_format(puzzles, 1, (char *)out, 400, input, NULL, NULL) == SUDOKU_OK);
    memcpy(&length, puzzles, sizeof length);
    CHECK(length == strlen((char *)out) && memcmp(out, "0 0 0 0 0 7 0 0 4", 17) == 0);
    CHECK(sudoku_parse((char *)out, length, out + 16, 1, (void *)out, NULL) == SUDOKU_OK);
    cells_of(ONE_SOLUTION, puzzles);
    CHECK(HOLDS(out, size_t, 1) && memcmp(out + 16, puzzles, 81) == 0);
}

static void no_buffer_need_be_aligned(void)
{
    for (int offset = 0; offset < 8; offset++) {
        uint8_t *at = out + offset;
        start(2);
        cells_of(NO_SOLUTION, puzzles);
        CHECK(sudoku_count_grids(puzzles, 2, 9, (void *)at, NULL, NULL) == SUDOKU_OK);
        CHECK(HOLDS(at, uint64_t, 0) && HOLDS(at + 8, uint64_t, 1) && is_untouched_from(offset + 16));
        CHECK(sudoku_solve_grids(puzzles, 2, puzzles, (void *)at, NULL, NULL) == SUDOKU_ERROR_UNSOLVABLE);
        CHECK(HOLDS(at, int, SUDOKU_ERROR_UNSOLVABLE) && HOLDS(at + sizeof(int), int, SUDOKU_OK));
    }
}

void buffer_tests(void)
{
    RUN(a_cancelled_batch_marks_only_what_it_solved);
    RUN(a_cancel_leaves_no_counts_and_only_whole_puzzles);
    RUN(a_refused_call_writes_nothing);
    RUN(two_outputs_may_not_overlap);
    RUN(an_output_may_overlap_an_input);
    RUN(no_buffer_need_be_aligned);
}
