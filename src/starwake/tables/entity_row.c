#include "entity_row.h"

#include <string.h>

#define GROUP_FIELD                                                                                \
    HG_FIELD(entity_row, group, HG_FIELD_REFERENCE),                                               \
        .target = "groups", .required = true, .help = "The group whose pool holds its instances."

const hg_field script_row_fields[] = {{GROUP_FIELD}, {0}};
const hg_field reacting_script_fields[] = {{GROUP_FIELD}, {REACTIONS_FIELD(entity_row)}, {0}};

const hg_field entity_row_fields[] = {
    {GROUP_FIELD},
    {HG_FIELD(entity_row, sprite, HG_FIELD_REFERENCE), .target = "sprites", .cosmetic = true,
     .help = "Its picture; with none it is invisible."},
    {HG_KEYED_FIELD(entity_row, points, HG_FIELD_VEC2), .min = -MAX_UNITS, .max = MAX_UNITS,
     .max_count = MAX_NAMED_POINTS, .unit = "units",
     .help = "Named places where children attach, from its centre; up is -y."},
    {HG_FIELD(entity_row, load_priority, HG_FIELD_INT), .max = 100,
     .help = "Higher priorities are loaded, and so first shown, sooner."},
    {HG_FIELD(entity_row, pool_priority, HG_FIELD_INT), .min = -100, .max = 100, .cosmetic = true,
     .help = "A pool over capacity releases low priorities first."},
    {HG_FIELD(entity_row, locked, HG_FIELD_BOOL), .cosmetic = true,
     .help = "Its idle instances are never released."},
    {HG_FIELD(entity_row, prewarm, HG_FIELD_INT), .max = 1000, .cosmetic = true,
     .help = "Idle instances to make when its picture arrives."},
    {HG_LIST_FIELD(entity_row, tags, HG_FIELD_ID), .max_count = MAX_TAGS,
     .help =
         "Names that it shares with other rows, for `immune_to`, `of`, `by`, alive() and is()."},
    /* Release 1.0's rows extend each other too, and must keep their data hash. */
    {HG_LIST_FIELD(entity_row, ancestors, HG_FIELD_ID), .lists_ancestors = true, .max_count = 16,
     .cosmetic = true, .help = "The rows that it extends, nearest first. Loading fills it in."},
    {REACTIONS_FIELD(entity_row)},
    {0}};

static const hg_field circle_fields[] = {
    {HG_FIELD(circle, at, HG_FIELD_VEC2), .min = -MAX_UNITS, .max = MAX_UNITS, .unit = "units",
     .help = "The circle's centre, from the entity's."},
    {HG_FIELD(circle, radius, HG_FIELD_FLOAT), .min = 1, .max = 400, .required = true,
     .unit = "units", .help = "The circle's radius."},
    {0}};

const hg_field body_field_list[] = {
    {HG_FIELD(body_fields, max_hp, HG_FIELD_INT), .min = 1, .max = MAX_STRENGTH, .initial = "100",
     .help = "Its hit points."},
    {HG_FIELD(body_fields, attack, HG_FIELD_INT), .max = MAX_STRENGTH,
     .help = "What it strikes with when it meets another body."},
    {HG_FIELD(body_fields, defense, HG_FIELD_INT), .max = MAX_STRENGTH,
     .help = "It takes attack * attack / (attack + defense) from a hit."},
    {HG_FIELD(body_fields, radius, HG_FIELD_FLOAT), .max = 400, .unit = "units",
     .help = "A hit circle round its centre; with 0 and no shapes, nothing can hit it."},
    {HG_LIST_FIELD(body_fields, shapes, HG_FIELD_OBJECT), .fields = circle_fields,
     .max_count = MAX_SHAPES - 1, .help = "Further hit circles, which turn with it."},
    {HG_FIELD(body_fields, score, HG_FIELD_INT), .max = MAX_POINTS,
     .help = "Points for destroying it."},
    {IMMUNITY_FIELD(body_fields)},
    {HG_FIELD(body_fields, health_bar, HG_FIELD_BOOL), .initial = "true", .cosmetic = true,
     .help = "Whether a bar shows when it is hurt."},
    {HG_FIELD(body_fields, hit_effect, HG_FIELD_REFERENCE), .target = "effects", .cosmetic = true,
     .help = "Shown when it is hurt."},
    {HG_FIELD(body_fields, death_effect, HG_FIELD_REFERENCE), .target = "effects", .cosmetic = true,
     .help = "Shown when it is destroyed."},
    {0}};

bool is_field_table(const hg_table *table)
{
    const hg_field *fields = table->fields;
    while (fields != entity_row_fields && fields[0].type == HG_FIELD_EMBEDDED) {
        fields = fields[0].fields;
    }
    return fields == entity_row_fields;
}

bool word_list_has(word_list words, const char *word)
{
    for (size_t i = 0; i < words.count; i++) {
        if (strcmp(words.items[i], word) == 0) {
            return true;
        }
    }
    return false;
}

static bool starts_with_word(const char *name, const char *word)
{
    return strncmp(name, word, strlen(word)) == 0 && name[strlen(word)] == '.';
}

bool row_is(const entity_row *row, const char *name)
{
    const char *dot = strchr(name, '.');
    const char *word = dot ? dot + 1 : name;
    if (strcmp(name, row->row.table->name) == 0 ||
        ((!dot || starts_with_word(name, "tags")) && word_list_has(row->tags, word))) {
        return true;
    }
    return (!dot || starts_with_word(name, row->row.table->name)) &&
           (strcmp(row->row.id, word) == 0 || word_list_has(row->ancestors, word));
}

const hg_vec2_entry *find_point(const entity_row *row, const char *name)
{
    return hg_entry_find(row->points.items, row->points.count, sizeof *row->points.items, name);
}

void check_point(const hg_check *check, hg_place place, const entity_row *parent, const char *name)
{
    if (find_point(parent, name)) {
        return;
    }
    hg_suggestion guess = {.word = name};
    for (size_t i = 0; i < parent->points.count; i++) {
        hg_suggestion_offer(&guess, parent->points.items[i].id);
    }
    hg_check_error(check, place,
                   "needs a point \"%s\" in the \"points\" of %s.%s, which has none of that name%s",
                   name, parent->row.table->name, parent->row.id, guess.text);
}
