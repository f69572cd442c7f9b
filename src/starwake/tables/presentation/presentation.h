/* Pictures, sounds and words. Nothing here can change a run. */
#ifndef STARWAKE_TABLES_PRESENTATION_PRESENTATION_H
#define STARWAKE_TABLES_PRESENTATION_PRESENTATION_H

#include <hangar/tables.h>

typedef struct effect_row effect_row;

typedef struct rgba {
    uint8_t r, g, b, a;
} rgba;

typedef enum sprite_blend {
    BLEND_COVER,
    BLEND_ADD
} sprite_blend;

typedef struct sprite_row {
    hg_row row;
    const char *image;
    int frames;
    float fps;
    bool loop, in_step;
    float pixels_per_unit;
    sprite_blend blend;
    rgba tint;
    int layer;
    float spin;
    bool upright;
    const struct sprite_row *colour_blind;
} sprite_row;

typedef struct sound_row {
    hg_row row;
    const char *file;
    float volume, pitch, pitch_variation;
    int voices;
    bool jingle;
} sound_row;

typedef struct music_row {
    hg_row row;
    const char *file;
    float volume;
    bool loop;
} music_row;

typedef enum particle_facing {
    FACE_RANDOM,
    FACE_HEADING,
    FACE_UP
} particle_facing;

/* Here and in scenery, an hg_vec2 is a range to draw from: x is one end and y the other. */
typedef struct emitter_entry {
    const char *id;
    const sprite_row *sprite;
    const effect_row *effect;
    int count;
    float delay, duration;
    hg_vec2 life, speed, scale;
    float direction, spread, scatter, drag;
    float growth, fade;
    rgba tint;
    particle_facing facing;
    bool follow;
} emitter_entry;

struct effect_row {
    hg_row row;
    HG_LIST(emitter_entry) emitters;
    const sound_row *sound;
    float shake;
    rgba flash;
};

typedef struct scenery_entry {
    const char *id;
    HG_LIST(const sprite_row *) sprites;
    float speed, spacing;
    hg_vec2 x, scale;
    rgba tint;
    bool once;
    float y;
} scenery_entry;

typedef struct backdrop_row {
    hg_row row;
    const sprite_row *sky;
    float sky_speed;
    rgba tint, glow;
    float scroll_speed;
    HG_LIST(scenery_entry) scenery;
} backdrop_row;

typedef struct strings_row {
    hg_row row;
    const char *name;
    HG_LIST(const char *) locales;
    const char *thousands;
    HG_LIST(hg_text_entry) text;
} strings_row;

typedef struct font_row {
    hg_row row;
    HG_LIST(const char *) files;
} font_row;

typedef struct colour_fields {
    rgba background, panel, line, text, dim, accent, gold, good, danger;
} colour_fields;

typedef struct menu_fields {
    const sprite_row *logo, *icon, *wake_picture;
    const backdrop_row *backdrop;
    const music_row *music, *ending_music;
    const sound_row *move_sound, *accept_sound, *back_sound, *pause_sound;
} menu_fields;

typedef struct notice_fields {
    const effect_row *launch, *deflected, *chain_up, *extra_life, *stolen, *returned;
    const effect_row *boss_warning, *boss_phase, *boss_escape, *stage_clear, *game_over;
} notice_fields;

typedef struct score_effect_fields {
    const effect_row *kill, *secret, *formation, *phase, *bonus, *pickup, *graze;
} score_effect_fields;

typedef struct beam_pictures {
    const sprite_row *sprite, *flare;
} beam_pictures;

typedef struct hud_fields {
    const sprite_row *panel, *logo, *life_icon, *bomb_icon, *hitbox;
    beam_pictures enemy_beam, player_beam;
    const sound_row *low_hull_sound, *tally_sound, *countdown_sound;
    float low_hull;
    const struct hg_group_row *effect_group, *health_bar_group;
    notice_fields notices;
    score_effect_fields scores;
} hud_fields;

/* What the program needs by role. It uses the row whose id is INTERFACE_ID. */
typedef struct interface_row {
    hg_row row;
    const strings_row *language;
    const font_row *body_font, *heading_font, *mono_font;
    colour_fields colours;
    menu_fields menu;
    hud_fields hud;
} interface_row;

#define INTERFACE_ID "main"

extern const hg_table sprites_table, effects_table, backdrops_table, sounds_table, music_table,
    interface_table, strings_table, fonts_table;

/* NULL if the language lacks that key. */
const hg_text_entry *find_words(const strings_row *language, const char *key);

#endif
