#include "lives.h"

#include "aircraft.h"
#include "module.h"

#include "starwake/rules/scene/score.h"

/* The first aircraft is cold, so the show that asked for it could only return a loading handle.
 * Waiting for the event treats that one and the later, pooled ones alike. */
static void on_shown(hg_world *world, const hg_event *event, void *user)
{
    const scene *all = user;
    const aircraft *ship = hg_get(world, event->entity, C_AIRCRAFT);
    if (!ship || is_new_form(event)) {
        return;
    }
    player *who = ship->player;
    who->ship = event->entity;
    who->has_launched = true;
    if (who->carried_hp != 0) {
        ((body *)hg_get(world, event->entity, C_BODY))->hp = who->carried_hp;
    }
    for (size_t i = 0; i < who->carried_module_count; i++) {
        module_give(all, who, who->carried_modules[i]);
    }
    who->carried_hp = 0;
    who->carried_module_count = 0;
    aircraft_keep_safe(all, who, all->mode->spawn_safety);
    scene_notice_for(all, who, NOTICE_LAUNCH, who->start);
}

static void on_hidden(hg_world *world, const hg_event *event, void *user)
{
    (void)world;
    const scene *all = user;
    player *who = scene_player_of(all, event->entity);
    if (who && !all->is_over) {
        who->lives--;
        who->power = who->power > all->mode->power_lost ? who->power - all->mode->power_lost : 1;
        who->ticks_without_ship = 0;
    }
}

bool lives_watch(scene *all)
{
    return hg_subscribe(all->world,
                        &(hg_subscriber){.event = HG_EVENT_SHOWN, .hear = on_shown, .user = all}) &&
           hg_subscribe(all->world,
                        &(hg_subscriber){.event = HG_EVENT_HIDDEN, .hear = on_hidden, .user = all});
}

static void relaunch(const scene *all, player *who)
{
    if (who->bombs < all->mode->bombs) {
        who->bombs = all->mode->bombs;
    }
    aircraft_launch(all, who);
}

static bool offer_to_continue(const scene *all, player *who)
{
    if (who->continue_left == 0) {
        who->continue_left = ticks_of(all->mode->continue_time);
        return true;
    }
    if (!(who->input.buttons & BUTTON_CONTINUE)) {
        return --who->continue_left != 0;
    }
    who->continue_left = 0;
    who->continues--;
    who->continues_used++;
    who->lives = all->status->options.lives ? all->status->options.lives : all->mode->lives;
    score_reset(who);
    relaunch(all, who);
    return true;
}

static bool plays_on(const scene *all, player *who)
{
    if (who->input.buttons & BUTTON_GIVE_UP) {
        who->continue_left = 0;
        return false;
    }
    if (!who->has_launched || is_alive(all->world, who->ship)) {
        return true;
    }
    if (who->lives == 0 && who->continues == 0) {
        return false;
    }
    if (who->ticks_without_ship++ < ticks_of(all->mode->respawn_time)) {
        return true;
    }
    if (who->lives == 0) {
        return offer_to_continue(all, who);
    }
    relaunch(all, who);
    return true;
}

bool lives_update(const scene *all, player *who)
{
    who->is_out = who->is_out || !plays_on(all, who);
    /* One who gives up in mid-flight must not be left on the field that the other is playing. */
    if (who->is_out && all->status->player_count > 1) {
        hg_hide(all->world, who->ship);
        who->lives = 0;
    }
    return !who->is_out;
}

bool lives_is_grounded(const run_status *status, const player *who)
{
    return status->player_count > 1 && who->lives == 0;
}

void lives_report(const scene *all, player *who)
{
    const body *own = hg_get(all->world, who->ship, C_BODY);
    bool is_there = own && is_alive(all->world, who->ship);
    who->hp = is_there ? own->hp : 0;
    who->is_focusing = is_there && (who->input.buttons & BUTTON_FOCUS);
    who->is_safe =
        is_there && hg_world_tick(all->world) < own->safe_until && all->stage->phase != PHASE_TALLY;
    if (is_there) {
        who->max_hp = own->max_hp;
        who->position = position_of(all->world, who->ship);
    }
}

void lives_pack_up(const scene *all, player *who)
{
    who->carried_hp = who->hp;
    who->carried_module_count = 0;
    hg_entity child = hg_first_child(all->world, who->ship);
    for (; !hg_entity_is_none(child); child = hg_next_sibling(all->world, child)) {
        const module_row *row = module_row_of(all->world, child);
        if (row && row->lifetime == 0 && who->carried_module_count < MAX_CARRIED_MODULES) {
            who->carried_modules[who->carried_module_count++] = row;
        }
    }
}
