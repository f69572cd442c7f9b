#include "notices.h"

#include <hangar/sdl/platform.h>

#include <string.h>

static const float padding = 16;
static const double warning_seconds = 10;
static const double reminder_seconds = 60;

void notice_show(const ui *page, phrase words, double seconds)
{
    page->notice->words = words;
    page->notice->end = page->seconds + seconds;
}

phrase notice_add_line(phrase lines, phrase line)
{
    size_t used = lines.text[0] ? SDL_strlcat(lines.text, "\n", sizeof lines.text) : 0;
    if (used < sizeof lines.text) {
        SDL_utf8strlcpy(lines.text + used, line.text, sizeof lines.text - used);
    }
    return lines;
}

void notice_warn(const ui *page, phrase words)
{
    fprintf(stderr, "starwake: %s\n", words.text);
    /* One fault, such as a full disk, may hit several files at once. */
    bool is_second = page->notice->end == page->seconds + warning_seconds &&
                     !strstr(page->notice->words.text, words.text);
    page->notice->words = is_second ? notice_add_line(page->notice->words, words) : words;
    page->notice->end = page->seconds + warning_seconds;
}

void notice_clear(const ui *page)
{
    page->notice->end = 0;
    page->notice->waiting = (waiting_notice){0};
}

void notice_fail(const ui *page, const char *why)
{
    hg_buffer line = {0};
    hg_buffer_add_printable(&line, why);
    fprintf(stderr, "starwake: %s\n", line.failed ? "out of memory" : hg_buffer_text(&line));
    hg_buffer_free(&line);
    page->notice->exit_status = 1;
}

const char *notice_file_error(const ui *page, hg_file_error error)
{
    static const char *const keys[HG_FILE_DAMAGED + 1] = {
        [HG_FILE_NOT_FOUND] = "file_not_found",     [HG_FILE_DENIED] = "file_denied",
        [HG_FILE_NOT_A_FOLDER] = "file_in_the_way", [HG_FILE_TOO_LARGE] = "file_too_large",
        [HG_FILE_DISK_FULL] = "file_disk_full",     [HG_FILE_BUSY] = "file_busy"};
    if (error == HG_FILE_BUSY && !hg_platform_can(HG_ABILITY_SHOW_FILES)) {
        return ui_text(page, "file_in_other_tab");
    }
    return keys[error] ? ui_text(page, keys[error]) : hg_file_error_text(error);
}

static void tell_of_file(const ui *page, save_report report, report_keys keys)
{
    hg_buffer file = {0};
    hg_buffer name = {0};
    hg_buffer_add_printable(&file, report.file ? report.file : "");
    hg_buffer_add_printable(&name, report.set_aside);
    const char *key = report.error           ? keys.failed
                      : report.was_copied    ? "save_copied"
                      : report.was_cut_short ? keys.cut_short
                                             : keys.set_aside;
    notice_warn(page, media_fill(page->media, key,
                                 PLACEHOLDERS({"file", hg_buffer_text(&file)},
                                              {"reason", notice_file_error(page, report.error)},
                                              {"name", hg_buffer_text(&name)})));
    hg_buffer_free(&file);
    hg_buffer_free(&name);
}

/* The screen has room for the first. Standard error gets the rest too. */
static void tell_of_remarks(const ui *page, save_report report)
{
    char *rest = report.remarks + strcspn(report.remarks, "\n");
    rest += *rest != '\0';
    report.remarks[strcspn(report.remarks, "\n")] = '\0';
    phrase others = ui_number(page, report.remark_count - 1);
    notice_warn(page,
                media_fill(page->media, report.remark_count > 1 ? "save_remarks" : "save_remark",
                           PLACEHOLDERS({"remark", report.remarks}, {"count", others.text})));
    fputs(rest, stderr);
}

void notice_report(const ui *page, save_report report, report_keys keys)
{
    if (report.error || report.set_aside[0]) {
        tell_of_file(page, report, keys);
    }
    if (report.remark_count > 0) {
        tell_of_remarks(page, report);
    }
}

void notice_save_report(const ui *page, save_report report)
{
    notice_report(page, report, (report_keys){"save_failed", "save_cut_short", "save_set_aside"});
}

const char *notice_storage_error(const ui *page, hg_file_error error)
{
    return ui_text(page, error == HG_FILE_DISK_FULL ? "storage_full" : "storage_refused");
}

static void warn_of_storage(const ui *page, hg_file_error error)
{
    notice_warn(page, ui_fill(page, "storage_failed", "reason", notice_storage_error(page, error)));
    page->notice->has_tried_to_save = false;
    page->notice->next_reminder = page->seconds + reminder_seconds;
}

static void show_if_saved(const ui *page)
{
    ui_notice *notice = page->notice;
    waiting_notice *waiting = &notice->waiting;
    hg_file_error error =
        waiting->path.text[0] ? hg_platform_check_saved(waiting->path.text) : HG_FILE_BUSY;
    if (error == HG_FILE_BUSY) {
        return;
    }
    waiting->path.text[0] = '\0';
    if (error) {
        warn_of_storage(page, error);
    } else if (notice->end == waiting->since + warning_seconds) { /* the same deed gave a warning */
        notice->words = notice_add_line(notice->words, waiting->words);
    } else {
        notice_show(page, waiting->words, waiting->seconds);
    }
}

void notice_when_saved(const ui *page, const char *path, phrase words, double seconds)
{
    page->notice->waiting = (waiting_notice){words, ui_phrase(path), seconds, page->seconds};
    show_if_saved(page);
}

void notice_follow_saves(const ui *page, const char *user_folder, bool is_busy)
{
    ui_notice *notice = page->notice;
    show_if_saved(page);
    hg_file_error error = user_folder ? hg_platform_check_saved(user_folder) : HG_FILE_OK;
    bool is_due = notice->next_reminder == 0 ||
                  (notice->has_tried_to_save && !is_busy && page->seconds >= notice->next_reminder);
    if (error == HG_FILE_BUSY) {
        notice->has_tried_to_save = true;
    } else if (error && is_due) {
        warn_of_storage(page, error);
    }
}

void notice_draw(const ui *page)
{
    if (page->seconds >= page->notice->end) {
        return;
    }
    hg_text_style style = ui_style(page, FONT_BODY, 17, page->colours->text);
    style.wrap_width = page->width - 2 * padding;
    style.align = HG_ALIGN_CENTRE;
    hg_vec2 size = hg_text_measure(page->canvas, &style, page->notice->words.text);
    hg_rect box = {-size.x / 2 - padding, 0, size.x + 2 * padding, size.y + padding};
    box.y = page->window.y + page->window.height - box.height - 8;
    hg_draw_rounded_rect(page->canvas, box, 8, page->colours->background);
    hg_draw_rounded_outline(page->canvas, box, 8, 1.5F, page->colours->gold);
    hg_draw_text(page->canvas, &style, (hg_vec2){0, box.y + padding / 2}, page->notice->words.text);
}
