/* A program written against what version 1.1 added, with that version's header. Neither file ever
 * changes. */
#include "sudoku.h"

#include <stdio.h>
#include <string.h>

#define EXPECT(holds) if (!(holds)) return printf("line %d: %s\n", __LINE__, sudoku_last_error()), 1

static int count(void *calls, const uint8_t *solution)
{
    return *(int *)calls += solution[0] != 0, 0;
}

int main(void)
{
    static const uint16_t corners[4] = {0, 3, 12, 15};
    static char text[30000];
    const char *paths[1] = {"a.txt"};
    sudoku_options *options = sudoku_options_new();
    sudoku_report *report = sudoku_report_new();
    sudoku_shape *shape = sudoku_shape_new();
    sudoku_step *step = sudoku_step_new();
    uint8_t puzzle[81], grid[81], again[81], tenths[3], small[16] = {0};
    uint16_t marks[81];
    size_t size;
    int calls = 0, technique, status;

    EXPECT(sudoku_version_number() >= SUDOKU_VERSION_NUMBER);
    EXPECT(sudoku_options_set(options, SUDOKU_OPTION_DIFFICULTY, SUDOKU_DIFFICULTY_EASY) == SUDOKU_OK);
    EXPECT(sudoku_generate_grids(puzzle, 1, options, report) == SUDOKU_OK);
    EXPECT(sudoku_score_grid(puzzle, tenths, &technique, options) == SUDOKU_OK);
    EXPECT(sudoku_score_grids(puzzle, 1, tenths, &technique, &status, options, report) == SUDOKU_OK);
    EXPECT(sudoku_difficulty_of(tenths[0]) == SUDOKU_DIFFICULTY_EASY && !status);
    EXPECT(sudoku_canonical_grid(puzzle, grid) == SUDOKU_OK);
    EXPECT(sudoku_canonical_grids(puzzle, 1, again, options, report) == SUDOKU_OK && !memcmp(again, grid, 81));

    EXPECT(sudoku_next_step(puzzle, NULL, NULL, step, options) == SUDOKU_OK);
    EXPECT(sudoku_step_get(step, SUDOKU_STEP_KIND) == SUDOKU_KIND_PLACE);
    EXPECT(*sudoku_step_text(step, SUDOKU_TEXT_JSON) == '{' && sudoku_step_link(step, 0, SUDOKU_LINK_KIND) == -1);
    EXPECT(sudoku_step_candidates(step, SUDOKU_ROLE_PLACE, marks) == SUDOKU_OK);
    EXPECT(sudoku_step_cells(step, grid) == SUDOKU_OK && sudoku_step_result(step, grid, marks) == SUDOKU_OK);
    EXPECT(sudoku_draw(puzzle, NULL, NULL, step, text, sizeof text, &size) == SUDOKU_OK && !strncmp(text, "<svg", 4));

    EXPECT(sudoku_create(2, "a.txt") == SUDOKU_OK);
    EXPECT(sudoku_check_files(paths, 1, NULL, "b.txt", SUDOKU_TABLE_CSV, NULL, report) == SUDOKU_OK);
    EXPECT(sudoku_score_file("a.txt", "b.txt", options, report) == SUDOKU_OK);
    EXPECT(sudoku_canonical_file("a.txt", "b.txt", options, report) == SUDOKU_OK);
    EXPECT(sudoku_options_set(options, SUDOKU_OPTION_FORMAT, SUDOKU_FORMAT_PDF) == SUDOKU_OK);
    EXPECT(sudoku_options_set_title(options, "A") == SUDOKU_OK && sudoku_options_set_font(options, NULL) == SUDOKU_OK);
    EXPECT(sudoku_convert_file("a.txt", "b.pdf", options, report) == SUDOKU_OK && !sudoku_report_note(report, 0));
    EXPECT(sudoku_report_get(report, SUDOKU_REPORT_FORM) == SUDOKU_FORM_GRIDS);

    EXPECT(sudoku_shape_set(shape, "4", 0) == SUDOKU_OK && sudoku_shape_add_houses(shape, corners, 1) == SUDOKU_OK);
    EXPECT(sudoku_shape_bytes(shape) == 16 && sudoku_options_set_shape(options, shape) == SUDOKU_OK);
    EXPECT(sudoku_list_solutions_with(small, count, &calls, options) == SUDOKU_OK && calls == 168);
    EXPECT(sudoku_parse_with("1...........2...", 16, small, 1, &size, options, report) == SUDOKU_OK && small[12] == 2);

    EXPECT(sudoku_set_thread_language(SUDOKU_LANGUAGE_CHINESE) == SUDOKU_OK);
    EXPECT(sudoku_create(-1, "a.txt") == SUDOKU_ERROR_ARGUMENT && *sudoku_last_error_local());
    EXPECT(strcmp(sudoku_local_text("A", text, sizeof text), "A") == 0);

    sudoku_step_free(step);
    sudoku_shape_free(shape);
    sudoku_report_free(report);
    sudoku_options_free(options);
    return 0;
}
