#include "replay_bar.h"

#include "starwake/rules/run/run.h"
#include "starwake/ui/file_tools.h"
#include "starwake/ui/touch.h"

static hg_rect panel_of(const ui *page)
{
    float width = fminf(page->width + 16, 524);
    return page->is_touch ? (hg_rect){-width / 2, page->height - 122, width, 116}
                          : (hg_rect){-262, 588, 524, 84};
}

static hg_rect track_of(const ui *page)
{
    hg_rect panel = panel_of(page);
    return (hg_rect){panel.x + 72, panel.y + (page->is_touch ? 25.0F : 19.0F), panel.width - 144,
                     6};
}

/* For a finger, two stand apart, clear of the HUD. The rest fill a row of eight cells, with the
 * speed in the last but one. */
static hg_rect touch_button_area(const ui *page, replay_command command)
{
    hg_rect panel = panel_of(page);
    hg_rect apart = ui_back_area(page);
    if (command == COMMAND_DOWNLOAD) {
        apart.x = page->width / 2 - apart.width;
        apart.y = page->is_wide ? apart.y : panel.y - apart.height - 4;
    }
    if (command < COMMAND_SEEK_BACK) {
        return apart;
    }
    int cell = (int)command - COMMAND_SEEK_BACK + (command == COMMAND_FASTER);
    return (hg_rect){panel.x + (float)cell * panel.width / 8, panel.y + 56, panel.width / 8,
                     TOUCH_ROW_HEIGHT};
}

static hg_rect button_area(const ui *page, replay_command command)
{
    if (command == COMMAND_DOWNLOAD && !file_tools_are_needed()) {
        return (hg_rect){0};
    }
    if (page->is_touch) {
        return touch_button_area(page, command);
    }
    static const struct {
        float middle, width;
    } places[COMMAND_NONE] = {{-208, 84}, {-141, 42}, {-92, 42}, {-46, 42}, {0, 42},
                              {46, 42},   {92, 42},   {152, 32}, {234, 32}};

    return (hg_rect){places[command].middle - places[command].width / 2, 628, places[command].width,
                     34};
}

replay_command replay_bar_button_at(const ui *page, hg_vec2 point)
{
    replay_command command = 0;
    while (command < COMMAND_NONE && !hg_rect_contains(button_area(page, command), point)) {
        command++;
    }
    return command;
}

bool replay_bar_track_is_at(const ui *page, hg_vec2 point)
{
    hg_rect track = track_of(page);
    float reach = page->is_touch ? 25 : 13;
    return hg_rect_contains(
        (hg_rect){track.x - 10, track.y - reach, track.width + 20, track.height + 2 * reach},
        point);
}

float replay_bar_share_at(const ui *page, hg_vec2 point)
{
    hg_rect track = track_of(page);
    return fminf(fmaxf((point.x - track.x) / track.width, 0), 1);
}

/* ---- Icons, from strokes about a button's middle ---- */

typedef struct pen {
    hg_canvas *canvas;
    hg_vec2 middle;
    float facing; /* -1 draws the mirror image */
    hg_colour colour;
} pen;

static void stroke(const pen *ink, hg_vec2 from, hg_vec2 to)
{
    from.x *= ink->facing;
    to.x *= ink->facing;
    hg_draw_line(ink->canvas, hg_vec2_add(ink->middle, from), hg_vec2_add(ink->middle, to), 2.5F,
                 ink->colour);
}

static void draw_chevron(const pen *ink, float x, float width)
{
    stroke(ink, (hg_vec2){x, -7}, (hg_vec2){x + width, 0});
    stroke(ink, (hg_vec2){x, 7}, (hg_vec2){x + width, 0});
}

static void draw_post(const pen *ink, float x)
{
    stroke(ink, (hg_vec2){x, -7}, (hg_vec2){x, 7});
}

static void draw_icon(const pen *ink, replay_command command, bool is_stopped)
{
    if (command == COMMAND_SEEK || command == COMMAND_SEEK_BACK) {
        draw_chevron(ink, -7, 6);
        draw_chevron(ink, 1, 6);
    } else if (command == COMMAND_STEP || command == COMMAND_STEP_BACK) {
        draw_chevron(ink, -6, 6);
        draw_post(ink, 5);
    } else if (command == COMMAND_PAUSE && is_stopped) {
        draw_post(ink, -5);
        draw_chevron(ink, -5, 12);
    } else if (command == COMMAND_PAUSE) {
        draw_post(ink, -4);
        draw_post(ink, 4);
    } else {
        stroke(ink, (hg_vec2){-5, 0}, (hg_vec2){5, 0});
    }
    if (command == COMMAND_FASTER) {
        stroke(ink, (hg_vec2){0, -5}, (hg_vec2){0, 5});
    }
}

/* ---- The bar ---- */

static void draw_button(const ui *page, const replay_bar *bar, replay_command command)
{
    const palette *colours = page->colours;
    hg_rect area = button_area(page, command);
    if (page->is_touch && command == COMMAND_LEAVE) {
        ui_back_button(page);
        return;
    }
    if (page->is_touch) {
        area = (hg_rect){area.x + 3, area.y + 2, area.width - 6, area.height - 4};
        hg_draw_rounded_rect(page->canvas, area, 7, colours->background);
    }
    pen ink = {.canvas = page->canvas,
               .middle = rect_middle(area),
               .facing = command < COMMAND_PAUSE ? -1 : 1,
               .colour = command == COMMAND_PAUSE ? colours->accent : colours->text};
    hg_draw_rounded_rect(page->canvas, area, 7, hg_colour_fade(colours->line, 0.6F));
    if (command == bar->lit) {
        hg_draw_rounded_outline(page->canvas, area, 7, 1.5F, colours->accent);
    }
    if (command == COMMAND_LEAVE) {
        ui_line(page, ui_style(page, FONT_HEADING, 16, ink.colour), HG_ALIGN_CENTRE, ink.middle,
                area.width - 12, ui_text(page, "menu_back"));
    } else if (command == COMMAND_DOWNLOAD) {
        file_tools_draw_icon(page, TOOL_DOWNLOAD, ink.middle, ink.colour);
    } else {
        draw_icon(&ink, command, bar->is_stopped);
    }
}

static void draw_track(const ui *page, const replay_bar *bar, float share)
{
    hg_rect track = track_of(page);
    float y = track.y + track.height / 2;
    ui_bar(page, track, share * bar->progress, page->colours->accent);
    hg_draw_disc(page->canvas, (hg_vec2){track.x + share * track.width, y}, 7, page->colours->text);
    ui_line(page, ui_style(page, FONT_HEADING, 16, page->colours->text), HG_ALIGN_CENTRE,
            (hg_vec2){track.x - 36, y}, 52,
            media_clock(page->media, bar->place / TICKS_A_SECOND).text);
    ui_line(page, ui_style(page, FONT_HEADING, 16, page->colours->dim), HG_ALIGN_CENTRE,
            (hg_vec2){track.x + track.width + 36, y}, 52,
            media_clock(page->media, bar->length / TICKS_A_SECOND).text);
}

void replay_bar_draw(const ui *page, const replay_bar *bar)
{
    hg_rect panel = panel_of(page);
    float share = bar->length ? (float)bar->place / (float)bar->length : 1;
    if (bar->is_folded) {
        float foot = page->window.y + page->window.height; /* below the HUD of a narrow window */
        ui_bar(page, (hg_rect){panel.x, foot - 4, panel.width, 3}, share, page->colours->accent);
        return;
    }
    (page->is_touch ? ui_dialog : ui_panel)(page, panel);
    draw_track(page, bar, share);
    for (replay_command command = 0; command < COMMAND_NONE; command++) {
        if (button_area(page, command).width > 0) {
            draw_button(page, bar, command);
        }
    }
    hg_vec2 between = hg_vec2_scale(hg_vec2_add(rect_middle(button_area(page, COMMAND_SLOWER)),
                                                rect_middle(button_area(page, COMMAND_FASTER))),
                                    0.5F);
    phrase speed = ui_fill(page, "replay_speed", "speed", bar->speed);
    ui_line(page, ui_style(page, FONT_HEADING, 16, page->colours->gold), HG_ALIGN_CENTRE, between,
            44, speed.text);
    if (bar->note) {
        ui_glow(page, (hg_rect){panel.x, panel.y - 38, panel.width, 30}, page->colours->background);
        ui_title(page, 18, 0, page->colours->text, panel.y - 23, panel.width, bar->note);
    }
}
