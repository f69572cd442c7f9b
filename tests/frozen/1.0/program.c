/* A program as someone might have written it against release 1.0. Its argument is program_data. */
#include <hangar/hangar.h>
#include <hangar/sdl/canvas.h>

#include <stdio.h>

typedef struct mover {
    hg_row row;
    float speed;
} mover;

static const hg_field mover_fields[] = {
    {HG_FIELD(mover, speed, HG_FIELD_FLOAT), .max = 1000, .required = true}, {0}};
static const hg_table movers = {
    .name = "movers", .size = sizeof(mover), .fields = mover_fields, .root = true};

enum {
    MESSAGE_LAND = 1
};

static void move(const hg_run *run)
{
    const mover *row = run->type_data;
    hg_vec2 *position = run->columns[0];
    for (size_t i = 0; row && i < run->count; i++) {
        position[i].x += row->speed * run->seconds;
    }
}

static bool on_message(const hg_call *call, const hg_message *message)
{
    return message->type == MESSAGE_LAND && hg_hide(call->world, call->self) == HG_OK;
}

static void hear(hg_world *world, const hg_event *event, void *user)
{
    (void)user;
    printf("hidden: %s\n", hg_type_describe(world, event->type)->name);
}

static void fly(const mover *row)
{
    static const hg_logic logic = {.on_message = on_message};
    hg_world *world = hg_world_create(&(hg_world_desc){.tick_rate = 60});
    hg_group group = hg_group_add(world, &(hg_group_desc){.name = "all", .capacity = 8});
    hg_type_desc desc = {.name = "lamp", .group = group};
    desc.components = HG_VALUES({HG_POSITION, NULL});
    hg_type lamp = hg_type_add(world, &desc);
    desc.name = row->row.id;
    desc.data = row;
    desc.logic = &logic;
    desc.points = &(hg_point){.name = "nose", .position = {0, -10}};
    desc.point_count = 1;
    hg_type drone = hg_type_add(world, &desc);
    hg_system_add(world,
                  &(hg_system_desc){.name = "move", .required = {HG_POSITION}, .process = move});
    hg_subscribe(world, &(hg_subscriber){.event = HG_EVENT_HIDDEN, .hear = hear});

    hg_entity first = hg_show(world, drone, NULL);
    hg_entity light = hg_show(world, lamp, NULL);
    hg_attach(world, light, first, &(hg_attach_desc){.point = "nose"});
    for (int tick = 0; tick < 60; tick++) {
        hg_world_step(world);
    }
    hg_vec2 place = hg_world_transform(world, light).position;
    printf("the lamp is at %.0f, %.0f\n", (double)place.x, (double)place.y);

    hg_send(world, first, &(hg_message){.type = MESSAGE_LAND});
    hg_world_step(world);
    hg_show(world, drone, NULL);
    printf("reused: %d, stale: %d\n", (int)hg_group_get_stats(world, group).pool.reused,
           hg_hide(world, first) == HG_STALE);
    hg_world_destroy(world);
}

static void draw(void)
{
    hg_colour pixels[4 * 4] = {0};
    hg_canvas *canvas = hg_canvas_create(4, 4, NULL);
    if (canvas) {
        hg_canvas_begin(canvas, hg_rgb(0x000010));
        hg_draw_rect(canvas, (hg_rect){0, 0, 2, 4}, hg_rgb(0xff0000));
        hg_canvas_read(canvas, pixels);
    }
    printf("left: %d red, right: %d blue\n", pixels[0].r, pixels[3].b);
    hg_canvas_destroy(canvas);
}

int main(int argc, char **argv)
{
    hg_diagnostics problems = {0};
    hg_tables *tables =
        hg_tables_load(&(hg_tables_desc){.tables = (const hg_table *[]){&movers, NULL},
                                         .folders = (const char *[]){argv[argc - 1]},
                                         .folder_count = 1},
                       &problems);
    hg_diagnostics_print(&problems, stdout);
    hg_diagnostics_free(&problems);
    if (!tables) {
        return 1;
    }
    fly(hg_tables_find(tables, &movers, "fast_drone"));
    hg_tables_destroy(tables);
    draw();
    return 0;
}
