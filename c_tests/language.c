/* Chinese, by option and by thread. Its words are escaped, since compilers differ on the encoding
 * of a source file. */
#include "harness.h"

#ifndef _WIN32
#include <pthread.h>
#endif

#define NOT_THERE "\xe4\xb8\x8d\xe5\xad\x98\xe5\x9c\xa8"
#define CANNOT "\xe4\xb8\x8d\xe8\x83\xbd"
#define REPEATED "\xe9\x87\x8d\xe5\xa4\x8d"
#define COMMENT "\xe6\xb3\xa8\xe9\x87\x8a"
#define LANGUAGE "\xe8\xaf\xad\xe8\xa8\x80"
#define NAKED_SINGLE "\xe5\x94\xaf\xe4\xb8\x80\xe4\xbd\x99\xe6\x95\xb0"
#define SUCCEEDED "\xe6\x88\x90\xe5\x8a\x9f"

static void the_option_gives_chinese_errors_faults_and_notes(void)
{
    sudoku_options *options = options_with(SUDOKU_OPTION_LANGUAGE, SUDOKU_LANGUAGE_CHINESE);
    sudoku_report *report = sudoku_report_new();
    FAILS(sudoku_solve_file("absent.txt", "out.txt", options, report), SUDOKU_ERROR_IO, NOT_THERE);
    CHECK(strcmp(sudoku_report_message(report), sudoku_last_error()) == 0);
    FAILS(sudoku_create_grids(NULL, 1, options, NULL), SUDOKU_ERROR_ARGUMENT, CANNOT);
    FAILS(sudoku_minimize_grid(NULL, NULL, options), SUDOKU_ERROR_ARGUMENT, CANNOT);
    FAILS(sudoku_options_set(options, SUDOKU_OPTION_LANGUAGE, 2), SUDOKU_ERROR_ARGUMENT, CANNOT);
    write_file("clash.txt", "# " ONE_SOLUTION "\n" CLASHING "\n");
    FAILS(sudoku_check_file("clash.txt", NULL, options, report), SUDOKU_ERROR_INVALID, REPEATED);
    CHECK(strstr(sudoku_report_fault(report, 0), REPEATED) != NULL);
    CHECK(strstr(sudoku_report_note(report, 0), COMMENT) != NULL);
    CHECK(sudoku_rate_file("clash.txt", "out.txt", options, NULL) == SUDOKU_OK);
    CHECK(file_is("out.txt", "no solution" EOL));
    FAILS(sudoku_solve("absent.txt", "out.txt"), SUDOKU_ERROR_IO, "cannot open");
    sudoku_report_free(report);
    sudoku_options_free(options);
}

static void the_thread_gives_chinese_to_calls_without_options(void)
{
    sudoku_options *options = sudoku_options_new();
    uint8_t grid[81];
    sudoku_hint hint;
    CHECK(sudoku_set_thread_language(SUDOKU_LANGUAGE_CHINESE) == SUDOKU_OK);
    FAILS(sudoku_set_thread_language(-1), SUDOKU_ERROR_ARGUMENT, LANGUAGE);
    FAILS(sudoku_create(-1, "out.txt"), SUDOKU_ERROR_ARGUMENT, CANNOT);
    FAILS(sudoku_solve("absent.txt", "out.txt"), SUDOKU_ERROR_IO, NOT_THERE);
    cells_of(CLASHING, grid);
    FAILS(sudoku_solve_grid(grid, grid), SUDOKU_ERROR_UNSOLVABLE, REPEATED);
    CHECK(sudoku_create_grids(grid, 1, NULL, NULL) == SUDOKU_OK);
    grid[0] = 0;
    CHECK(sudoku_next_hint(grid, NULL, &hint) == SUDOKU_OK && strstr(hint.text, NAKED_SINGLE));
    CHECK(strcmp(sudoku_technique_name(hint.technique), NAKED_SINGLE) == 0);
    CHECK(strcmp(sudoku_status_text(SUDOKU_OK), SUCCEEDED) == 0);

    FAILS(sudoku_solve_file("absent.txt", "out.txt", options, NULL), SUDOKU_ERROR_IO, NOT_THERE);
    set(options, SUDOKU_OPTION_LANGUAGE, SUDOKU_LANGUAGE_ENGLISH);
    FAILS(sudoku_solve_file("absent.txt", "out.txt", options, NULL), SUDOKU_ERROR_IO, "cannot open");
    CHECK(sudoku_set_thread_language(SUDOKU_LANGUAGE_ENGLISH) == SUDOKU_OK);
    CHECK(strcmp(sudoku_status_text(SUDOKU_OK), "success") == 0);
    sudoku_options_free(options);
}

#ifndef _WIN32
static void *name_success(void *unused)
{
    (void)unused;
    return (void *)sudoku_status_text(SUDOKU_OK);
}

static void other_threads_keep_their_language(void)
{
    pthread_t thread;
    void *text = NULL;
    CHECK(sudoku_set_thread_language(SUDOKU_LANGUAGE_CHINESE) == SUDOKU_OK);
    CHECK(pthread_create(&thread, NULL, name_success, NULL) == 0 && pthread_join(thread, &text) == 0);
    CHECK(text && strcmp(text, "success") == 0);
    CHECK(sudoku_set_thread_language(SUDOKU_LANGUAGE_ENGLISH) == SUDOKU_OK);
}
#endif

static void local_text_keeps_to_its_buffer(void)
{
    char buffer[8] = "1234567";
    CHECK(*sudoku_local_text("ab", buffer, 0) == '\0' && *sudoku_local_text(NULL, buffer, 8) == '\0');
    CHECK(*sudoku_local_text("ab", NULL, 8) == '\0' && strcmp(buffer, "1234567") == 0);
    CHECK(sudoku_local_text(buffer + 1, buffer, 8) == buffer && strcmp(buffer, "234567") == 0);
    CHECK(strcmp(sudoku_local_text("ab" SUCCEEDED, buffer, 5), "ab") == 0 && buffer[5] == '7');
#ifndef _WIN32
    CHECK(strcmp(sudoku_local_text(SUCCEEDED, buffer, 7), SUCCEEDED) == 0);
#endif
}

void language_tests(void)
{
    RUN(the_option_gives_chinese_errors_faults_and_notes);
    RUN(the_thread_gives_chinese_to_calls_without_options);
#ifndef _WIN32
    RUN(other_threads_keep_their_language);
#endif
    RUN(local_text_keeps_to_its_buffer);
}
