#include "beams.h"

#include "reactions.h"

static const hg_field beam_fields[] = {
    {HG_FIELD(beam_row, entity, HG_FIELD_EMBEDDED), .fields = entity_row_fields,
     .initial = "{\"group\": \"bullets\", \"load_priority\": 80}"},
    {HG_FIELD(beam_row, length, HG_FIELD_FLOAT), .min = 1, .max = 2000, .initial = "1100",
     .unit = "units",
     .help = "How far it reaches; the default crosses the field from anywhere on it."},
    {HG_FIELD(beam_row, width, HG_FIELD_FLOAT), .min = 1, .max = 400, .initial = "20",
     .unit = "units",
     .help = "Of what hurts. Its picture is twice as wide, to leave room for a glow."},
    {HG_FIELD(beam_row, attack, HG_FIELD_INT), .max = MAX_STRENGTH, .initial = "400",
     .help = "Its attack when a pattern fires it. A weapon gives its own."},
    {HG_FIELD(beam_row, interval, HG_FIELD_FLOAT), .min = 0.01, .max = 600, .initial = "0.2",
     .unit = "s", .help = "What it touches is hurt, or grazes it, at once and then this often."},
    {HG_FIELD(beam_row, warning_time, HG_FIELD_FLOAT), .max = 60, .unit = "s",
     .help = "For this long it is first a thin line, still and harmless."},
    {HG_FIELD(beam_row, lifetime, HG_FIELD_FLOAT), .min = 0.02, .max = 600, .initial = "1",
     .unit = "s",
     .help = "How long it then burns. A weapon that fires again within it keeps the same beam "
             "burning."},
    {HG_FIELD(beam_row, fade_time, HG_FIELD_FLOAT), .max = 10, .initial = "0.15", .unit = "s",
     .help = "How long it then takes to die away, harmless."},
    {HG_FIELD(beam_row, sweep, HG_FIELD_FLOAT), .min = -3600, .max = 3600, .unit = "degrees",
     .help = "How far it turns clockwise over its lifetime, besides turning with its shooter."},
    {HG_FIELD(beam_row, pierces, HG_FIELD_BOOL), .initial = "true",
     .help = "False if it ends at the first thing that it can hit."},
    {HG_FIELD(beam_row, flare, HG_FIELD_REFERENCE), .target = "sprites", .cosmetic = true,
     .help = "Drawn where it starts, and where something stops it."},
    {HG_FIELD(beam_row, warning_effect, HG_FIELD_REFERENCE), .target = "effects", .cosmetic = true,
     .help = "Shown at the muzzle as its warning begins."},
    {HG_FIELD(beam_row, fire_effect, HG_FIELD_REFERENCE), .target = "effects", .cosmetic = true,
     .help = "Shown at the muzzle as it starts to burn."},
    {HG_FIELD(beam_row, hit_effect, HG_FIELD_REFERENCE), .target = "effects", .cosmetic = true,
     .help = "Shown where it hits."},
    {0}};

const hg_table beams_table = {
    "beams", sizeof(beam_row), beam_fields, .check = check_entity,
    .help = "Rays, which stay attached to their shooter. Draw one pointing up; it is stretched to "
            "fit. With no `sprite` it has the interface's pictures, for the enemy or the player."};
