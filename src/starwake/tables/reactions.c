#include "reactions.h"

#include "foes.h"

#include <string.h>

static const char *const events[] = {"shown",
                                     "became",
                                     "hit",
                                     "destroyed",
                                     "left",
                                     "collected",
                                     "signal",
                                     "fire_pressed",
                                     "fire_released",
                                     "special_pressed",
                                     "special_released",
                                     "bomb",
                                     "wounded",
                                     "grazed",
                                     "phase_started",
                                     "phase_beaten",
                                     "phase_expired",
                                     "started",
                                     "cleared",
                                     "stage_started",
                                     "stage_cleared",
                                     NULL};

const hg_field reaction_fields[] = {
    {HG_FIELD(reaction, event, HG_FIELD_KEYWORD), .keywords = events, .required = true,
     .help = "What sets it off."},
    {HG_FIELD(reaction, of, HG_FIELD_TEXT),
     .help = "Only when it happens to one of these, which is then `self`: an id, `table.id`, a tag "
             "or a table."},
    {HG_FIELD(reaction, by, HG_FIELD_TEXT),
     .help = "Only when the other party is one of these: an id, `table.id`, a tag or a table."},
    {HG_FIELD(reaction, signal, HG_FIELD_ID),
     .help = "For the event `signal`: only the one of this name."},
    {FORMULA(reaction, when), .initial = "1", .help = "Formula: only when this holds."},
    {HG_LIST_FIELD(reaction, steps, HG_FIELD_OBJECT), .fields = step_fields, .required = true,
     .min_count = 1, .max_count = 1000,
     .help = "Run at once, up to their first wait. Waits are real seconds on every difficulty."},
    {0}};

const char *game_event_name(game_event event)
{
    return events[event];
}

/* ---- Finding them all ---- */

/* A stage or a mode. */
static bool is_reacting_script(const hg_table *table)
{
    return table->fields->fields == reacting_script_fields;
}

static void visit_steps(const logic_visitor *visitor, const pattern_step *steps, size_t count)
{
    for (size_t i = 0; visitor->step && i < count; i++) {
        if (steps[i].signal) { /* during the checks, a step with an error may be all zeros */
            visitor->step(&steps[i], visitor->user);
        }
        visit_steps(visitor, steps[i].steps.items, steps[i].steps.count);
    }
}

static void visit_reactions(const logic_visitor *visitor, const entity_row *host,
                            const reaction *entries, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (visitor->reaction) {
            visitor->reaction(host, &entries[i], visitor->user);
        }
        visit_steps(visitor, entries[i].steps.items, entries[i].steps.count);
    }
}

void visit_logic(const hg_tables *tables, const logic_visitor *visitor)
{
    for (size_t number = 0; number < hg_tables_total(tables); number++) {
        const hg_row *row = hg_tables_row(tables, number);
        const entity_row *host = (const entity_row *)row;
        if (row->table == &patterns_table) {
            const pattern_row *pattern = (const pattern_row *)row;
            if (visitor->pattern) {
                visitor->pattern(pattern, visitor->user);
            }
            visit_steps(visitor, pattern->steps.items, pattern->steps.count);
        } else if (is_field_table(row->table) || is_reacting_script(row->table)) {
            visit_reactions(visitor, host, host->on.items, host->on.count);
        }
        const foe_row *foe = as_foe(row);
        for (size_t i = 0; foe && i < foe->phases.count; i++) {
            visit_reactions(visitor, host, foe->phases.items[i].on.items,
                            foe->phases.items[i].on.count);
        }
    }
}

/* ---- Checks ---- */

typedef struct signal_search {
    hg_suggestion guess;
    bool is_sent;
} signal_search;

static void look_for_signal(const pattern_step *step, void *user)
{
    signal_search *search = user;
    if (step->signal[0] && !search->is_sent) {
        search->is_sent = strcmp(step->signal, search->guess.word) == 0;
        hg_suggestion_offer(&search->guess, step->signal);
    }
}

/* Only a warning: another mod may send it. */
static void check_signal(const hg_check *check, const reaction *entry)
{
    signal_search search = {.guess.word = entry->signal};
    visit_logic(check->tables, &(logic_visitor){.step = look_for_signal, .user = &search});
    if (!search.is_sent) {
        hg_check_warning(check, HG_AT(entry->signal), "no step sends the signal \"%s\"%s",
                         entry->signal, search.guess.text);
    }
}

static void check_after_become(const hg_check *check, const reaction *entry)
{
    for (size_t i = 0; i + 1 < entry->steps.count; i++) {
        const pattern_step *step = &entry->steps.items[i];
        if (step->become && !step->parallel && strcmp(step->when, "1") == 0) {
            hg_check_warning(check, HG_AT(entry->steps.items[i + 1]),
                             "\"become\" stops the track, so this never runs; put it first, or in "
                             "the new row's reaction to \"became\"");
        }
    }
}

static bool has_body(const hg_field *fields)
{
    while (fields->name && fields->fields != body_field_list &&
           !(fields->type == HG_FIELD_EMBEDDED && has_body(fields->fields))) {
        fields++;
    }
    return fields->name != NULL;
}

/* It goes by a table's fields where it can, so that a new kind needs no mention here. */
static bool can_happen_to(game_event event, const hg_table *table)
{
    bool hears_ship =
        table == &aircraft_table || table == &weapons_table || table == &modules_table;
    switch (event) {
    case ON_HIT:
    case ON_DESTROYED:
        return table == &aircraft_table || has_body(table->fields);
    case ON_LEFT:
        return is_field_table(table) && !hears_ship && table != &thrusters_table &&
               table != &armors_table && table != &beams_table;
    case ON_COLLECTED:
        return table == &pickups_table;
    default:
        return event >= ON_STARTED         ? is_reacting_script(table)
               : event >= ON_PHASE_STARTED ? table->check == check_foe
                                           : !is_aircraft_event(event) || hears_ship;
    }
}

static void complain_of_event(const hg_check *check, const reaction *entry, const hg_table *own)
{
    hg_buffer others = {0};
    for (const hg_table *const *table = hg_tables_describe(check->tables); *table; table++) {
        if (can_happen_to(entry->event, *table)) {
            hg_buffer_format(&others, " %s", (*table)->name);
        }
    }
    hg_check_error(check, HG_AT(entry->event),
                   "\"%s\" never happens to a row of %s, but only to these:%s",
                   events[entry->event], own->name, hg_buffer_text(&others));
    hg_buffer_free(&others);
}

static bool has_other_party(game_event event)
{
    return event == ON_HIT || event == ON_DESTROYED || event == ON_COLLECTED ||
           event == ON_SIGNAL || event == ON_WOUNDED || event == ON_GRAZED ||
           event == ON_PHASE_BEATEN;
}

/* The row that will be `self`, or one of its table; NULL if it could be anything. */
static const entity_row *check_subject(const hg_check *check, const entity_row *host,
                                       const reaction *entry)
{
    const entity_row *named = entry->of[0] ? check_rows(check, &entry->of) : NULL;
    if (is_field_table(host->row.table)) {
        return host;
    }
    if (entry->of[0]) {
        bool is_tag = named && word_list_has(named->tags, entry->of);
        return is_tag || strncmp(entry->of, "tags.", 5) == 0 ? NULL : named;
    }
    return entry->event >= ON_STARTED || entry->event == ON_SIGNAL ? host : NULL;
}

static void check_reaction(const hg_check *check, const entity_row *host, const reaction *entry)
{

    const entity_row *self = check_subject(check, host, entry);
    if (self && !can_happen_to(entry->event, self->row.table)) {
        complain_of_event(check, entry, self->row.table);
    }
    if (entry->by[0] && !has_other_party(entry->event)) {
        hg_check_error(check, HG_AT(entry->by),
                       "the event \"%s\" has no other party; to name its subject, use \"of\"",
                       events[entry->event]);
    } else if (entry->by[0]) {
        check_rows(check, &entry->by);
    }
    if (entry->signal[0] && entry->event != ON_SIGNAL) {
        hg_check_error(check, HG_AT(entry->signal), "this is only for the event \"signal\"");
    } else if (entry->signal[0]) {
        check_signal(check, entry);
    }
    if (entry->of[0] || is_field_table(host->row.table)) {
        check_after_become(check, entry);
    }
    formula_site site = {check, .has_self = true, .has_other = has_other_party(entry->event)};
    check_formula(&site, &entry->when);
    check_steps(&site, self, entry->steps.items, entry->steps.count);
}

void check_reactions(const hg_check *check, const entity_row *host, const reaction *entries,
                     size_t count)
{
    for (size_t i = 0; i < count; i++) {
        check_reaction(check, host, &entries[i]);
    }
}

void check_entity(const hg_check *check, const void *row)
{
    const entity_row *host = row;
    check_reactions(check, host, host->on.items, host->on.count);
}
