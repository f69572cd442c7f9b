/* A small shooter. Everything in it is a row of data/types, and these are its rules. */
#include <hangar/sdl/game.h>

enum { /* the collision layers, in the order of their names in `setup` */
    SHIP,
    BOLT,
    ENEMY,
    LOOSE /* touches only the ship: a pickup, or an enemy's shot */
};

typedef struct spawner { /* a gun, or the source of a wave */
    const hg_row *type;
    float every, wait, spread, haste;
    bool manual;
} spawner;

typedef struct body { /* whatever can be hit */
    int health, damage, score;
    const hg_row *wreck, *gift;
} body;

static const hg_field spawner_fields[] = {
    {HG_MEMBER(spawner, type), .target = "types", .required = true},
    {HG_MEMBER(spawner, every), .max = 3600, .help = "Seconds from one to the next."},
    {HG_MEMBER(spawner, wait), .help = "Seconds until the next."},
    {HG_MEMBER(spawner, spread), .help = "How far to either side one may appear."},
    {HG_MEMBER(spawner, haste), .max = 1, .help = "The share of `every` that each takes off."},
    {HG_MEMBER(spawner, manual), .help = "Works only while the player fires."},
    {0}};

static const hg_field body_fields[] = {
    {HG_MEMBER(body, health), .min = 1, .max = 9999, .initial = "1"},
    {HG_MEMBER(body, damage), .max = 9999, .initial = "1", .help = "Done to what it touches."},
    {HG_MEMBER(body, score), .max = 9999, .help = "For destroying or collecting it."},
    {HG_MEMBER(body, wreck), .target = "types", .required = true, .help = "Shown where it ends."},
    {HG_MEMBER(body, gift), .target = "types", .help = "Attached to what it touches."},
    {0}};

static hg_component body_kind;
static hg_entity ship;
static hg_random dice;
static int score, ticks_since_death;

static void spawn(hg_world *world, hg_entity self, void *component, void *user)
{
    const hg_game *game = user;
    spawner *own = component;
    own->wait -= hg_world_tick_seconds(world);
    if (own->wait <= 0 && (!own->manual || game->input.actions[HG_GAME_FIRE].held)) {
        own->every *= 1 - own->haste;
        own->wait = own->every;
        hg_vec2 at = hg_world_transform(world, self).position;
        at.x += hg_random_between(&dice, -own->spread, own->spread);
        hg_prefab_show(world, own->type->id, at);
    }
}

static void hurt(hg_world *world, hg_entity self, hg_entity other)
{
    body *own = hg_get(world, self, body_kind);
    const body *theirs = hg_get(world, other, body_kind); /* still there if it was just hidden */
    if (theirs->gift) {
        hg_show(world, hg_prefab_type(world, theirs->gift), &(hg_show_desc){.parent = self});
    }
    hg_sprites_flash(world, self);
    own->health -= theirs->damage;
    if (own->health <= 0) {
        score += own->score;
        hg_prefab_show(world, own->wreck->id, hg_world_transform(world, self).position);
        hg_hide(world, self);
    }
}

static void touch(hg_world *world, const hg_contact *contact, void *user)
{
    (void)user;
    if (hg_has(world, contact->striker, body_kind) && hg_has(world, contact->target, body_kind)) {
        hurt(world, contact->striker, contact->target);
        hurt(world, contact->target, contact->striker);
    }
}

static void setup(hg_game *game)
{
    hg_component_desc spawners = {HG_COMPONENT(spawner), .on_update = spawn, .user = game,
                                  .fields = spawner_fields};
    hg_component_desc bodies = {HG_COMPONENT(body), .fields = body_fields};
    hg_collision_desc collision = {.layers = {"ship", "bolt", "enemy", "loose"}};
    hg_component_register(game->world, &spawners);
    body_kind = hg_component_register(game->world, &bodies);
    hg_collision_add(game->world, &collision);
    hg_collision_watch(game->world, BOLT, ENEMY, touch, NULL);
    hg_collision_watch(game->world, ENEMY, SHIP, touch, NULL);
    hg_collision_watch(game->world, LOOSE, SHIP, touch, NULL);
}

static void start(hg_game *game)
{
    hg_hide_all(game->world, 0);
    hg_prefab_show(game->world, "level", (hg_vec2){400, 300});
    ship = hg_prefab_show(game->world, "ship", (hg_vec2){400, 520});
    score = ticks_since_death = 0;
}

static void tick(hg_game *game)
{
    hg_vec2 *at = hg_get(game->world, ship, HG_POSITION);
    if (at) {
        at->x = fmaxf(30, fminf(at->x + 6 * game->input.direction.x, game->field.width - 30));
        at->y = fmaxf(60, fminf(at->y + 6 * game->input.direction.y, game->field.height - 45));
    } else if (++ticks_since_death > 60 && game->input.actions[HG_GAME_FIRE].pressed) {
        start(game);
    }
}

static void pilot(hg_game *game) /* plays in place of a person, under --ticks */
{
    game->input.direction.x = hg_heading((float)hg_world_tick(game->world) * 1.2f + 90).x;
    game->input.actions[HG_GAME_FIRE] = (hg_button){.held = true, .pressed = true};
}

static void draw_over(hg_game *game)
{
    const body *hull = hg_get(game->world, ship, body_kind);
    hg_text_style right = {.align = HG_ALIGN_RIGHT};
    hg_text_style title = {.size = 56, .align = HG_ALIGN_CENTRE};
    hg_text_style hint = {.align = HG_ALIGN_CENTRE, .colour = hg_rgb(0x9fdcff)};
    hg_game_draw_text(game, NULL, (hg_vec2){20, 14}, "Score %d", score);
    hg_game_draw_text(game, &right, (hg_vec2){780, 14}, "Hull %d", hull ? hull->health : 0);
    if (!hull) {
        hg_game_draw_text(game, &title, (hg_vec2){400, 220}, "Game over");
        hg_game_draw_text(game, &hint, (hg_vec2){400, 300}, "Space or a tap plays again");
    } else if (score == 0) {
        hg_game_draw_text(game, &hint, (hg_vec2){400, 300}, "Use the arrows and Space, or drag");
    }
}

int main(int argc, char **argv)
{
    hg_game_desc desc = {.folder = GAME_FOLDER, /* the build sets it to this folder */
                         .setup = setup,
                         .start = start,
                         .tick = tick,
                         .pilot = pilot,
                         .draw_over = draw_over};
    return hg_game_run(&desc, argc, argv);
}
