#include "font.h"

#include "hangar/core/utf8.h"
#include "hangar/sdl/assets/store.h"
#include "hangar/sdl/common/reason.h"

#include <hangar/files.h>
#include <hangar/sdl/platform.h>

#include <SDL_ttf.h>

#include <stdlib.h>

enum {
    SLOT_BITS = 14,
    SLOT_COUNT = 1 << SLOT_BITS,
    PICTURE_BYTE_LIMIT = 8 << 20,
    FILE_BYTE_LIMIT = 128 << 20,
    REPLACEMENT = 0xfffd,
    FETCH_PRIORITY = 1000 /* somebody is looking at the gap */
};

typedef struct face {
    TTF_Font *file;
    char *bytes; /* what `file` reads from; NULL for an installed font */
    int size;
    /* While `file` is abridged, with all the characters and widths but only some outlines: the path
     * of the whole, and the load of that once it is wanted. */
    char *whole;
    hg_ticket ticket;
} face;

/* A glyph at one size or, with a previous character in its key, the kerning of a pair. */
typedef struct slot {
    uint64_t key; /* zero while empty */
    bool rasterised;
    hg_glyph glyph;
} slot;

struct hg_font {
    hg_assets *assets;
    slot slots[SLOT_COUNT];
    size_t slots_used;
    size_t picture_bytes;
    size_t face_count;
    face faces[];
};

/* Notes what was tried in `tried`. */
static face open_face(const hg_font_desc *desc, const char *name, const char *installed,
                      hg_reason *tried)
{
    char path[HG_PATH_SIZE];
    bool is_supplied = hg_resolve(&desc->resolver, name, path, NULL);
    const char *source = is_supplied ? path : installed;
    bool is_abridged = source && hg_platform_is_remote(source);
    hg_file read = {0}; /* read here, since it may be in a zip, or be replaced by the whole */
    hg_file_error error = is_supplied || is_abridged
                              ? hg_file_read(NULL, source, FILE_BYTE_LIMIT, &read)
                              : HG_FILE_NOT_FOUND;
    face opened = {.bytes = read.bytes};
    if (read.size > 0) {
        opened.file = TTF_OpenFontRW(SDL_RWFromConstMem(read.bytes, (int)read.size), 1, 16);
    }
    if (!opened.file) {
        hg_free(NULL, read.bytes);
        opened = (face){.file = installed ? TTF_OpenFont(installed, 16) : NULL};
    } else if (is_abridged) {
        opened.whole = hg_copy_text(NULL, source);
    }
    size_t used = SDL_strlen(tried->text);
    SDL_snprintf(tried->text + used, sizeof tried->text - used, "%s%s (%s)", used ? ", " : "", name,
                 error != HG_FILE_NOT_FOUND || installed ? "not a usable font" : "not found");
    return opened;
}

hg_font *hg_font_create(const hg_font_desc *desc, hg_reason *reason)
{
    hg_font *font = calloc(1, sizeof *font + desc->file_count * sizeof(face));
    if (!font || TTF_Init() != 0) {
        hg_refuse(reason, "fonts cannot be started (%s)", font ? TTF_GetError() : "out of memory");
        free(font);
        return NULL;
    }
    hg_reason tried = {""};
    char **installed = hg_find_system_fonts(desc->files, desc->file_count);
    for (size_t i = 0; installed && i < desc->file_count; i++) {
        face opened = open_face(desc, desc->files[i], installed[i], &tried);
        hg_free(NULL, installed[i]);
        if (opened.file) {
            TTF_SetFontHinting(opened.file, TTF_HINTING_LIGHT); /* sharpens, and keeps the shapes */
            font->faces[font->face_count++] = opened;
        }
    }
    hg_free(NULL, installed);
    if (font->face_count == 0) {
        hg_refuse(reason, "there is no font to use; tried %s", tried.text[0] ? tried.text : "none");
        hg_font_destroy(font);
        return NULL;
    }
    return font;
}

void hg_font_set_assets(hg_font *font, hg_assets *assets)
{
    font->assets = assets;
}

static void empty_cache(hg_font *font)
{
    for (size_t i = 0; i < SLOT_COUNT; i++) {
        if (font->slots[i].key != 0) {
            hg_picture_retire(font->slots[i].glyph.picture);
            font->slots[i] = (slot){0};
        }
    }
    font->slots_used = 0;
    font->picture_bytes = 0;
}

static void close_face(hg_font *font, face *closed)
{
    if (closed->ticket) {
        hg_assets_release(font->assets, closed->ticket);
    }
    TTF_CloseFont(closed->file);
    hg_free(NULL, closed->bytes);
    hg_free(NULL, closed->whole);
}

static void take_whole_faces(hg_font *font)
{
    for (face *each = font->faces; each < font->faces + font->face_count; each++) {
        bool has_come = each->ticket && hg_assets_get(font->assets, each->ticket);
        TTF_Font *whole = has_come ? TTF_OpenFont(each->whole, 16) : NULL;
        if (whole) {
            TTF_SetFontHinting(whole, TTF_GetFontHinting(each->file));
            close_face(font, each);
            *each = (face){.file = whole};
            empty_cache(font);
        }
    }
}

void hg_font_destroy(hg_font *font)
{
    if (font) {
        empty_cache(font);
        for (size_t i = 0; i < font->face_count; i++) {
            close_face(font, &font->faces[i]);
        }
        TTF_Quit();
        free(font);
    }
}

/* The slot with this key, or the empty one where it belongs. */
static slot *probe(hg_font *font, uint64_t key)
{
    size_t index = (size_t)(key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - SLOT_BITS));
    while (font->slots[index].key != 0 && font->slots[index].key != key) {
        index = (index + 1) % SLOT_COUNT;
    }
    return &font->slots[index];
}

/* A full cache starts afresh, which costs far less than it would to track what is in use. */
static slot *find_slot(hg_font *font, int size, uint32_t previous, uint32_t character, bool *fresh)
{
    if (font->slots_used > SLOT_COUNT * 3 / 4 || font->picture_bytes > PICTURE_BYTE_LIMIT) {
        empty_cache(font);
    }
    uint64_t key = (uint64_t)size << 48 | (uint64_t)previous << 24 | character;
    slot *found = probe(font, key);
    *fresh = found->key == 0;
    if (*fresh) {
        found->key = key;
        font->slots_used++;
    }
    return found;
}

static face *face_with(hg_font *font, uint32_t character)
{
    for (size_t i = 0; i < font->face_count; i++) {
        if (TTF_GlyphIsProvided32(font->faces[i].file, character)) {
            return &font->faces[i];
        }
    }
    return NULL;
}

/* A character that no file has shows as the first file's empty box. */
static TTF_Font *file_for(hg_font *font, int size, uint32_t character)
{
    face *chosen = face_with(font, character);
    chosen = chosen ? chosen : &font->faces[0];
    if (chosen->size != size) {
        TTF_SetFontSize(chosen->file, size);
        chosen->size = size;
    }
    return chosen->file;
}

static hg_glyph measure(TTF_Font *file, uint32_t character)
{
    hg_glyph glyph = {0};
    int left = 0;
    TTF_GlyphMetrics32(file, character, &left, NULL, NULL, &glyph.height, &glyph.advance);
    /* SDL2_ttf draws on a line's box, which it stretches to hold any overhang. */
    glyph.left = SDL_min(left, 0);
    glyph.top = -SDL_max(glyph.height, TTF_FontAscent(file));
    return glyph;
}

static uint32_t alpha_at(const SDL_Surface *surface, int x, int y)
{
    return ((const uint32_t *)surface->pixels)[y * (surface->pitch / 4) + x] >> 24;
}

static SDL_Rect inked_area(const SDL_Surface *surface)
{
    SDL_Point first = {surface->w, surface->h};
    SDL_Point last = {-1, -1};
    for (int y = 0; y < surface->h; y++) {
        for (int x = 0; x < surface->w; x++) {
            if (alpha_at(surface, x, y) != 0) {
                first = (SDL_Point){SDL_min(first.x, x), SDL_min(first.y, y)};
                last = (SDL_Point){SDL_max(last.x, x), y};
            }
        }
    }
    return (SDL_Rect){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

static void rasterise(hg_font *font, TTF_Font *file, uint32_t character, hg_glyph *glyph)
{
    SDL_Surface *surface =
        TTF_RenderGlyph32_Blended(file, character, (SDL_Color){255, 255, 255, 255});
    SDL_Rect ink = surface ? inked_area(surface) : (SDL_Rect){0};
    if (ink.w > 0 && ink.w <= 2 * HG_FONT_SIZE_LIMIT && ink.h <= 2 * HG_FONT_SIZE_LIMIT) {
        glyph->picture = hg_picture_create(ink.w, ink.h);
    }
    if (glyph->picture) {
        for (int i = 0; i < ink.w * ink.h; i++) {
            glyph->picture->pixels[i] =
                alpha_at(surface, ink.x + i % ink.w, ink.y + i / ink.w) * 0x01010101U;
        }
        glyph->left += ink.x;
        glyph->top += ink.y;
        font->picture_bytes += (size_t)(ink.w * ink.h) * 4;
    }
    SDL_FreeSurface(surface);
}

/* For a character that has left no ink. */
static void ask_for_whole_face(hg_font *font, uint32_t character)
{
    bool is_space =
        character <= 0xff || (character >= 0x2000 && character <= 0x202f) || character == 0x3000;
    face *chosen = is_space ? NULL : face_with(font, character);
    if (chosen && chosen->whole && !chosen->ticket && font->assets) {
        chosen->ticket = hg_assets_fetch(font->assets, chosen->whole, FETCH_PRIORITY);
    }
}

hg_glyph hg_font_glyph(hg_font *font, int size, uint32_t character, bool with_picture)
{
    take_whole_faces(font);
    bool fresh = false;
    slot *found = find_slot(font, size, 0, character, &fresh);
    if (fresh) {
        found->glyph = measure(file_for(font, size, character), character);
    }
    if (with_picture && !found->rasterised) {
        rasterise(font, file_for(font, size, character), character, &found->glyph);
        found->rasterised = true;
        if (!found->glyph.picture) {
            ask_for_whole_face(font, character);
        }
    }
    return found->glyph;
}

int hg_font_kerning(hg_font *font, int size, uint32_t previous, uint32_t character)
{
    bool fresh = false;
    slot *found = find_slot(font, size, previous, character, &fresh);
    if (fresh && face_with(font, previous) == face_with(font, character)) {
        found->glyph.advance =
            TTF_GetFontKerningSizeGlyphs32(file_for(font, size, character), previous, character);
    }
    return found->glyph.advance;
}

uint32_t hg_font_find_missing(hg_font *font, const char *text)
{
    while (*text) {
        uint32_t character = hg_next_character(&text);
        if (!hg_has_no_glyph(character) && !face_with(font, character)) {
            return character;
        }
    }
    return 0;
}

bool hg_has_no_glyph(uint32_t character)
{
    return character < 0x20 || (character >= 0x7f && character < 0xa0) || character == 0xfeff ||
           (character >= 0x200b && character <= 0x200f);
}

uint32_t hg_next_character(const char **text)
{
    unsigned char lead = (unsigned char)**text;
    hg_character next = hg_utf8_read(*text);
    *text += lead ? next.size : 0;
    if (next.code != HG_UTF8_INVALID) {
        return next.code;
    }
    /* All the bytes of one bad character make one replacement. */
    int following = lead < 0xc0 || lead > 0xf4 ? 0 : 1 + (lead >= 0xe0) + (lead >= 0xf0);
    while (following-- > 0 && (**text & 0xc0) == 0x80) {
        ++*text;
    }
    return REPLACEMENT;
}
