#include "decode.h"

#include <SDL_image.h>

#include <string.h>

enum {
    FILE_MEGABYTE_LIMIT = 128,
    SOUND_SECONDS_LIMIT = 120, /* a small file can decode to gigabytes */
    PLACEHOLDER_SIDE = 64
};

static bool starts_with(const char *name, const char *start)
{
    return SDL_strncasecmp(name, start, strlen(start)) == 0;
}

hg_asset_kind hg_asset_kind_of(const char *name, hg_asset_kind asked)
{
    if (asked != HG_ASSET_BY_NAME) {
        return asked;
    }
    if (starts_with(name, "music/")) {
        return HG_ASSET_MUSIC;
    }
    const char *dot = strrchr(name, '.');
    bool audible = dot && (SDL_strcasecmp(dot, ".wav") == 0 || SDL_strcasecmp(dot, ".ogg") == 0);
    return audible || starts_with(name, "sounds/") ? HG_ASSET_SOUND : HG_ASSET_IMAGE;
}

static SDL_RWops *open_bytes(const hg_file *file)
{
    return SDL_RWFromConstMem(file->bytes, (int)file->size);
}

static bool decode_image(hg_asset *asset, const hg_file *file, hg_reason *fault)
{
    SDL_RWops *stream = open_bytes(file);
    if (!stream) {
        return hg_refuse(fault, "out of memory");
    }
    SDL_Surface *surface = NULL;
    hg_image_header header;
    if (hg_read_image_header(stream, &header, fault) && hg_image_is_whole(file, &header, fault)) {
        SDL_RWseek(stream, 0, RW_SEEK_SET);
        surface = header.jpeg ? IMG_LoadJPG_RW(stream) : IMG_LoadPNG_RW(stream);
        if (!surface) {
            hg_refuse(fault, "the image is damaged or cut short (%s)", IMG_GetError());
        }
    }
    SDL_RWclose(stream);
    if (!surface) {
        return false;
    }
    asset->info.width = surface->w;
    asset->info.height = surface->h;
    asset->picture = hg_picture_from_surface(surface);
    SDL_FreeSurface(surface);
    return asset->picture || hg_refuse(fault, "out of memory");
}

/* Music keeps the file's bytes. */
static bool decode_audio(hg_asset *asset, hg_file *file, hg_reason *fault)
{
    hg_audio_header header;
    if (!hg_inspect_audio(file, &header, fault)) {
        return false;
    }
    asset->info.seconds = header.seconds;
    if (asset->info.kind == HG_ASSET_MUSIC) {
        asset->music = Mix_LoadMUSType_RW(open_bytes(file), header.ogg ? MUS_OGG : MUS_WAV, 1);
        asset->music_bytes = file->bytes;
        file->bytes = NULL;
        return asset->music || hg_refuse(fault, "the music cannot be decoded (%s)", Mix_GetError());
    }
    if (header.seconds > SOUND_SECONDS_LIMIT) {
        return hg_refuse(fault, "it lasts %.0f seconds; only music may be longer than %d",
                         header.seconds, SOUND_SECONDS_LIMIT);
    }
    asset->sound = Mix_LoadWAV_RW(open_bytes(file), 1);
    return asset->sound || hg_refuse(fault, "the sound cannot be decoded (%s)", Mix_GetError());
}

static bool decode(hg_asset *asset, hg_file *file, hg_reason *fault)
{
    if (file->size == 0) {
        return hg_refuse(fault, "the file is empty");
    }
    bool is_audio = asset->info.kind == HG_ASSET_SOUND || asset->info.kind == HG_ASSET_MUSIC;
    return is_audio ? decode_audio(asset, file, fault) : decode_image(asset, file, fault);
}

/* The one way in which a path is opened here: it may lead into a zip, which SDL cannot open. */
static bool read_file(const char *path, hg_file *file, hg_reason *reason)
{
    hg_file_error error = hg_file_read(NULL, path, (size_t)FILE_MEGABYTE_LIMIT << 20, file);
    if (error == HG_FILE_TOO_LARGE) {
        return hg_refuse(reason, "%s: the file is over %d MB", path, FILE_MEGABYTE_LIMIT);
    }
    return !error || hg_refuse(reason, "%s: %s", path, hg_file_error_text(error));
}

bool hg_asset_decode(hg_asset *asset, const char *path, hg_asset_kind kind, hg_reason *reason)
{
    *asset = (hg_asset){0};
    hg_file file;
    if (!read_file(path, &file, reason)) {
        return false;
    }
    asset->info.kind = kind;
    hg_reason fault;
    bool decoded = decode(asset, &file, &fault);
    hg_free(NULL, file.bytes);
    if (!decoded) {
        hg_asset_clear(asset);
        return hg_refuse(reason, "%s: %s", path, fault.text);
    }
    return true;
}

bool hg_image_file_size(const char *path, int *width, int *height, hg_reason *reason)
{
    hg_file file;
    if (!read_file(path, &file, reason)) {
        return false;
    }
    SDL_RWops *stream = open_bytes(&file);
    hg_image_header header;
    hg_reason fault = {"the file is empty"};
    bool known = stream && hg_read_image_header(stream, &header, &fault);
    if (stream) {
        SDL_RWclose(stream);
    }
    hg_free(NULL, file.bytes);
    if (!known) {
        return hg_refuse(reason, "%s: %s", path, fault.text);
    }
    *width = header.width;
    *height = header.height;
    return true;
}

bool hg_asset_make_placeholder(hg_asset *asset, hg_asset_kind kind)
{
    *asset = (hg_asset){.info = {.kind = kind, .placeholder = true}};
    if (kind != HG_ASSET_IMAGE) {
        return true;
    }
    hg_picture *picture = hg_picture_create(PLACEHOLDER_SIDE, PLACEHOLDER_SIDE);
    if (!picture) {
        return false;
    }
    for (int y = 0; y < PLACEHOLDER_SIDE; y++) {
        for (int x = 0; x < PLACEHOLDER_SIDE; x++) {
            bool dark = (x / 16 + y / 16) % 2;
            picture->pixels[y * PLACEHOLDER_SIDE + x] = dark ? 0xff202020 : 0xffff00ff;
        }
    }
    picture->opaque = true;
    asset->picture = picture;
    asset->info.width = asset->info.height = PLACEHOLDER_SIDE;
    return true;
}

void hg_asset_clear(hg_asset *asset)
{
    hg_picture_retire(asset->picture);
    if (asset->sound) {
        Mix_FreeChunk(asset->sound);
    }
    if (asset->music) {
        Mix_FreeMusic(asset->music);
    }
    hg_free(NULL, asset->music_bytes);
    *asset = (hg_asset){0};
}

hg_asset_info hg_asset_describe(const hg_asset *asset)
{
    return asset ? asset->info : (hg_asset_info){0};
}
