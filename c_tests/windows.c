/* What is particular to Windows. */
#include "harness.h"

#ifdef _WIN32
#include <windows.h>

static int exists(const wchar_t *name)
{
    return GetFileAttributesW(name) != INVALID_FILE_ATTRIBUTES;
}

static int has_temporary_file(void)
{
    WIN32_FIND_DATAA found;
    HANDLE search = FindFirstFileA(".sudoku-*", &found);
    return search != INVALID_HANDLE_VALUE && FindClose(search);
}

static void a_path_means_what_it_does_to_fopen(void)
{
    /* Two Chinese characters in GBK, and four letters in most other code pages. */
    const char *name = "\xca\xfd\xb6\xc0.txt";
    if (GetACP() == CP_UTF8)
        name = "\xe6\x95\xb0\xe7\x8b\xac.txt";
    CHECK(sudoku_create(3, name) == SUDOKU_OK && files_are_equal(name, "three.txt"));
    CHECK(GetACP() != 936 || exists(L"\x6570\x72ec.txt"));
    printf("code page %u\n", GetACP());
}

static void a_utf8_path_reaches_any_name(void)
{
    sudoku_options *options = options_with(SUDOKU_OPTION_UTF8_PATHS, 1);
    CHECK(sudoku_create_file(1, "\xe0\xb8\x81\xf0\x9f\x99\x82.txt", options, NULL) == SUDOKU_OK);
    CHECK(exists(L"\x0e01\xd83d\xde42.txt"));
    sudoku_options_free(options);
}

static void writes_a_file_that_is_held_open_or_linked(void)
{
    FILE *held;
    write_file("held.txt", "old");
    held = fopen("held.txt", "r");
    CHECK(sudoku_create(3, "held.txt") == SUDOKU_OK && fclose(held) == 0);
    CHECK(files_are_equal("held.txt", "three.txt"));
    write_file("linked.txt", "old");
    CHECK(CreateHardLinkA("twin.txt", "linked.txt", NULL) && sudoku_create(3, "linked.txt") == SUDOKU_OK);
    CHECK(files_are_equal("twin.txt", "three.txt") && !has_temporary_file());
    CHECK(sudoku_create(3, "NUL") == SUDOKU_OK);
}

static DWORD WINAPI solve_in_place(void *name)
{
    write_puzzles(name, 2500, "");
    return sudoku_solve(name, name) == SUDOKU_OK && files_are_equal(name, "solved.txt") &&
           sudoku_solve("absent.txt", name) == SUDOKU_ERROR_IO && strstr(sudoku_last_error(), "absent");
}

static void many_callers_with_small_stacks_solve_in_place(void)
{
    HANDLE threads[16];
    char names[16][24];
    write_puzzles("guest.txt", 2500, "");
    CHECK(sudoku_solve("guest.txt", "solved.txt") == SUDOKU_OK);
    for (int i = 0; i < 16; i++) {
        snprintf(names[i], sizeof names[i], "caller-%d.txt", i);
        threads[i] = CreateThread(NULL, 128 << 10, solve_in_place, names[i],
                                  STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    }
    for (int i = 0; i < 16; i++) {
        DWORD right = 0;
        CHECK(WaitForSingleObject(threads[i], INFINITE) == WAIT_OBJECT_0);
        CHECK(GetExitCodeThread(threads[i], &right) && right == 1 && CloseHandle(threads[i]));
    }
}

#ifdef LARGE_FILES
static void files_over_2_gb_work(void)
{
    sudoku_options *options = options_with(SUDOKU_OPTION_FORMAT, SUDOKU_FORMAT_LINE);
    sudoku_report *report = sudoku_report_new();
    WIN32_FILE_ATTRIBUTE_DATA about;
    const int count = 13000000;
    CHECK(sudoku_create(count, "large.txt") == SUDOKU_OK);
    CHECK(GetFileAttributesExA("large.txt", GetFileExInfoStandard, &about));
    CHECK(about.nFileSizeHigh == 0 && about.nFileSizeLow == (DWORD)count * 173 - 2);
    CHECK(sudoku_solve_file("large.txt", "NUL", options, report) == SUDOKU_OK);
    CHECK(sudoku_report_get(report, SUDOKU_REPORT_SOLVED) == (uint64_t)count && !remove("large.txt"));
    sudoku_report_free(report);
    sudoku_options_free(options);
}
#endif
#endif

void windows_tests(void)
{
#ifdef _WIN32
    CHECK(sudoku_create(3, "three.txt") == SUDOKU_OK);
    RUN(a_path_means_what_it_does_to_fopen);
    RUN(a_utf8_path_reaches_any_name);
    RUN(writes_a_file_that_is_held_open_or_linked);
    RUN(many_callers_with_small_stacks_solve_in_place);
#ifdef LARGE_FILES
    RUN(files_over_2_gb_work);
#endif
#endif
}
