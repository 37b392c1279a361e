/* What Visual Studio's msvcrt.lib links into a program or a DLL. */
#include <windows.h>

#include <corecrt_startup.h>
#include <stdlib.h>

#pragma comment(lib, "vcruntime")
#pragma comment(lib, "ucrt")

/* The linker sorts sections by the text after the $, so each pair brackets everyone else's. */
#define IN_SECTION(name) __attribute__((section(name), used))
IN_SECTION(".tls") static char tls_first;
IN_SECTION(".tls$ZZZ") static char tls_last;
IN_SECTION(".CRT$XLA") static const PIMAGE_TLS_CALLBACK before_tls_callbacks = NULL;
IN_SECTION(".CRT$XLZ") static const PIMAGE_TLS_CALLBACK after_tls_callbacks = NULL;

ULONG _tls_index;
/* An IMAGE_TLS_DIRECTORY, which Wine's headers give different field types in each width. */
const struct {
    const void *first, *last, *index, *callbacks;
    DWORD zero_fill, characteristics;
} _tls_used = {&tls_first, &tls_last, &_tls_index, &before_tls_callbacks + 1, 0, 0};
#ifndef _WIN64
/* Where a thread's block keeps its thread-local storage. */
__asm__(".globl __tls_array\n__tls_array = 0x2c");
#endif

int _fltused;
/* A panic's type descriptor points here; nothing calls through it. */
const void *const type_info_vtable __asm__("??_7type_info@@6B@") = NULL;

BOOL WINAPI _DllMainCRTStartup(HINSTANCE module, DWORD reason, void *reserved)
{
    (void)module, (void)reason, (void)reserved;
    return TRUE;
}

/* Weak, because a DLL has none. */
__attribute__((weak)) int main(int argc, char **argv);

void mainCRTStartup(void)
{
    _configure_narrow_argv(_crt_argv_unexpanded_arguments);
    _initialize_narrow_environment();
    exit(main(__argc, __argv));
}
