#include "variables.h"

#include "scene.h"

static void reset(variable *own)
{
    for (size_t i = 0; i < MAX_PLAYERS; i++) {
        own->values[i] = own->range.initial;
    }
}

bool variables_create(run_status *status, const hg_tables *tables, const hg_allocator *allocator)
{
    const variable_row *rows = hg_tables_rows(tables, &variables_table);
    size_t count = hg_tables_count(tables, &variables_table);
    status->variables = hg_allocate(allocator, count + 1, sizeof *status->variables);
    for (size_t i = 0; status->variables && i < count; i++) {
        variable *own = &status->variables[status->variable_count++];
        *own = (variable){&rows[i], variable_range_of(&rows[i]),
                          .slot = status->entity_variable_count};
        status->entity_variable_count += rows[i].scope == SCOPE_ENTITY;
        reset(own);
    }
    return status->variables != NULL;
}

void variables_begin_stage(run_status *status)
{
    for (size_t i = 0; i < status->variable_count; i++) {
        if (status->variables[i].row->scope == SCOPE_STAGE) {
            reset(&status->variables[i]);
        }
    }
}

static double *shared_value(variable *own, const player *who)
{
    return &own->values[own->row->scope == SCOPE_PLAYER ? who->number - 1 : 0];
}

double variable_get(const hg_world *world, const variable_row *row, hg_entity entity,
                    const player *who)
{
    variable *own = &scene_of(world)->status->variables[row->row.index];
    const double *slots = row->scope == SCOPE_ENTITY ? hg_get(world, entity, C_VARIABLES) : NULL;
    return slots ? slots[own->slot] : *shared_value(own, who);
}

/* NULL if it has none, and is not there to be given them. */
static double *slots_of(const scene *all, hg_entity entity)
{
    double *slots = hg_get(all->world, entity, C_VARIABLES);
    if (slots || hg_add(all->world, entity, C_VARIABLES, NULL) != HG_OK) {
        return slots;
    }
    slots = hg_get(all->world, entity, C_VARIABLES);
    for (size_t i = 0; i < all->status->variable_count; i++) {
        const variable *each = &all->status->variables[i];
        if (each->row->scope == SCOPE_ENTITY) {
            slots[each->slot] = each->range.initial;
        }
    }
    return slots;
}

void variable_set(hg_world *world, const variable_row *row, hg_entity entity, const player *who,
                  double value)
{
    variable *own = &scene_of(world)->status->variables[row->row.index];
    value = fmin(fmax(value, own->range.min), own->range.max) + 0.0; /* -0 becomes 0 */
    if (row->scope != SCOPE_ENTITY) {
        *shared_value(own, who) = value;
        return;
    }
    double *slots = slots_of(scene_of(world), entity);
    if (slots) {
        slots[own->slot] = value;
    }
}

double variables_rank(const hg_world *world)
{
    const scene *all = scene_of(world);
    const variable_row *extra = all->mode->rank_variable;
    return (double)all->difficulty->rank +
           (extra ? variable_get(all->world, extra, NOBODY, all->players) : 0);
}
