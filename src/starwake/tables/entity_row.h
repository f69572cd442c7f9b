/* What rows share. A row that begins with an entity_row is an entity type in the rules' world:
 * hg_prefabs_add finds its fields by their names. */
#ifndef STARWAKE_TABLES_ENTITY_ROW_H
#define STARWAKE_TABLES_ENTITY_ROW_H

#include "starwake/tables/presentation/presentation.h"

#include <hangar/prefab.h>

/* The field's size, in units. The origin is at the top left, and y points down. */
#define FIELD_WIDTH 600.0f
#define FIELD_HEIGHT 800.0f

/* Bounds that many fields share, small enough that no sum or product of them overflows. */
#define MAX_UNITS 5000
#define MAX_SECONDS 3600
#define MAX_POINTS 10000000
#define MAX_STRENGTH 1000000

enum {
    MAX_SHAPES = 12,
    MAX_NAMED_POINTS = 64
};

typedef hg_group_row group_row;

typedef struct entity_row {
    hg_row row;
    const group_row *group;
    const sprite_row *sprite; /* NULL for what is never seen */
    HG_LIST(hg_vec2_entry) points;
    int load_priority;
    int pool_priority;
    bool locked;
    int prewarm;
} entity_row;

typedef struct circle {
    hg_vec2 at;
    float radius;
} circle;

/* Something that can be hit. */
typedef struct body_fields {
    int max_hp, attack, defense;
    float radius;
    HG_LIST(circle) shapes;
    int score;
    bool health_bar;
    const effect_row *hit_effect, *death_effect;
} body_fields;

/* For an entity_row: all of it, or only what an unseen entity such as a script needs. */
extern const hg_field entity_row_fields[], script_row_fields[];
extern const hg_field body_field_list[];

/* NULL if the row has no point of that name. */
const hg_vec2_entry *find_point(const entity_row *row, const char *name);

/* Reports, at `place`, if `parent` has no point of that name. */
void check_point(const hg_check *check, hg_place place, const entity_row *parent, const char *name);

#endif
