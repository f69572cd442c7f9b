#include "screenshot.h"

#include "starwake/ui/file_tools.h"
#include "starwake/ui/notices.h"

static long highest_number(const char *folder)
{
    hg_folder files;
    hg_folder_list(NULL, folder, &files);
    long highest = 0;
    for (size_t i = 0; i < files.count; i++) {
        long number = 0;
        /* NOLINTNEXTLINE(cert-err34-c): nine digits cannot overflow */
        if (sscanf(files.names[i], "starwake-%9ld", &number) == 1 && number > highest) {
            highest = number;
        }
    }
    hg_folder_free(NULL, &files);
    return highest;
}

/* Numbers go on from the highest, so that the files stay in order when some are deleted. */
static bool find_free_path(const char *folder, hg_buffer *path)
{
    long number = highest_number(folder);
    do {
        hg_buffer_free(path);
        hg_buffer_format(path, "%s/starwake-%04ld.png", folder, ++number);
    } while (!path->failed && hg_file_inspect(hg_buffer_text(path)).kind != HG_FILE_MISSING);
    return !path->failed;
}

static bool save(const ui *page, const char *user_folder, hg_buffer *path, hg_reason *reason)
{
    char *folder = hg_path_join(NULL, user_folder, "screenshots");
    hg_file_error error = folder ? hg_folder_make(folder) : HG_FILE_OUT_OF_MEMORY;
    if (!error && !find_free_path(folder, path)) {
        error = HG_FILE_OUT_OF_MEMORY;
    }
    hg_free(NULL, folder);
    snprintf(reason->text, sizeof reason->text, "%s", notice_file_error(page, error));
    return !error && hg_canvas_save_png(page->canvas, hg_buffer_text(path), reason);
}

void screenshot_take(const ui *page, const char *user_folder)
{
    hg_buffer path = {0};
    hg_reason reason;
    if (!user_folder) {
        notice_warn(page, ui_words(page, "mods_no_folder"));
    } else if (!save(page, user_folder, &path, &reason)) {
        notice_warn(page, ui_fill(page, "screenshot_failed", "reason", reason.text));
    } else if (file_tools_are_needed()) {
        file_tools_download_file(page, hg_buffer_text(&path), "starwake.png");
        hg_file_remove(hg_buffer_text(&path));
    } else {
        notice_show(page, ui_fill(page, "screenshot_saved", "path", hg_buffer_text(&path)), 3);
    }
    hg_buffer_free(&path);
}
