#include "game.h"

#include "hangar/table/scratch.h"

#include <string.h>

static scratch folder;

void register_components(hg_world *world)
{
    hg_component_register(
        world, &(hg_component_desc){
                   HG_COMPONENT(engine), .initial = &(engine){.fuel = 7, .heat = 9},
                   .fields = HG_FIELDS({HG_MEMBER(engine, speed), .max = 500, .initial = "120"},
                                       {HG_MEMBER(engine, fuel)}, {HG_MEMBER(engine, is_lit)},
                                       {HG_MEMBER(engine, target)},
                                       {HG_MEMBER(engine, exhaust), .target = "types"},
                                       {HG_MEMBER(engine, label)})});
    hg_component_register(world, &(hg_component_desc){.name = "health",
                                                      .size = sizeof(int),
                                                      .fields = HG_FIELDS({HG_BARE_FIELD(int)})});
    hg_component_register(world,
                          &(hg_component_desc){HG_COMPONENT(hitbox), .most = 3,
                                               .fields = HG_FIELDS({HG_MEMBER(hitbox, radius)})});
    hg_component_register(world, &(hg_component_desc){.name = "enemy"});
}

void write_json(const char *path, const char *json)
{
    hg_buffer text = {0};
    hg_buffer_add(&text, json);
    for (size_t i = 0; i < text.length; i++) {
        text.bytes[i] = (char)(json[i] == '\'' ? '"' : json[i]);
    }
    scratch_write(path, text.bytes, text.length);
    hg_buffer_free(&text);
}

int game_setup(void **state)
{
    scratch_enter(&folder);
    write_json("game/mod.json", "{'id': 'game'}");
    write_json("mod/mod.json", "{'id': 'mod'}");
    write_json("game/assets/ship.png", "a picture");
    write_json("game/assets/gun.png", "a picture");
    int result = recorder_setup(state);
    register_components(((recorder *)*state)->world);
    return result;
}

int game_teardown(void **state)
{
    scratch_leave(&folder);
    return recorder_teardown(state);
}

static void note_show(const hg_call *call)
{
    note(hg_world_user(call->world), call->self, "%s.show(%zu)",
         ((const hg_row *)call->type_data)->id, hg_child_count(call->world, call->self));
}

static void note_hide(const hg_call *call)
{
    note(hg_world_user(call->world), call->self, "%s.hide", ((const hg_row *)call->type_data)->id);
}

const hg_tables *try_types(hg_world *world, const char *types, const char *patch,
                           hg_diagnostics *problems)
{
    write_json("game/data/types.json", types);
    write_json("mod/data/types.json", patch ? patch : "{}");
    hg_named_logic logic[] = {{"noted", {.on_show = note_show, .on_hide = note_hide}}, {0}};
    hg_tables_desc desc = {.folders = (const char *[]){"game", "mod"},
                           .folder_count = patch ? 2 : 1};
    return hg_prefabs_load(world, &desc, logic, problems);
}

const hg_tables *load_types(recorder *r, const char *types)
{
    const hg_tables *tables = try_types(r->world, types, NULL, NULL);
    assert_non_null(tables);
    return tables;
}

void assert_problem(hg_diagnostics *problems, const char *place, const char *message)
{
    assert_true(problems->count > 0);
    const char *text = problems->items[0].text;
    if (!strstr(text, place) || !strstr(text, message)) {
        fail_msg("expected %s and %s in %s", place, message, text);
    }
    hg_diagnostics_free(problems);
}

hg_entity show_named(recorder *r, const char *type)
{
    return hg_show(r->world, hg_type_find(r->world, type), NULL);
}
