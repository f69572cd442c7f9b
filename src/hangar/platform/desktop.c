/* The seam on a desktop, where the program has the loop and every file is at hand. */
#include "platform.h"

#include <stddef.h>

int hg_platform_run(bool (*frame)(void *context), int (*finish)(void *context), void *context)
{
    while (frame(context)) {
    }
    return finish(context);
}

bool hg_platform_can(hg_ability ability)
{
    (void)ability;
    return true;
}

bool hg_platform_prefers_touch(void)
{
    return false;
}

bool hg_platform_passes_key(int scancode)
{
    (void)scancode;
    return true;
}

void hg_platform_claim_shortcut(char letter)
{
    (void)letter;
}

bool hg_platform_is_remote(const char *path)
{
    (void)path;
    return false;
}

const char *hg_platform_page_name(void)
{
    return NULL;
}

void hg_platform_set_language(const char *locale)
{
    (void)locale;
}

hg_file_error hg_platform_check_saved(const char *path)
{
    (void)path;
    return HG_FILE_OK;
}

void hg_platform_choose_files(void)
{
}

void hg_platform_download(const char *name, const void *bytes, size_t size)
{
    (void)name;
    (void)bytes;
    (void)size;
}

void hg_fetch_begin(const char *path)
{
    (void)path;
}

float hg_fetch_progress(const char *path)
{
    (void)path;
    return 1;
}

void hg_fetch_end(const char *path)
{
    (void)path;
}
