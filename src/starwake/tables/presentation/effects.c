/* The rows that arrange sprites: effects and backdrops. */
#include "presentation.h"

#define MAX_PARTICLE_SPEED 5000

static const char *const facings[] = {"random", "heading", "up", NULL};

static const hg_field emitter_fields[] = {
    {HG_FIELD(emitter_entry, sprite, HG_FIELD_REFERENCE), .target = "sprites",
     .help = "What each particle looks like."},
    {HG_FIELD(emitter_entry, effect, HG_FIELD_REFERENCE), .target = "effects",
     .help = "Set off where each particle starts. Effects nest two deep, and no further."},
    {HG_FIELD(emitter_entry, count, HG_FIELD_INT), .min = 1, .max = 200, .initial = "1",
     .help = "How many particles."},
    {HG_FIELD(emitter_entry, delay, HG_FIELD_FLOAT), .max = 10, .unit = "s",
     .help = "When the first starts."},
    {HG_FIELD(emitter_entry, duration, HG_FIELD_FLOAT), .max = 10, .unit = "s",
     .help = "The rest start evenly over this time."},
    {HG_FIELD(emitter_entry, life, HG_FIELD_VEC2), .max = 10, .unit = "s",
     .help = "How long each lasts, as [least, most]; 0 for one playing of the sprite's frames."},
    {HG_FIELD(emitter_entry, speed, HG_FIELD_VEC2), .max = MAX_PARTICLE_SPEED, .unit = "units/s",
     .help = "How fast each starts, as [least, most]."},
    {HG_FIELD(emitter_entry, scale, HG_FIELD_VEC2), .min = 0.01, .max = 20, .initial = "[1, 1]",
     .help = "How large each starts, as [least, most]."},
    {HG_FIELD(emitter_entry, direction, HG_FIELD_FLOAT), .min = -360, .max = 360, .unit = "degrees",
     .help = "Their heading, from that of the shot, or else from straight up."},
    {HG_FIELD(emitter_entry, spread, HG_FIELD_FLOAT), .max = 360, .initial = "360",
     .unit = "degrees", .help = "The width of the fan that their headings fall in."},
    {HG_FIELD(emitter_entry, scatter, HG_FIELD_FLOAT), .max = 1000, .unit = "units",
     .help = "Each starts up to this far along its heading."},
    {HG_FIELD(emitter_entry, drag, HG_FIELD_FLOAT), .max = 30, .initial = "3", .unit = "1/s",
     .help = "How quickly they slow."},
    {HG_FIELD(emitter_entry, growth, HG_FIELD_FLOAT), .max = 100, .initial = "1",
     .help = "Each ends this many times its first size, changing fastest at first."},
    {HG_FIELD(emitter_entry, fade, HG_FIELD_FLOAT), .max = 1, .initial = "0.5",
     .help = "The share of its life, at the end, over which each fades."},
    {HG_FIELD(emitter_entry, tint, HG_FIELD_COLOUR), .initial = "\"#ffffff\"",
     .help = "Multiplies their colours and opacity."},
    {HG_FIELD(emitter_entry, facing, HG_FIELD_KEYWORD), .keywords = facings,
     .help = "Which way each picture is turned."},
    {HG_FIELD(emitter_entry, follow, HG_FIELD_BOOL),
     .help = "They move with the entity that caused the effect, as a muzzle's flash must."},
    {0}};

static const hg_field effect_fields[] = {
    {HG_KEYED_FIELD(effect_row, emitters, HG_FIELD_OBJECT), .fields = emitter_fields,
     .max_count = 16, .help = "Its layers. Within a sprite layer, later ids cover earlier."},
    {HG_FIELD(effect_row, sound, HG_FIELD_REFERENCE), .target = "sounds",
     .help = "Played from where it happens."},
    {HG_FIELD(effect_row, shake, HG_FIELD_FLOAT), .max = 20, .unit = "units",
     .help = "How far the field shakes at first."},
    {HG_FIELD(effect_row, flash, HG_FIELD_COLOUR), .initial = "\"#00000000\"",
     .help = "Washes over the field for a moment, under the enemy's bullets. Keep it faint."},
    {0}};

static void check_effect(const hg_check *check, const void *row)
{
    const effect_row *effect = row;
    for (size_t i = 0; i < effect->emitters.count; i++) {
        const emitter_entry *emitter = &effect->emitters.items[i];
        if (!emitter->sprite && !emitter->effect) {
            hg_check_error(check, HG_AT(*emitter), "needs a \"sprite\" or an \"effect\"");
        }
    }
}

const hg_table effects_table = {
    "effects",        sizeof(effect_row),    effect_fields,
    .cosmetic = true, .check = check_effect, .help = "Particles, with a sound, shake and flash."};

static const hg_field scenery_fields[] = {
    {HG_LIST_FIELD(scenery_entry, sprites, HG_FIELD_REFERENCE), .target = "sprites",
     .required = true, .min_count = 1, .max_count = 32, .help = "What goes by, in turn."},
    {HG_FIELD(scenery_entry, speed, HG_FIELD_FLOAT), .min = 0.01, .max = 50, .initial = "0.5",
     .help = "As a share of the ground's speed. Faster scenery is nearer, and covers slower."},
    {HG_FIELD(scenery_entry, spacing, HG_FIELD_FLOAT), .min = 10, .max = 100000, .initial = "600",
     .unit = "units", .help = "The average distance from each piece to the next."},
    {HG_FIELD(scenery_entry, x, HG_FIELD_VEC2), .min = -600, .max = 1200, .initial = "[0, 600]",
     .unit = "units", .help = "Where across the field their centres lie, as [least, most]."},
    {HG_FIELD(scenery_entry, scale, HG_FIELD_VEC2), .min = 0.05, .max = 4, .initial = "[1, 1]",
     .help = "How large each is, as [least, most]."},
    {HG_FIELD(scenery_entry, tint, HG_FIELD_COLOUR), .initial = "\"#ffffff\"",
     .help = "Multiplies their colours and opacity. Keep scenery dimmer than what can be hit."},
    {HG_FIELD(scenery_entry, once, HG_FIELD_BOOL),
     .help = "Makes it a landmark: each of its sprites goes by once, exactly `spacing` apart."},
    {HG_FIELD(scenery_entry, y, HG_FIELD_FLOAT), .min = -100000, .max = 2000, .initial = "-600",
     .unit = "units",
     .help = "With `once`: where the first one's centre is as the backdrop begins to show. The "
             "field's top is 0."},
    {0}};

static const hg_field backdrop_fields[] = {
    {HG_FIELD(backdrop_row, sky, HG_FIELD_REFERENCE), .target = "sprites",
     .help = "Stretched to the field's width, and repeated down it."},
    {HG_FIELD(backdrop_row, sky_speed, HG_FIELD_FLOAT), .max = 50, .initial = "0.25",
     .help = "As a share of the ground's speed."},
    {HG_FIELD(backdrop_row, tint, HG_FIELD_COLOUR), .initial = "\"#ffffff\"",
     .help = "Multiplies the sky's colours."},
    {HG_FIELD(backdrop_row, glow, HG_FIELD_COLOUR), .initial = "\"#35a0ff\"",
     .help = "The light that it casts on the panels beside the field."},
    {HG_FIELD(backdrop_row, scroll_speed, HG_FIELD_FLOAT), .max = 2000, .initial = "60",
     .unit = "units/s", .help = "The ground's speed where no stage gives one."},
    {HG_KEYED_FIELD(backdrop_row, scenery, HG_FIELD_OBJECT), .fields = scenery_fields,
     .order_by = "speed", .max_count = 16, .help = "Layers of things that drift past."},
    {0}};

const hg_table backdrops_table = {"backdrops", sizeof(backdrop_row), backdrop_fields,
                                  .cosmetic = true, .help = "Skies and their scenery."};
