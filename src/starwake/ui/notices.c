/* What the game has to tell the player or a modder, over whichever screen is showing. */
#include "starwake/screens/screen.h"

#include <string.h>

static const float padding = 16, gap = 12;
static const double warning_seconds = 10;

void notice_show(app *self, phrase words, double seconds)
{
    self->notice = words;
    self->notice_end = self->page.seconds + seconds;
}

void notice_warn(app *self, phrase words)
{
    fprintf(stderr, "starwake: %s\n", words.text);
    /* One fault, such as a full disk, may hit several files at once. */
    bool is_second = self->notice_end == self->page.seconds + warning_seconds &&
                     !strstr(self->notice.text, words.text);
    size_t used = is_second ? SDL_strlcat(self->notice.text, "\n", sizeof words.text) : 0;
    if (used < sizeof words.text) {
        SDL_utf8strlcpy(self->notice.text + used, words.text, sizeof words.text - used);
    }
    self->notice_end = self->page.seconds + warning_seconds;
}

const char *app_file_error(const app *self, hg_file_error error)
{
    static const char *const keys[HG_FILE_FAILED + 1] = {
        [HG_FILE_NOT_FOUND] = "file_not_found",     [HG_FILE_DENIED] = "file_denied",
        [HG_FILE_NOT_A_FOLDER] = "file_in_the_way", [HG_FILE_TOO_LARGE] = "file_too_large",
        [HG_FILE_DISK_FULL] = "file_disk_full",     [HG_FILE_BUSY] = "file_busy"};
    return keys[error] ? media_text(self->all, keys[error]) : hg_file_error_text(error);
}

void notice_save_report(app *self, save_report report)
{
    if (report.error || report.set_aside[0]) {
        const char *aside = report.was_cut_short ? "save_cut_short" : "save_set_aside";
        notice_warn(self, media_fill(self->all, report.error ? "save_failed" : aside,
                                     PLACEHOLDERS({"file", report.file ? report.file : ""},
                                                  {"reason", app_file_error(self, report.error)},
                                                  {"name", report.set_aside})));
    }
}

/* Draws at the top of the area, and moves that down past it. */
static void add_text(const ui *page, hg_rect *area, hg_text_style style, const char *text)
{
    style.wrap_width = style.fit_width > 0 ? 0 : area->width;
    area->y += hg_draw_text(page->canvas, &style, (hg_vec2){area->x, area->y}, text).y + 2;
}

/* The mod's folder and the path inside it say enough. */
static const char *short_path(const hg_diagnostic *item)
{
    size_t length = strlen(item->folder);
    if (strncmp(item->file, item->folder, length) != 0) {
        return item->file;
    }
    while (length > 0 && item->file[length - 1] == '/') {
        length--;
    }
    while (length > 0 && item->file[length - 1] != '/') {
        length--;
    }
    return item->file + length;
}

static void add_diagnostic(const ui *page, hg_rect *area, const hg_diagnostic *item)
{
    const palette *colours = page->colours;
    bool is_error = item->severity == HG_ERROR;
    char line[16];
    char column[16];
    snprintf(line, sizeof line, "%d", item->line);
    snprintf(column, sizeof column, "%d", item->column);
    phrase place =
        media_fill(page->all, item->file[0] ? "problem_place" : "problem_nowhere",
                   PLACEHOLDERS({"kind", media_text(page->all, is_error ? "problem_error"
                                                                        : "problem_warning")},
                                {"file", short_path(item)}, {"line", line}, {"column", column}));
    add_text(page, area,
             ui_style(page, FONT_HEADING, 15, is_error ? colours->danger : colours->gold),
             place.text);
    add_text(page, area, ui_style(page, FONT_BODY, 16, colours->text), item->message);

    const char *excerpt = strchr(item->text, '\n');
    if (excerpt && excerpt[1]) {
        /* Shrunk and not wrapped, to keep the caret under its place. */
        hg_text_style style = ui_style(page, FONT_MONO, 13, colours->dim);
        style.fit_width = area->width;
        add_text(page, area, style, excerpt + 1);
        area->y -= style.size * 1.25F; /* the empty line after the last newline */
    }
    area->y += gap;
}

float problems_draw(const ui *page, hg_rect area, const problems *found, const char *folder)
{
    const size_t most = 30;
    float top = area.y;
    if (found->reason.text[0]) {
        add_text(page, &area, ui_style(page, FONT_HEADING, 15, page->colours->danger),
                 media_text(page->all, "problem_error"));
        add_text(page, &area, ui_style(page, FONT_BODY, 16, page->colours->text),
                 found->reason.text);
        area.y += gap;
    }
    size_t count = 0;
    for (int severity = HG_ERROR; severity >= HG_WARNING; severity--) {
        for (size_t i = 0; i < found->diagnostics.count; i++) {
            const hg_diagnostic *item = &found->diagnostics.items[i];
            bool is_wanted = severity == HG_ERROR || !folder || strcmp(item->folder, folder) == 0;
            if ((int)item->severity == severity && is_wanted && count++ < most) {
                add_diagnostic(page, &area, item);
            }
        }
    }
    if (count > most) {
        add_text(page, &area, ui_style(page, FONT_BODY, 16, page->colours->dim),
                 media_text(page->all, "problem_more"));
    }
    return area.y - top;
}

static void draw_trouble(const app *self)
{
    const ui *page = &self->page;
    const float header = 44;
    const float tallest = 300;
    hg_rect box = {-page->width / 2, page->window.y + 12, page->width, 0};
    hg_rect inside = {box.x + padding, box.y + header, box.width - 2 * padding, 0};
    /* Drawing into no room at all measures it. */
    hg_canvas_set_clip(page->canvas, &inside);
    inside.height = fminf(problems_draw(page, inside, &self->trouble, NULL), tallest);
    ui_reset(page);

    box.height = header + inside.height + 4;
    hg_draw_rounded_rect(page->canvas, box, 10, page->colours->background);
    hg_draw_rounded_outline(page->canvas, box, 10, 2, page->colours->danger);
    ui_line(page, ui_style(page, FONT_HEADING, 17, page->colours->text), HG_ALIGN_LEFT,
            (hg_vec2){inside.x, box.y + header / 2 + 1}, inside.width,
            media_text(page->all, "problem_heading"));
    hg_canvas_set_clip(page->canvas, &inside);
    problems_draw(page, inside, &self->trouble, NULL);
    ui_reset(page);
}

static void draw_notice(const app *self)
{
    const ui *page = &self->page;
    hg_text_style style = ui_style(page, FONT_BODY, 17, page->colours->text);
    style.wrap_width = page->width - 2 * padding;
    style.align = HG_ALIGN_CENTRE;
    hg_vec2 size = hg_text_measure(page->canvas, &style, self->notice.text);
    hg_rect box = {-size.x / 2 - padding, 0, size.x + 2 * padding, size.y + padding};
    box.y = page->window.y + page->window.height - box.height - 8;
    hg_draw_rounded_rect(page->canvas, box, 8, page->colours->background);
    hg_draw_rounded_outline(page->canvas, box, 8, 1.5F, page->colours->gold);
    hg_draw_text(page->canvas, &style, (hg_vec2){0, box.y + padding / 2}, self->notice.text);
}

void notices_draw(const app *self)
{
    if (problems_have_errors(&self->trouble)) {
        draw_trouble(self);
    }
    if (self->page.seconds < self->notice_end) {
        draw_notice(self);
    }
}
