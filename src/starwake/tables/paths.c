#include "paths.h"

static const char *const moves[] = {"fly", "aim", "steer", "to", "by", "hold", NULL};
static const char *const eases[] = {"none", "in", "out", "both", NULL};

static const hg_field path_step_fields[] = {
    {HG_FIELD(path_step, move, HG_FIELD_KEYWORD), .keywords = moves,
     .help = "`fly` in a direction, `aim` at the player, `steer` on as it was going, glide `to` a "
             "place or `by` an offset, or `hold` still."},
    {HG_FIELD(path_step, time, HG_FIELD_FLOAT), .max = MAX_SECONDS, .unit = "s",
     .help = "How long the step lasts; 0, in the last step, for ever."},
    {HG_FIELD(path_step, direction, HG_FIELD_FLOAT), .min = -360, .max = 360, .initial = "180",
     .unit = "degrees", .help = "For `fly`: 0 is up, 90 right, 180 down."},
    {HG_FIELD(path_step, speed, HG_FIELD_FLOAT), .max = MAX_UNITS, .unit = "units/s",
     .help = "For `fly`, `aim` and `steer`; 0 keeps the speed that it had."},
    {HG_FIELD(path_step, accelerate, HG_FIELD_FLOAT), .min = -MAX_UNITS, .max = MAX_UNITS,
     .unit = "units/s/s", .help = "For the same three: speed gained each second."},
    {HG_FIELD(path_step, turn, HG_FIELD_FLOAT), .min = -3600, .max = 3600, .unit = "degrees/s",
     .help = "For the same three: a steady clockwise turn."},
    {HG_FIELD(path_step, home, HG_FIELD_FLOAT), .max = 3600, .unit = "degrees/s",
     .help = "For the same three: how fast it turns towards the player."},
    {HG_FIELD(path_step, weave, HG_FIELD_FLOAT), .min = -1000, .max = 1000, .unit = "units",
     .help = "For the same three: how far it sways to each side."},
    {HG_FIELD(path_step, weave_period, HG_FIELD_FLOAT), .min = 0.1, .max = 600, .initial = "2",
     .unit = "s", .help = "The time of one whole sway."},
    {HG_FIELD(path_step, point, HG_FIELD_VEC2), .min = -MAX_UNITS, .max = MAX_UNITS,
     .unit = "units", .help = "For `to`, a place on the field; for `by`, an offset."},
    {HG_FIELD(path_step, bend, HG_FIELD_FLOAT), .min = -MAX_UNITS, .max = MAX_UNITS,
     .unit = "units",
     .help =
         "For `to` and `by`: how far the middle of the way curves out, to the traveller's right."},
    {HG_FIELD(path_step, ease, HG_FIELD_KEYWORD), .keywords = eases,
     .help = "For `to` and `by`: start slowly (`in`), end slowly (`out`), or `both`."},
    {0}};

static const hg_field path_fields[] = {
    {HG_LIST_FIELD(path_row, steps, HG_FIELD_OBJECT), .fields = path_step_fields, .required = true,
     .min_count = 1, .max_count = 1000,
     .help = "Taken in order. After the last it keeps going as it was, unless it loops."},
    {HG_FIELD(path_row, loop, HG_FIELD_INT), .max = 1000,
     .help = "How many of the last steps repeat for ever."},
    {0}};

static void check_path(const hg_check *check, const void *row)
{
    const path_row *path = row;
    if ((size_t)path->loop > path->steps.count) {
        hg_check_error(check, HG_AT(path->loop),
                       "expected at most %zu, the number of steps, found %d", path->steps.count,
                       path->loop);
    }
    for (size_t i = 0; i < path->steps.count; i++) {
        const path_step *step = &path->steps.items[i];
        if (step->time == 0 && (step->move == MOVE_TO || step->move == MOVE_BY)) {
            hg_check_error(check, HG_AT(*step), "a glide needs a \"time\" above 0");
        } else if (step->time == 0 && (i + 1 < path->steps.count || path->loop != 0)) {
            hg_check_error(check, HG_AT(*step),
                           "with no \"time\" this step never ends, so the next would never begin");
        }
    }
}

const hg_table paths_table = {
    "paths", sizeof(path_row), path_fields, .check = check_path,
    .help = "How enemies move, from wherever they start. A mirrored enemy swaps left and right."};
