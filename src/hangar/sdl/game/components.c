/* The components that a game's world starts with. */
#include "state.h"

/* At the edge of the field. Sound from one speaker alone is unpleasant in headphones. */
static const float widest_pan = 0.6f;

static const hg_field sound_fields[] = {
    {HG_FIELD(hg_sound_component, file, HG_FIELD_ASSET), .asset_kind = "sound", .required = true,
     .help = "What is played when it is shown."},
    {HG_MEMBER(hg_sound_component, volume), .max = 4, .initial = "1", .help = "1 is as recorded."},
    {HG_MEMBER(hg_sound_component, pitch), .max = 4, .initial = "1", .help = "2 is an octave up."},
    {0}};

static const hg_field velocity_fields[] = {{HG_BARE_FIELD(hg_vec2), .min = -1e6, .max = 1e6,
                                            .unit = "units a second", .help = "How it moves."},
                                           {0}};

static const hg_field lifetime_fields[] = {
    {HG_BARE_FIELD(float), .unit = "seconds", .help = "The time left until it is hidden."}, {0}};

static void play(hg_world *world, hg_entity entity, void *component, void *user)
{
    hg_game *game = user;
    const hg_sound_component *sound = component;
    const hg_vec2 *position = hg_get(world, entity, HG_POSITION);
    bool is_placed = position && hg_entity_is_none(hg_parent(world, entity));
    float side = is_placed ? 2 * position->x / game->field.width - 1 : 0;
    hg_audio_play(game->audio, &(hg_sound){.asset = hg_game_asset(game, sound->file),
                                           .volume = sound->volume,
                                           .pan = widest_pan * fmaxf(-1, fminf(side, 1)),
                                           .pitch = sound->pitch});
}

static void move(const hg_run *run)
{
    hg_vec2 *position = run->columns[0];
    const hg_vec2 *velocity = run->columns[1];
    for (size_t i = 0; i < run->count; i++) {
        position[i] = hg_vec2_add(position[i], hg_vec2_scale(velocity[i], run->seconds));
    }
}

static void expire(const hg_run *run)
{
    float *left = run->columns[0];
    for (size_t i = 0; i < run->count; i++) {
        left[i] -= run->seconds;
        if (left[i] < run->seconds / 2) { /* the nearest tick, whatever the rounding */
            hg_hide(run->world, hg_run_entity(run, i));
        }
    }
}

bool hg_game_add_components(hg_game *game)
{
    hg_world *world = game->world;
    hg_component_desc sound = {.name = "sound",
                               .size = sizeof(hg_sound_component),
                               .initial = &(hg_sound_component){.volume = 1, .pitch = 1},
                               .on_add = play,
                               .user = game,
                               .fields = sound_fields};
    hg_component_desc velocity = {"velocity", sizeof(hg_vec2), .fields = velocity_fields};
    hg_component_desc lifetime = {"lifetime", sizeof(float), .fields = lifetime_fields};
    hg_system_desc moving = {"velocity", {HG_POSITION, HG_GAME_VELOCITY}, .process = move};
    hg_system_desc expiring = {"lifetime", {HG_GAME_LIFETIME}, .process = expire};
    return hg_sprites_add(world) && hg_component_register(world, &sound) &&
           hg_component_register(world, &velocity) && hg_component_register(world, &lifetime) &&
           hg_system_add(world, &moving) == HG_OK && hg_system_add(world, &expiring) == HG_OK;
}

/* The world's own `user` is the program's, so the game is kept with one of its components. */
hg_game *hg_game_of(const hg_world *world)
{
    const hg_component_desc *sound = hg_component_describe(world, HG_GAME_SOUND);
    return sound && sound->on_add == play ? sound->user : NULL;
}
