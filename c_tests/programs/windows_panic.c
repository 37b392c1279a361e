/* Makes the library panic on Windows, where each compiler's ABI unwinds in its own way. */
#include "sudoku.h"

#include <stdio.h>
#include <string.h>
#include <windows.h>

#include <winternl.h>

/* An NtWriteFile that claims more bytes than it was given. */
static LONG WINAPI impossible_write(HANDLE file, HANDLE event, void *routine, void *context,
                                    IO_STATUS_BLOCK *outcome, void *bytes, ULONG count,
                                    void *offset, void *key)
{
    (void)file, (void)event, (void)routine, (void)context, (void)bytes, (void)offset, (void)key;
    memset(outcome, 0, sizeof *outcome);
    outcome->Information = (ULONG_PTR)count + (1 << 30);
    return 0;
}

/* Puts one function in the place of another, in the imports of whichever module has the library. */
static void replace_import(ULONG_PTR from, ULONG_PTR to)
{
    HMODULE dll = GetModuleHandleA("sudoku.dll");
    char *base = (char *)(dll ? dll : GetModuleHandleA(NULL));
    IMAGE_NT_HEADERS *headers = (void *)(base + ((IMAGE_DOS_HEADER *)base)->e_lfanew);
    DWORD table = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
    DWORD before;
    for (IMAGE_IMPORT_DESCRIPTOR *imports = (void *)(base + table); imports->Name; imports++)
        for (ULONG_PTR *slot = (void *)(base + imports->FirstThunk); *slot; slot++)
            if (*slot == from && VirtualProtect(slot, sizeof *slot, PAGE_EXECUTE_READWRITE, &before))
                *slot = to;
}

int main(void)
{
    ULONG_PTR real = (ULONG_PTR)GetProcAddress(GetModuleHandleA("ntdll.dll"), "NtWriteFile");
    int caught;
    replace_import(real, (ULONG_PTR)impossible_write);
    /* The larger job runs on threads. */
    caught = sudoku_create(1, "out.txt") == SUDOKU_ERROR_INTERNAL &&
             sudoku_create(200000, "out.txt") == SUDOKU_ERROR_INTERNAL &&
             GetFileAttributesA("out.txt") == INVALID_FILE_ATTRIBUTES;
    replace_import((ULONG_PTR)impossible_write, real);
    if (!caught || sudoku_create(1, "out.txt") != SUDOKU_OK)
        return printf("not caught: %s\n", sudoku_last_error()) > 0;
    puts("the panics were caught");
    return 0;
}
