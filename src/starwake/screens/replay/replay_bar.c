#include "replay_bar.h"

#include "starwake/rules/run/run.h"
#include "starwake/ui/file_tools.h"

static const hg_rect panel = {-262, 588, 524, 84};
static const hg_rect track = {-190, 607, 380, 6};

static hg_rect button_area(replay_command command)
{
    static const struct {
        float middle, width;
    } places[COMMAND_NONE] = {{-208, 84}, {-141, 42}, {-92, 42}, {-46, 42}, {0, 42},
                              {46, 42},   {92, 42},   {152, 32}, {234, 32}};
    if (command == COMMAND_DOWNLOAD && !file_tools_are_needed()) {
        return (hg_rect){0};
    }
    return (hg_rect){places[command].middle - places[command].width / 2, 628, places[command].width,
                     34};
}

replay_command replay_bar_button_at(hg_vec2 point)
{
    replay_command command = 0;
    while (command < COMMAND_NONE && !hg_rect_contains(button_area(command), point)) {
        command++;
    }
    return command;
}

bool replay_bar_track_is_at(hg_vec2 point)
{
    return hg_rect_contains((hg_rect){track.x - 10, track.y - 14, track.width + 20, 32}, point);
}

float replay_bar_share_at(hg_vec2 point)
{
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
    hg_rect area = button_area(command);
    pen ink = {.canvas = page->canvas,
               .middle = ui_middle(area),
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
    float y = track.y + track.height / 2;
    ui_bar(page, track, share * bar->progress, page->colours->accent);
    hg_draw_disc(page->canvas, (hg_vec2){track.x + share * track.width, y}, 7, page->colours->text);
    ui_line(page, ui_style(page, FONT_HEADING, 16, page->colours->text), HG_ALIGN_CENTRE,
            (hg_vec2){-226, y}, 52, media_clock(page->media, bar->place / TICKS_A_SECOND).text);
    ui_line(page, ui_style(page, FONT_HEADING, 16, page->colours->dim), HG_ALIGN_CENTRE,
            (hg_vec2){226, y}, 52, media_clock(page->media, bar->length / TICKS_A_SECOND).text);
}

void replay_bar_draw(const ui *page, const replay_bar *bar)
{
    float share = bar->length ? (float)bar->place / (float)bar->length : 1;
    if (bar->is_folded) {
        float foot = page->window.y + page->window.height; /* below the HUD of a narrow window */
        ui_bar(page, (hg_rect){panel.x, foot - 4, panel.width, 3}, share, page->colours->accent);
        return;
    }
    ui_panel(page, panel);
    draw_track(page, bar, share);
    for (replay_command command = 0; command < COMMAND_NONE; command++) {
        if (button_area(command).width > 0) {
            draw_button(page, bar, command);
        }
    }
    phrase speed = ui_fill(page, "replay_speed", "speed", bar->speed);
    ui_line(page, ui_style(page, FONT_HEADING, 16, page->colours->gold), HG_ALIGN_CENTRE,
            (hg_vec2){193, 645}, 44, speed.text);
    if (bar->note) {
        ui_glow(page, (hg_rect){panel.x, panel.y - 38, panel.width, 30}, page->colours->background);
        ui_title(page, 18, 0, page->colours->text, panel.y - 23, panel.width, bar->note);
    }
}
