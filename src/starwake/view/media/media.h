/* What drawing and playing need from one set of tables: the asset store, the sound device, fonts,
 * and the words of the present language. */
#ifndef STARWAKE_VIEW_MEDIA_MEDIA_H
#define STARWAKE_VIEW_MEDIA_MEDIA_H

#include "starwake/tables/tables.h"

#include <hangar/sdl/assets.h>
#include <hangar/sdl/text.h>

typedef struct media media;

typedef struct media_desc {
    const hg_tables *tables; /* must outlive it, or be replaced through media_set_tables */
    hg_audio *audio;         /* NULL for silence */
    double load_delay;       /* seconds */
} media_desc;

/* Files that fail load as placeholders, and are logged to standard error. NULL on failure. */
media *media_create(const media_desc *desc, hg_reason *reason);
void media_destroy(media *library);

/* Goes over to newly loaded tables. Views of the old ones must be gone. On failure nothing has
 * changed. */
bool media_set_tables(media *library, const hg_tables *tables, hg_reason *reason);

/* For run_desc.loader: hg_assets_loader(media_assets(library)). */
hg_assets *media_assets(const media *library);

/* Call once a frame, in place of hg_assets_update and hg_audio_update. It also starts music that
 * was still loading when it was asked for, and fades the music under jingles. */
void media_update(media *library);

const hg_tables *media_tables(const media *library);
const interface_row *media_interface(const media *library);

/* When the hit point shows, besides while the ship focuses. */
typedef enum hit_point_rule {
    HIT_POINT_BY_DIFFICULTY,
    HIT_POINT_ALWAYS,
    HIT_POINT_ONLY_IN_FOCUS
} hit_point_rule;

/* The player's comfort settings. */
typedef struct comfort {
    float shake, flash; /* from 0 to 1, where they start */
    bool colour_blind;
    hit_point_rule hit_point;
} comfort;

void media_set_comfort(media *library, comfort strengths);
comfort media_comfort(const media *library);

/* Gives it the comfort and the language of another, whose tables may differ. */
void media_copy_settings(media *library, const media *model);

/* ---- Words ---- */

/* Short text, by value, so that it can be made inside the call that draws it. What does not fit is
 * cut between characters. */
typedef struct phrase {
    char text[512];
} phrase;

/* What a spoken line shows for {fire} and so on. One that is empty gives the action's own name. */
typedef struct control_labels {
    phrase fire, focus, bomb, special;
} control_labels;

typedef struct placeholder {
    const char *name, *value;
} placeholder;

#define PLACEHOLDERS(...) ((const placeholder[]){__VA_ARGS__, {NULL, NULL}})

/* NULL for the interface's own. It is kept, by id, through media_set_tables. */
void media_set_language(media *library, const strings_row *language);
const strings_row *media_language(const media *library);

/* The words for a key in the present language, or else in the interface's, or else the key itself:
 * so a row's `name` may be either. */
const char *media_text(const media *library, const char *key);

/* The same for a row's `name`, with the row's id if that is empty. */
const char *media_name(const media *library, const hg_row *row, const char *name);

/* The words for a key, with each {name} replaced. One that is not given stays as it is.
 *
 *     media_fill(library, "hud_boss_coming", PLACEHOLDERS({"name", name})).text
 */
phrase media_fill(const media *library, const char *key, const placeholder *values);

/* Grouped in thousands. */
phrase media_number(const media *library, int64_t number);

/* media_fill with one placeholder, which is a number. */
phrase media_fill_number(const media *library, const char *key, const char *name, int64_t number);

/* As minutes and seconds. */
phrase media_clock(const media *library, uint64_t seconds);

typedef enum font_role {
    FONT_BODY,
    FONT_HEADING,
    FONT_MONO,
    FONT_ROLES
} font_role;

hg_font *media_font(const media *library, font_role role);

/* The interface's colours. */
typedef struct palette {
    hg_colour background, panel, line, text, dim, accent, gold, good, danger;
} palette;

/* What tells two players apart, wherever they are named or shown. */
static inline hg_colour colour_of_player(const palette *colours, size_t index)
{
    return index == 0 ? colours->accent : colours->gold;
}

const palette *media_palette(const media *library);

/* A table's colour, to draw with; and a colour multiplied by one. */
hg_colour colour_of(rgba colour);
hg_colour colour_tinted(hg_colour colour, rgba tint);

/* ---- Pictures and sounds. Each of these accepts a NULL row. A row's file starts loading when it
 * is first used, and until it arrives nothing is drawn or played. ---- */

/* For a row of sprites, sounds or music: its asset, or NULL until that arrives. */
const hg_asset *media_asset(media *library, const hg_row *row);

/* Loads a row's file ahead of its use, and keeps it until each hold is dropped. A row that is used
 * while nobody holds it is kept for good. */
void media_hold(media *library, const hg_row *row, int priority);
void media_drop(media *library, const hg_row *row);

/* Whether its file has been asked for, and is still on its way. */
bool media_is_loading(const media *library, const hg_row *row);

typedef struct media_work {
    double done, total;
} media_work;

/* For a progress bar, in which a piece of music must count for more than a spark. */
media_work media_work_of(const media *library, const hg_row *row);

/* The row to draw for this one: itself, or its `colour_blind` if the player has asked for that. */
const sprite_row *media_shown_sprite(const media *library, const sprite_row *row);

/* The sprite as it looks at that age, to adjust and give to hg_draw_sprite. */
hg_sprite media_sprite(media *library, const sprite_row *row, hg_vec2 centre, float seconds);

/* The same with an image that is already at hand. The row must not be NULL. */
hg_sprite sprite_of_row(const sprite_row *row, const hg_asset *image, hg_vec2 centre,
                        float seconds);

/* One frame's size in units; zero until it arrives. */
hg_vec2 media_sprite_size(media *library, const sprite_row *row);

/* Its first frame, at `scale` times its own size. */
void media_draw_sprite(media *library, hg_canvas *canvas, const sprite_row *row, hg_vec2 centre,
                       float scale);

/* Fills `area`, given in the canvas's present view. `scroll` is how far the ground has gone by:
 * seconds times the row's scroll_speed. It leaves the canvas clipped to `area`. */
void media_draw_backdrop(media *library, hg_canvas *canvas, const backdrop_row *row, hg_rect area,
                         double scroll);

typedef struct backdrop_pass {
    double scroll;
    double start; /* the scroll at which it began to show, which places its landmarks */
    float opacity;
} backdrop_pass;

/* The same, for one that comes part of the way through a stage. */
void media_blend_backdrop(media *library, hg_canvas *canvas, const backdrop_row *row, hg_rect area,
                          backdrop_pass pass);

/* `pan` is from -1, left, to 1. */
void media_play_sound(media *library, const sound_row *row, hg_bus bus, float pan);

/* Fades over to that piece, or to silence for NULL. It may be asked for in every frame. */
void media_play_music(media *library, const music_row *row);

#endif
