/* Output on Unix: all or nothing, yet wherever fopen could write. */
#include "harness.h"

#ifndef _WIN32
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* Makes a folder that holds only out.txt, and goes into it. */
static void enter(const char *folder)
{
    CHECK(mkdir(folder, 0777) == 0 && chdir(folder) == 0);
    write_file("out.txt", "old");
}

static void leave(int entries)
{
    CHECK(count_entries(".") == entries && chdir("..") == 0);
}

static void follows_links_and_keeps_permissions(void)
{
    struct stat about;
    enter("links");
    CHECK(chmod("out.txt", 0604) == 0 && symlink("out.txt", "link") == 0);
    CHECK(symlink("new.txt", "dangling") == 0);
    CHECK(sudoku_create(3, "link") == SUDOKU_OK && sudoku_create(3, "dangling") == SUDOKU_OK);
    CHECK(lstat("link", &about) == 0 && S_ISLNK(about.st_mode));
    CHECK(stat("out.txt", &about) == 0 && (about.st_mode & 0777) == 0604);
    CHECK(files_are_equal("out.txt", "../three.txt") && files_are_equal("new.txt", "out.txt"));
    leave(4);
}

static void a_hard_link_sees_the_new_contents(void)
{
    enter("hard");
    CHECK(link("out.txt", "twin") == 0);
    CHECK(sudoku_create(500, "out.txt") == SUDOKU_OK && sudoku_create(3, "out.txt") == SUDOKU_OK);
    CHECK(files_are_equal("twin", "../three.txt"));
    leave(2);
}

static void with_set_id_bits(void)
{
    struct stat about;
    /* Root's writes would not clear them. */
    CHECK(geteuid() != 0 || (setgid(65534) == 0 && setuid(65534) == 0));
    write_file("own.txt", "old");
    for (int linked = 0; linked <= 1; linked++) {
        CHECK(chown("own.txt", geteuid(), getegid()) == 0 && chmod("own.txt", 06775) == 0);
        CHECK(!linked || link("own.txt", "twin") == 0);
        CHECK(sudoku_create(5000, "own.txt") == SUDOKU_OK);
        CHECK(stat("own.txt", &about) == 0 && (about.st_mode & 07777) == 06775);
    }
}

static void keeps_setgid_and_setuid(void)
{
    enter("set-id");
    CHECK(chmod(".", 0777) == 0 && in_child(with_set_id_bits) == 0);
    leave(3);
}

/* A long out.txt with a second name, so that a short output is copied in and the rest cut off. */
static void enter_linked(const char *folder)
{
    enter(folder);
    write_puzzles("out.txt", 100, "");
    CHECK(link("out.txt", "twin") == 0);
}

static void under_the_hosts_own_locks(void)
{
    int file = open("out.txt", O_RDWR);
    alarm(60);
    CHECK(flock(file, LOCK_EX) == 0 && sudoku_create(5, "out.txt") == SUDOKU_OK);
    CHECK(flock(file, LOCK_UN) == 0 && lockf(file, F_LOCK, 0) == 0);
    CHECK(sudoku_create(3, "out.txt") == SUDOKU_OK);
}

static void a_host_may_lock_its_output(void)
{
    enter_linked("locked");
    CHECK(in_child(under_the_hosts_own_locks) == 0 && files_are_equal("twin", "../three.txt"));
    leave(2);
}

static void as_an_ordinary_user(void)
{
    CHECK(geteuid() != 0 || (setgid(65534) == 0 && setuid(65534) == 0));
    CHECK(sudoku_create(3, "out.txt") == SUDOKU_OK);
    FAILS(sudoku_create(3, "new.txt"), SUDOKU_ERROR_IO, "denied");
    FAILS(sudoku_create(3, "open/locked.txt"), SUDOKU_ERROR_IO, "denied");
}

static void writes_into_a_read_only_folder_but_not_a_read_only_file(void)
{
    enter("read-only");
    CHECK(mkdir("open", 0777) == 0 && chmod("open", 0777) == 0);
    write_file("open/locked.txt", "old");
    CHECK(chmod("open/locked.txt", 0444) == 0 && chmod("out.txt", 0666) == 0 && chmod(".", 0555) == 0);
    CHECK(in_child(as_an_ordinary_user) == 0 && chmod(".", 0755) == 0);
    CHECK(files_are_equal("out.txt", "../three.txt") && file_is("open/locked.txt", "old"));
    leave(2);
}

static void between_the_hosts_own_lines(void)
{
    int file = open("out.txt", O_WRONLY | O_TRUNC);
    CHECK(dup2(file, 1) == 1 && write(1, "before\n", 7) == 7);
    CHECK(sudoku_create(1, "/dev/stdout") == SUDOKU_OK && write(1, "after\n", 6) == 6);
}

static void writes_devices_and_redirected_stdout_directly(void)
{
    struct stat about;
    char *text;
    enter("devices");
    CHECK(sudoku_create(3, "/dev/null") == SUDOKU_OK);
    CHECK(stat("/dev/null", &about) == 0 && S_ISCHR(about.st_mode));
    CHECK(in_child(between_the_hosts_own_lines) == 0);
    text = read_file("out.txt");
    CHECK(strlen(text) == 7 + 162 + 6 && strstr(text, "before\n4 1 2") && strstr(text, "8\nafter"));
    free(text);
    leave(1);
}

static void *create_into_fifo(void *status)
{
    *(int *)status = sudoku_create(3000, "fifo");
    return NULL;
}

static void reads_and_writes_a_fifo(void)
{
    pthread_t writer;
    int status = -1;
    enter("fifo");
    CHECK(mkfifo("fifo", 0600) == 0);
    CHECK(pthread_create(&writer, NULL, create_into_fifo, &status) == 0);
    CHECK(sudoku_solve("fifo", "out.txt") == SUDOKU_OK);
    CHECK(pthread_join(writer, NULL) == 0 && status == SUDOKU_OK);
    CHECK(sudoku_create(3000, "direct.txt") == SUDOKU_OK && files_are_equal("out.txt", "direct.txt"));
    leave(3);
}

static void under_a_size_limit(void)
{
    struct rlimit limit = {100000, 100000};
    signal(SIGXFSZ, SIG_DFL);
    CHECK(setrlimit(RLIMIT_FSIZE, &limit) == 0);
    FAILS(sudoku_create(5000, "out.txt"), SUDOKU_ERROR_IO, "too large");
}

static void a_size_limit_is_a_status(void)
{
    enter("limit");
    CHECK(in_child(under_a_size_limit) == 0 && file_is("out.txt", "old"));
    leave(1);
}

static int shrink_input(void *user, uint64_t done, uint64_t total)
{
    (void)user, (void)done, (void)total;
    return truncate("in.txt", 2000 * 82);
}

static void an_input_that_shrinks_is_an_error(void)
{
    sudoku_options *options = options_with(SUDOKU_OPTION_THREADS, 1);
    enter("shrink");
    write_puzzles("in.txt", 3000, "");
    sudoku_options_set_progress(options, shrink_input, NULL);
    FAILS(sudoku_solve_file("in.txt", "out.txt", options, NULL), SUDOKU_ERROR_IO, "shrank");
    CHECK(file_is("out.txt", "old"));
    sudoku_options_free(options);
    leave(2);
}

#ifdef __linux__
static int die(void *user, uint64_t done, uint64_t total)
{
    (void)user, (void)done, (void)total;
    return raise(SIGKILL);
}

static void until_killed(void)
{
    sudoku_options *options = sudoku_options_new();
    sudoku_options_set_progress(options, die, NULL);
    sudoku_create_file(100000, "out.txt", options, NULL);
}

static void a_killed_call_leaves_the_old_file(void)
{
    int status;
    enter("killed");
    status = in_child(until_killed);
    CHECK(WIFSIGNALED(status) && file_is("out.txt", "old") && chdir("..") == 0);
}

static void each_failure_leaves_the_old_file_and_no_other(void)
{
    enter("failures");
    write_puzzles("in.txt", 3000, "");
    for (int named = 0; named <= 1; named++) {
        faults.no_nameless_files = named;
        faults.full_disk_at = 2;
        FAILS(sudoku_solve("in.txt", "out.txt"), SUDOKU_ERROR_IO, "No space");
        faults.full_disk_at = 0;
        faults.read_error_at = 3;
        FAILS(sudoku_solve("in.txt", "out.txt"), SUDOKU_ERROR_IO, "cannot read in.txt");
        faults.read_error_at = 0;
        faults.failing_close = 1;
        FAILS(sudoku_solve("in.txt", "out.txt"), SUDOKU_ERROR_IO, "cannot write out.txt");
        faults.failing_close = 0;
        CHECK(file_is("out.txt", "old") && count_entries(".") == 2);
    }
    FAILS(sudoku_create(3, "/dev/full"), SUDOKU_ERROR_IO, "No space");
    leave(2);
}

static void copies_in_when_a_rename_is_refused(void)
{
    enter("busy");
    faults.no_renames = 1;
    CHECK(sudoku_create(3, "out.txt") == SUDOKU_OK && files_are_equal("out.txt", "../three.txt"));
    leave(1);
}

static void interrupt(void)
{
    raise(SIGINT);
}

static void interrupted_in_the_copy(void)
{
    signal(SIGINT, SIG_DFL);
    faults.on_truncating = interrupt;
    sudoku_create(3, "out.txt");
}

static void an_interrupt_waits_for_the_copy(void)
{
    int status;
    enter_linked("interrupted");
    status = in_child(interrupted_in_the_copy);
    CHECK(WIFSIGNALED(status) && WTERMSIG(status) == SIGINT && files_are_equal("twin", "../three.txt"));
    leave(2);
}

static pthread_t rival;
static int rival_status;

static void *write_the_twin(void *unused)
{
    __atomic_store_n(&rival_status, sudoku_create(500, "twin"), __ATOMIC_RELAXED);
    return unused;
}

/* Gives it ample time to finish, if nothing stops it. */
static void start_rival(void)
{
    rival_status = -1;
    CHECK(pthread_create(&rival, NULL, write_the_twin, NULL) == 0);
    for (int waited = 0; waited < 300 && __atomic_load_n(&rival_status, __ATOMIC_RELAXED) < 0; waited++)
        usleep(1000);
}

static void two_writers_take_turns_to_copy(void)
{
    enter_linked("rivals");
    faults.on_truncating = start_rival;
    CHECK(sudoku_create(3, "out.txt") == SUDOKU_OK);
    CHECK(__atomic_load_n(&faults.on_truncating, __ATOMIC_RELAXED) == NULL &&
          pthread_join(rival, NULL) == 0 && rival_status == SUDOKU_OK);
    CHECK(sudoku_create(500, "alone.txt") == SUDOKU_OK && files_are_equal("out.txt", "alone.txt"));
    leave(3);
}

static void a_name_need_not_be_utf8(void)
{
    CHECK(sudoku_create(3, "\xca\xfd\xb6\xc0") == SUDOKU_OK);
    CHECK(files_are_equal("\xca\xfd\xb6\xc0", "three.txt"));
    FAILS(sudoku_solve("\xff", "out.txt"), SUDOKU_ERROR_IO, "\xef\xbf\xbd");
    CHECK(strcmp(sudoku_last_error_local(), sudoku_last_error()) == 0);
}
#endif
#endif

void output_tests(void)
{
#ifndef _WIN32
    CHECK(sudoku_create(3, "three.txt") == SUDOKU_OK);
    RUN(follows_links_and_keeps_permissions);
    RUN(a_hard_link_sees_the_new_contents);
    RUN(keeps_setgid_and_setuid);
    RUN(a_host_may_lock_its_output);
    RUN(writes_into_a_read_only_folder_but_not_a_read_only_file);
    RUN(writes_devices_and_redirected_stdout_directly);
    RUN(reads_and_writes_a_fifo);
    RUN(a_size_limit_is_a_status);
    RUN(an_input_that_shrinks_is_an_error);
#endif
#ifdef __linux__
    RUN(a_killed_call_leaves_the_old_file);
    RUN(each_failure_leaves_the_old_file_and_no_other);
    RUN(copies_in_when_a_rename_is_refused);
    RUN(an_interrupt_waits_for_the_copy);
    RUN(two_writers_take_turns_to_copy);
    RUN(a_name_need_not_be_utf8);
#endif
}
