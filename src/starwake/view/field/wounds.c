#include "wounds.h"

static const float flash_ticks = 6;
static const float brightest = 0.85f;
static const float small_size = 70;    /* units; anything larger flashes less */
static const float cooling_ticks = 20; /* for heat to fall to about a third */
static const float max_heat = 3;

void wounds_free(wound_notes *notes)
{
    hg_free(NULL, notes->items);
    *notes = (wound_notes){0};
}

wound *wounds_open(wound_notes *notes, hg_entity entity)
{
    wound *items =
        hg_grow(NULL, notes->items, &notes->capacity, (size_t)entity.index + 1, sizeof *items);
    if (!items) {
        return NULL;
    }
    notes->items = items;
    if (items[entity.index].generation != entity.generation) {
        items[entity.index] = (wound){.generation = entity.generation};
    }
    return &items[entity.index];
}

void wound_add_hit(wound *note, uint64_t tick)
{
    if (note->tick != 0 && note->tick != tick) {
        float cooling = expf(-(float)(tick - note->tick) / cooling_ticks);
        note->heat = fminf((note->heat + 1) * cooling, max_heat);
    }
    note->tick = tick;
}

float wounds_flash(const wound_notes *notes, hg_entity entity, uint64_t tick, float size)
{
    const wound *note = entity.index < notes->capacity ? &notes->items[entity.index] : NULL;
    if (!note || note->generation != entity.generation || note->tick == 0) {
        return 0;
    }
    float left = fmaxf(1 - (float)(tick - note->tick) / flash_ticks, 0);
    return brightest * left * (small_size / fmaxf(size, small_size)) / (1 + note->heat / 2);
}
