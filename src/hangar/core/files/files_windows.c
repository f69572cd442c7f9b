/* <hangar/files.h> for Windows, whose own paths are UTF-16. It stands in for files.c. */
#include "disk.h"
#include "listing.h"

#include <hangar/files.h>

#include <stdio.h>
#include <string.h>
#include <windows.h>

enum {
    PATH_SIZE = 4096,
    CHUNK_SIZE = 1 << 30, /* one read or write counts its bytes in 32 bits */
    RENAME_TRIES = 20,
    RENAME_PAUSE_MILLISECONDS = 10,
    LOCK_PAUSE_MILLISECONDS = 2
};

/* File times count steps of 100 nanoseconds from 1601. */
static const uint64_t STEPS_BEFORE_1970 = UINT64_C(116444736000000000);

static hg_file_error last_error(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
        return HG_FILE_NOT_FOUND;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_WRITE_PROTECT:
        return HG_FILE_DENIED;
    case ERROR_DIRECTORY:
        return HG_FILE_NOT_A_FOLDER;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return HG_FILE_DISK_FULL;
    case ERROR_INVALID_NAME:
    case ERROR_FILENAME_EXCED_RANGE:
    case ERROR_CANT_RESOLVE_FILENAME:
    case ERROR_INSUFFICIENT_BUFFER:
    case ERROR_NO_UNICODE_TRANSLATION:
        return HG_FILE_BAD_PATH;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY:
        return HG_FILE_OUT_OF_MEMORY;
    default:
        return HG_FILE_FAILED;
    }
}

static bool widen(const char *path, wchar_t wide[PATH_SIZE])
{
    return MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, PATH_SIZE) != 0;
}

/* Also turns each '\' into '/'. NULL when out of memory. */
static char *narrow(const hg_allocator *allocator, const wchar_t *wide)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *path = hg_allocate(allocator, (size_t)size + 1, 1);
    if (path) {
        WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, size, NULL, NULL);
        hg_path_normalise(path);
    }
    return path;
}

/* Opens folders too, and lets others go on changing the file, as they may on POSIX. */
static HANDLE open_path(const char *path, DWORD access, DWORD creation)
{
    wchar_t wide[PATH_SIZE];
    if (!widen(path, wide)) {
        return INVALID_HANDLE_VALUE;
    }
    return CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       creation, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static hg_file_info inspect_open_file(HANDLE handle)
{
    BY_HANDLE_FILE_INFORMATION status;
    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, &status)) {
        return (hg_file_info){.kind = HG_FILE_OTHER};
    }
    FILETIME time = status.ftLastWriteTime;
    uint64_t steps = (uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime;
    bool is_folder = status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    return (hg_file_info){.kind = is_folder ? HG_FILE_FOLDER : HG_FILE_REGULAR,
                          .size = (uint64_t)status.nFileSizeHigh << 32 | status.nFileSizeLow,
                          .modified = (int64_t)((steps - STEPS_BEFORE_1970) * 100)};
}

hg_file_info hg_file_inspect(const char *path)
{
    wchar_t wide[PATH_SIZE];
    DWORD attributes = widen(path, wide) ? GetFileAttributesW(wide) : INVALID_FILE_ATTRIBUTES;
    hg_file_info info = {0};
    HANDLE handle = open_path(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
    if (handle != INVALID_HANDLE_VALUE) {
        info = inspect_open_file(handle);
        CloseHandle(handle);
    }
    info.is_link =
        attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_REPARSE_POINT;
    return info;
}

static DWORD chunk_of(size_t size)
{
    return size < CHUNK_SIZE ? (DWORD)size : CHUNK_SIZE;
}

static hg_file_error read_open_file(const hg_allocator *allocator, HANDLE handle, size_t limit,
                                    hg_file *file)
{
    hg_file_info info = inspect_open_file(handle);
    if (info.kind != HG_FILE_REGULAR) {
        return HG_FILE_NOT_A_FILE;
    }
    if (info.size > limit) {
        return HG_FILE_TOO_LARGE;
    }
    size_t size = (size_t)info.size;
    file->bytes = hg_allocate(allocator, size + 1, 1);
    if (!file->bytes) {
        return HG_FILE_OUT_OF_MEMORY;
    }
    for (DWORD count = 1; count > 0 && file->size < size; file->size += count) {
        if (!ReadFile(handle, file->bytes + file->size, chunk_of(size - file->size), &count,
                      NULL)) {
            return last_error();
        }
    }
    return HG_FILE_OK;
}

hg_file_error hg_disk_open(const char *path, FILE **stream)
{
    wchar_t wide[PATH_SIZE];
    *stream = widen(path, wide) ? _wfopen(wide, L"rb") : NULL;
    return *stream ? HG_FILE_OK : last_error();
}

hg_file_error hg_disk_read(const hg_allocator *allocator, const char *path, size_t limit,
                           hg_file *file)
{
    *file = (hg_file){0};
    HANDLE handle = open_path(path, GENERIC_READ, OPEN_EXISTING);
    if (handle == INVALID_HANDLE_VALUE) {
        return last_error();
    }
    hg_file_error error = read_open_file(allocator, handle, limit, file);
    CloseHandle(handle);
    if (error) {
        hg_free(allocator, file->bytes);
        *file = (hg_file){0};
    }
    return error;
}

static hg_file_error write_all(HANDLE handle, const char *bytes, size_t size)
{
    DWORD count = 0;
    for (size_t done = 0; done < size; done += count) {
        if (!WriteFile(handle, bytes + done, chunk_of(size - done), &count, NULL)) {
            return last_error();
        }
    }
    return HG_FILE_OK;
}

static hg_file_error replace_file(const char *path, const void *bytes, size_t size)
{
    hg_file_kind kind = hg_file_inspect(path).kind;
    if (kind == HG_FILE_FOLDER || kind == HG_FILE_OTHER) {
        return HG_FILE_NOT_A_FILE;
    }
    char temporary[PATH_SIZE];
    int length = snprintf(temporary, sizeof temporary, "%s.%lu-%llx.tmp", path,
                          GetCurrentThreadId(), (unsigned long long)hg_nanoseconds());
    if (length < 0 || (size_t)length >= sizeof temporary) {
        return HG_FILE_BAD_PATH;
    }
    HANDLE handle = open_path(temporary, GENERIC_WRITE, CREATE_NEW);
    if (handle == INVALID_HANDLE_VALUE) {
        return last_error();
    }
    hg_file_error error = write_all(handle, bytes, size);
    if (!error && !FlushFileBuffers(handle)) {
        error = last_error();
    }
    CloseHandle(handle);
    error = error ? error : hg_file_rename(temporary, path);
    if (error) {
        hg_file_remove(temporary);
    }
    return error;
}

hg_file_error hg_file_write(const char *path, const void *bytes, size_t size)
{
    if (!hg_file_inspect(path).is_link) {
        return replace_file(path, bytes, size);
    }
    /* Only a link to a file that exists can be followed. */
    HANDLE handle = open_path(path, GENERIC_WRITE, OPEN_ALWAYS);
    if (handle == INVALID_HANDLE_VALUE) {
        return last_error();
    }
    CloseHandle(handle);
    char *end = NULL;
    hg_file_error error = hg_path_real(NULL, path, &end);
    error = error ? error : replace_file(end, bytes, size);
    hg_free(NULL, end);
    return error;
}

hg_file_error hg_file_append(const char *path, const void *bytes, size_t size)
{
    HANDLE handle = open_path(path, FILE_APPEND_DATA, OPEN_EXISTING);
    if (handle == INVALID_HANDLE_VALUE) {
        return last_error();
    }
    hg_file_error error = write_all(handle, bytes, size);
    CloseHandle(handle);
    return error;
}

hg_file_error hg_file_rename(const char *from, const char *to)
{
    wchar_t wide_from[PATH_SIZE];
    wchar_t wide_to[PATH_SIZE];
    if (!widen(from, wide_from) || !widen(to, wide_to)) {
        return last_error();
    }
    /* A file cannot be replaced while it is open, as it briefly is in a reader or a scanner. */
    for (int tries = 1;; tries++) {
        if (MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
            return HG_FILE_OK;
        }
        hg_file_error error = last_error();
        if (error != HG_FILE_DENIED || tries == RENAME_TRIES) {
            return error;
        }
        Sleep(RENAME_PAUSE_MILLISECONDS);
    }
}

hg_file_error hg_file_remove(const char *path)
{
    wchar_t wide[PATH_SIZE];
    return widen(path, wide) && DeleteFileW(wide) ? HG_FILE_OK : last_error();
}

/* A file that is open and shared with nobody is a lock. */
hg_file_error hg_file_lock_take(const char *path, double seconds, hg_file_lock *lock)
{
    *lock = (hg_file_lock){0};
    wchar_t wide[PATH_SIZE];
    if (!widen(path, wide)) {
        return last_error();
    }
    for (uint64_t start = hg_nanoseconds();; Sleep(LOCK_PAUSE_MILLISECONDS)) {
        HANDLE handle =
            CreateFileW(wide, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
        if (handle != INVALID_HANDLE_VALUE) {
            *lock = (hg_file_lock){.handle = (intptr_t)handle, .is_held = true};
            return HG_FILE_OK;
        }
        if (GetLastError() != ERROR_SHARING_VIOLATION) {
            return last_error();
        }
        if ((double)(hg_nanoseconds() - start) >= seconds * 1e9) {
            return HG_FILE_BUSY;
        }
    }
}

void hg_file_lock_release(hg_file_lock *lock)
{
    if (lock->is_held) {
        CloseHandle((HANDLE)lock->handle);
    }
    *lock = (hg_file_lock){0};
}

static hg_file_error read_names(const hg_allocator *allocator, HANDLE search,
                                WIN32_FIND_DATAW *entry, hg_folder *folder)
{
    size_t capacity = 0;
    do {
        if (wcscmp(entry->cFileName, L".") == 0 || wcscmp(entry->cFileName, L"..") == 0) {
            continue;
        }
        if (!hg_listing_add(allocator, folder, &capacity, narrow(allocator, entry->cFileName))) {
            return HG_FILE_OUT_OF_MEMORY;
        }
    } while (FindNextFileW(search, entry));
    return GetLastError() == ERROR_NO_MORE_FILES ? HG_FILE_OK : last_error();
}

hg_file_error hg_folder_list(const hg_allocator *allocator, const char *path, hg_folder *folder)
{
    *folder = (hg_folder){0};
    hg_file_kind kind = hg_file_inspect(path).kind;
    if (kind != HG_FILE_FOLDER) {
        return kind == HG_FILE_MISSING ? HG_FILE_NOT_FOUND : HG_FILE_NOT_A_FOLDER;
    }
    wchar_t pattern[PATH_SIZE + 2];
    if (!widen(path, pattern)) {
        return last_error();
    }
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wcscat(pattern, L"/*"), &entry);
    if (search == INVALID_HANDLE_VALUE) {
        return last_error();
    }
    hg_file_error error = read_names(allocator, search, &entry, folder);
    FindClose(search);
    return hg_listing_end(allocator, folder, error);
}

hg_file_error hg_folder_make(const char *path)
{
    wchar_t wide[PATH_SIZE];
    if (!widen(path, wide)) {
        return last_error();
    }
    /* A drive or a server cannot be made, so only the last part's failure counts. */
    bool is_blocked = false;
    for (wchar_t *next = wide; *next; next++) {
        if (*next == L'/' || *next == L'\\') {
            *next = L'\0';
            CreateDirectoryW(wide, NULL);
            is_blocked |= !(GetFileAttributesW(wide) & FILE_ATTRIBUTE_DIRECTORY);
            *next = L'\\';
        }
    }
    if (CreateDirectoryW(wide, NULL)) {
        return HG_FILE_OK;
    }
    is_blocked |= GetLastError() == ERROR_ALREADY_EXISTS;
    hg_file_error error = is_blocked ? HG_FILE_NOT_A_FOLDER : last_error();
    return hg_file_inspect(path).kind == HG_FILE_FOLDER ? HG_FILE_OK : error;
}

/* The system writes C:\x as \\?\C:\x, and \\server\x as \\?\UNC\server\x. */
static const wchar_t *without_prefix(wchar_t *path)
{
    if (wcsncmp(path, L"\\\\?\\UNC\\", 8) == 0) {
        path[6] = L'\\';
        return path + 6;
    }
    return wcsncmp(path, L"\\\\?\\", 4) == 0 ? path + 4 : path;
}

hg_file_error hg_path_real(const hg_allocator *allocator, const char *path, char **real)
{
    *real = NULL;
    HANDLE handle = open_path(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
    if (handle == INVALID_HANDLE_VALUE) {
        return last_error();
    }
    wchar_t resolved[PATH_SIZE];
    DWORD length = GetFinalPathNameByHandleW(handle, resolved, PATH_SIZE, FILE_NAME_NORMALIZED);
    CloseHandle(handle);
    /* Some virtual drives cannot tell, and there the full path has to do. */
    wchar_t wide[PATH_SIZE];
    if (length == 0 && widen(path, wide)) {
        length = GetFullPathNameW(wide, PATH_SIZE, resolved, NULL);
    }
    if (length == 0 || length >= PATH_SIZE) {
        return HG_FILE_BAD_PATH;
    }
    *real = narrow(allocator, without_prefix(resolved));
    return *real ? HG_FILE_OK : HG_FILE_OUT_OF_MEMORY;
}

char *hg_path_of_program(const hg_allocator *allocator)
{
    wchar_t wide[PATH_SIZE];
    DWORD length = GetModuleFileNameW(NULL, wide, PATH_SIZE);
    char *started = length > 0 && length < PATH_SIZE ? narrow(allocator, wide) : NULL;
    char *path = NULL;
    if (started && hg_path_real(allocator, started, &path) == HG_FILE_OK) {
        char *slash = strrchr(path, '/');
        slash[slash[-1] == ':'] = '\0';
    }
    hg_free(allocator, started);
    return path;
}

uint64_t hg_nanoseconds(void)
{
    LARGE_INTEGER counter;
    LARGE_INTEGER frequency;
    QueryPerformanceCounter(&counter);
    QueryPerformanceFrequency(&frequency);
    uint64_t steps = (uint64_t)counter.QuadPart;
    uint64_t rate = (uint64_t)frequency.QuadPart;
    return steps / rate * 1000000000U + steps % rate * 1000000000U / rate;
}
