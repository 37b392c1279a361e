/* A program written against version 1.0, with that version's header. Neither file ever changes. */
#include "sudoku.h"

#include <stdio.h>
#include <string.h>

#define EXPECT(holds) if (!(holds)) return printf("line %d: %s\n", __LINE__, sudoku_last_error()), 1

static int count_call(void *calls, uint64_t done, uint64_t total)
{
    return (void)done, (void)total, ++*(int *)calls, 0;
}

static int stop(void *calls, const uint8_t *solution)
{
    return *(int *)calls += solution[0] != 0;
}

int main(void)
{
    sudoku_options *options = sudoku_options_new();
    sudoku_report *report = sudoku_report_new();
    struct {
        sudoku_hint hint;
        char after;
    } guarded;
    uint8_t grid[81], puzzle[81], again[81];
    uint16_t marks[81];
    uint64_t solutions;
    size_t size;
    char text[200];
    int calls = 0, level, status;

    EXPECT(sudoku_version_number() >= SUDOKU_VERSION_NUMBER && *sudoku_version());
    EXPECT(sudoku_create(2, "a.txt") == SUDOKU_OK && sudoku_solve("a.txt", "b.txt") == SUDOKU_OK);
    EXPECT(sudoku_create(-1, "a.txt") == SUDOKU_ERROR_ARGUMENT && *sudoku_status_text(1));

    EXPECT(sudoku_options_set(options, SUDOKU_OPTION_FIRST_DIGIT, 7) == SUDOKU_OK);
    EXPECT(sudoku_options_set(options, SUDOKU_OPTION_LEVEL, 1) == SUDOKU_OK);
    EXPECT(sudoku_options_set_progress(options, count_call, &calls) == SUDOKU_OK);
    EXPECT(sudoku_check_file("a.txt", NULL, options, report) == SUDOKU_ERROR_INVALID && calls > 0);
    EXPECT(sudoku_report_get(report, SUDOKU_REPORT_FAULTS) == 2 && sudoku_report_fault(report, 1));
    EXPECT(*sudoku_report_message(report));
    EXPECT(sudoku_create_file(2, "a.txt", options, report) == SUDOKU_OK);
    EXPECT(sudoku_generate_file(2, "a.txt", options, report) == SUDOKU_OK);
    EXPECT(sudoku_solve_file("a.txt", "b.txt", options, report) == SUDOKU_OK);
    EXPECT(sudoku_count_file("a.txt", "b.txt", 2, options, report) == SUDOKU_OK);
    EXPECT(sudoku_rate_file("a.txt", "b.txt", options, report) == SUDOKU_OK);
    EXPECT(sudoku_explain_file("a.txt", "b.txt", options, report) == SUDOKU_OK);

    EXPECT(sudoku_create_grids(grid, 1, options, report) == SUDOKU_OK && grid[0] == 7);
    EXPECT(sudoku_minimize_grid(grid, puzzle, options) == SUDOKU_OK);
    EXPECT(sudoku_solve_grid(puzzle, again) == SUDOKU_OK && memcmp(again, grid, 81) == 0);
    EXPECT(sudoku_generate_grids(puzzle, 1, options, report) == SUDOKU_OK);
    EXPECT(sudoku_solve_grids(puzzle, 1, grid, &status, options, report) == SUDOKU_OK && !status);
    EXPECT(sudoku_count_grids(puzzle, 1, 2, &solutions, options, report) == SUDOKU_OK && solutions == 1);
    calls = 0;
    EXPECT(sudoku_list_solutions(puzzle, stop, &calls) == SUDOKU_OK && calls == 1);
    EXPECT(sudoku_check_grid(grid, again, &size) == SUDOKU_OK && size == 0);
    EXPECT(sudoku_format(grid, 1, text, sizeof text, &size, options, report) == SUDOKU_OK);
    EXPECT(sudoku_parse(text, size, again, 1, &size, report) == SUDOKU_OK && !memcmp(again, grid, 81));

    EXPECT(sudoku_rate_grid(puzzle, &level, NULL) == SUDOKU_OK && level == 1);
    EXPECT(sudoku_candidates(puzzle, marks) == SUDOKU_OK);
    guarded.after = 'x';
    EXPECT(sudoku_next_hint(puzzle, marks, &guarded.hint) == SUDOKU_OK && guarded.after == 'x');
    EXPECT(guarded.hint.place_digit == grid[guarded.hint.place_cell] && guarded.hint.text[0] == 'r');
    EXPECT(strcmp(sudoku_technique_name(SUDOKU_TECHNIQUE_X_WING), "X-Wing") == 0);

    sudoku_report_free(report);
    sudoku_options_free(options);
    return 0;
}
