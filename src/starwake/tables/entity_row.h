/* What rows share. A row that begins with an entity_row is an entity type in the rules' world:
 * hg_prefabs_add finds its fields by their names. */
#ifndef STARWAKE_TABLES_ENTITY_ROW_H
#define STARWAKE_TABLES_ENTITY_ROW_H

#include "events.h"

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
    MAX_NAMED_POINTS = 64,
    MAX_TAGS = 16
};

typedef hg_group_row group_row;

typedef HG_LIST(const char *) word_list;

typedef struct entity_row {
    hg_row row;
    const group_row *group;
    const sprite_row *sprite; /* NULL for what is never seen */
    HG_LIST(hg_vec2_entry) points;
    int load_priority;
    int pool_priority;
    bool locked;
    int prewarm;
    word_list tags, ancestors;
    HG_LIST(reaction) on;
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
    word_list immune_to;
    bool health_bar;
    const effect_row *hit_effect, *death_effect;
} body_fields;

/* For an entity_row: all of it, or only what an unseen entity such as a script needs, with or
 * without reactions. */
extern const hg_field entity_row_fields[], script_row_fields[], reacting_script_fields[];
extern const hg_field body_field_list[], reaction_fields[];

/* The two fields that rows of several shapes have. */
#define REACTIONS_FIELD(owner)                                                                     \
    HG_KEYED_FIELD(owner, on, HG_FIELD_OBJECT),                                                    \
        .fields = reaction_fields, .max_count = 256,                                               \
        .help = "Its reactions: steps that run when something happens. They run in order of id."
#define IMMUNITY_FIELD(owner)                                                                      \
    HG_LIST_FIELD(owner, immune_to, HG_FIELD_ID),                                                  \
        .max_count = MAX_TAGS,                                                                     \
        .help =                                                                                    \
            "Tags. What has one does not hurt it, though a bullet is spent and `hit` is raised."

/* Whether the table's rows are things on the field, with all of an entity_row. */
bool is_field_table(const hg_table *table);

bool word_list_has(word_list words, const char *word);

/* Whether a row is one of those that a name stands for. The name is an id, TABLE.ID, a tag,
 * tags.TAG or a table, and an id stands also for the rows that extend it. */
bool row_is(const entity_row *row, const char *name);

/* NULL if the row has no point of that name. */
const hg_vec2_entry *find_point(const entity_row *row, const char *name);

/* Reports, at `place`, if `parent` has no point of that name. */
void check_point(const hg_check *check, hg_place place, const entity_row *parent, const char *name);

#endif
