/* The user's files on a page: page/storage.js keeps them, and page/transfer.js brings and takes. */
#include "platform.h"

#include <SDL_events.h>
#include <emscripten.h>

#include <errno.h>
#include <sys/file.h>

// clang-format off
EM_JS(int, page_save_state, (const char *path), { return Module.page.storage.stateOf(UTF8ToString(path)); })
EM_JS(int, page_lock, (int descriptor), { return !Module.page || Module.page.storage.lock(descriptor); })
EM_JS(int, page_take_dropped, (char *path, int size), { return stringToUTF8(Module.page.transfer.take(), path, size); })
EM_JS(void, page_choose_files, (void), { Module.page.transfer.choose(); })
EM_JS(void, page_download, (const char *name, const char *bytes, size_t size), { Module.page.transfer.download(HEAPU8.subarray(bytes, bytes + size), UTF8ToString(name)); })
// clang-format on

hg_file_error hg_platform_check_saved(const char *path)
{
    static const hg_file_error states[] = {HG_FILE_OK, HG_FILE_BUSY, HG_FILE_DISK_FULL,
                                           HG_FILE_DENIED};
    return states[page_save_state(path)];
}

/* In place of emscripten's, which does nothing. It is only as hg_file_lock_take uses it. */
int flock(int descriptor, int operation)
{
    (void)operation;
    errno = EWOULDBLOCK;
    return page_lock(descriptor) ? 0 : -1;
}

void hg_deliver_dropped_files(void)
{
    char path[1024];
    /* NOLINTBEGIN(clang-analyzer-unix.Malloc): whoever polls the event frees its name */
    while (page_take_dropped(path, sizeof path)) {
        SDL_Event event = {.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}};
        if (SDL_PushEvent(&event) != 1) {
            SDL_free(event.drop.file);
        }
    }
    /* NOLINTEND(clang-analyzer-unix.Malloc) */
}

void hg_platform_choose_files(void)
{
    page_choose_files();
}

void hg_platform_download(const char *name, const void *bytes, size_t size)
{
    page_download(name, bytes, size);
}
