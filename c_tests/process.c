/* Folders and child processes for the Unix tests. */
#include "harness.h"

#ifndef _WIN32
#include <dirent.h>
#include <sys/wait.h>
#include <unistd.h>

int count_entries(const char *folder)
{
    DIR *entries = opendir(folder);
    int count = -2; /* . and .. */
    CHECK(entries != NULL);
    while (entries != NULL && readdir(entries) != NULL)
        count++;
    if (entries != NULL)
        closedir(entries);
    return count;
}

int in_child(void (*test)(void))
{
    int status = -1, before = failed_checks();
    pid_t child;
    fflush(stdout);
    child = fork();
    if (child == 0) {
        test();
        _exit(failed_checks() > before);
    }
    waitpid(child, &status, 0);
    return status;
}
#endif
