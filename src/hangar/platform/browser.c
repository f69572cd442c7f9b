/* The seam on a page. Each EM_JS is one call on `Module.page`, which page/main.js makes. Under Node
 * there is no page, and every file is at hand. */
#include "platform.h"

#include <SDL_scancode.h>
#include <emscripten.h>

#include <stdlib.h>

// clang-format off
EM_JS(void, page_begin_loop, (void), { Module.page.beginLoop(); })
EM_JS(void, page_end_frame, (void), { Module.page.endFrame(); })
EM_JS(void, page_exit, (int status), { Module.page.exit(status); })
EM_JS(void, page_set_language, (const char *locale), { Module.page.setLanguage(UTF8ToString(locale)); })
EM_JS(int, page_prefers_touch, (void), { return !!Module.page && matchMedia("(pointer: coarse)").matches; })
EM_JS(int, page_can_fill_screen, (void), { return !!Module.page && Module.page.screen.canFill(); })
EM_JS(void, page_claim_shortcut, (int letter), { Module.page.claimShortcut(String.fromCharCode(letter)); })
EM_JS(int, page_is_remote, (const char *path), { return !!Module.page && Module.page.files.isRemote(UTF8ToString(path)); })
EM_JS(void, page_begin_fetch, (const char *path), { Module.page && Module.page.files.claim(UTF8ToString(path)); })
EM_JS(float, page_fetch_progress, (const char *path), { return Module.page ? Module.page.files.progress(UTF8ToString(path)) : 1; })
EM_JS(void, page_end_fetch, (const char *path), { Module.page && Module.page.files.release(UTF8ToString(path)); })
// clang-format on

typedef struct loop {
    bool (*frame)(void *context);
    int (*finish)(void *context);
    void *context;
} loop;

static void run_frame(void *argument)
{
    const loop *running = argument;
    hg_deliver_dropped_files();
    if (running->frame(running->context)) {
        page_end_frame();
    } else {
        emscripten_cancel_main_loop();
        page_exit(running->finish(running->context));
    }
}

int hg_platform_run(bool (*frame)(void *context), int (*finish)(void *context), void *context)
{
    page_begin_loop();
    /* This leaves by a JavaScript exception, which passes over C's stack and so keeps it whole. */
    emscripten_set_main_loop_arg(run_frame, &(loop){frame, finish, context}, 0, true);
    abort();
}

bool hg_platform_can(hg_ability ability)
{
    return ability == HG_ABILITY_FULLSCREEN && page_can_fill_screen();
}

/* page/controls.js keeps them back. */
bool hg_platform_passes_key(int scancode)
{
    return scancode != SDL_SCANCODE_F5 && scancode != SDL_SCANCODE_F11 &&
           scancode != SDL_SCANCODE_F12 && scancode != SDL_SCANCODE_TAB;
}

void hg_platform_claim_shortcut(char letter)
{
    page_claim_shortcut(letter);
}

bool hg_platform_prefers_touch(void)
{
    return page_prefers_touch();
}

bool hg_platform_is_remote(const char *path)
{
    return page_is_remote(path);
}

const char *hg_platform_page_name(void)
{
    return getenv("HANGAR_PAGE_NAME");
}

void hg_platform_set_language(const char *locale)
{
    page_set_language(locale);
}

void hg_fetch_begin(const char *path)
{
    page_begin_fetch(path);
}

float hg_fetch_progress(const char *path)
{
    return page_fetch_progress(path);
}

void hg_fetch_end(const char *path)
{
    page_end_fetch(path);
}
