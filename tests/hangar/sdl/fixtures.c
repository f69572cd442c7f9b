#include "fixtures.h"

#include <SDL_image.h>

#include <stdlib.h>
#include <string.h>

hg_colour pattern_red(int x, int y)
{
    (void)x, (void)y;
    return hg_rgb(0xff0000);
}

hg_colour pattern_green(int x, int y)
{
    (void)x, (void)y;
    return hg_rgb(0x00ff00);
}

void write_image(const char *path, int width, int height, pattern paint)
{
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32);
    assert_non_null(surface);
    for (int i = 0; i < width * height; i++) {
        ((hg_colour *)surface->pixels)[i] = paint(i % width, i / width);
    }
    assert_int_equal(
        strstr(path, ".jpg") ? IMG_SaveJPG(surface, path, 95) : IMG_SavePNG(surface, path), 0);
    SDL_FreeSurface(surface);
}

void write_wav(const char *path, int frames, int16_t level)
{
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    assert_non_null(file);
    SDL_RWwrite(file, "RIFF", 1, 4);
    SDL_WriteLE32(file, (Uint32)(36 + 2 * frames));
    SDL_RWwrite(file, "WAVEfmt \x10\0\0\0\1\0\1\0", 1, 16);
    SDL_WriteLE32(file, 44100);
    SDL_WriteLE32(file, 2 * 44100);
    SDL_RWwrite(file, "\2\0\x10\0data", 1, 8);
    SDL_WriteLE32(file, (Uint32)(2 * frames));
    for (int i = 0; i < frames; i++) {
        SDL_WriteLE16(file, (Uint16)level);
    }
    SDL_RWclose(file);
}

void write_bytes(const char *path, const void *bytes, size_t size)
{
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    assert_non_null(file);
    assert_int_equal(SDL_RWwrite(file, bytes, 1, size), size);
    SDL_RWclose(file);
}

hg_file read_bytes(const char *path)
{
    hg_file file;
    assert_true(hg_file_read(NULL, path, 1 << 28, &file) == HG_FILE_OK);
    return file;
}

const char *tone_path(void)
{
    const char *path = SDL_getenv("TONE_OGG");
    assert_non_null(path);
    return path;
}

static const char *path_under(const char *variable, const char *name)
{
    static char path[4096];
    assert_non_null(SDL_getenv(variable));
    SDL_snprintf(path, sizeof path, "%s/%s", SDL_getenv(variable), name);
    return path;
}

const char *sample_path(const char *name)
{
    return path_under("SAMPLES", name);
}

const char *case_path(const char *name)
{
    return path_under("CASES", name);
}

static hg_reason last_warning;

void note_warning(void *context, const char *name, const char *reason)
{
    (void)context, (void)name;
    SDL_strlcpy(last_warning.text, reason, sizeof last_warning.text);
}

const char *take_warning(void)
{
    static hg_reason taken;
    taken = last_warning;
    last_warning.text[0] = '\0';
    return taken.text;
}

hg_asset *load_now(hg_assets *assets, const char *name, hg_asset_kind kind)
{
    hg_ticket ticket = hg_assets_request(assets, name, kind, 0);
    hg_assets_wait(assets);
    hg_asset *asset = hg_assets_get(assets, ticket);
    assert_non_null(asset);
    return asset;
}

hg_asset *make_image(hg_assets *assets, const char *path, int width, int height, pattern paint)
{
    write_image(path, width, height, paint);
    return load_now(assets, path, HG_ASSET_IMAGE);
}

snapshot take_snapshot(hg_canvas *canvas)
{
    hg_rect bounds = hg_canvas_bounds(canvas);
    snapshot shot = {NULL, (int)bounds.width, (int)bounds.height};
    shot.pixels = calloc((size_t)shot.width * (size_t)shot.height, sizeof *shot.pixels);
    assert_non_null(shot.pixels);
    assert_true(hg_canvas_read(canvas, shot.pixels));
    return shot;
}

hg_colour colour_at(hg_canvas *canvas, int x, int y)
{
    snapshot shot = take_snapshot(canvas);
    hg_colour colour = shot.pixels[y * shot.width + x];
    free(shot.pixels);
    return colour;
}

int colour_distance(hg_colour a, hg_colour b)
{
    return SDL_max(abs(a.r - b.r), SDL_max(abs(a.g - b.g), abs(a.b - b.b)));
}

bool pixel_is(hg_canvas *canvas, int x, int y, uint32_t hex)
{
    hg_colour found = colour_at(canvas, x, y);
    bool same = colour_distance(found, hg_rgb(hex)) <= 2;
    if (!same) {
        print_error("(%d, %d) is %02x%02x%02x\n", x, y, found.r, found.g, found.b);
    }
    return same;
}

bool mentions(const char *text, const char *part)
{
    bool found = text && strstr(text, part);
    if (!found) {
        print_error("no \"%s\" in \"%s\"\n", part, text ? text : "");
    }
    return found;
}
