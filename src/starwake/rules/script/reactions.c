#include "reactions.h"

#include "pattern.h"
#include "queue.h"
#include "readings.h"

#include "starwake/rules/foes/foe_state.h"
#include "starwake/rules/scene/score.h"

#include <string.h>

enum {
    MAX_REACTIONS_NAMED = 3
};

/* ---- Setting up ---- */

typedef struct survey {
    const entity_row *mode;
    bool has_any, has_grazed;
} survey;

static void look_at(const entity_row *host, const reaction *entry, void *user)
{
    survey *found = user;
    if (host->row.table != &modes_table || host == found->mode) {
        found->has_any = true;
        found->has_grazed |= entry->event == ON_GRAZED;
    }
}

/* No table describes this type or its group, whose name is none that a row could have. With no
 * asset, a reaction never waits for the loader. */
static hg_type add_track_type(const scene *all)
{
    const group_row *like = all->mode->entity.group;
    hg_group group =
        hg_group_add(all->world, &(hg_group_desc){"(reactions)", like->order, PATTERN_LIVE_TRACKS,
                                                  like->expire_time, like->release_interval});
    return hg_type_add(
        all->world, &(hg_type_desc){.name = "reaction",
                                    .group = group,
                                    .logic = &(hg_logic){.on_update = track_update},
                                    .data = all->mode,
                                    .components = HG_VALUES({HG_POSITION, NULL},
                                                            {HG_ROTATION, NULL}, {C_TRACK, NULL})});
}

bool reactions_open(scene *all)
{
    survey found = {.mode = &all->mode->entity};
    visit_logic(all->tables, &(logic_visitor){.reaction = look_at, .user = &found});
    all->work_out = readings_work_out;
    all->finds_grazes = all->mode->scoring.graze != 0 || found.has_grazed;
    all->reactions = hg_allocate(&all->allocator, 1, sizeof *all->reactions);
    all->reaction_type = found.has_any ? add_track_type(all) : 0;
    return all->reactions && (all->reaction_type || !found.has_any) && queue_listen(all);
}

void reactions_close(scene *all)
{
    hg_free(&all->allocator, all->reactions ? all->reactions->items : NULL);
    hg_free(&all->allocator, all->reactions);
}

/* ---- Starting one ---- */

static track_tie tie_of(const scene *all, const cast *own)
{
    game_event event = own->reaction->event;
    if (own->self.row == &all->mode->entity) {
        return TIE_CHILD;
    }
    if (!is_field_table(own->host->row.table) && !own->reaction->of[0]) {
        return TIE_LOOSE; /* it is the stage's affair, whoever it happened to */
    }
    if (hg_is_shown(all->world, own->self.entity)) {
        return TIE_CHILD;
    }
    bool is_farewell =
        event == ON_DESTROYED || event == ON_LEFT || event == ON_COLLECTED || own->ends_phase;
    return is_farewell ? TIE_LOOSE : TIE_BRIEF;
}

static shooter shooter_of(const viewpoint *from)
{
    const scene *all = from->all;
    const cast *own = from->cast;
    hg_entity self = own->self.entity;
    const foe *hostile = hg_get(all->world, self, C_FOE);
    const player *who = readings_player(from);
    shooter result = {.entity = self, .camp = CAMP_ENEMY, .mirror = hostile && hostile->mirror};
    if (own->self.row == &all->mode->entity) {
        result.place = all->mode->pattern_position;
        result.is_foe = true;
    } else if (hostile) {
        result.place = ((const foe_row *)own->self.row)->muzzle;
        result.is_foe = true;
    } else if (own->is_players || own->self.row->row.table == &pickups_table) {
        result.camp = CAMP_PLAYER;
        result.by = credit_of_player(who);
    }
    if (hg_entity_is_none(self)) {
        result.place = who->position;
    }
    return result;
}

/* The commonest sort, set off by every hit, is over at once and needs no entity. */
static bool only_counts(const scene *all, const cast *own)
{
    for (size_t i = 0; i < own->reaction->steps.count; i++) {
        const pattern_step *step = &own->reaction->steps.items[i];
        if ((step->set.count == 0 && !step->score[0]) || step->parallel ||
            strcmp(step->wait, "0") != 0) {
            return false;
        }
    }
    return hg_is_shown(all->world, own->self.entity) && own->self.row != &all->mode->entity;
}

/* This and the next return false if the budget runs out. */
static bool run_as_entity(scene *all, track *fresh)
{
    party_remember(all, &fresh->cast.self);
    party_remember(all, &fresh->cast.other);
    hg_entity entity = track_start(all, fresh, fresh->cast.self.entity);
    track *own = hg_get(all->world, entity, C_TRACK);
    bool is_within_budget = !own || track_run(all, entity, own);
    if (fresh->cast.tie == TIE_BRIEF) {
        hg_hide(all->world, entity);
    } else if (hg_is_shown(all->world, entity)) {
        char name[HG_DATA_MOST]; /* for the inspector; with a dot, it is no mount's name */
        snprintf(name, sizeof name, "on.%s", fresh->cast.reaction->id);
        hg_set_name(all->world, entity, name);
    }
    return is_within_budget;
}

static bool react(scene *all, cast own)
{
    /* When an entity's show was announced, it had not yet been attached. */
    if (hg_is_shown(all->world, own.self.entity) && !own.is_players) {
        uint8_t owner = player_number_of(all->world, own.self.entity);
        own.is_players = owner != 0;
        own.player = owner ? owner : own.player;
    }
    viewpoint from = {all, &own, NOBODY};
    formula_scope scope = readings_scope(&from);
    if (--all->pattern_steps_left < 0) {
        return false;
    }
    if (formula_exact_value(own.reaction->when, &scope) <= 0) {
        return true;
    }
    own.tie = tie_of(all, &own);
    track fresh = {.shooter = shooter_of(&from),
                   .cast = own,
                   .stack = {{.steps = own.reaction->steps.items,
                              .count = (uint32_t)own.reaction->steps.count}},
                   .depth = 1};
    return only_counts(all, &own) ? track_run(all, NOBODY, &fresh) : run_as_entity(all, &fresh);
}

/* ---- Running the queue ---- */

/* Those that led to the one at `place`, latest first, until they come round again. */
static size_t find_causes(const reaction_queue *queue, size_t place,
                          const cast *causes[MAX_REACTIONS_NAMED])
{
    size_t count = 0;
    for (size_t next = queue->items[place].cause; next != 0 && count < MAX_REACTIONS_NAMED;
         next = queue->items[next - 1].cause) {
        const cast *cause = &queue->items[next - 1].cast;
        for (size_t i = 0; i < count; i++) {
            if (causes[i]->reaction == cause->reaction) {
                return count;
            }
        }
        causes[count++] = cause;
    }
    return count;
}

static void warn_of_runaway(const scene *all, size_t place)
{
    const reaction_queue *queue = all->reactions;
    const cast *causes[MAX_REACTIONS_NAMED];
    size_t count = find_causes(queue, place, causes);
    size_t cause = queue->items[place].cause;
    if (cause == 0 || queue->items[cause - 1].cause == 0) {
        const cast *own = &queue->items[place].cast;
        scene_warn(
            all, &own->host->row,
            "the reaction \"%.40s\" was stopped: the reactions of one tick came to more than "
            "%d steps and bullets",
            own->reaction->id, PATTERN_STEPS_A_TICK);
        return;
    }
    char names[sizeof all->status->warning] = "";
    for (size_t i = 0, used = 0; i < count; i++, used = strlen(names)) {
        snprintf(names + used, sizeof names - used, "%s%.16s.%.28s.on.%.28s", i ? ", " : "",
                 causes[i]->host->row.table->name, causes[i]->host->row.id,
                 causes[i]->reaction->id);
    }
    scene_warn(all, &causes[0]->host->row, "stopped: %s without a wait: %s",
               count > 1 ? "these reactions set each other off" : "this reaction sets itself off",
               names);
}

void reactions_run(scene *all)
{
    reaction_queue *queue = all->reactions;
    all->pattern_steps_left = PATTERN_STEPS_A_TICK;
    queue_settle(queue);
    for (size_t place = 0; place < queue->count; place++) {
        queue->running = place + 1;
        if (queue->is_flooded || !react(all, queue->items[place].cast)) {
            warn_of_runaway(all, place);
            break;
        }
    }
    *queue = (reaction_queue){queue->items, .capacity = queue->capacity};
}

/* ---- From stage to stage ---- */

static void pack_if_lasting(hg_world *world, hg_entity entity, void *user)
{
    const scene *all = scene_of(world);
    lasting_tracks *list = user;
    const track *own = hg_get(world, entity, C_TRACK);
    if (own->cast.host != &all->mode->entity || own->cast.reaction->event != ON_STARTED) {
        return;
    }
    track *items =
        hg_grow(&all->allocator, list->items, &list->capacity, list->count + 1, sizeof *items);
    if (items) {
        items[list->count] = *own;
        items[list->count++].wakes_at -= fine_now(world);
        list->items = items;
    }
}

lasting_tracks reactions_pack_up(const scene *all)
{
    lasting_tracks list = {0};
    hg_query_each(all->world, &(hg_filter){.required = {C_TRACK}}, pack_if_lasting, &list);
    return list;
}

void reactions_unpack(const scene *all, lasting_tracks list)
{
    for (size_t i = 0; i < list.count; i++) {
        track *own = &list.items[i];
        own->shooter.entity = own->cast.self.entity = all->root;
        track_start(all, own, NOBODY);
    }
    hg_free(&all->allocator, list.items);
}
