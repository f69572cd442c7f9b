#include "file_tools.h"

#include "hints.h"
#include "notices.h"

#include <SDL_keycode.h>

#include <stdio.h>

bool file_tools_are_needed(void)
{
    return !hg_platform_can(HG_ABILITY_SHOW_FILES);
}

void file_tools_download(const ui *page, const char *name, const void *bytes, size_t size)
{
    hg_platform_download(name, bytes, size);
    notice_clear(page); /* or the news of an earlier save would replace this */
    notice_show(page, ui_fill(page, "download_begun", "name", name), 4);
}

void file_tools_download_file(const ui *page, const char *path, const char *name)
{
    hg_file file;
    hg_file_error error = hg_file_read(NULL, path, (size_t)hg_file_inspect(path).size, &file);
    if (error) {
        notice_warn(page,
                    ui_fill(page, "download_failed", "reason", notice_file_error(page, error)));
    } else {
        file_tools_download(page, name, file.bytes, file.size);
    }
    hg_free(NULL, file.bytes);
}

void file_tools_remove(const char *path)
{
    hg_folder folder;
    hg_folder_list(NULL, path, &folder);
    for (size_t i = 0; i < folder.count; i++) {
        char *inner = hg_path_join(NULL, path, folder.names[i]);
        if (inner) {
            file_tools_remove(inner);
        }
        hg_free(NULL, inner);
    }
    hg_folder_free(NULL, &folder);
    remove(path);
}

/* ---- The buttons ---- */

/* A file has each tool up to this one. */
static file_tool last_tool(const file_tools *tools)
{
    if (!file_tools_are_needed() || tools->file_count == 0) {
        return TOOL_NONE;
    }
    return tools->can_download ? TOOL_DOWNLOAD : TOOL_REMOVE;
}

/* Each is square. */
static float buttons_width(const file_tools *tools, const ui *page)
{
    return (float)last_tool(tools) * menu_row_height(page);
}

/* Empty if that row has been scrolled out of sight. */
static hg_rect button_area(const file_tools *tools, const menu *list, const ui *page, size_t index,
                           file_tool tool)
{
    hg_rect row = menu_row_area(list, index);
    if (index < list->first_shown || !hg_rect_contains(list->layout.area, rect_middle(row))) {
        return (hg_rect){0};
    }
    float right = list->layout.area.x + list->layout.area.width + buttons_width(tools, page);
    return (hg_rect){right - (float)tool * menu_row_height(page), row.y, menu_row_height(page),
                     row.height};
}

bool file_tools_download_key_pressed(const ui *page)
{
    return file_tools_are_needed() && page->frame->key == SDLK_g;
}

static file_tool find_asked(const file_tools *tools, menu *list, const ui *page)
{
    for (size_t i = 0; page->frame->left.pressed && i < tools->file_count; i++) {
        for (file_tool tool = TOOL_REMOVE; tool <= last_tool(tools); tool++) {
            if (hg_rect_contains(button_area(tools, list, page, i, tool), ui_pointer(page))) {
                list->selected = i;
                return tool;
            }
        }
    }
    file_tool by_key = file_tools_download_key_pressed(page) ? TOOL_DOWNLOAD
                       : page->frame->key == SDLK_DELETE     ? TOOL_REMOVE
                                                             : TOOL_NONE;
    return by_key <= last_tool(tools) && list->selected < tools->file_count ? by_key : TOOL_NONE;
}

file_tool file_tools_update(file_tools *tools, menu *list, const ui *page)
{
    list->layout.area.width -= buttons_width(tools, page);
    if (tools->about_removing.is_open) {
        return question_update(&tools->about_removing, page) ? TOOL_REMOVE : TOOL_ASKING;
    }
    file_tool asked = find_asked(tools, list, page);
    if (asked == TOOL_REMOVE) {
        question_open(&tools->about_removing);
        return TOOL_ASKING;
    }
    return asked;
}

void file_tools_draw_hints(const ui *page, const char *key, const char *more)
{
    if (!file_tools_are_needed() || page->is_touch || page->frame->device == HG_DEVICE_PAD) {
        hints_draw(page, key);
        return;
    }
    phrase both = hints_words(page, key);
    SDL_strlcat(both.text, " ", sizeof both.text);
    SDL_strlcat(both.text, ui_text(page, more), sizeof both.text);
    hints_draw(page, both.text);
}

void file_tools_draw_icon(const ui *page, file_tool tool, hg_vec2 middle, hg_colour colour)
{
    /* A bin, and an arrow that points into a tray. */
    static const hg_vec2 strokes[][6][2] = {[TOOL_REMOVE] = {{{-8, -5}, {8, -5}},
                                                             {{-2, -8}, {2, -8}},
                                                             {{-6, -5}, {-5, 8}},
                                                             {{6, -5}, {5, 8}},
                                                             {{-5, 8}, {5, 8}},
                                                             {{0, -1}, {0, 4}}},
                                            [TOOL_DOWNLOAD] = {{{0, -8}, {0, 3}},
                                                               {{-4, -1}, {0, 3}},
                                                               {{4, -1}, {0, 3}},
                                                               {{-8, 4}, {-8, 8}},
                                                               {{8, 4}, {8, 8}},
                                                               {{-8, 8}, {8, 8}}}};
    for (size_t i = 0; i < 6; i++) {
        hg_draw_line(page->canvas, hg_vec2_add(middle, strokes[tool][i][0]),
                     hg_vec2_add(middle, strokes[tool][i][1]), 2, colour);
    }
}

void file_tools_draw(const file_tools *tools, const menu *list, const ui *page, const char *name)
{
    const palette *colours = page->colours;
    for (size_t i = 0; i < tools->file_count; i++) {
        for (file_tool tool = TOOL_REMOVE; tool <= last_tool(tools); tool++) {
            hg_rect area = button_area(tools, list, page, i, tool);
            bool is_lit =
                !tools->about_removing.is_open && hg_rect_contains(area, ui_pointer(page));
            hg_colour usual = i == list->selected ? colours->text : colours->dim;
            if (area.width > 0) {
                file_tools_draw_icon(page, tool, rect_middle(area),
                                     is_lit ? colours->accent : usual);
            }
        }
    }
    if (tools->about_removing.is_open) {
        ui_shade(page, 0.55F);
        question_draw(&tools->about_removing, page, "remove_ask",
                      ui_fill(page, "remove_ask_detail", "name", name).text);
    }
}
