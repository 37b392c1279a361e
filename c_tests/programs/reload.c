/* Loads, calls and unloads the shared library again and again, from threads that then end. */
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

static void *find(void *library, const char *name, void *function)
{
    void *symbol = dlsym(library, name);
    return symbol ? memcpy(function, &symbol, sizeof symbol) : NULL;
}

/* Returns what went wrong, or NULL. */
static void *load_call_unload(void *path)
{
    int (*create)(int, const char *);
    int (*solve)(const char *, const char *);
    const char *(*last_error)(void);
    void *library = dlopen(path, RTLD_NOW);
    if (!library || !find(library, "sudoku_create", &create) || !find(library, "sudoku_solve", &solve) ||
        !find(library, "sudoku_last_error", &last_error))
        return "cannot load the library";
    if (create(2000, "grids.txt") != 0 || solve("grids.txt", "grids.txt") != 0)
        return "a call failed";
    if (solve("absent.txt", "grids.txt") == 0 || !strstr(last_error(), "absent.txt"))
        return "no error message";
    dlclose(library);
#ifdef __GLIBC__
    if (dlopen(path, RTLD_NOW | RTLD_NOLOAD))
        return "the library stayed loaded";
#endif
    return NULL;
}

int main(int argc, char **argv)
{
    void *fault = argc == 2 ? load_call_unload(argv[1]) : "usage: reload LIBRARY";
    for (int round = 0; round < 20 && !fault; round++) {
        pthread_t thread;
        if (pthread_create(&thread, NULL, load_call_unload, argv[1]) || pthread_join(thread, &fault))
            fault = "cannot run a thread";
    }
    puts(fault ? (char *)fault : "reloaded");
    return fault != NULL;
}
