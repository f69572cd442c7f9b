/* The story that follows a cleared campaign. The results wait under it. */
#include "current_run.h"

#include <string.h>

static const double first_line_seconds = 1.5, line_seconds = 2.5, fade_seconds = 1.2;

typedef struct ending {
    double skipped; /* seconds that an impatient player has added */
} ending;

static double age_of(const screen *self, const ui *page)
{
    return page->seconds - self->opened + ((const ending *)self->state)->skipped;
}

static double story_seconds(const ui *page)
{
    double seconds = first_line_seconds + fade_seconds;
    for (const char *next = media_text(page->media, "ending_story"); *next; next++) {
        seconds += *next == '\n' ? line_seconds : 0;
    }
    return seconds;
}

static const char *const buttons[] = {"menu_results"};
static const menu_layout layout = {{-130, 612, 260, MENU_ROW_HEIGHT}, 1, .buttons = buttons};

static void update(screen *self, const ui *page)
{
    media_play_music(page->media, media_interface(page->media)->menu.ending_music);
    if (age_of(self, page) >= story_seconds(page)) {
        if (menu_update(&self->list, &layout, page) != MENU_NOTHING) {
            self->request = ASK_CLOSE;
        }
    } else if (hg_input_pressed(page->input, ACTION_ACCEPT) ||
               hg_input_pressed(page->input, ACTION_BACK) || page->frame->left.pressed) {
        ((ending *)self->state)->skipped = story_seconds(page);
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
    for (const char *next = media_text(page->media, "ending_story"); *next; age -= line_seconds) {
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
    double age = age_of(self, page);
    hg_colour gold = hg_colour_fade(page->colours->gold, opacity_at(age));
    hg_text_style style = ui_style(page, FONT_HEADING, 42, gold);
    style.spacing = 4;
    ui_backdrop(page, NULL);
    ui_shade(page, 0.45F);
    ui_line(page, style, HG_ALIGN_CENTRE, (hg_vec2){0, 118}, page->width,
            media_text(page->media, "ending_heading"));
    ui_glow(page, (hg_rect){-260, 158, 520, 2}, gold);
    draw_story(page, age - first_line_seconds);
    if (age >= story_seconds(page)) {
        menu_draw(&self->list, &layout, page);
    }
}

const screen_kind ending_screen = {
    .name = "screen_ending", .state_size = sizeof(ending), .update = update, .draw = draw};
