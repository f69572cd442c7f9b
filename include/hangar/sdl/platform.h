/* What differs between a desktop and a page in a browser. A program that leaves its loop to
 * hg_platform_run, and asks before it offers what a page cannot do, runs on both.
 *
 *     static bool frame(void *game) { ...; return !has_quit; }
 *     static int finish(void *game) { ...; return EXIT_SUCCESS; }
 *
 *     return hg_platform_run(frame, finish, game);
 *
 * docs/web.md tells how to make the page. Every call is for the main thread.
 */
#ifndef HANGAR_SDL_PLATFORM_H
#define HANGAR_SDL_PLATFORM_H

#include <hangar/files.h>

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Calls `frame` until it returns false, then `finish`, and returns the exit status that that gives.
 * On a page the browser makes those calls and this one never returns, though the caller's variables
 * stay good: so whatever must be done at the end belongs in `finish`. */
int hg_platform_run(bool (*frame)(void *context), int (*finish)(void *context), void *context);

/* A desktop has them all. */
typedef enum hg_ability {
    HG_ABILITY_QUIT,       /* there is something to quit to */
    HG_ABILITY_WAIT,       /* a call may block: between frames, or in hg_assets_wait */
    HG_ABILITY_SHOW_FILES, /* the user can reach the program's files, so a path is of use */
    HG_ABILITY_FULLSCREEN, /* some phones and embedded pages have none */
    HG_ABILITY_SIZE_WINDOW /* and choose its vsync */
} hg_ability;

bool hg_platform_can(hg_ability ability);

/* Whether presses of a key, an SDL_Scancode, reach the program. A browser keeps F5, F11, F12 and
 * Tab. */
bool hg_platform_passes_key(int scancode);

/* A browser also keeps what is pressed with Ctrl, Command or Alt, but for Alt+Enter. This takes one
 * lower-case letter with Ctrl or Command from it, until the end of the next frame: so call it in
 * each frame in which the shortcut means something. No browser gives up N, T or W. */
void hg_platform_claim_shortcut(char letter);

/* Whether a file is listed but has not come yet. A page fetches such a file when an asset store
 * asks for it; until then it has its size, and reading it fails. */
bool hg_platform_is_remote(const char *path);

/* The name that the page was published under. NULL on a desktop. */
const char *hg_platform_page_name(void);

/* For what the page itself has to say, as when a fetch fails: a locale such as "ko" or "zh_hant".
 * Until then, or if it has no such words, the page follows the browser. */
void hg_platform_set_language(const char *locale);

/* ---- The user's files ---- */

/* Whether what has been written to a file or folder under SDL_GetPrefPath will outlast the program.
 * On a desktop it will. A page stores it after the frame: until then this gives HG_FILE_BUSY, and
 * if the browser refuses, HG_FILE_DISK_FULL or HG_FILE_DENIED. The file can be read in any case. */
hg_file_error hg_platform_check_saved(const char *path);

/* The next two stand in for a file manager, and do nothing with HG_ABILITY_SHOW_FILES. */

/* Call it on a key, a click or a tap. What the user chooses arrives later, as if dropped. */
void hg_platform_choose_files(void);

/* Gives the user a file of that name. */
void hg_platform_download(const char *name, const void *bytes, size_t size);

/* What is dropped on a page is a copy in memory, which lasts for one frame. If it would have more
 * bytes than this, it is a file whose size is over the limit, and which cannot be opened. */
enum {
    HG_DROPPED_SIZE_MOST = 64 << 20
};

#ifdef __cplusplus
}
#endif

#endif
