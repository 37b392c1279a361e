/* Stands between the library and the C library, to make calls fail that seldom do. */
#undef _FORTIFY_SOURCE
#include "harness.h"

#ifdef __linux__
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdarg.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

struct faults faults;

static int fail_with(int error)
{
    errno = error;
    return -1;
}

/* Counts down to 1, and stays there. */
static int is_due(int *calls)
{
    int left = __atomic_load_n(calls, __ATOMIC_RELAXED);
    if (left > 1)
        __atomic_store_n(calls, left - 1, __ATOMIC_RELAXED);
    return left == 1;
}

static void run_once(void (**hook)(void))
{
    void (*due)(void) = __atomic_exchange_n(hook, NULL, __ATOMIC_RELAXED);
    if (due != NULL)
        due();
}

int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*start)(void *),
                   void *argument)
{
    int (*real)(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *);
    void *symbol = dlsym(RTLD_NEXT, "pthread_create");
    if (faults.no_threads)
        return EAGAIN;
    __atomic_fetch_add(&faults.threads_started, 1, __ATOMIC_RELAXED);
    memcpy(&real, &symbol, sizeof real);
    return real(thread, attributes, start, argument);
}

int openat(int folder, const char *path, int flags, ...)
{
    int nameless = (flags & O_TMPFILE) == O_TMPFILE, mode = 0;
    va_list arguments;
    if (nameless && faults.no_nameless_files)
        return fail_with(EOPNOTSUPP);
    if ((flags & (O_ACCMODE | O_DIRECTORY)) == O_RDONLY)
        run_once(&faults.on_opening_input);
    va_start(arguments, flags);
    if (nameless || (flags & O_CREAT))
        mode = va_arg(arguments, int);
    va_end(arguments);
    return (int)syscall(SYS_openat, folder, path, flags, mode);
}

int renameat(int from_folder, const char *from, int to_folder, const char *to)
{
    int (*real)(int, const char *, int, const char *);
    void *symbol = dlsym(RTLD_NEXT, "renameat");
    memcpy(&real, &symbol, sizeof real);
    return faults.no_renames ? fail_with(EBUSY) : real(from_folder, from, to_folder, to);
}

int ftruncate64(int descriptor, off64_t length)
{
    int (*real)(int, off64_t);
    void *symbol = dlsym(RTLD_NEXT, "ftruncate64");
    memcpy(&real, &symbol, sizeof real);
    run_once(&faults.on_truncating);
    return real(descriptor, length);
}

int close(int descriptor)
{
    int closed = (int)syscall(SYS_close, descriptor);
    return faults.failing_close ? fail_with(EIO) : closed;
}

ssize_t writev(int descriptor, const struct iovec *parts, int count)
{
    if (is_due(&faults.full_disk_at))
        return fail_with(ENOSPC);
    if (is_due(&faults.impossible_write_at))
        return SSIZE_MAX;
    return syscall(SYS_writev, descriptor, parts, count);
}

ssize_t pread64(int descriptor, void *bytes, size_t count, off64_t offset)
{
    struct iovec whole = {bytes, count};
    return is_due(&faults.read_error_at) ? fail_with(EIO) : preadv64(descriptor, &whole, 1, offset);
}
#endif
