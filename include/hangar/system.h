/* A system does one job for all entities that have certain components. It gets them in runs:
 * stretches of entities of one type, whose components lie in plain arrays.
 *
 *     static void move(const hg_run *run)
 *     {
 *         hg_vec2 *position = run->columns[0];
 *         const hg_vec2 *velocity = run->columns[1];
 *         for (size_t i = 0; i < run->count; i++) {
 *             position[i] = hg_vec2_add(position[i], hg_vec2_scale(velocity[i], run->seconds));
 *         }
 *     }
 *     hg_system_add(world, &(hg_system_desc){
 *         .name = "move", .required = {HG_POSITION, velocity}, .process = move});
 */
#ifndef HANGAR_SYSTEM_H
#define HANGAR_SYSTEM_H

#include <hangar/query.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum hg_phase {
    HG_PHASE_UPDATE, /* before children are placed */
    HG_PHASE_LATE,   /* after: the place for collision */
    HG_PHASE_DRAW    /* in hg_world_draw, where an entity takes part as soon as it is shown */
} hg_phase;

/* The order of runs, and within one, is unspecified. The arrays stay put whatever the system shows
 * or hides. A hidden entity is in no later run, but a system that hides others than the one in hand
 * should ask hg_is_shown about the rest of this one. */
typedef struct hg_run {
    hg_world *world;
    void *user;
    float seconds; /* one tick times `every`; in the draw phase, as given to hg_world_draw */
    size_t count;
    /* One array for each required kind, in that order. A kind that allows several has `most`
     * places for each entity. */
    void *columns[HG_FILTER_MOST];
    hg_type type;          /* of them all */
    const void *type_data; /* hg_type_desc.data */
    uint32_t first_index;  /* for hg_run_entity */
} hg_run;

typedef struct hg_system_desc {
    const char *name;                      /* required, and unique in the world */
    hg_component required[HG_FILTER_MOST]; /* these two are as in hg_filter */
    hg_component excluded[HG_FILTER_MOST];
    hg_predicate predicate; /* asked once a frame, when membership is settled */
    hg_phase phase;
    int priority;   /* higher runs first; ties in order of adding */
    uint32_t every; /* run only on ticks that are multiples of this; not for the draw phase */
    void *user;
    void (*process)(const hg_run *run);          /* this and all that follow are optional */
    void (*before)(hg_world *world, void *user); /* these two run even when nothing matches */
    void (*after)(hg_world *world, void *user);
    void (*on_join)(hg_world *world, void *user);
    void (*on_leave)(hg_world *world, void *user);
    /* These come in pairs. A joining system is told of every entity that matches, after on_join; a
     * leaving one of each that it loses, before on_leave. */
    void (*on_match)(hg_world *world, hg_entity entity, void *user);
    void (*on_unmatch)(hg_world *world, hg_entity entity, void *user);
    /* Where entities come and go at random, the holes between them make runs short, and a call for
     * each is slow. With this, runs go on across the holes. Those hold leftovers, which are
     * harmless to compute with; before doing anything more, ask hg_is_shown about the row's entity.
     * It is not for a system that shows entities of its own types: they may fill a hole. */
    bool crosses_holes;
} hg_system_desc;

/* These three take effect at once between frames. From a callback they wait for step 4 of the next
 * frame or, for a draw system, the next hg_world_draw. Adding refuses a name that is missing or
 * taken, and an unknown component; the other two return HG_NOT_FOUND for an unknown name. */
hg_result hg_system_add(hg_world *world, const hg_system_desc *desc);

/* The system's subscriptions end when it leaves. */
hg_result hg_system_remove(hg_world *world, const char *name);

/* A disabled system does not run, but is still told what matches. */
hg_result hg_system_enable(hg_world *world, const char *name, bool enabled);

/* The world's copy of the description, good until the system leaves; NULL if there is none. */
const hg_system_desc *hg_system_describe(const hg_world *world, const char *name);

/* The entity in row `row` of a run, which must be less than its count. */
hg_entity hg_run_entity(const hg_run *run, size_t row);

#ifdef __cplusplus
}
#endif

#endif
