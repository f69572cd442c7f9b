/* A small game's tables, with every type of field, for the tests, the fuzzer and the benchmark. */
#ifndef TESTS_TABLE_SAMPLE_H
#define TESTS_TABLE_SAMPLE_H

#include <hangar/mods.h>
#include <hangar/table_export.h>

typedef enum camp {
    CAMP_PLAYER,
    CAMP_ENEMY,
    CAMP_NEUTRAL
} camp;

typedef struct sprite {
    hg_row row;
    const char *image;
    const char *font;
    uint8_t tint[4];
} sprite;

typedef struct entity {
    const char *group;
    const sprite *sprite;
} entity;

typedef struct shot {
    float speed;
    int count;
} shot;

typedef struct step {
    float wait;
    shot fire;
    HG_LIST(struct step) steps;
} step;

typedef struct weapon {
    hg_row row;
    entity entity;
    int attack;
    float interval;
    bool piercing;
    camp camp;
    const char *name;
    hg_vec2 muzzle;
    const struct weapon *upgrade;
    HG_LIST(int) levels;
    HG_LIST(step) steps;
} weapon;

typedef struct ship {
    hg_row row;
    entity entity;
    int max_hp;
    shot ram;
    const char *mount;
    HG_LIST(const weapon *) weapons;
    HG_LIST(hg_vec2_entry) points;
} ship;

typedef struct wave {
    const char *id;
    float at;
    int count;
    const hg_row *spawn;
} wave;

typedef struct route {
    const char *id;
    HG_LIST(hg_vec2) corners;
} route;

typedef struct stage {
    hg_row row;
    int order;
    HG_LIST(wave) waves;
    HG_LIST(route) routes;
    HG_LIST(const hg_row *) prizes;
} stage;

typedef struct language {
    hg_row row;
    HG_LIST(hg_text_entry) text;
} language;

extern const hg_table sprites, weapons, ships, stages, strings;
extern const hg_table *const sample_tables[];

#endif
