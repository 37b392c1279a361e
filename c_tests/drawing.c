/* Pictures and sheets. */
#include "harness.h"

static int occurrences(const char *text, const char *part)
{
    int count = 0;
    for (; text && (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

static void sheets_have_their_title_and_answers(void)
{
    sudoku_options *options = options_with(SUDOKU_OPTION_FORMAT, SUDOKU_FORMAT_PDF);
    char *file;
    set(options, SUDOKU_OPTION_PER_PAGE, 2);
    set(options, SUDOKU_OPTION_PAPER, SUDOKU_PAPER_LETTER);
    set(options, SUDOKU_OPTION_ANSWERS, 1);
    set(options, SUDOKU_OPTION_DIFFICULTY, SUDOKU_DIFFICULTY_EASY);
    CHECK(sudoku_options_set_title(options, "Friday") == SUDOKU_OK);
    FAILS(sudoku_options_set_title(options, "\xff"), SUDOKU_ERROR_ARGUMENT, "UTF-8");
    FAILS(sudoku_options_set(options, SUDOKU_OPTION_PER_PAGE, 3), SUDOKU_ERROR_ARGUMENT, "not 3");
    CHECK(sudoku_generate_file(3, "a.pdf", options, NULL) == SUDOKU_OK);
    file = read_file("a.pdf");
    CHECK(occurrences(file, "[0 0 612 792]") == 4 && occurrences(file, "(Friday) Tj") == 4);

    CHECK(sudoku_options_set_title(options, "\xe6\x95\xb0") == SUDOKU_OK);
    CHECK(sudoku_options_set_font(options, "a.pdf") == SUDOKU_OK);
    FAILS(sudoku_generate_file(3, "a.pdf", options, NULL), SUDOKU_ERROR_ARGUMENT, "TrueType");
    CHECK(file && file_is("a.pdf", file));
    free(file);
    sudoku_options_free(options);
}

static void a_book_has_the_shape_of_each_section(void)
{
    const char *titles[] = {"Classic", "Jigsaws"}, *paths[] = {"classic.txt", "jigsaws.txt"};
    sudoku_shape *jigsaw = sudoku_shape_new();
    const sudoku_shape *shapes[2] = {NULL, NULL};
    sudoku_options *options = options_with(SUDOKU_OPTION_SEED, 1);
    char *file;
    shapes[1] = jigsaw;
    CHECK(sudoku_shape_set(jigsaw, "6", SUDOKU_VARIANT_JIGSAW) == SUDOKU_OK);
    CHECK(sudoku_generate_file(2, paths[0], options, NULL) == SUDOKU_OK);
    CHECK(sudoku_options_set_shape(options, jigsaw) == SUDOKU_OK);
    CHECK(sudoku_generate_file(3, paths[1], options, NULL) == SUDOKU_OK);
    sudoku_options_free(options);

    options = options_with(SUDOKU_OPTION_ANSWERS, 1);
    set(options, SUDOKU_OPTION_ANSWERS_PER_PAGE, 4);
    CHECK(sudoku_options_set_paper_size(options, "6x9in") == SUDOKU_OK);
    CHECK(sudoku_options_set_binding(options, "0.25in") == SUDOKU_OK);
    CHECK(sudoku_book_file(titles, paths, shapes, 2, "book.pdf", options, NULL) == SUDOKU_OK);
    file = read_file("book.pdf");
    CHECK(occurrences(file, "[0 0 432 648]") == 4 && occurrences(file, "(Answers)") == 2);
    CHECK(occurrences(file, "outlined region") == 1 && occurrences(file, "\n54 590 Td") == 1);

    FAILS(sudoku_book_file(NULL, paths, NULL, 2, "book.pdf", options, NULL), SUDOKU_ERROR_ARGUMENT, "titles");
    FAILS(sudoku_book_file(NULL, NULL, NULL, 0, "book.pdf", options, NULL), SUDOKU_ERROR_ARGUMENT, "section");
    CHECK(sudoku_options_set_paper_size(options, "6x9") == SUDOKU_OK);
    FAILS(sudoku_book_file(titles, paths, NULL, 1, "book.pdf", options, NULL), SUDOKU_ERROR_ARGUMENT,
          "sudoku_options_set_paper_size");
    titles[1] = NULL;
    FAILS(sudoku_book_file(titles, paths, NULL, 2, "book.pdf", options, NULL), SUDOKU_ERROR_ARGUMENT, "titles[1]");
    CHECK(file && file_is("book.pdf", file));
    free(file);
    sudoku_options_free(options);
    sudoku_shape_free(jigsaw);
}

static void a_position_and_its_step_are_drawn(void)
{
    sudoku_step *step = sudoku_step_new();
    uint8_t puzzle[81];
    uint16_t marks[81] = {7};
    size_t length = 0;
    char *svg;
    cells_of(ONE_SOLUTION, puzzle);
    FAILS(sudoku_draw(puzzle, NULL, NULL, step, NULL, 0, NULL), SUDOKU_ERROR_ARGUMENT, "step");
    CHECK(sudoku_next_step(puzzle, NULL, NULL, step, NULL) == SUDOKU_OK);
    CHECK(sudoku_draw(puzzle, NULL, marks, step, NULL, 0, &length) == SUDOKU_OK);
    svg = (char *)malloc(length + 1);
    FAILS(sudoku_draw(puzzle, NULL, marks, step, svg, length, NULL), SUDOKU_ERROR_LIMIT, "room");
    CHECK(sudoku_draw(puzzle, NULL, marks, step, svg, length + 1, NULL) == SUDOKU_OK);
    CHECK(strlen(svg) == length && occurrences(svg, "<circle") > 0);
    CHECK(sudoku_draw(puzzle, NULL, marks, NULL, svg, length + 1, NULL) == SUDOKU_OK);
    CHECK(occurrences(svg, "<text") == 81 - count_blanks(puzzle) + 3);
    free(svg);
    sudoku_step_free(step);
}

void drawing_tests(void)
{
    RUN(sheets_have_their_title_and_answers);
    RUN(a_book_has_the_shape_of_each_section);
    RUN(a_position_and_its_step_are_drawn);
}
