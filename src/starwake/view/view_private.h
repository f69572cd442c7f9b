/* The view's state, shared by its files. Each part names the file that looks after it. */
#ifndef STARWAKE_VIEW_VIEW_PRIVATE_H
#define STARWAKE_VIEW_VIEW_PRIVATE_H

#include "view.h"

#include "starwake/rules/cues.h"
#include "starwake/view/field/draw_list.h"
#include "starwake/view/field/wounds.h"
#include "starwake/view/media/prefetch.h"

#include <hangar/component.h>
#include <hangar/random.h>

#define TICK_SECONDS (1.0f / TICKS_A_SECOND)

/* One kind of entity in the view's world. */
typedef struct cosmetic_kind {
    hg_type type;
    hg_component component;
    size_t live;
} cosmetic_kind;

/* A gauge whose losses linger for a moment, so that the eye can size them. */
typedef struct gauge {
    float share, trail;
} gauge;

struct view {
    media *all;
    view_desc desc;
    uint64_t ticks;        /* from 1, so that 0 can mean never */
    const hg_world *field; /* the rules' world; NULL between worlds */

    hg_world *world;
    hg_random random;
    cosmetic_kind particles, health_bars, popups;

    prefetch loading;   /* prefetch.c */
    draw_list sprites;  /* field.c */
    wound_notes wounds; /* wounds.c */

    /* effects.c */
    effect_cue last_effect;
    float shake;
    hg_vec2 shake_offset;
    rgba flash;
    float flash_left; /* from 1 to 0 */

    /* soundtrack.c */
    uint64_t *sound_ticks; /* by hg_row.number: when each sound last played */
    uint32_t low_hull_ticks;
    bool is_muted;

    /* view.c */
    bool is_hud_compact;
    float shift;
    double scroll;
    float scroll_speed;

    /* hud.c */
    gauge hull, boss;
    int64_t best_score;
    int warnings_seen;
    uint32_t warning_left;
};

/* What one picture of the run is made from. */
typedef struct frame {
    view *look;
    media *all;
    const palette *colours;
    const run_status *status;
    const hg_world *field;
    hg_canvas *canvas;
    float fraction;
} frame;

static inline float clamp(float value, float least, float most)
{
    return fminf(fmaxf(value, least), most);
}

/* From 0 at `start` to 1 at `end`. */
static inline float ramp(float value, float start, float end)
{
    return end > start ? clamp((value - start) / (end - start), 0, 1) : (float)(value >= end);
}

/* From 0 to 1, fastest at first. */
static inline float ease_out(float share)
{
    float left = 1 - share;
    return 1 - left * left * left;
}

/* The age at this frame's moment of something that is `ticks` old at the latest tick. */
static inline float frame_age(const frame *now, uint64_t ticks)
{
    return fmaxf((float)ticks - 1 + now->fraction, 0) * TICK_SECONDS;
}

/* Swings smoothly between 0 and 1, less far for a player who has turned flashes down. */
static inline float frame_pulse(const frame *now, float per_second)
{
    float turns = frame_age(now, now->look->ticks) * per_second;
    return 0.5f +
           0.5f * media_comfort(now->all).flash * hg_heading(360 * (turns - floorf(turns))).x;
}

static inline float share_of(int part, int whole)
{
    return whole > 0 ? clamp((float)part / (float)whole, 0, 1) : 0;
}

#endif
