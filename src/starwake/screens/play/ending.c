/* The story that follows a cleared campaign. The results wait under it. */
#include "current_run.h"

#include <string.h>

static const double first_line_seconds = 1.5, line_seconds = 2.5, fade_seconds = 1.2;

static double story_seconds(const ui *page)
{
    double seconds = first_line_seconds + fade_seconds;
    for (const char *next = ui_text(page, "ending_story"); *next; next++) {
        seconds += *next == '\n' ? line_seconds : 0;
    }
    return seconds;
}

static void update(screen *self, const ui *page)
{
    static const char *const buttons[] = {"menu_results"};
    self->list.layout = (menu_layout){{-130, 612, 260, MENU_ROW_HEIGHT}, 1, .buttons = buttons};
    media_play_music(page->media, media_interface(page->media)->menu.ending_music);
    if (page->seconds - self->opened >= story_seconds(page)) {
        if (menu_update(&self->list, page) != MENU_NOTHING) {
            self->request = ASK_CLOSE;
        }
    } else if (hg_input_pressed(page->input, ACTION_ACCEPT) ||
               hg_input_pressed(page->input, ACTION_BACK) || page->frame->left.pressed) {
        self->opened -= story_seconds(page); /* for an impatient player */
    }
}

static float opacity_at(double age)
{
    return (float)fmin(fmax(age / fade_seconds, 0), 1);
}

/* Each line of the story fades in after the one before. */
static void draw_story(const ui *page, double age)
{
    hg_text_style style = ui_style(page, FONT_BODY, 21, page->colours->text);
    style.align = HG_ALIGN_CENTRE;
    style.wrap_width = fminf(page->width, 700);
    hg_vec2 at = {0, 200};
    for (const char *next = ui_text(page, "ending_story"); *next; age -= line_seconds) {
        size_t length = strcspn(next, "\n");
        phrase line;
        snprintf(line.text, sizeof line.text, "%.*s", (int)length, next);
        next += length + (next[length] != '\0');
        style.colour = hg_colour_fade(page->colours->text, opacity_at(age));
        at.y += hg_draw_text(page->canvas, &style, at, line.text).y + 22;
    }
}

static void draw(screen *self, const ui *page)
{
    double age = page->seconds - self->opened;
    hg_colour gold = hg_colour_fade(page->colours->gold, opacity_at(age));
    ui_backdrop(page, NULL);
    ui_shade(page, 0.45F);
    ui_title(page, 42, 4, gold, 118, page->width, ui_text(page, "ending_heading"));
    ui_glow(page, (hg_rect){-260, 158, 520, 2}, gold);
    draw_story(page, age - first_line_seconds);
    if (age >= story_seconds(page)) {
        menu_draw(&self->list, page);
    }
}

const screen_kind ending_screen = {.update = update, .draw = draw};
