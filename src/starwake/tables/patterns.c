#include "patterns.h"

static const char *const aims[] = {
    "player", "absolute", "relative", "sequence", "player_then_sequence", NULL};
static const char *const speed_origins[] = {"absolute", "relative", "sequence", NULL};

/* Unlike a FORMULA, this is worked out by formula_value. */
#define STEP_FORMULA(member) HG_FIELD(pattern_step, member, HG_FIELD_TEXT), .or_number = true

static const hg_field axis_fields[] = {
    {HG_FIELD(axis_formulas, x, HG_FIELD_TEXT), .or_number = true, .unit = "units/s",
     .help = "Formula: to the right. With none, this part goes on as it was."},
    {HG_FIELD(axis_formulas, y, HG_FIELD_TEXT), .or_number = true, .unit = "units/s",
     .help = "Formula: the same, downwards."},
    {0}};

const hg_field step_fields[] = {
    {HG_FIELD(pattern_step, fire, HG_FIELD_REFERENCE), SHOT_TARGETS,
     .help = "Action: fires a volley of these bullets or beams."},
    {HG_FIELD(pattern_step, launch, HG_FIELD_REFERENCE), .target = "enemies",
     .help = "Action: launches a volley of these enemies. A path that begins with `steer` keeps "
             "the direction and speed."},
    {HG_FIELD(pattern_step, call, HG_FIELD_REFERENCE), .target = "patterns",
     .help = "Action: runs another pattern, with `arguments`."},
    {HG_LIST_FIELD(pattern_step, steps, HG_FIELD_OBJECT), .fields = step_fields, .max_count = 1000,
     .help = "Action: runs these steps."},
    {HG_FIELD(pattern_step, steer, HG_FIELD_BOOL),
     .help =
         "Action, for a bullet's pattern: brings the bullet to `direction` and `final_speed` over "
         "`time`."},
    {STEP_FORMULA(turn_to), .unit = "degrees",
     .help = "Action: turns the shooter's heading to this formula, from `aim`, over `time`. A foe "
             "leaves its path. `speed_to` and `accelerate` may share the step."},
    {STEP_FORMULA(speed_to), .unit = "units/s",
     .help = "Action: brings the shooter's speed to this formula over `time`."},
    {HG_FIELD(pattern_step, accelerate, HG_FIELD_OBJECT), .fields = axis_fields,
     .help =
         "Action: brings the shooter's drift to this over `time`. The drift starts at 0, and is "
         "added to the motion of its heading and speed."},
    {HG_FIELD(pattern_step, vanish, HG_FIELD_BOOL),
     .help = "Action: takes the shooter off the field."},
    {HG_KEYED_FIELD(pattern_step, set, HG_FIELD_TEXT), .or_number = true, .keeps_digits = true,
     .dotted_keys = true, .max_count = MAX_ASSIGNMENTS,
     .help = "Action: works out all these formulas, then gives each to its variable. A key may "
             "start with `parent.` or `other.`."},
    {FORMULA(pattern_step, until), .help = "Action: waits while this formula is false."},
    {FORMULA(pattern_step, score),
     .help =
         "Action: pays this formula in points, times the difficulty's `score` but not the chain."},
    {HG_FIELD(pattern_step, give, HG_FIELD_REFERENCE), .target = "pickups",
     .help = "Action: the player collects this at once."},
    {HG_FIELD(pattern_step, drop, HG_FIELD_REFERENCE), .target = "pickups",
     .help = "Action: drops this here."},
    {FORMULA(pattern_step, hurt),
     .help = "Action: takes this formula from `self`'s hit points, whatever its armour. A negative "
             "number heals."},
    {HG_FIELD(pattern_step, path, HG_FIELD_REFERENCE), .target = "paths",
     .help = "Action: `self`, a foe, follows this from where it is."},
    {HG_FIELD(pattern_step, become, HG_FIELD_REFERENCE),
     .target = "enemies ground_targets islands bosses parts asteroids aircraft weapons modules "
               "thrusters bullets beams pickups",
     .help = "Action: `self` turns into this row of its own table, and its tracks stop."},
    {HG_FIELD(pattern_step, signal, HG_FIELD_ID),
     .help = "Action: raises the event `signal`, with this name."},
    {HG_FIELD(pattern_step, say, HG_FIELD_TEXT), .cosmetic = true,
     .help = "Action: shows a line for `time`: a key in the strings, or the words themselves."},
    {HG_FIELD(pattern_step, speaker, HG_FIELD_TEXT), .cosmetic = true,
     .help = "For `say`: who says it, as a key in the strings or the name itself."},
    {HG_FIELD(pattern_step, portrait, HG_FIELD_REFERENCE), .target = "sprites", .cosmetic = true,
     .help = "For `say`: the picture beside it."},
    {HG_FIELD(pattern_step, effect, HG_FIELD_REFERENCE), .target = "effects", .cosmetic = true,
     .help = "Action: shows this effect here, with its sound."},
    {HG_FIELD(pattern_step, clear, HG_FIELD_BOOL), .help = "Action: clears the enemy's bullets."},
    {FORMULA(pattern_step, scroll), .unit = "units/s",
     .help = "Action: brings the ground's speed to this formula over `time`."},
    {HG_FIELD(pattern_step, wave, HG_FIELD_OBJECT), .fields = wave_fields + 1,
     .help = "Action: sends this wave now."},
    {FORMULA(pattern_step, jump), .unit = "s",
     .help = "Action: sets `stage.time` to this formula. The waves go on from there."},
    {STEP_FORMULA(wait), .initial = "0", .unit = "s",
     .help = "Formula: the pause after the action, in each repeat."},
    {STEP_FORMULA(repeat), .initial = "1",
     .help = "Formula: how many times to act and wait. `i` counts them from 0."},
    {HG_FIELD(pattern_step, forever, HG_FIELD_BOOL), .help = "Repeats without end."},
    {HG_FIELD(pattern_step, parallel, HG_FIELD_BOOL),
     .help = "Runs as a track of its own, while the steps after it go on at once."},
    {STEP_FORMULA(when), .initial = "1",
     .help = "Formula: the step is skipped unless this is above 0."},
    {HG_FIELD(pattern_step, aim, HG_FIELD_KEYWORD), .keywords = aims,
     .help = "What `direction` is added to: the way to the `player`, up (`absolute`), the "
             "shooter's own heading (`relative`), or the track's last volley (`sequence`). With "
             "`player_then_sequence`, a track's first volley goes straight at the player."},
    {STEP_FORMULA(direction), .initial = "0", .unit = "degrees",
     .help = "Formula: clockwise, of the middle of the volley."},
    {STEP_FORMULA(speed), .initial = "150", .unit = "units/s",
     .help = "Formula, worked out for each bullet: its speed."},
    {HG_FIELD(pattern_step, speed_from, HG_FIELD_KEYWORD), .keywords = speed_origins,
     .help = "What `speed`, `speed_to` or `accelerate` is added to: nothing (`absolute`), the "
             "shooter's own (`relative`), or the speed of the track's last volley (`sequence`)."},
    {STEP_FORMULA(first_speed), .unit = "units/s",
     .help = "Formula, for a `sequence` of speeds: that of the track's first volley, which has "
             "none to follow. With none, it follows the shooter's."},
    {STEP_FORMULA(count), .initial = "1",
     .help = "Formula: bullets in the volley. `n` counts them from 0."},
    {STEP_FORMULA(spread), .initial = "360", .unit = "degrees",
     .help = "Formula: the angle between the outermost bullets of a fan; 360 makes a ring."},
    {STEP_FORMULA(distance), .initial = "0", .unit = "units",
     .help = "Formula, for each bullet: how far along its way it starts."},
    {HG_FIELD(pattern_step, offset, HG_FIELD_VEC2), .min = -MAX_UNITS, .max = MAX_UNITS,
     .unit = "units",
     .help = "Where the volley starts, from the shooter's muzzle, turning with the shooter."},
    {STEP_FORMULA(turn), .initial = "0", .unit = "degrees",
     .help = "Formula, for each bullet: how far it curves clockwise over `time`. For a beam, it is "
             "added to the `sweep`."},
    {STEP_FORMULA(final_speed), .unit = "units/s",
     .help = "Formula, for each bullet: the speed that it reaches over `time`."},
    {STEP_FORMULA(time), .initial = "1", .unit = "s",
     .help = "Formula: how long `turn`, `final_speed`, `steer`, `turn_to`, `speed_to`, "
             "`accelerate`, `scroll` or `say` takes."},
    {HG_FIELD(pattern_step, pattern, HG_FIELD_REFERENCE), .target = "patterns",
     .help = "What each fired bullet then runs, with `arguments`."},
    {HG_KEYED_FIELD(pattern_step, arguments, HG_FIELD_TEXT), .or_number = true,
     .max_count = MAX_PARAMETERS, .help = "Formulas for the parameters of `call` or `pattern`."},
    {0}};

static const hg_field pattern_fields[] = {
    {HG_FIELD(pattern_row, entity, HG_FIELD_EMBEDDED), .fields = script_row_fields,
     .initial = "{\"group\": \"patterns\"}"},
    {HG_KEYED_FIELD(pattern_row, parameters, HG_FIELD_FLOAT), .min = -1e6, .max = 1e6,
     .max_count = MAX_PARAMETERS,
     .help = "Names that its formulas may use, with their values where a caller gives none."},
    {HG_LIST_FIELD(pattern_row, steps, HG_FIELD_OBJECT), .fields = step_fields, .required = true,
     .min_count = 1, .max_count = 1000,
     .help = "Run in order. Each has at most one action, and may wait and repeat."},
    {HG_FIELD(pattern_row, forever, HG_FIELD_BOOL), .help = "Starts again after its last step."},
    {0}};

const hg_table patterns_table = {
    "patterns", sizeof(pattern_row), pattern_fields, .check = check_pattern,
    .help = "Bullet patterns. A formula is a number, or text such as \"90 + 13 * i\": see "
            "docs/logic.md."};
