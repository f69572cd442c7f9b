#include <hangar/sdl/sprites.h>

#include <hangar/query.h>
#include <hangar/sdl/assets.h>
#include <hangar/system.h>
#include <hangar/tree.h>

#define NAME "sprite"

static const float flash_seconds = 0.125f;

static const hg_field fields[] = {
    {HG_MEMBER(hg_sprite_component, layer), .help = "A higher layer covers a lower one."},
    {HG_MEMBER(hg_sprite_component, scale), .min = 0.001, .max = 1000, .initial = "1",
     .help = "Units for each pixel of the image."},
    {HG_FIELD(hg_sprite_component, tint, HG_FIELD_COLOUR), .initial = "\"#ffffff\"",
     .help = "Multiplies the image, alpha too."},
    {HG_MEMBER(hg_sprite_component, additive), .help = "Adds light instead of covering."},
    {HG_MEMBER(hg_sprite_component, frames), .max = HG_IMAGE_SIDE_MOST, .initial = "1",
     .help = "How many lie side by side in the image."},
    {HG_MEMBER(hg_sprite_component, fps), .max = 1000, .help = "Frames a second."},
    {HG_MEMBER(hg_sprite_component, once), .help = "Stays on the last frame; otherwise it loops."},
    {HG_MEMBER(hg_sprite_component, spin), .min = -36000, .max = 36000, .unit = "degrees a second",
     .help = "Turns the picture alone."},
    {HG_MEMBER(hg_sprite_component, age), .max = 1e9, .unit = "seconds",
     .help = "How far into its frames and its spin it is."},
    {HG_MEMBER(hg_sprite_component, flash), .max = 1,
     .help = "1 is a white silhouette, which soon fades."},
    {0}};

static void animate(const hg_run *run)
{
    hg_sprite_component *sprite = run->columns[0];
    for (size_t i = 0; i < run->count; i++) {
        sprite[i].age += run->seconds;
        sprite[i].flash = fmaxf(sprite[i].flash - run->seconds / flash_seconds, 0);
    }
}

hg_component hg_sprites_add(hg_world *world)
{
    hg_sprite_component initial = {.scale = 1, .tint = hg_rgb(0xffffff), .frames = 1};
    hg_component kind = hg_component_register(
        world, &(hg_component_desc){NAME, sizeof initial, &initial, .fields = fields});
    hg_system_desc system = {.name = NAME, .required = {kind}, .process = animate};
    return kind && hg_system_add(world, &system) == HG_OK ? kind : 0;
}

/* Zero if there is none. The name alone could be that of a program's own component. */
static hg_component kind_in(const hg_world *world)
{
    const hg_system_desc *system = hg_system_describe(world, NAME);
    return system && system->process == animate ? system->required[0] : 0;
}

void hg_sprites_flash(hg_world *world, hg_entity entity)
{
    hg_component kind = kind_in(world);
    for (hg_entity part = entity; kind && !hg_entity_is_none(part);
         part = hg_next_descendant(world, entity, part)) {
        hg_sprite_component *sprite = hg_get(world, part, kind);
        if (sprite) {
            sprite->flash = 1;
        }
    }
}

hg_sprite hg_sprite_from_component(const hg_sprite_component *component, const hg_asset *image,
                                   hg_vec2 centre)
{
    hg_sprite sprite = hg_sprite_at(image, centre, component->scale);
    int frames = sprite.frames = component->frames;
    if (frames > 1) {
        int64_t frame = (int64_t)(component->age * component->fps);
        sprite.frame = (int)(component->once && frame >= frames ? frames - 1 : frame % frames);
    }
    sprite.rotation = component->spin * component->age;
    sprite.tint = component->tint;
    sprite.flash = component->flash;
    sprite.additive = component->additive;
    return sprite;
}

static hg_sprite sprite_of(const hg_world *world, hg_entity entity, const hg_sprite_component *own)
{
    hg_type type = hg_entity_type(world, entity);
    const hg_asset *image = hg_type_asset(world, type);
    bool has_image = hg_asset_describe(image).kind == HG_ASSET_IMAGE;
    if (!has_image || own->scale == 0) {
        hg_world_log(world, "the sprite of \"%s\" cannot be seen: %s",
                     hg_type_describe(world, type)->name,
                     has_image ? "its scale is 0" : "its type has no image as its asset");
    }
    hg_transform place = hg_world_transform(world, entity);
    hg_sprite sprite = hg_sprite_from_component(own, image, place.position);
    sprite.scale = hg_vec2_scale(sprite.scale, place.scale);
    sprite.rotation += place.rotation;
    return sprite;
}

hg_result hg_sprites_gather(const hg_world *world, hg_draw_list *list)
{
    hg_component kind = kind_in(world);
    if (!kind) {
        return HG_NOT_FOUND;
    }
    for (hg_query query = {.filter.required = {kind}}; hg_query_next(world, &query);) {
        const hg_sprite_component *own = hg_get(world, query.entity, kind);
        hg_sprite sprite = sprite_of(world, query.entity, own);
        if (!hg_draw_list_add(list, &sprite, own->layer, hg_entity_serial(world, query.entity))) {
            return HG_OUT_OF_MEMORY;
        }
    }
    return HG_OK;
}
