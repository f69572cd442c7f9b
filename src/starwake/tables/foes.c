#include "foes.h"

static const hg_field asteroid_fields[] = {
    {HG_FIELD(asteroid_row, entity, HG_FIELD_EMBEDDED), .fields = entity_row_fields,
     .initial = "{\"group\": \"asteroids\", \"load_priority\": 80}"},
    {HG_FIELD(asteroid_row, body, HG_FIELD_EMBEDDED), .fields = body_field_list,
     .initial = "{\"radius\": 20}"},
    {HG_FIELD(asteroid_row, speed, HG_FIELD_FLOAT), .min = 1, .max = MAX_UNITS, .required = true,
     .unit = "units/s", .help = "How fast it falls."},
    {HG_FIELD(asteroid_row, spin, HG_FIELD_FLOAT), .max = 3600, .unit = "degrees/s",
     .help = "Each one turns at a random rate up to this, either way."},
    {HG_FIELD(asteroid_row, weight, HG_FIELD_INT), .max = 1000, .initial = "1",
     .help = "How often a spawner picks it, against the others; 0 for never."},
    {0}};

static void check_asteroid(const hg_check *check, const void *row)
{
    check_entity(check, row);
    check_immunity(check, &((const asteroid_row *)row)->body.immune_to);
}

const hg_table asteroids_table = {
    "asteroids",
    sizeof(asteroid_row),
    asteroid_fields,
    .root = true,
    .check = check_asteroid,
    .help = "Neutral rocks, which hurt everything, one another too. Each appears in Survival."};

static const hg_field part_fields[] = {
    {HG_FIELD(part_entry, part, HG_FIELD_REFERENCE), .target = PART_TABLES, .required = true,
     .help = "What is attached."},
    {HG_FIELD(part_entry, point, HG_FIELD_ID),
     .help = "The parent's point where it attaches; with none, the parent's centre."},
    {HG_FIELD(part_entry, at, HG_FIELD_VEC2), .min = -MAX_UNITS, .max = MAX_UNITS, .unit = "units",
     .help = "Its place from there."},
    {HG_FIELD(part_entry, rotation, HG_FIELD_FLOAT), .min = -360, .max = 360, .unit = "degrees",
     .help = "How it is turned on its joint at first."},
    {HG_FIELD(part_entry, spin, HG_FIELD_FLOAT), .min = -3600, .max = 3600, .unit = "degrees/s",
     .help = "A steady turn on its joint, besides the part's own `spin`."},
    {HG_FIELD(part_entry, swing, HG_FIELD_FLOAT), .min = -360, .max = 360, .unit = "degrees",
     .help = "How far it swings to each side."},
    {HG_FIELD(part_entry, swing_period, HG_FIELD_FLOAT), .min = 0.1, .max = 600, .initial = "4",
     .unit = "s", .help = "The time of one whole swing."},
    {HG_FIELD(part_entry, swing_phase, HG_FIELD_FLOAT), .max = 1,
     .help = "How much of a swing it starts ahead by."},
    {HG_FIELD(part_entry, mirror, HG_FIELD_BOOL),
     .help = "Swaps left and right in its patterns and those of its own parts."},
    {0}};

static const hg_field chain_field_list[] = {
    {HG_FIELD(chain_fields, link, HG_FIELD_REFERENCE), .target = PART_TABLES,
     .help = "What the chain is made of."},
    {HG_FIELD(chain_fields, tail, HG_FIELD_REFERENCE), .target = PART_TABLES,
     .help = "What ends it, after the links."},
    {HG_FIELD(chain_fields, count, HG_FIELD_INT), .min = 1, .max = 64, .initial = "8",
     .help = "How many links."},
    {HG_FIELD(chain_fields, spacing, HG_FIELD_FLOAT), .min = 1, .max = 400, .initial = "24",
     .unit = "units", .help = "The distance from each to the next."},
    {0}};

static const hg_field phase_fields[] = {
    {HG_FIELD(phase_entry, name, HG_FIELD_TEXT), .cosmetic = true,
     .help = "Shown by its clock: a key in the strings, or the words themselves."},
    {HG_FIELD(phase_entry, order, HG_FIELD_INT), .min = -1000, .max = 1000, .required = true,
     .help = "Phases come in this order."},
    {HG_FIELD(phase_entry, hp, HG_FIELD_INT), .min = 1, .max = MAX_STRENGTH, .required = true,
     .help = "The damage that ends the phase."},
    {HG_FIELD(phase_entry, time_limit, HG_FIELD_FLOAT), .max = MAX_SECONDS, .unit = "s",
     .help = "Its clock, which starts after the `pause`. When that runs out the phase ends, "
             "without its score; 0 for never."},
    {HG_FIELD(phase_entry, pause, HG_FIELD_FLOAT), .max = 60, .initial = "1.5", .unit = "s",
     .help = "At first it and its parts are unhurt and hold their fire for this long."},
    {HG_FIELD(phase_entry, score, HG_FIELD_INT), .max = MAX_POINTS,
     .help = "Points for ending the phase."},
    {HG_FIELD(phase_entry, bonus, HG_FIELD_INT), .max = MAX_POINTS,
     .help = "Points for each player who sees it beaten in time with no wound and no bomb. The "
             "chain does not multiply them."},
    {HG_FIELD(phase_entry, path, HG_FIELD_REFERENCE), .target = "paths",
     .help = "How it moves; with none, as before."},
    {HG_FIELD(phase_entry, pattern, HG_FIELD_REFERENCE), .target = "patterns",
     .help = "What its body fires."},
    {HG_KEYED_FIELD(phase_entry, guns, HG_FIELD_REFERENCE), .target = "patterns", .max_count = 64,
     .help = "From the id of a row among its parts, at any depth, to what those parts fire in "
             "place of their own pattern."},
    {HG_KEYED_FIELD(phase_entry, parts, HG_FIELD_OBJECT), .fields = part_fields, .max_count = 64,
     .help = "Parts that attach as the phase begins."},
    {HG_FIELD(phase_entry, guarded, HG_FIELD_BOOL),
     .help = "Its body is unhurt while any part that can be destroyed is left."},
    {HG_LIST_FIELD(phase_entry, drops, HG_FIELD_REFERENCE), .target = "pickups", .max_count = 64,
     .help = "Dropped when the phase ends."},
    {HG_FIELD(phase_entry, effect, HG_FIELD_REFERENCE), .target = "effects", .cosmetic = true,
     .help = "Shown when the phase ends."},
    {HG_FIELD(phase_entry, backdrop, HG_FIELD_REFERENCE), .target = "backdrops", .cosmetic = true,
     .help = "The stage fades to this as the phase begins; with none, it stays as it is."},
    {REACTIONS_FIELD(phase_entry)},
    {0}};

static const char *const timeouts[] = {"explode", "escape", "stay", NULL};
static const char *const facings[] = {"fixed", "path", "player", NULL};

static const hg_field foe_fields[] = {
    {HG_FIELD(foe_row, entity, HG_FIELD_EMBEDDED), .fields = entity_row_fields,
     .initial = "{\"load_priority\": 80}"},
    {HG_FIELD(foe_row, body, HG_FIELD_EMBEDDED), .fields = body_field_list,
     .initial = "{\"attack\": 300}"},
    {HG_FIELD(foe_row, name, HG_FIELD_TEXT), .cosmetic = true,
     .help = "A boss's name: a key in the strings, or the words themselves."},
    {HG_FIELD(foe_row, title, HG_FIELD_TEXT), .cosmetic = true,
     .help = "A line for a boss's name card, which is shown during its first `pause`: a key in the "
             "strings, or the words themselves. With none, there is no card."},
    {HG_FIELD(foe_row, solid, HG_FIELD_BOOL), .initial = "true",
     .help = "Whether it meets other bodies. The player flies over what is not solid."},
    {HG_FIELD(foe_row, armored, HG_FIELD_BOOL), .help = "It stops bullets, and is never hurt."},
    {HG_FIELD(foe_row, secret, HG_FIELD_BOOL),
     .help = "A hidden bonus: counted in the tally, and ignored by homing shots and bombs."},
    {HG_FIELD(foe_row, margin, HG_FIELD_FLOAT), .max = 2000, .initial = "80", .unit = "units",
     .help = "Once it has come this near the field, it is hidden when it is farther again."},
    {HG_FIELD(foe_row, path, HG_FIELD_REFERENCE), .target = "paths",
     .help = "How it moves, unless its wave says. With none it goes as it was launched, or with "
             "the ground."},
    {HG_FIELD(foe_row, facing, HG_FIELD_KEYWORD), .keywords = facings,
     .help = "It stays `fixed` as drawn, or turns along its `path`, or towards the `player`."},
    {HG_FIELD(foe_row, turn_rate, HG_FIELD_FLOAT), .max = 36000, .initial = "360",
     .unit = "degrees/s", .help = "How fast it turns to face."},
    {HG_FIELD(foe_row, spin, HG_FIELD_FLOAT), .min = -3600, .max = 3600, .unit = "degrees/s",
     .help = "A steady clockwise turn, if its facing is fixed."},
    {HG_FIELD(foe_row, pattern, HG_FIELD_REFERENCE), .target = "patterns",
     .help = "What it fires, starting when it comes onto the field."},
    {HG_FIELD(foe_row, death_pattern, HG_FIELD_REFERENCE), .target = "patterns",
     .help = "Fired where it is destroyed."},
    {HG_FIELD(foe_row, muzzle, HG_FIELD_VEC2), .min = -MAX_UNITS, .max = MAX_UNITS, .unit = "units",
     .help = "Where its pattern fires from."},
    {HG_KEYED_FIELD(foe_row, parts, HG_FIELD_OBJECT), .fields = part_fields, .max_count = 64,
     .help = "Its children, by name. They are destroyed with it."},
    {HG_FIELD(foe_row, chain, HG_FIELD_OBJECT), .fields = chain_field_list,
     .help = "A jointed body that trails behind it, each link the child of the one before."},
    {HG_KEYED_FIELD(foe_row, phases, HG_FIELD_OBJECT), .fields = phase_fields, .order_by = "order",
     .max_count = 32,
     .help = "A boss's phases, which take the place of `max_hp` and `pattern`. Each end clears the "
             "enemy's bullets."},
    {HG_FIELD(foe_row, timeout, HG_FIELD_KEYWORD), .keywords = timeouts,
     .help = "When its last phase's clock runs out it may `explode`; or `escape`, and the stage "
             "pays no `clear_bonus`; or `stay` until it is killed, while nothing else scores. With "
             "those two, no phase that runs out drops anything."},
    {HG_FIELD(foe_row, death_time, HG_FIELD_FLOAT), .max = 60, .unit = "s",
     .help = "When its last phase is beaten it stops, harmless, for this long before it explodes. "
             "That phase's `phase_beaten` reactions can fill the time."},
    {HG_FIELD(foe_row, dying_effect, HG_FIELD_REFERENCE), .target = "effects", .cosmetic = true,
     .help = "Shown all over it during its `death_time`, faster and faster."},
    {HG_LIST_FIELD(foe_row, drops, HG_FIELD_REFERENCE), .target = "pickups", .max_count = 64,
     .help = "Dropped when it is destroyed."},
    {HG_FIELD(foe_row, drop_scatter, HG_FIELD_FLOAT), .max = 400, .initial = "32", .unit = "units",
     .help = "Several drops form a ring of this radius."},
    {HG_FIELD(foe_row, wreck, HG_FIELD_REFERENCE), .target = PART_TABLES,
     .help = "What is left in its place."},
    {HG_FIELD(foe_row, steals, HG_FIELD_FLOAT), .max = 1000, .unit = "units",
     .help =
         "It hunts a stealable module, takes it from this near, and gives it back when destroyed."},
    {HG_FIELD(foe_row, escape_path, HG_FIELD_REFERENCE), .target = "paths",
     .help = "How it moves once it has stolen, or in the 3 seconds of its escape. With none, it "
             "escapes straight up."},
    {0}};

/* A whole foe_row as the embedded struct, which is how each table gives its own defaults. */
#define FOE_FIELDS(defaults)                                                                       \
    ((const hg_field[]){{.name = "foe",                                                            \
                         .size = sizeof(foe_row),                                                  \
                         .type = HG_FIELD_EMBEDDED,                                                \
                         .fields = foe_fields,                                                     \
                         .initial = (defaults)},                                                   \
                        {0}})

const hg_table enemies_table = {
    "enemies", sizeof(foe_row), FOE_FIELDS("{\"group\": \"enemies\", \"radius\": 18}"),
    .check = check_foe, .help = "Air enemies. Draw them, and all foes, pointing down."};

const hg_table ground_targets_table = {
    "ground_targets", sizeof(foe_row),
    FOE_FIELDS("{\"group\": \"ground\", \"radius\": 18, \"solid\": false}"), .check = check_foe,
    .help = "Foes that the player flies over, alone or as the parts of an island."};

const hg_table islands_table = {
    "islands", sizeof(foe_row),
    FOE_FIELDS("{\"group\": \"ground\", \"solid\": false, \"margin\": 200}"), .check = check_foe,
    .help = "Floating ground that carries targets as its parts."};

const hg_table bosses_table = {
    "bosses", sizeof(foe_row),
    FOE_FIELDS("{\"group\": \"bosses\", \"radius\": 50, \"margin\": 2000, \"health_bar\": false}"),
    .check = check_foe, .help = "Foes with phases and a tree of parts."};

const hg_table parts_table = {
    "parts", sizeof(foe_row), FOE_FIELDS("{\"group\": \"enemy_parts\"}"), .check = check_foe,
    .help = "Wings, arms, guns, links and wrecks: foes that only appear attached to others."};
