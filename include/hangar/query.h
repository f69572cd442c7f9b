/* Finding entities, from any code. A query is a plain value: there is nothing to free, and a loop
 * over one may stop at any time.
 *
 *     hg_query query = {.filter = {.group = asteroids, .required = {HG_POSITION}}};
 *     while (hg_query_next(world, &query)) {
 *         hg_vec2 *position = hg_get(world, query.entity, HG_POSITION);
 *     }
 */
#ifndef HANGAR_QUERY_H
#define HANGAR_QUERY_H

#include <hangar/entity.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The length of a list of kinds. A shorter list ends at its first zero. */
#define HG_FILTER_MOST 8

/* It must not change the world. */
typedef bool (*hg_predicate)(const hg_world *world, hg_entity entity, void *user);

/* An entity must meet every part that is not zero. */
typedef struct hg_filter {
    hg_type type;
    hg_group group;
    hg_component required[HG_FILTER_MOST]; /* all of these, enabled */
    hg_component excluded[HG_FILTER_MOST]; /* none of these enabled */
    bool roots_only;
    unsigned states; /* hg_state bits; HG_STATE_SHOWN */
    hg_predicate predicate;
    void *user; /* for the predicate */
} hg_filter;

typedef struct hg_query {
    hg_filter filter;
    hg_entity entity; /* the one just found */
    uint32_t cursor;  /* zero to start */
} hg_query;

/* Finds another match, in no particular order, or returns false. The world may change between
 * calls; an entity shown meanwhile may or may not be found. */
bool hg_query_next(const hg_world *world, hg_query *query);

/* How many match, found one by one. hg_group_get_stats counts a whole group in O(1). */
size_t hg_query_count(const hg_world *world, const hg_filter *filter);

/* Visits, in show order, those that match now. `visit` may change the world: an entity whose state
 * no longer matches when its turn comes is skipped. A filter that names an unknown type,
 * group or component is refused; for the two calls above, it matches nothing. Putting them in order
 * can run out of memory, and then none is visited. */
hg_result hg_query_each(hg_world *world, const hg_filter *filter,
                        void (*visit)(hg_world *world, hg_entity entity, void *user), void *user);

#ifdef __cplusplus
}
#endif

#endif
