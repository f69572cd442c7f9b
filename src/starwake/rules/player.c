#include "player.h"

#include "aircraft.h"
#include "module.h"

static bool is_ship(const scene *all, const hg_event *event)
{
    return event->type == all->types[all->status->options.ship->entity.row.number];
}

/* The first aircraft is cold, so the show that asked for it could only return a loading handle.
 * Waiting for the event treats that one and the later, pooled ones alike. */
static void on_shown(hg_world *world, const hg_event *event, void *user)
{
    scene *all = user;
    if (!is_ship(all, event)) {
        return;
    }
    all->status->ship = event->entity;
    all->has_launched = true;
    if (all->carry->hp != 0) {
        ((body *)hg_get(world, event->entity, C_BODY))->hp = all->carry->hp;
    }
    for (size_t i = 0; i < all->carry->module_count; i++) {
        module_give(all, all->carry->modules[i]);
    }
    all->carry->hp = 0;
    all->carry->module_count = 0;
    aircraft_keep_safe(all, all->mode->spawn_safety);
    scene_notice(all, NOTICE_LAUNCH, all->mode->start);
}

static void on_hidden(hg_world *world, const hg_event *event, void *user)
{
    (void)world;
    scene *all = user;
    run_status *status = all->status;
    if (is_ship(all, event) && !all->is_over) {
        status->lives--;
        status->power =
            status->power > all->mode->power_lost ? status->power - all->mode->power_lost : 1;
        all->ticks_without_ship = 0;
    }
}

bool player_watch(scene *all)
{
    return hg_subscribe(all->world,
                        &(hg_subscriber){.event = HG_EVENT_SHOWN, .hear = on_shown, .user = all}) &&
           hg_subscribe(all->world,
                        &(hg_subscriber){.event = HG_EVENT_HIDDEN, .hear = on_hidden, .user = all});
}

void player_launch(scene *all)
{
    const aircraft_row *row = all->status->options.ship;
    hg_vec2 start = {clamp(all->mode->start.x, row->radius, FIELD_WIDTH - row->radius),
                     clamp(all->mode->start.y, row->radius, FIELD_HEIGHT - row->radius)};
    scene_show(all, &row->entity, &(hg_show_desc){.values = HG_VALUES({HG_POSITION, &start})});
}

static void relaunch(scene *all)
{
    if (all->status->bombs < all->mode->bombs) {
        all->status->bombs = all->mode->bombs;
    }
    player_launch(all);
}

static bool offer_to_continue(scene *all)
{
    run_status *status = all->status;
    if (status->continue_left == 0) {
        status->continue_left = ticks_of(all->mode->continue_time);
        return true;
    }
    if (!(all->input.buttons & BUTTON_CONTINUE)) {
        return --status->continue_left != 0;
    }
    status->continue_left = 0;
    status->continues--;
    status->continues_used++;
    status->lives = all->mode->lives;
    status->score = 0;
    relaunch(all);
    return true;
}

bool player_update(scene *all)
{
    run_status *status = all->status;
    if (all->input.buttons & BUTTON_GIVE_UP) {
        status->continue_left = 0;
        return false;
    }
    if (!all->has_launched || hg_is_shown(all->world, status->ship)) {
        return true;
    }
    if (status->lives == 0 && status->continues == 0) {
        return false;
    }
    if (all->ticks_without_ship++ < ticks_of(all->mode->respawn_time)) {
        return true;
    }
    if (status->lives == 0) {
        return offer_to_continue(all);
    }
    relaunch(all);
    return true;
}

void player_report(scene *all)
{
    run_status *status = all->status;
    const body *own = hg_get(all->world, status->ship, C_BODY);
    bool is_there = own && hg_is_shown(all->world, status->ship);
    status->hp = is_there ? own->hp : 0;
    status->is_focusing = is_there && (all->input.buttons & BUTTON_FOCUS);
    status->is_safe =
        is_there && hg_world_tick(all->world) < own->safe_until && status->phase != PHASE_TALLY;
    if (is_there) {
        status->max_hp = own->max_hp;
        all->last_ship_position = position_of(all->world, status->ship);
    }
}

void player_pack_up(const scene *all)
{
    carry *kept = all->carry;
    kept->hp = all->status->hp;
    kept->module_count = 0;
    hg_entity child = hg_first_child(all->world, all->status->ship);
    for (; !hg_entity_is_none(child); child = hg_next_sibling(all->world, child)) {
        const module_row *row = module_row_of(all->world, child);
        if (row && kept->module_count < MAX_CARRIED_MODULES) {
            kept->modules[kept->module_count++] = row;
        }
    }
}

void player_add_lives(scene *all, int lives)
{
    run_status *status = all->status;
    if (lives != 0 && status->lives != 0 && status->lives < all->mode->most_lives) {
        status->lives = at_most(status->lives + lives, all->mode->most_lives);
        scene_notice(all, NOTICE_EXTRA_LIFE, all->last_ship_position);
    }
}
