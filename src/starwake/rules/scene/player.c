#include "player.h"

#include "units.h"

void player_choose_aircraft(player *who, const aircraft_row *row)
{
    who->aircraft = row;
    who->thruster = row->thruster;
    who->weapon = row->weapons.count ? row->weapons.items[0] : NULL;
}

float player_speed(const player *who, unsigned buttons)
{
    const thruster_row *thruster = who->thruster;
    return thruster->speed * (buttons & BUTTON_FOCUS ? thruster->focus_scale : 1);
}

player_input player_input_towards(const player *who, hg_vec2 place, unsigned buttons)
{
    float reach = player_speed(who, buttons) * TICK_SECONDS;
    hg_vec2 way = hg_vec2_subtract(place, who->position);
    return input_from_stick(hg_vec2_scale(way, 1 / reach), buttons);
}
