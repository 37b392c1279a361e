/* Files and options for the tests. */
#include "harness.h"

void write_puzzles(const char *path, int count, const char *ending)
{
    FILE *file = fopen(path, "wb");
    CHECK(file != NULL);
    if (file == NULL)
        return;
    while (count-- > 0)
        fputs(ONE_SOLUTION "\n", file);
    fputs(ending, file);
    CHECK(fclose(file) == 0);
}

void write_file(const char *path, const char *text)
{
    write_puzzles(path, 0, text);
}

char *read_file(const char *path)
{
    FILE *file = fopen(path, "rb");
    char *text;
    size_t size;
    if (file == NULL)
        return NULL;
    fseek(file, 0, SEEK_END);
    size = (size_t)ftell(file);
    rewind(file);
    text = calloc(size + 1, 1);
    CHECK(fread(text, 1, size, file) == size);
    fclose(file);
    return text;
}

int file_is(const char *path, const char *text)
{
    char *actual = read_file(path);
    int equal = actual != NULL && text != NULL && strcmp(actual, text) == 0;
    free(actual);
    return equal;
}

int files_are_equal(const char *a, const char *b)
{
    char *text = read_file(b);
    int equal = file_is(a, text);
    free(text);
    return equal;
}

void set(sudoku_options *options, int option, uint64_t value)
{
    CHECK(sudoku_options_set(options, option, value) == SUDOKU_OK);
}

sudoku_options *options_with(int option, uint64_t value)
{
    sudoku_options *options = sudoku_options_new();
    set(options, option, value);
    return options;
}
