#include "decode.h"

#include "audio_formats.h"
#include "image.h"

#include "hangar/sdl/audio/mixer.h"

#include <hangar/files.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    FILE_MEGABYTE_LIMIT = 128,
    SOUND_SECONDS_LIMIT = 120, /* a small file can decode to gigabytes */
    DECODER_SIZE = 256 << 10,  /* roughly, for each part of a piece of music */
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
    const char *endings[] = {".wav", ".ogg", ".oga",  ".opus", ".flac",
                             ".mp3", ".aif", ".aiff", ".aifc"};
    const char *dot = strrchr(name, '.');
    for (size_t i = 0; dot && i < SDL_arraysize(endings); i++) {
        if (SDL_strcasecmp(dot, endings[i]) == 0) {
            return HG_ASSET_SOUND;
        }
    }
    return starts_with(name, "sounds/") ? HG_ASSET_SOUND : HG_ASSET_IMAGE;
}

static hg_bytes bytes_of(const hg_file *file)
{
    return (hg_bytes){(uint8_t *)file->bytes, file->size};
}

static double megabytes(size_t size)
{
    return ceil((double)size / (1 << 20));
}

static bool take_share(hg_asset *asset, size_t size, hg_reason *fault)
{
    hg_budget *budget = asset->budget;
    size_t taken = atomic_load(&budget->taken);
    do {
        if (size > budget->limit - taken) {
            return hg_refuse(fault,
                             "it needs %.0f MB of memory; the limit for all pictures, sounds and "
                             "music is %.0f MB, and others take %.0f",
                             megabytes(size), megabytes(budget->limit), megabytes(taken));
        }
    } while (!atomic_compare_exchange_weak(&budget->taken, &taken, taken + size));
    asset->share = size;
    return true;
}

static bool decode_image(hg_asset *asset, const hg_file *file, hg_reason *fault)
{
    hg_image_header header;
    if (!hg_read_image_header(bytes_of(file), &header, fault) ||
        !take_share(asset, sizeof(uint32_t) * (size_t)header.width * (size_t)header.height,
                    fault)) {
        return false;
    }
    if (header.is_animated) {
        hg_refuse(fault, "only the first frame of an animated GIF is drawn; to animate it, save "
                         "the frames side by side");
    }
    asset->info.width = header.width;
    asset->info.height = header.height;
    asset->picture = hg_decode_image(bytes_of(file), &header, fault);
    return asset->picture != NULL;
}

static bool decode_whole(hg_asset *asset, hg_stream *stream, hg_reason *fault)
{
    if (asset->info.seconds > SOUND_SECONDS_LIMIT) {
        return hg_refuse(fault, "it lasts %.0f seconds; only music may be longer than %d",
                         ceil(asset->info.seconds), SOUND_SECONDS_LIMIT);
    }
    size_t length = SDL_max(hg_stream_length(stream), 1);
    if (!take_share(asset, length * HG_FRAME_SIZE, fault)) {
        return false;
    }
    asset->samples = malloc(length * HG_FRAME_SIZE);
    if (!asset->samples) {
        return hg_refuse(fault, "out of memory");
    }
    hg_stream_start(stream, false);
    asset->frame_count = hg_stream_read(stream, asset->samples, length);
    return !stream->is_damaged || hg_refuse(fault, "the sound is damaged or cut short");
}

static void free_stream(hg_asset *asset)
{
    if (asset->music) {
        hg_stream_close(asset->music);
        free(asset->music);
        asset->music = NULL;
    }
}

/* Music keeps its stream and the file's bytes. A sound keeps only its samples. */
static bool decode_audio(hg_asset *asset, hg_file *file, hg_reason *fault)
{
    hg_stream *stream = asset->music = calloc(1, sizeof *stream);
    if (!stream) {
        return hg_refuse(fault, "out of memory");
    }
    hg_loop_tags tags;
    if (!hg_open_audio(bytes_of(file), stream, &tags, fault)) {
        return false;
    }
    asset->info.seconds = (double)stream->frames / stream->rate;
    if (asset->info.kind == HG_ASSET_SOUND) {
        bool decoded = decode_whole(asset, stream, fault);
        free_stream(asset);
        return decoded;
    }
    hg_set_loop(stream, &tags, fault);
    asset->music_bytes = file->bytes;
    file->bytes = NULL;
    return take_share(asset, file->size + (size_t)stream->part_count * DECODER_SIZE, fault);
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

bool hg_asset_decode(hg_asset *asset, const char *path, hg_asset_kind kind, hg_budget *budget,
                     hg_reason *reason)
{
    *asset = (hg_asset){0};
    hg_file file;
    if (!read_file(path, &file, reason)) {
        return false;
    }
    *asset = (hg_asset){.info = {.kind = kind}, .budget = budget};
    hg_reason fault = {""};
    bool decoded = decode(asset, &file, &fault);
    if (!decoded) {
        hg_asset_clear(asset);
    }
    hg_free(NULL, file.bytes);
    reason->text[0] = '\0';
    if (fault.text[0]) {
        hg_refuse(reason, "%s: %s", path, fault.text);
    }
    return decoded;
}

bool hg_image_file_size(const char *path, int *width, int *height, hg_reason *reason)
{
    hg_file file;
    if (!read_file(path, &file, reason)) {
        return false;
    }
    hg_image_header header;
    hg_reason fault;
    bool known = hg_read_image_header(bytes_of(&file), &header, &fault);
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
    free(asset->samples);
    free_stream(asset);
    hg_free(NULL, asset->music_bytes);
    if (asset->budget) {
        atomic_fetch_sub(&asset->budget->taken, asset->share);
    }
    *asset = (hg_asset){0};
}

hg_asset_info hg_asset_describe(const hg_asset *asset)
{
    return asset ? asset->info : (hg_asset_info){0};
}
