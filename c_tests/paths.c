/* A path means what it did when the call began. */
#include "harness.h"

#ifdef _WIN32
#include <windows.h>
#define make_folder(path) CreateDirectoryA(path, NULL)
#define go_to(path) SetCurrentDirectoryA(path)
#else
#include <sys/stat.h>
#include <unistd.h>
#define make_folder(path) (mkdir(path, 0777) == 0)
#define go_to(path) (chdir(path) == 0)
#endif

static int move_once(void *has_moved, uint64_t done, uint64_t total)
{
    (void)done, (void)total;
    CHECK(*(int *)has_moved || go_to("elsewhere"));
    *(int *)has_moved = 1;
    return 0;
}

static void a_callback_may_change_the_working_folder(void)
{
    sudoku_options *options = sudoku_options_new();
    for (int job = 0; job < 4; job++) {
        int has_moved = 0;
        write_puzzles("in.txt", 3, "");
        write_file("elsewhere/moving.txt", "another's");
        remove("moving.txt");
        if (job % 2 == 1)
            write_file("moving.txt", "old");
        sudoku_options_set_progress(options, move_once, &has_moved);
        CHECK((job < 2    ? sudoku_create_file(3, "moving.txt", options, NULL)
               : job == 2 ? sudoku_generate_file(3, "./moving.txt", options, NULL)
                          : sudoku_solve_file("in.txt", "moving.txt", options, NULL)) == SUDOKU_OK);
        CHECK(has_moved && file_is("moving.txt", "another's") && go_to(".."));
        CHECK(sudoku_solve("moving.txt", "out.txt") == SUDOKU_OK);
    }
    sudoku_options_free(options);
}

#ifndef _WIN32
static int rename_folder(void *unused, uint64_t done, uint64_t total)
{
    (void)unused, (void)done, (void)total;
    if (access("renamed", F_OK) != 0) {
        CHECK(rename("first", "renamed") == 0 && make_folder("first"));
        write_file("first/out.txt", "another's");
    }
    return 0;
}

static void the_output_stays_with_a_folder_that_is_renamed(void)
{
    sudoku_options *options = sudoku_options_new();
    CHECK(make_folder("first"));
    sudoku_options_set_progress(options, rename_folder, NULL);
    CHECK(sudoku_create_file(3, "first/out.txt", options, NULL) == SUDOKU_OK);
    CHECK(file_is("first/out.txt", "another's") && count_entries("renamed") == 1);
    CHECK(sudoku_check_file("renamed/out.txt", NULL, NULL, NULL) == SUDOKU_OK);
    sudoku_options_free(options);
}

static void as_a_user_who_cannot_search_above(void)
{
    CHECK(make_folder("shut") && make_folder("shut/open") && chmod("shut/open", 0333) == 0);
    CHECK(go_to("shut/open") && chmod("..", 0) == 0);
    CHECK(geteuid() != 0 || (setgid(65534) == 0 && setuid(65534) == 0));
    CHECK(sudoku_create(3, "out.txt") == SUDOKU_OK && sudoku_solve("out.txt", "out.txt") == SUDOKU_OK);
}

static void the_working_folder_needs_no_path_and_no_listing(void)
{
    CHECK(in_child(as_a_user_who_cannot_search_above) == 0);
    CHECK(chmod("shut", 0755) == 0 && chmod("shut/open", 0755) == 0 && count_entries("shut/open") == 1);
}
#endif

#ifdef __linux__
static void move_away(void)
{
    CHECK(go_to("elsewhere"));
}

/* Opening an input can take any time, in which another thread may move. */
static void every_path_is_resolved_before_any_is_opened(void)
{
    write_puzzles("in.txt", 3, "");
    write_file("elsewhere/in.txt", "another's");
    write_file("elsewhere/moving.txt", "another's");
    faults.on_opening_input = move_away;
    CHECK(sudoku_solve("in.txt", "moving.txt") == SUDOKU_OK);
    CHECK(file_is("moving.txt", "another's") && go_to(".."));
    faults.on_opening_input = move_away;
    CHECK(sudoku_check_file("moving.txt", "in.txt", NULL, NULL) == SUDOKU_OK);
    CHECK(file_is("in.txt", "another's") && go_to(".."));
}
#endif

void path_tests(void)
{
    CHECK(make_folder("elsewhere"));
    RUN(a_callback_may_change_the_working_folder);
#ifndef _WIN32
    RUN(the_output_stays_with_a_folder_that_is_renamed);
    RUN(the_working_folder_needs_no_path_and_no_listing);
#endif
#ifdef __linux__
    RUN(every_path_is_resolved_before_any_is_opened);
#endif
}
