#include "scene.h"

#include <hangar/random.h>

#include <stdio.h>

static hg_colour ball(int x, int y, int side)
{
    float radius = (float)side / 2;
    float depth = radius - hg_vec2_length((hg_vec2){(float)x - radius, (float)y - radius});
    hg_colour colour = {(uint8_t)(255 * x / side), (uint8_t)(255 * y / side),
                        (x / 8 + y / 8) % 2 ? 230 : 60, 255};
    return hg_colour_fade(colour, depth / 4);
}

hg_colour pattern_balls(int x, int y)
{
    return ball(x % 64, y % 64, 64);
}

static hg_colour pattern_large(int x, int y)
{
    return ball(x, y, 600);
}

static hg_colour pattern_sky(int x, int y)
{
    return (hg_colour){(uint8_t)(x / 16), (uint8_t)(y / 16 % 2 * 30), 60, 255};
}

scene scene_load(void)
{
    const char *files[] = {"Play-Regular.ttf", "DejaVuSans.ttf"};
    scene loaded = {.assets = hg_assets_create(&(hg_assets_desc){0}, NULL),
                    .font = hg_font_create(&(hg_font_desc){.files = files, .file_count = 2}, NULL)};
    assert_non_null(loaded.font);
    loaded.backdrop = make_image(loaded.assets, "scene_sky.png", 1200, 1600, pattern_sky);
    loaded.large = make_image(loaded.assets, "scene_large.png", 600, 600, pattern_large);
    loaded.small = make_image(loaded.assets, "scene_small.png", 256, 64, pattern_balls);
    return loaded;
}

void scene_free(scene *loaded)
{
    hg_font_destroy(loaded->font);
    hg_assets_destroy(loaded->assets);
}

/* Somewhere on the field, with a scale in a range, turning as the frames go by. */
static hg_sprite scatter(const hg_asset *image, hg_random *random, float low, float high, int frame)
{
    hg_sprite sprite = hg_sprite_at(image, (hg_vec2){0, 0}, hg_random_between(random, low, high));
    sprite.centre.x = hg_random_between(random, 60, 540);
    sprite.centre.y = hg_random_between(random, 60, 740);
    sprite.rotation = hg_random_between(random, 0, 360) + (float)frame * 1.7F;
    return sprite;
}

static void draw_field(const scene *loaded, hg_canvas *canvas, int frame)
{
    hg_random random = hg_random_seed(7);
    for (int i = 0; i < 2; i++) {
        hg_vec2 centre = {300, (float)(frame % 600) * 1.3F + (float)(800 * i - 400)};
        hg_sprite tile = hg_sprite_at(loaded->backdrop, centre, 0.5F);
        hg_draw_sprite(canvas, &tile);
    }
    for (int i = 0; i < 12; i++) {
        hg_sprite piece = scatter(loaded->large, &random, 0.37F, 0.55F, frame);
        piece.tint.a = i < 6 ? 160 : 255;
        piece.flash = i == 11 ? 0.6F : 0;
        hg_draw_sprite(canvas, &piece);
    }
    for (int i = 0; i < 1300; i++) {
        hg_sprite mote = scatter(loaded->small, &random, 0.28F, 0.55F, frame);
        mote.frames = 4;
        mote.frame = i + frame;
        if (i < 300) {
            mote.scale = hg_vec2_scale(mote.scale, 0.2F + (float)((i + frame) % 40) / 20);
            mote.tint = (hg_colour){255, 160, 60, 120};
            mote.additive = true;
        }
        hg_draw_sprite(canvas, &mote);
    }
}

static void draw_panel(const scene *loaded, hg_canvas *canvas, float x, int frame)
{
    hg_colour blue = hg_rgb(0x40c0ff);
    hg_rect panel = {x, 20, 360, 760};
    hg_draw_rounded_rect(canvas, panel, 16, hg_colour_fade(blue, 0.15F));
    hg_draw_rounded_outline(canvas, panel, 16, 2, blue);
    hg_text_style style = {.font = loaded->font, .size = 24, .colour = hg_rgb(0xffffff)};
    for (int line = 0; line < 12; line++) {
        char text[32];
        snprintf(text, sizeof text, "Score and hull %08d", frame * 137 + line);
        hg_draw_text(canvas, &style, (hg_vec2){x + 20, 40 + 36 * (float)line}, text);
    }
    hg_draw_gradient(canvas, (hg_rect){x + 20, 500, 320, 24}, blue, hg_rgb(0xff4000),
                     HG_LEFT_TO_RIGHT);
    hg_draw_circle(canvas, (hg_vec2){x + 180, 650}, 90, 3, blue);
    hg_draw_disc(canvas, (hg_vec2){x + 180, 650}, 12, blue);
    hg_draw_line(canvas, (hg_vec2){x + 180, 650}, (hg_vec2){x + 240, 600}, 2, blue);
}

void scene_draw(const scene *loaded, hg_canvas *canvas, int frame)
{
    hg_canvas_begin(canvas, hg_rgb(0x05060f));
    hg_canvas_set_view(canvas, hg_view_fit(600, 800, hg_canvas_bounds(canvas)));
    hg_canvas_set_clip(canvas, &(hg_rect){0, 0, 600, 800});
    draw_field(loaded, canvas, frame);
    hg_canvas_set_clip(canvas, NULL);
    draw_panel(loaded, canvas, -385, frame);
    draw_panel(loaded, canvas, 625, frame);
}
