/* starwake.exe is a windowed program, so that no console opens beside it. Windows connects such a
 * program to pipes and files, but not to the console that it was started from. */
#include <stdio.h>
#include <windows.h>

static BOOL is_connected(DWORD stream)
{
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

/* This runs before main. */
__attribute__((constructor)) static void join_console(void)
{
    BOOL has_output = is_connected(STD_OUTPUT_HANDLE);
    BOOL has_errors = is_connected(STD_ERROR_HANDLE);
    if (AttachConsole(ATTACH_PARENT_PROCESS)) {
        if (!has_output) {
            (void)freopen("CONOUT$", "w", stdout);
        }
        if (!has_errors && freopen("CONOUT$", "w", stderr)) {
            setvbuf(stderr, NULL, _IONBF, 0);
        }
    }
}
