/* Lesson 1: show and hide.
 *
 * A game makes and drops things all the time: bullets, sparks, enemies. In Hangar each is an
 * entity. You do not allocate or free one. You show it and hide it, and the world keeps what was
 * costly to make, the instance, for the next show of the same type.
 *
 * You hold a handle, never a pointer, so holding one for too long is harmless.
 */
#include <hangar/component.h>
#include <hangar/entity.h>

#include <stdio.h>

/* A type's logic is a table of functions that the world calls as an entity's life goes by. */
static void bolt_init(const hg_call *call)
{
    (void)call;
    puts("  on_init: a new instance; do costly work here, once");
}

static void bolt_show(const hg_call *call)
{
    int *lives = call->state; /* belongs to the instance, so it outlasts the entity */
    printf("  on_show: life %d of this instance\n", ++*lives);
}

static void bolt_update(const hg_call *call)
{
    hg_vec2 *position = hg_get(call->world, call->self, HG_POSITION);
    position->y -= 10;
    printf("  on_update: y is %.0f\n", position->y);
}

static void bolt_hide(const hg_call *call)
{
    printf("  on_hide%s\n", call->shutdown ? ", because the world is ending" : "");
}

static void bolt_recycle(const hg_call *call)
{
    (void)call;
    puts("  on_recycle: the instance goes back to the pool");
}

static void bolt_release(const hg_call *call)
{
    (void)call;
    puts("  on_release: the instance is destroyed; undo on_init here");
}

static const hg_logic bolt_logic = {
    .state_size = sizeof(int),
    .on_init = bolt_init,
    .on_show = bolt_show,
    .on_update = bolt_update,
    .on_hide = bolt_hide,
    .on_recycle = bolt_recycle,
    .on_release = bolt_release,
};

static void print_state(const hg_world *world, const char *name, hg_entity entity)
{
    static const char *const states[] = {[HG_STATE_STALE] = "stale",
                                         [HG_STATE_LOADING] = "loading",
                                         [HG_STATE_SHOWN] = "shown",
                                         [HG_STATE_HIDDEN] = "hidden"};
    printf("  the %s handle is %s\n", name, states[hg_entity_state(world, entity)]);
}

int main(void)
{
    /* A world holds groups, a group holds types, and entities are shown from types. Components
     * are an entity's data: here, only a position. Lesson 16 covers calls that fail. */
    hg_world *world = hg_world_create(NULL);
    hg_group bullets = hg_group_add(world, &(hg_group_desc){.name = "bullets"});
    hg_type_desc desc = {.name = "bolt", .group = bullets, .logic = &bolt_logic};
    desc.components = HG_VALUES({HG_POSITION, &(hg_vec2){300, 700}});
    hg_type bolt = hg_type_add(world, &desc);

    puts("Show a bolt, and run two frames");
    hg_entity first = hg_show(world, bolt, NULL);
    print_state(world, "first", first);
    hg_world_step(world);
    hg_world_step(world);

    puts("Hide it. It waits in the recycle queue, in case some loop is still reading it");
    hg_hide(world, first);
    print_state(world, "first", first);

    puts("Run a frame");
    hg_world_step(world);
    print_state(world, "first", first);

    puts("Show another. The instance is reused, but the position starts afresh");
    hg_entity second = hg_show(world, bolt, NULL);
    hg_world_step(world);

    puts("Hide with the old handle, by mistake");
    printf("  refused: %s\n", hg_result_text(hg_hide(world, first)));
    print_state(world, "second", second);

    puts("Destroy the world");
    hg_world_destroy(world);
    return 0;
}
