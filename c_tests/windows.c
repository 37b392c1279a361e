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

static int is_ascii(const char *text)
{
    while (*text > 0 && *text < 127)
        text++;
    return *text == '\0';
}

static void a_message_can_be_printed_in_any_code_page(void)
{
    const char *utf8 = "\xe6\x95\xb0\xe7\x8b\xac", *gbk = "\xca\xfd\xb6\xc0";
    FAILS(sudoku_solve("absent.txt", "out.txt"), SUDOKU_ERROR_IO, "(os error 2)");
    CHECK(is_ascii(sudoku_last_error()) && strcmp(sudoku_last_error_local(), sudoku_last_error()) == 0);
    FAILS(sudoku_create(1, "absent\\out.txt"), SUDOKU_ERROR_IO, "(os error 3)");
    CHECK(is_ascii(sudoku_last_error()));
    if (GetACP() == 936) {
        FAILS(sudoku_solve(gbk, "out.txt"), SUDOKU_ERROR_IO, utf8);
        CHECK(strstr(sudoku_last_error_local(), gbk) && strstr(sudoku_last_error(), utf8));
    }
    CHECK(sudoku_create(1, "out.txt") == SUDOKU_OK && *sudoku_last_error_local() == '\0');
}

static void chinese_can_be_printed_in_gbk(void)
{
    /* "Does not exist", and the name of the naked single. */
    const char *absent_utf8 = "\xe4\xb8\x8d\xe5\xad\x98\xe5\x9c\xa8", *absent_gbk = "\xb2\xbb\xb4\xe6\xd4\xda";
    const char *single_gbk = "\xce\xa8\xd2\xbb\xd3\xe0\xca\xfd";
    uint8_t grid[81];
    sudoku_hint hint;
    CHECK(sudoku_set_thread_language(SUDOKU_LANGUAGE_CHINESE) == SUDOKU_OK);
    FAILS(sudoku_solve("absent.txt", "out.txt"), SUDOKU_ERROR_IO, absent_utf8);
    CHECK(GetACP() != 936 || strstr(sudoku_last_error_local(), absent_gbk));
    CHECK(GetACP() != 936 || !strchr(sudoku_last_error_local(), '?'));
    CHECK(sudoku_create_grids(grid, 1, NULL, NULL) == SUDOKU_OK);
    grid[0] = 0;
    CHECK(sudoku_next_hint(grid, NULL, &hint) == SUDOKU_OK);
    CHECK(sudoku_local_text(hint.text, hint.text, sizeof hint.text) == hint.text);
    CHECK(GetACP() != 936 || (strstr(hint.text, single_gbk) && !strchr(hint.text, '?')));
    CHECK(sudoku_set_thread_language(SUDOKU_LANGUAGE_ENGLISH) == SUDOKU_OK);
}

/* Where there is no console, there is nothing to read back. */
static void an_explanation_is_readable_on_a_gbk_console(void)
{
    sudoku_options *options = options_with(SUDOKU_OPTION_LANGUAGE, SUDOKU_LANGUAGE_CHINESE);
    HANDLE console;
    AllocConsole();
    console = CreateFileA("CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                          NULL, OPEN_EXISTING, 0, NULL);
    if (console != INVALID_HANDLE_VALUE) {
        CONSOLE_SCREEN_BUFFER_INFO screen;
        wchar_t shown[2] = {0};
        DWORD length;
        write_file("stuck.txt", NO_SOLUTION "\n");
        CHECK(sudoku_explain_file("stuck.txt", "CONOUT$", options, NULL) == SUDOKU_OK);
        CHECK(GetConsoleScreenBufferInfo(console, &screen));
        screen.dwCursorPosition.Y--;
        CHECK(ReadConsoleOutputCharacterW(console, shown, 2, screen.dwCursorPosition, &length));
        CHECK(shown[0] == 0x8fd9 && CloseHandle(console));
        printf("console code page %u\n", GetConsoleOutputCP());
    }
    sudoku_options_free(options);
}

/* The Universal C Runtime is loaded by name, since MinGW's own has no UTF-8 locale. */
static void paths_follow_a_utf8_locale(void)
{
    enum { ALL = 0 };
    HMODULE runtime = LoadLibraryA("ucrtbase.dll");
    FARPROC symbol = GetProcAddress(runtime, "setlocale");
    char *(__cdecl *set_locale)(int, const char *);
    memcpy(&set_locale, &symbol, sizeof set_locale);
    CHECK(set_locale(ALL, "en_US.UTF-8") != NULL);
    CHECK(sudoku_create(1, "\xe0\xb8\x82.txt") == SUDOKU_OK && exists(L"\x0e02.txt"));
    CHECK(sudoku_solve("\xe0\xb8\x83.txt", "out.txt") == SUDOKU_ERROR_IO);
    CHECK(strstr(sudoku_last_error_local(), "\xe0\xb8\x83.txt") != NULL);
    /* What comes from argv is still in the system's code page. */
    CHECK(GetACP() != 936 || (sudoku_create(1, "\xca\xfd.txt") == SUDOKU_OK && exists(L"\x6570.txt")));
    CHECK(set_locale(ALL, "C") != NULL && FreeLibrary(runtime));
}

static char pipe_name[64];

static HANDLE new_pipe(DWORD direction)
{
    snprintf(pipe_name, sizeof pipe_name, "\\\\.\\pipe\\sudoku-%lu-%lu",
             (unsigned long)GetCurrentProcessId(), (unsigned long)direction);
    return CreateNamedPipeA(pipe_name, direction, PIPE_TYPE_BYTE, 1, 4096, 4096, 0, NULL);
}

static DWORD WINAPI send_a_puzzle(void *pipe)
{
    DWORD length;
    ConnectNamedPipe(pipe, NULL);
    WriteFile(pipe, ONE_SOLUTION, 81, &length, NULL);
    FlushFileBuffers(pipe);
    return CloseHandle(pipe);
}

/* A pipe with one instance can be opened only once. */
static void reads_and_writes_a_named_pipe(void)
{
    HANDLE pipe = new_pipe(PIPE_ACCESS_INBOUND), sender;
    char text[4096] = {0};
    DWORD length;
    CHECK(sudoku_create(3, pipe_name) == SUDOKU_OK);
    CHECK(ReadFile(pipe, text, sizeof text - 1, &length, NULL) && file_is("three.txt", text));
    CHECK(CloseHandle(pipe));
    sender = CreateThread(NULL, 0, send_a_puzzle, new_pipe(PIPE_ACCESS_OUTBOUND), 0, NULL);
    CHECK(sudoku_solve(pipe_name, "out.txt") == SUDOKU_OK && CloseHandle(sender));
}

static void a_replaced_file_keeps_its_access_list(void)
{
    static DWORD old[1024], kept[1024], list[64], everyone[17];
    SECURITY_DESCRIPTOR wanted;
    DWORD size = sizeof everyone, old_size = 0, kept_size = 0;
    write_file("shared.txt", "old");
    CHECK(CreateWellKnownSid(WinWorldSid, NULL, everyone, &size));
    CHECK(InitializeAcl((ACL *)list, sizeof list, ACL_REVISION));
    CHECK(AddAccessAllowedAce((ACL *)list, ACL_REVISION, FILE_ALL_ACCESS, everyone));
    CHECK(InitializeSecurityDescriptor(&wanted, SECURITY_DESCRIPTOR_REVISION));
    CHECK(SetSecurityDescriptorDacl(&wanted, TRUE, (ACL *)list, FALSE));
    CHECK(SetSecurityDescriptorControl(&wanted, SE_DACL_PROTECTED, SE_DACL_PROTECTED));
    CHECK(SetFileSecurityA("shared.txt", DACL_SECURITY_INFORMATION, &wanted));
    CHECK(GetFileSecurityA("shared.txt", DACL_SECURITY_INFORMATION, old, sizeof old, &old_size));
    CHECK(sudoku_create(3, "shared.txt") == SUDOKU_OK && files_are_equal("shared.txt", "three.txt"));
    CHECK(GetFileSecurityA("shared.txt", DACL_SECURITY_INFORMATION, kept, sizeof kept, &kept_size));
    /* The first word has flags that Windows keeps for itself. */
    CHECK(old_size == kept_size && memcmp(old + 1, kept + 1, sizeof old - sizeof *old) == 0);
}

static DWORD WINAPI create_three(void *name)
{
    return (DWORD)sudoku_create(3, name);
}

static void the_copy_waits_for_another_writers_lock(void)
{
    const DWORD agreed = 0x7FFFFFFE;
    HANDLE file, writer;
    write_file("turns.txt", "old");
    file = CreateFileA("turns.txt", GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                       OPEN_EXISTING, 0, NULL);
    CHECK(LockFile(file, 0, agreed, 1, 0));
    writer = CreateThread(NULL, 0, create_three, "turns.txt", 0, NULL);
    CHECK(WaitForSingleObject(writer, 300) == WAIT_TIMEOUT && file_is("turns.txt", "old"));
    CHECK(UnlockFile(file, 0, agreed, 1, 0) && WaitForSingleObject(writer, INFINITE) == WAIT_OBJECT_0);
    CHECK(CloseHandle(writer) && CloseHandle(file) && files_are_equal("turns.txt", "three.txt"));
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
    RUN(a_message_can_be_printed_in_any_code_page);
    RUN(chinese_can_be_printed_in_gbk);
    RUN(an_explanation_is_readable_on_a_gbk_console);
    RUN(paths_follow_a_utf8_locale);
    RUN(reads_and_writes_a_named_pipe);
    RUN(a_replaced_file_keeps_its_access_list);
    RUN(the_copy_waits_for_another_writers_lock);
    RUN(writes_a_file_that_is_held_open_or_linked);
    RUN(many_callers_with_small_stacks_solve_in_place);
#ifdef LARGE_FILES
    RUN(files_over_2_gb_work);
#endif
#endif
}
