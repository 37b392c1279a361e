/* What the topics of the C harness share. It runs in an empty folder of its own. */
#ifndef HARNESS_H
#define HARNESS_H

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

#include "sudoku.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef _WIN32
#define EOL "\r\n"
#else
#define EOL "\n"
#endif

#define ONE_SOLUTION "000007004000006003860200000509082000640000080000000700000000042010030000703000009"
#define MANY_SOLUTIONS "001000000200000000003000000400000005005000600600000040007103000800000000009020000"
#define CLASHING "110000000000000000000000000000000000000000000000000000000000000000000000000000000"
/* No two clues clash, but r1c9 has no digit left. */
#define NO_SOLUTION "123456780000000009000000000000000000000000000000000000000000000000000000000000000"

/* verdict.c */
#define CHECK(condition) check((condition) != 0, #condition, __FILE__, __LINE__)
/* The call gives `status`, and its message has `words` in it. */
#define FAILS(call, status, words) CHECK((call) == (status) && strstr(sudoku_last_error(), words))
void check(int holds, const char *text, const char *file, int line);
int failed_checks(void);

/* main.c */
#define RUN(test) run(test, #test)
void run(void (*test)(void), const char *name);

/* checker.c, which uses nothing of the library */
void cells_of(const char *digits, uint8_t *grid);
int is_finished(const uint8_t *grid);
int solves(const uint8_t *solution, const uint8_t *puzzle);
int count_solutions(const uint8_t *puzzle, int limit);
int count_blanks(const uint8_t *grid);
int are_distinct(const uint8_t *grids, size_t count);
/* The grids of a file in the exact course format, to be freed; or NULL. */
uint8_t *read_course_file(const char *path, size_t *count);

/* support.c */
void write_file(const char *path, const char *text);
/* `count` copies of a solvable puzzle, a line each, and then `ending`. */
void write_puzzles(const char *path, int count, const char *ending);
/* To be freed; NULL if there is no such file. */
char *read_file(const char *path);
int file_is(const char *path, const char *text);
int files_are_equal(const char *a, const char *b);
sudoku_options *options_with(int option, uint64_t value);
void set(sudoku_options *options, int option, uint64_t value);

#ifndef _WIN32
/* process.c */
int count_entries(const char *folder);
/* Runs `test` in a child, and gives its wait status. */
int in_child(void (*test)(void));
#endif

#ifdef __linux__
/* faults.c: the library's calls to the system pass through here. */
struct faults {
    int no_threads, no_nameless_files, no_renames, failing_close;
    /* Fail from this call on, counted from 1. */
    int full_disk_at, read_error_at;
    /* A write that claims more bytes than it was given makes the library panic. */
    int impossible_write_at;
    int threads_started;
    /* Each runs once, just before the system call. */
    void (*on_opening_input)(void), (*on_truncating)(void);
};
extern struct faults faults;
#endif

void create_tests(void);
void solve_tests(void);
void reading_tests(void);
void options_tests(void);
void memory_tests(void);
void buffer_tests(void);
void check_tests(void);
void grading_tests(void);
void language_tests(void);
void puzzle_tests(void);
void shape_tests(void);
void constraint_tests(void);
void step_tests(void);
void hint_tests(void);
void drawing_tests(void);
void path_tests(void);
void output_tests(void);
void guest_tests(void);
void windows_tests(void);
void cpp_tests(void);
void print_fingerprint(void);

#ifdef __cplusplus
}
#endif

#endif
