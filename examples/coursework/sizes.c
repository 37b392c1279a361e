/* The Fuzhou 2019 command line: sizes -m SIDE -n COUNT -i IN -o OUT, for sides 3 to 9. */
#include <libsudoku/sudoku.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The course's boxes, by side. */
static const char *const SHAPES[] = {"3:none", "4:2x2", "5:none", "6:2x3", "7:none", "8:4x2", "9:3x3"};

static int fail(const char *cause, const char *detail)
{
    fprintf(stderr, "%s%s\n", cause, detail);
    return 1;
}

/* The whole number in `text`, or 0. */
static long number(const char *text)
{
    char *end;
    long value = strtol(text, &end, 10);
    return *end == '\0' ? value : 0;
}

/* The bytes of a file, to be freed; or NULL. */
static char *read_all(const char *path, size_t *length)
{
    FILE *file = fopen(path, "rb");
    long size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    char *text = size >= 0 && fseek(file, 0, SEEK_SET) == 0 ? (char *)malloc((size_t)size + 1) : NULL;
    if (text && (*length = fread(text, 1, (size_t)size, file)) != (size_t)size) {
        free(text);
        text = NULL;
    }
    if (file) fclose(file);
    return text;
}

static int write_grids(const uint8_t *grids, size_t count, const char *path, const sudoku_options *options)
{
    size_t length = 0;
    char *text = sudoku_format(grids, count, NULL, 0, &length, options, NULL) ? NULL : (char *)malloc(length + 1);
    FILE *file = text && !sudoku_format(grids, count, text, length + 1, NULL, options, NULL) ? fopen(path, "wb") : NULL;
    int is_written = file && fwrite(text, 1, length, file) == length;
    if (file && fclose(file) != 0) is_written = 0;
    free(text);
    return is_written ? 0 : fail("cannot write ", path);
}

/* Solves the first `count` puzzles. One with no solution is written as it was. */
static int solve_first(size_t count, const char *in, const char *out, size_t bytes, const sudoku_options *options)
{
    size_t length = 0, found = 0;
    char *text = read_all(in, &length);
    uint8_t *grids = NULL;
    int failed;
    if (!text) {
        failed = fail("cannot read ", in);
    } else if (sudoku_parse_with(text, length, NULL, 0, &found, options, NULL) != SUDOKU_OK) {
        failed = fail("", sudoku_last_error_local());
    } else if (found < count) {
        failed = fail("there are fewer puzzles than -n says in ", in);
    } else if (!(grids = (uint8_t *)calloc(found, bytes))) {
        failed = fail("out of memory", "");
    } else {
        int status = sudoku_parse_with(text, length, grids, found, &found, options, NULL);
        if (status == SUDOKU_OK) status = sudoku_solve_grids(grids, count, grids, NULL, options, NULL);
        failed = status == SUDOKU_OK ? 0 : fail("", sudoku_last_error_local());
        if (status == SUDOKU_OK || status == SUDOKU_ERROR_UNSOLVABLE) failed |= write_grids(grids, count, out, options);
    }
    free(grids);
    free(text);
    return failed;
}

int main(int argc, char **argv)
{
    const char *in = NULL, *out = NULL;
    long side = 0, count = 0;
    sudoku_shape *shape;
    sudoku_options *options;
    int index, failed;
    for (index = 1; index + 1 < argc; index += 2) {
        if (strcmp(argv[index], "-m") == 0) side = number(argv[index + 1]);
        if (strcmp(argv[index], "-n") == 0) count = number(argv[index + 1]);
        if (strcmp(argv[index], "-i") == 0) in = argv[index + 1];
        if (strcmp(argv[index], "-o") == 0) out = argv[index + 1];
    }
    if (argc != 9 || side < 3 || side > 9 || count < 1 || !in || !out)
        return fail("usage: sizes -m SIDE -n COUNT -i IN -o OUT, with a side from 3 to 9", "");

    shape = sudoku_shape_new();
    options = sudoku_options_new();
    if (sudoku_shape_set(shape, SHAPES[side - 3], 0) || sudoku_options_set_shape(options, shape))
        failed = fail("", sudoku_last_error_local());
    else
        failed = solve_first((size_t)count, in, out, sudoku_shape_bytes(shape), options);
    sudoku_options_free(options);
    sudoku_shape_free(shape);
    return failed;
}
