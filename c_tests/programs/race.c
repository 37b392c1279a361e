/* Wrong on purpose: two threads have the library store to one count. ThreadSanitizer must say so. */
#include <libsudoku/sudoku.h>
#include <pthread.h>

static void *count_blanks(void *blanks)
{
    static const uint8_t grid[81] = {0};
    for (int i = 0; i < 1000; i++)
        sudoku_check_grid(grid, NULL, blanks);
    return NULL;
}

int main(void)
{
    static size_t blanks;
    pthread_t thread;
    if (pthread_create(&thread, NULL, count_blanks, &blanks))
        return 1;
    count_blanks(&blanks);
    return pthread_join(thread, NULL);
}
