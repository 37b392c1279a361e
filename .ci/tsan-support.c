/* Fits GCC's ThreadSanitizer runtime to Rust's code and to the harness. */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* LLVM calls these, which an older runtime lacks. It watches the plain ones just as well. */
void *__tsan_memcpy(void *to, const void *from, size_t size)
{
    return memcpy(to, from, size);
}

void *__tsan_memmove(void *to, const void *from, size_t size)
{
    return memmove(to, from, size);
}

void *__tsan_memset(void *to, int byte, size_t size)
{
    return memset(to, byte, size);
}

static void *do_nothing(void *unused)
{
    return unused;
}

/* The runtime starts a thread of its own with the first one, which the harness would count as ours. */
__attribute__((constructor)) static void start_the_runtimes_thread(void)
{
    pthread_t thread;
    if (pthread_create(&thread, NULL, do_nothing, NULL) || pthread_join(thread, NULL))
        abort();
}
