/* Runs every topic; or, given "fingerprint", prints a digest of all that must not vary. */
#include "harness.h"

#ifdef __linux__
#include <unistd.h>
#endif

static int passed, failed;

void run(void (*test)(void), const char *name)
{
    int before = failed_checks();
#ifdef __linux__
    int descriptors = count_entries("/proc/self/fd"), threads = count_entries("/proc/self/task");
    int waited;
    test();
    memset(&faults, 0, sizeof faults);
    /* A joined thread can stay listed for a moment. */
    for (waited = 0; waited < 1000 && count_entries("/proc/self/task") > threads; waited++)
        usleep(1000);
    CHECK(count_entries("/proc/self/task") <= threads);
    CHECK(count_entries("/proc/self/fd") == descriptors);
#else
    test();
#endif
    if (failed_checks() == before) {
        passed++;
    } else {
        failed++;
        printf("FAILED %s\n", name);
    }
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "fingerprint") == 0) {
        print_fingerprint();
        return failed_checks() > 0;
    }
    create_tests();
    solve_tests();
    reading_tests();
    options_tests();
    memory_tests();
    buffer_tests();
    check_tests();
    grading_tests();
    language_tests();
    puzzle_tests();
    shape_tests();
    constraint_tests();
    step_tests();
    hint_tests();
    drawing_tests();
    path_tests();
    output_tests();
    guest_tests();
    windows_tests();
    cpp_tests();
    printf("%d passed, %d failed\n", passed, failed);
    return failed > 0;
}
