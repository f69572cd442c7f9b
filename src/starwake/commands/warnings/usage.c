#include "usage.h"

typedef struct steps_walk {
    const usage *uses;
    steps_visitor *visit;
    const void *context;
} steps_walk;

static void visit_pattern(const pattern_row *pattern, void *user)
{
    const steps_walk *walk = user;
    walk->visit(walk->context, &(held_steps){pattern, pattern->steps.items, pattern->steps.count,
                                             roles_of(walk->uses, pattern)});
}

static void visit_reaction(const entity_row *host, const reaction *entry, void *user)
{
    const steps_walk *walk = user;
    unsigned roles = entry->of[0]         ? AS_FREE_FOE | AS_PART | AS_BULLET | AS_OTHER
                     : as_foe(&host->row) ? roles_of(walk->uses, host)
                     : host->row.table == &bullets_table ? AS_BULLET
                     : is_field_table(host->row.table)   ? AS_OTHER
                                                         : 0; /* `self` is any event's */
    walk->visit(walk->context, &(held_steps){NULL, entry->steps.items, entry->steps.count, roles});
}

void usage_visit_steps(const usage *uses, steps_visitor *visit, const void *context)
{
    visit_logic(uses->tables, &(logic_visitor){visit_pattern, visit_reaction,
                                               .user = &(steps_walk){uses, visit, context}});
}

static void add_roles(const usage *uses, const void *row, unsigned roles)
{
    if (row) {
        uses->roles[((const hg_row *)row)->number] |= (uint8_t)roles;
    }
}

static void follow_steps(const void *uses, const held_steps *held)
{
    for (size_t i = 0; i < held->count; i++) {
        const pattern_step *step = &held->steps[i];
        add_roles(uses, step->call, held->roles);
        add_roles(uses, step->become, held->roles);
        add_roles(uses, step->pattern, AS_BULLET);
        add_roles(uses, step->give, AS_GIFT);
        add_roles(uses, step->launch, AS_FREE_FOE);
        add_roles(uses, step->wave.enemy, AS_FREE_FOE);
        follow_steps(uses, &(held_steps){NULL, step->steps.items, step->steps.count, held->roles});
    }
}

static void follow_parts(const usage *uses, const part_entry *parts, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        add_roles(uses, parts[i].part, AS_PART);
    }
}

static void follow_foe(const usage *uses, const foe_row *foe)
{
    unsigned roles = roles_of(uses, foe);
    add_roles(uses, foe->pattern, roles);
    add_roles(uses, foe->wreck, roles);
    add_roles(uses, foe->death_pattern, AS_OTHER);
    add_roles(uses, foe->chain.link, AS_PART);
    add_roles(uses, foe->chain.tail, AS_PART);
    follow_parts(uses, foe->parts.items, foe->parts.count);
    for (size_t i = 0; i < foe->phases.count; i++) {
        const phase_entry *phase = &foe->phases.items[i];
        add_roles(uses, phase->pattern, roles);
        follow_parts(uses, phase->parts.items, phase->parts.count);
        for (size_t gun = 0; gun < phase->guns.count; gun++) {
            add_roles(uses, phase->guns.items[gun].pattern, AS_PART);
        }
    }
}

static void follow_row(const usage *uses, const hg_row *row)
{
    if (as_foe(row)) {
        follow_foe(uses, as_foe(row));
    } else if (row->table == &bullets_table) {
        add_roles(uses, ((const bullet_row *)row)->pattern, AS_BULLET);
        add_roles(uses, ((const bullet_row *)row)->burst, AS_OTHER);
    } else if (row->table == &weapons_table) {
        add_roles(uses, ((const weapon_row *)row)->pattern, AS_OTHER);
        add_roles(uses, ((const weapon_row *)row)->focus_pattern, AS_OTHER);
    } else if (row->table == &aircraft_table) {
        add_roles(uses, ((const aircraft_row *)row)->bomb.pattern, AS_OTHER);
    } else if (row->table == &stages_table) {
        const stage_row *stage = (const stage_row *)row;
        add_roles(uses, stage->boss, AS_FREE_FOE);
        for (size_t i = 0; i < stage->waves.count; i++) {
            add_roles(uses, stage->waves.items[i].enemy, AS_FREE_FOE);
        }
    }
}

bool usage_find(usage *uses, const hg_tables *tables)
{
    *uses = (usage){tables, hg_allocate(NULL, hg_tables_total(tables), sizeof *uses->roles)};
    /* Each round carries a role at least one reference further, and calls go no deeper than this.
     */
    for (int round = 0; uses->roles && round < 2 * PATTERN_DEPTH; round++) {
        for (size_t number = 0; number < hg_tables_total(tables); number++) {
            follow_row(uses, hg_tables_row(tables, number));
        }
        usage_visit_steps(uses, follow_steps, uses);
    }
    return uses->roles != NULL;
}

void usage_free(usage *uses)
{
    hg_free(NULL, uses->roles);
}
