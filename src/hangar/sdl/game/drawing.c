/* A game's picture. */
#include "state.h"

#include <string.h>

/* The inspector's panels take this share of the canvas's width; in a small one, up to half. */
static const float panel_share = 0.34f;
static const float least_panel_pixels = 400;

/* Fits the field into the canvas, and tells the inspector where it is. */
static void place_field(hg_game_state *state)
{
    hg_game *game = &state->game;
    hg_rect area = hg_canvas_bounds(game->canvas);
    hg_rect panels = {0};
    if (hg_inspector_get_status(state->inspector).is_open) {
        float least = fminf(least_panel_pixels, area.width / 2);
        float width = floorf(fmaxf(area.width * panel_share, least));
        area.width -= width;
        panels = (hg_rect){area.width, 0, width, area.height};
    }
    hg_view view = hg_view_fit(game->field.width, game->field.height, area);
    state->inspected.view = view;
    state->inspected.area = panels;
    state->inspected.field = (hg_rect){view.offset.x, view.offset.y, game->field.width * view.scale,
                                       game->field.height * view.scale};
    hg_canvas_set_view(game->canvas, view);
    hg_canvas_set_clip(game->canvas, &game->field);
}

static void draw_progress(const hg_game *game)
{
    hg_rect bar = {game->field.width / 3, game->field.height / 2, game->field.width / 3,
                   game->field.height / 150};
    hg_draw_rect(game->canvas, bar, hg_rgb(0x2a3350));
    bar.width *= hg_assets_progress(game->assets);
    hg_draw_rect(game->canvas, bar, hg_rgb(0xc9d4ea));
}

void hg_game_draw(hg_game_state *state)
{
    hg_game *game = &state->game;
    hg_canvas_begin(game->canvas, hg_rgb(0x05060f));
    place_field(state);
    if (!state->has_started) {
        draw_progress(game);
        return;
    }
    if (state->desc.draw_under) {
        state->desc.draw_under(game);
    }
    hg_draw_list_clear(&state->sprites);
    hg_result gathered = hg_sprites_gather(game->world, &state->sprites);
    if (gathered != HG_OK) {
        hg_world_log(game->world, "sprites are left out: %s", hg_result_text(gathered));
    }
    hg_draw_list_draw(&state->sprites, game->canvas);
    hg_world_draw(game->world, 0);
    if (state->desc.draw_over) {
        state->desc.draw_over(game);
    }
    hg_inspector_draw(state->inspector, &state->inspected, game->canvas);
}

bool hg_game_save_png(hg_game *game, const char *path, hg_reason *reason)
{
    hg_game_draw(hg_game_state_of(game));
    return hg_canvas_save_png(game->canvas, path, reason);
}

hg_vec2 hg_game_draw_text(hg_game *game, const hg_text_style *style, hg_vec2 position,
                          const char *format, ...)
{
    hg_text_style full = style ? *style : (hg_text_style){0};
    full.font = full.font ? full.font : game->font;
    full.size = full.size != 0 ? full.size : 24;
    if (memcmp(&full.colour, &(hg_colour){0}, sizeof full.colour) == 0) {
        full.colour = hg_rgb(0xffffff);
    }
    hg_buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    hg_buffer_format_list(&text, format, arguments);
    va_end(arguments);
    hg_vec2 size = hg_draw_text(game->canvas, &full, position, hg_buffer_text(&text));
    hg_buffer_free(&text);
    return size;
}
