/* The story that a campaign has earned. The results wait under it. */
#include "current_run.h"

#include <string.h>

static const double first_line_seconds = 1.5, line_seconds = 2.5, fade_seconds = 1.2;

static const ending_entry *entry_of(const ui *page, const earned_ending *earned)
{
    static const ending_entry plain = {
        .heading = "ending_heading", .story = "ending_story", .remark = ""};
    const mode_row *mode = hg_tables_find(ui_tables(page), &modes_table, earned->mode.text);
    for (size_t i = 0; mode && i < mode->endings.count; i++) {
        if (strcmp(mode->endings.items[i].id, earned->entry.text) == 0) {
            return &mode->endings.items[i];
        }
    }
    return &plain;
}

static double story_seconds(const ui *page, const ending_entry *ending)
{
    double seconds = first_line_seconds + fade_seconds;
    for (const char *next = ui_text(page, ending->story); *next; next++) {
        seconds += *next == '\n' ? line_seconds : 0;
    }
    return seconds;
}

static void update(screen *self, const ui *page)
{
    static const char *const buttons[] = {"menu_results"};
    const current_run *current = self->context;
    double length = story_seconds(page, entry_of(page, &current->ending));
    self->list.layout =
        (menu_layout){{-130, page->height - 64, 260, menu_row_height(page)}, 1, .buttons = buttons};
    media_play_music(page->media, media_interface(page->media)->menu.ending_music);
    if (page->seconds - self->opened >= length) {
        if (menu_update(&self->list, page) != MENU_NOTHING) {
            self->request = ASK_CLOSE;
        }
    } else if (hg_input_pressed(page->input, ACTION_ACCEPT) ||
               hg_input_pressed(page->input, ACTION_BACK) || page->frame->left.pressed) {
        self->opened -= length; /* for an impatient player */
    }
}

static float opacity_at(double age)
{
    return (float)fmin(fmax(age / fade_seconds, 0), 1);
}

/* A small phone has no height to spare above the story. */
static bool is_low(const ui *page)
{
    return page->is_touch && page->height < 800;
}

/* Each line of the story fades in after the one before. Returns where it ends. */
static float draw_story(const ui *page, const ending_entry *ending, double age)
{
    float width = is_low(page) ? page->width : fminf(page->width, 740);
    hg_text_style style =
        ui_style(page, FONT_BODY, page->is_touch ? 18 : 21 * width / 740, page->colours->text);
    style.align = HG_ALIGN_CENTRE;
    style.wrap_width = width;
    hg_vec2 at = {0, is_low(page) ? 84 : 140};
    for (const char *next = ui_text(page, ending->story); *next; age -= line_seconds) {
        size_t length = strcspn(next, "\n");
        phrase line;
        snprintf(line.text, sizeof line.text, "%.*s", (int)length, next);
        next += length + (next[length] != '\0');
        style.colour = hg_colour_fade(page->colours->text, opacity_at(age));
        at.y +=
            hg_draw_text(page->canvas, &style, at, line.text).y + (page->is_touch ? 10.0F : 16.0F);
    }
    return at.y;
}

/* ---- The convoy, which flies to the right under the story ---- */

static void draw_flier(const ui *page, const sprite_row *row, hg_vec2 centre, float scale)
{
    if (row) {
        hg_sprite sprite = media_sprite(page->media, row, centre, (float)page->seconds);
        sprite.scale = hg_vec2_scale(sprite.scale, scale);
        sprite.rotation = 90;
        hg_draw_sprite(page->canvas, &sprite);
    }
}

/* From -1 to 1, and far from those of the numbers before it. */
static float side_of(int number)
{
    return fmodf((float)number * 0.618034F, 1) * 2 - 1;
}

static void draw_wake(const ui *page, hg_vec2 ship, float length)
{
    for (int star = 0; star < 140; star++) {
        float behind = (float)fmod(star * 0.754878 + page->seconds * 0.16, 1);
        hg_vec2 at = {ship.x - 30 - behind * length, ship.y + side_of(star) * (4 + 70 * behind)};
        hg_draw_disc(
            page->canvas, at, 1.2F + 0.6F * (float)(star % 3),
            hg_colour_fade(star % 2 ? page->colours->gold : page->colours->accent, 1 - behind));
    }
}

static void draw_convoy(const ui *page, const earned_ending *earned, const ending_entry *ending,
                        double age)
{
    float to_come = expf((float)age * -0.3F);
    float length = page->width * 0.8F;
    hg_vec2 lead = {length * 0.45F - page->width * to_come,
                    page->height - (is_low(page) && page->is_wide ? 70.0F : 160.0F)};
    draw_wake(page, lead, length);
    for (int i = ending->followers; i > 0; i--) {
        float behind = sqrtf((float)i / (float)ending->followers);
        float sway = 3 * (float)sin(page->seconds + i);
        hg_vec2 at = {lead.x - behind * length, lead.y + side_of(i) * 72 * behind + sway};
        draw_flier(page, ending->follower, at, 0.8F - 0.45F * behind);
    }
    draw_flier(page, ending->companion,
               (hg_vec2){lead.x + 20, lead.y - (is_low(page) ? 70.0F : 88.0F)}, 0.5F);
    for (size_t i = 0; i < MAX_PLAYERS; i++) {
        const aircraft_row *ship =
            hg_tables_find(ui_tables(page), &aircraft_table, earned->ships[i].text);
        hg_vec2 at = {lead.x - 50 * (float)i, lead.y + 60 * (float)i};
        draw_flier(page, ship ? ship->entity.sprite : NULL, at, 0.9F);
    }
}

static void draw(screen *self, const ui *page)
{
    const current_run *current = self->context;
    const ending_entry *ending = entry_of(page, &current->ending);
    double age = page->seconds - self->opened;
    double after_story = age - story_seconds(page, ending);
    hg_colour gold = hg_colour_fade(page->colours->gold, opacity_at(age));
    ui_backdrop(page, ending->backdrop);
    ui_shade(page, 0.45F);
    if (ending->companion || ending->follower) {
        draw_convoy(page, &current->ending, ending, age);
    }
    ui_title(page, 42, 4, gold, is_low(page) ? 36 : 72, page->width,
             ui_text(page, ending->heading));
    ui_glow(page, (hg_rect){-260, is_low(page) ? 68 : 112, 520, 2}, gold);
    float below = draw_story(page, ending, age - first_line_seconds);
    gold = hg_colour_fade(gold, opacity_at(after_story));
    float width = page->is_touch ? fminf(page->width, 520) : page->width;
    ui_paragraph(page, ui_style(page, FONT_BODY, 17, gold), HG_ALIGN_CENTRE,
                 (hg_rect){-width / 2, below + 8, width, 48}, ui_text(page, ending->remark));
    if (after_story >= 0 && page->is_touch) { /* the convoy may pass behind it */
        hg_draw_rounded_rect(page->canvas, self->list.layout.area, 9, page->colours->panel);
    }
    if (after_story >= 0) {
        menu_draw(&self->list, page);
    }
}

const screen_kind ending_screen = {.update = update, .draw = draw};
