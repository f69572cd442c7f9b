/* Lesson 17: tables.
 *
 * So far each type was written in C. Put the numbers in a table of JSON instead, and anyone can add
 * a type or change one without a compiler. Describe each field once, and Hangar reads the files
 * into your structs, lays mods over them, and says exactly what is wrong with a bad one.
 *
 * The files are in the folder 17_tables: a game, and two mods of it.
 */
#include <hangar/prefab.h>
#include <hangar/system.h>

#include <stdio.h>
#include <string.h>

#ifndef LESSONS_FOLDER /* meson.build sets it, so that its build runs from anywhere */
#define LESSONS_FOLDER "."
#endif
#define FOLDER LESSONS_FOLDER "/17_tables/"

typedef struct plant_components {
    float height;
} plant_components;

typedef struct plant {
    hg_row row; /* always first: it has the id */
    float growth;
    plant_components components; /* what each of its entities starts with */
} plant;

static const hg_field plant_fields[] = {
    {HG_MEMBER(plant, growth), .max = 100, .required = true},
    {HG_FIELD(plant, components, HG_FIELD_OBJECT),
     .fields = HG_FIELDS({HG_MEMBER(plant_components, height), .max = 1000, .initial = "5"})},
    {0}};

/* Its name is that of its file, data/plants.json. */
static const hg_table plants = {HG_TABLE("plants", plant), .fields = plant_fields, .root = true};
static const hg_table *const all[] = {&plants, NULL};

/* The game with a mod, or alone; NULL if there is an error. */
static hg_tables *load(const char *mod)
{
    hg_tables_desc desc = {.tables = all,
                           .folders = (const char *[]){FOLDER "game", mod},
                           .folder_count = mod ? 2 : 1};
    hg_diagnostics problems = {0};
    hg_tables *tables = hg_tables_load(&desc, &problems);
    for (size_t i = 0; i < problems.count; i++) { /* as hg_diagnostics_print, with shorter paths */
        const char *text = problems.items[i].text;
        fputs(strstr(text, FOLDER) == text ? text + strlen(FOLDER) : text, stdout);
    }
    hg_diagnostics_free(&problems);
    return tables;
}

/* What all entities of a type share stays in the row. Only what changes is a component. */
static void grow(const hg_run *run)
{
    const plant *row = run->type_data;
    float *height = run->columns[0];
    for (size_t i = 0; i < run->count; i++) {
        height[i] += row->growth * run->seconds;
    }
}

static void print_plant(hg_world *world, hg_entity entity, void *height)
{
    const plant *row = hg_entity_type_data(world, entity);
    printf("  the %s grew from %.0f to %.0f\n", row->row.id, row->components.height,
           *(float *)hg_get(world, entity, *(hg_component *)height));
}

static void play(const char *mod)
{
    hg_tables *tables = load(mod);
    if (!tables) {
        return;
    }
    hg_world *world = hg_world_create(NULL);
    hg_component height =
        hg_component_register(world, &(hg_component_desc){.name = "height", .size = sizeof(float)});
    hg_system_add(world, &(hg_system_desc){.name = "grow", .required = {height}, .process = grow});

    /* Each row becomes an entity type. No line of C names a bean. */
    hg_prefabs_add(world, tables, &(hg_prefabs_desc){.tables = all}, NULL);
    for (hg_type type = 1; hg_type_describe(world, type); type++) {
        hg_show(world, type, NULL);
    }
    for (int tick = 0; tick < 60; tick++) {
        hg_world_step(world);
    }
    hg_query_each(world, &(hg_filter){0}, print_plant, &height);

    hg_world_destroy(world); /* first, since its types point into the tables */
    hg_tables_destroy(tables);
}

int main(void)
{
    puts("A second of the game. The bean's row gives no height, so it starts at the default");
    play(NULL);

    puts("A mod patches the bean, and adds a row that extends it");
    play(FOLDER "fertiliser");

    puts("A mod with mistakes is refused, with all of them at once");
    play(FOLDER "typo");
    return 0;
}
