#include "problems.h"

#include <string.h>

static const float padding = 16, gap = 12, line_gap = 2;

bool problems_have_errors(const problems *found)
{
    return found->diagnostics.errors > 0 || found->reason.text[0];
}

void problems_print(const problems *found)
{
    hg_diagnostics_print(&found->diagnostics, stderr);
    if (found->reason.text[0]) {
        hg_buffer line = {0};
        hg_buffer_add_printable(&line, found->reason.text);
        fprintf(stderr, "starwake: error: %s\n", hg_buffer_text(&line));
        hg_buffer_free(&line);
    }
}

void problems_free(problems *found)
{
    hg_diagnostics_free(&found->diagnostics);
    found->reason.text[0] = '\0';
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

/* A line of the file over a caret. Wrapping would part the two, so a long one slides to the left
 * until the caret is in sight, and the caller's clip cuts it. */
static void add_excerpt(const ui *page, hg_rect *area, const char *excerpt)
{
    hg_text_style style = ui_style(page, FONT_MONO, 13, page->colours->dim);
    hg_vec2 size = hg_text_measure(page->canvas, &style, excerpt);
    float caret = hg_text_measure(page->canvas, &style, excerpt + strcspn(excerpt, "\n")).x;
    float slide = fmaxf(fminf(caret - area->width / 2, size.x - area->width), 0);
    hg_draw_text(page->canvas, &style, (hg_vec2){area->x - slide, area->y}, excerpt);
    area->y += size.y + line_gap - style.size * 1.25F; /* less the line after the last newline */
}

static void add_diagnostic(const ui *page, hg_rect *area, const hg_diagnostic *item)
{
    const palette *colours = page->colours;
    bool is_error = item->severity == HG_ERROR;
    char line[16];
    char column[16];
    snprintf(line, sizeof line, "%d", item->line);
    snprintf(column, sizeof column, "%d", item->column);
    /* A folder or a zip as a whole has no lines. */
    bool has_place = item->file[0] && strcmp(item->file, item->folder) != 0;
    phrase place = media_fill(
        page->media, has_place ? "problem_place" : "problem_nowhere",
        PLACEHOLDERS({"kind", ui_text(page, is_error ? "problem_error" : "problem_warning")},
                     {"file", short_path(item)}, {"line", line}, {"column", column}));
    ui_add_text(page, area,
                ui_style(page, FONT_HEADING, 15, is_error ? colours->danger : colours->gold),
                line_gap, place.text);
    ui_add_text(page, area, ui_style(page, FONT_BODY, 16, colours->text), line_gap, item->message);

    const char *excerpt = strchr(item->text, '\n');
    if (excerpt && excerpt[1]) {
        add_excerpt(page, area, excerpt + 1);
    }
    area->y += gap;
}

float problems_draw(const ui *page, hg_rect area, const problems *found, const char *folder)
{
    const size_t most = 30;
    float top = area.y;
    if (found->reason.text[0]) {
        ui_add_text(page, &area, ui_style(page, FONT_HEADING, 15, page->colours->danger), line_gap,
                    ui_text(page, "problem_error"));
        ui_add_text(page, &area, ui_style(page, FONT_BODY, 16, page->colours->text), line_gap,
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
        ui_add_text(page, &area, ui_style(page, FONT_BODY, 16, page->colours->dim), line_gap,
                    ui_text(page, "problem_more"));
    }
    return area.y - top;
}

void problems_draw_box(const ui *page, const problems *found)
{
    const float header = 44;
    const float tallest = 300;
    hg_rect box = {-page->width / 2, page->window.y + 12, page->width, 0};
    hg_rect inside = {box.x + padding, box.y + header, box.width - 2 * padding, 0};
    /* Drawing into no room at all measures it. */
    hg_canvas_set_clip(page->canvas, &inside);
    inside.height = fminf(problems_draw(page, inside, found, NULL), tallest);
    ui_reset(page);

    box.height = header + inside.height + 4;
    hg_draw_rounded_rect(page->canvas, box, 10, page->colours->background);
    hg_draw_rounded_outline(page->canvas, box, 10, 2, page->colours->danger);
    ui_line(page, ui_style(page, FONT_HEADING, 17, page->colours->text), HG_ALIGN_LEFT,
            (hg_vec2){inside.x, box.y + header / 2 + 1}, inside.width,
            ui_text(page, "problem_heading"));
    hg_canvas_set_clip(page->canvas, &inside);
    problems_draw(page, inside, found, NULL);
    ui_reset(page);
}
