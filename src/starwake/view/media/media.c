/* The media's life, and its claims on files. */
#include "media_private.h"

#include <hangar/files.h>
#include <hangar/mods.h>
#include <hangar/result.h>

#include <assert.h>
#include <stdio.h>

enum {
    PRIORITY_IN_USE = 100, /* somebody is already waiting to see it */
    PRIORITY_MENU = 0,
    WORK_FOR_ANY_FILE = 10000 /* as bytes; one in a zip has no other size */
};

static void *out_of_memory(hg_reason *reason)
{
    if (reason) {
        snprintf(reason->text, sizeof reason->text, "%s", hg_result_text(HG_OUT_OF_MEMORY));
    }
    return NULL;
}

static void log_warning(void *context, const char *name, const char *reason)
{
    (void)context;
    hg_buffer line = {0};
    hg_buffer_add_printable(&line, name);
    hg_buffer_add(&line, ": warning: ");
    hg_buffer_add_printable(&line, reason);
    fprintf(stderr, "%s\n", hg_buffer_text(&line));
    hg_buffer_free(&line);
}

/* ---- Claims ---- */

static const char *file_of(const hg_row *row, hg_asset_kind *kind)
{
    if (row->table == &sprites_table) {
        *kind = HG_ASSET_IMAGE;
        return ((const sprite_row *)row)->image;
    }
    if (row->table == &sounds_table) {
        *kind = HG_ASSET_SOUND;
        return ((const sound_row *)row)->file;
    }
    assert(row->table == &music_table);
    *kind = HG_ASSET_MUSIC;
    return ((const music_row *)row)->file;
}

static media_slot *claim(media *library, const hg_row *row, int priority)
{
    media_slot *slot = &library->rows.slots[row->number];
    if (!slot->ticket) {
        hg_asset_kind kind;
        const char *name = file_of(row, &kind);
        const hg_mod_asset *asset = hg_tables_find_asset(library->rows.tables, name);
        slot->ticket = hg_assets_request(library->assets, name, kind, priority);
        slot->size = asset ? hg_file_inspect(asset->file).size : 0;
    }
    return slot;
}

const hg_asset *media_asset(media *library, const hg_row *row)
{
    if (!row) {
        return NULL;
    }
    media_slot *slot = claim(library, row, PRIORITY_IN_USE);
    slot->is_kept |= slot->holds == 0;
    if (!slot->asset) {
        slot->asset = hg_assets_get(library->assets, slot->ticket);
    }
    return slot->asset;
}

void media_hold(media *library, const hg_row *row, int priority)
{
    if (row) {
        claim(library, row, priority)->holds++;
    }
}

void media_drop(media *library, const hg_row *row)
{
    if (!row) {
        return;
    }
    media_slot *slot = &library->rows.slots[row->number];
    assert(slot->holds > 0);
    if (--slot->holds == 0 && !slot->is_kept) {
        hg_assets_release(library->assets, slot->ticket);
        *slot = (media_slot){0};
    }
}

bool media_is_loading(const media *library, const hg_row *row)
{
    return row && hg_assets_poll(library->assets, library->rows.slots[row->number].ticket).state ==
                      HG_LOAD_PENDING;
}

media_work media_work_of(const media *library, const hg_row *row)
{
    const media_slot *slot = &library->rows.slots[row->number];
    double total = (double)slot->size + WORK_FOR_ANY_FILE;
    return (media_work){total * (double)hg_assets_poll(library->assets, slot->ticket).progress,
                        total};
}

/* A sound that is not at hand when it is wanted goes unheard. */
static void hold_menu_sounds(media *library)
{
    const menu_fields *menu = &library->rows.interface->menu;
    const sound_row *sounds[] = {menu->move_sound, menu->accept_sound, menu->back_sound,
                                 menu->pause_sound};
    for (size_t i = 0; i < sizeof sounds / sizeof sounds[0]; i++) {
        media_hold(library, (const hg_row *)sounds[i], PRIORITY_MENU);
    }
}

/* ---- Tables ---- */

static void close_rows(media *library, media_rows *rows)
{
    for (size_t i = 0; rows->slots && i < hg_tables_total(rows->tables); i++) {
        hg_assets_release(library->assets, rows->slots[i].ticket);
    }
    for (int role = 0; role < FONT_ROLES; role++) {
        hg_font_destroy(rows->fonts[role]);
    }
    hg_free(NULL, rows->slots);
}

static palette palette_of(const colour_fields *colours)
{
    return (palette){.background = colour_of(colours->background),
                     .panel = colour_of(colours->panel),
                     .line = colour_of(colours->line),
                     .text = colour_of(colours->text),
                     .dim = colour_of(colours->dim),
                     .accent = colour_of(colours->accent),
                     .gold = colour_of(colours->gold),
                     .good = colour_of(colours->good),
                     .danger = colour_of(colours->danger)};
}

/* On failure `rows` must still be closed. */
static bool open_rows(media_rows *rows, const hg_tables *tables, hg_assets *assets,
                      hg_reason *reason)
{
    const interface_row *interface = hg_tables_find(tables, &interface_table, INTERFACE_ID);
    *rows = (media_rows){.tables = tables,
                         .interface = interface,
                         .colours = palette_of(&interface->colours),
                         .slots = hg_allocate(NULL, hg_tables_total(tables), sizeof(media_slot))};
    if (!rows->slots) {
        out_of_memory(reason);
        return false;
    }
    const font_row *fonts[FONT_ROLES] = {[FONT_BODY] = interface->body_font,
                                         [FONT_HEADING] = interface->heading_font,
                                         [FONT_MONO] = interface->mono_font};
    for (int role = 0; role < FONT_ROLES; role++) {
        hg_font_desc desc = {.files = fonts[role]->files.items,
                             .file_count = fonts[role]->files.count,
                             .resolver = hg_tables_resolver(tables)};
        rows->fonts[role] = hg_font_create(&desc, reason);
        if (!rows->fonts[role]) {
            return false;
        }
        hg_font_set_assets(rows->fonts[role], assets);
    }
    return true;
}

/* Claims again what was in use, so that the music plays on and no picture blinks. */
static void carry_over(media *library, const media_rows *old)
{
    library->rows.language = same_row_in(library->rows.tables, old->language);
    library->rows.music = same_row_in(library->rows.tables, old->music);
    for (size_t i = 0; i < hg_tables_total(old->tables); i++) {
        if (old->slots[i].is_kept) {
            media_asset(library, same_row_in(library->rows.tables, hg_tables_row(old->tables, i)));
        }
    }
}

static void reload_changed_files(media *library, const hg_tables *old_tables)
{
    const hg_mod_asset *asset;
    for (size_t i = 0; (asset = hg_tables_asset(library->rows.tables, i)); i++) {
        const hg_mod_asset *before = hg_tables_find_asset(old_tables, asset->path);
        hg_reason reason;
        if ((!before || before->stamp != asset->stamp) &&
            !hg_assets_reload(library->assets, asset->path, &reason)) {
            log_warning(NULL, asset->path, reason.text);
        }
    }
}

bool media_set_tables(media *library, const hg_tables *tables, hg_reason *reason)
{
    media_rows fresh;
    if (!open_rows(&fresh, tables, library->assets, reason)) {
        close_rows(library, &fresh);
        return false;
    }
    media_rows old = library->rows;
    library->rows = fresh;
    hg_assets_set_resolver(library->assets, hg_tables_resolver(tables));
    hold_menu_sounds(library);
    if (old.tables) {
        carry_over(library, &old);
        close_rows(library, &old);
        reload_changed_files(library, old.tables);
    }
    return true;
}

media *media_create(const media_desc *desc, hg_reason *reason)
{
    media *library = hg_allocate(NULL, 1, sizeof *library);
    if (!library) {
        return out_of_memory(reason);
    }
    *library = (media){.audio = desc->audio,
                       .strengths = {.shake = 1, .flash = 1},
                       .random = hg_random_seed(0),
                       .music_level = 1};
    library->assets = hg_assets_create(&(hg_assets_desc){.audio = desc->audio,
                                                         .delay = desc->load_delay,
                                                         .placeholders = true,
                                                         .log = log_warning,
                                                         .warn = log_warning},
                                       reason);
    if (!library->assets || !media_set_tables(library, desc->tables, reason)) {
        media_destroy(library);
        return NULL;
    }
    return library;
}

void media_destroy(media *library)
{
    if (library) {
        close_rows(library, &library->rows);
        hg_assets_destroy(library->assets);
        hg_free(NULL, library);
    }
}

hg_assets *media_assets(const media *library)
{
    return library->assets;
}

const hg_tables *media_tables(const media *library)
{
    return library->rows.tables;
}

const interface_row *media_interface(const media *library)
{
    return library->rows.interface;
}

hg_font *media_font(const media *library, font_role role)
{
    return library->rows.fonts[role];
}

const palette *media_palette(const media *library)
{
    return &library->rows.colours;
}

void media_set_comfort(media *library, comfort strengths)
{
    library->strengths = strengths;
}

comfort media_comfort(const media *library)
{
    return library->strengths;
}

void media_copy_settings(media *library, const media *model)
{
    library->strengths = model->strengths;
    library->rows.language = same_row_in(library->rows.tables, media_language(model));
}
