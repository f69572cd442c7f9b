#include "input.h"

#define FULL_TRAVEL 127.0f

static hg_vec2 at_most_one_long(hg_vec2 stick)
{
    float length = hg_vec2_length(stick);
    return length > 1 ? hg_vec2_scale(stick, 1 / length) : stick;
}

static int8_t quantise(float travel)
{
    return (int8_t)floorf(travel * FULL_TRAVEL + 0.5f);
}

player_input input_from_stick(hg_vec2 stick, unsigned buttons)
{
    stick = isfinite(stick.x) && isfinite(stick.y) ? at_most_one_long(stick) : (hg_vec2){0, 0};
    return (player_input){quantise(stick.x), quantise(stick.y), (uint8_t)buttons};
}

hg_vec2 input_stick(player_input input)
{
    return at_most_one_long((hg_vec2){(float)input.x / FULL_TRAVEL, (float)input.y / FULL_TRAVEL});
}
