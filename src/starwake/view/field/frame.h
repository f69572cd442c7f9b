/* What one picture of a run is made from, and the sums that all who draw it need. */
#ifndef STARWAKE_VIEW_FIELD_FRAME_H
#define STARWAKE_VIEW_FIELD_FRAME_H

#include "draw_list.h"
#include "rects.h"
#include "wounds.h"

#include "starwake/rules/run/run.h"
#include "starwake/rules/scene/units.h"
#include "starwake/view/media/media.h"

#define FIELD_AREA ((hg_rect){0, 0, FIELD_WIDTH, FIELD_HEIGHT})

typedef struct frame {
    media *media;
    const palette *colours;
    const run_status *status;
    const player *player;  /* whom the HUD is about */
    const hg_world *field; /* the rules' world */
    const wound_notes *wounds;
    hg_canvas *canvas;
    draw_list *sprites; /* where they wait to be drawn in order */
    uint64_t ticks;     /* of the view */
    float fraction;     /* of the way from the tick before the latest to the latest */
    bool is_touch;      /* so likely a phone, where small words must be larger */
} frame;

/* The same picture, about that player. The accent of `colours`, which must outlive it, is theirs.
 */
static inline frame frame_for_player(const frame *now, size_t index, palette *colours)
{
    frame own = *now;
    *colours = *now->colours;
    colours->accent = colour_of_player(now->colours, index);
    own.colours = colours;
    own.player = &now->status->players[index];
    return own;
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
    float turns = frame_age(now, now->ticks) * per_second;
    return 0.5f +
           0.5f * media_comfort(now->media).flash * hg_heading(360 * (turns - floorf(turns))).x;
}

static inline float share_of(int part, int whole)
{
    return whole > 0 ? clamp((float)part / (float)whole, 0, 1) : 0;
}

#endif
