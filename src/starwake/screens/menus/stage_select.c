/* For a mode that plays any one stage: a row for each stage of the campaign, one for its boss, and
 * one for each phase that has been reached; then the power and lives to start with. A stage that
 * has not been reached is one locked row, which gives nothing away. */
#include "menus.h"

enum {
    CHOICE_POWER,
    CHOICE_LIVES,
    CHOICE_COUNT
};

typedef struct start {
    const stage_row *stage; /* NULL past the last */
    int number;             /* from 1 */
    bool at_boss, is_locked;
    const phase_entry *phase; /* NULL unless that alone is played */
    size_t past_the_last;     /* with no stage: which of the choices it is, or Back */
} start;

/* The selected stage's sky is behind the list. Held and then dropped, only two are ever in memory.
 */
typedef struct skies {
    media *library;
    const backdrop_row *shown, *coming;
} skies;

static phase_record record_of(const score_records *records, const stage_row *stage,
                              const phase_entry *phase)
{
    return practice_record(&records->practice, stage->boss->entity.row.id, phase->id);
}

/* The row at `*index` among a stage's own; or no row, with theirs taken from `*index`. */
static start start_in_stage(const score_records *records, const stage_row *stage, size_t *index)
{
    bool is_locked = !records_has_unlocked(records, stage);
    const foe_row *boss = is_locked ? NULL : stage->boss;
    if (!stage->in_campaign && !boss) {
        return (start){0};
    }
    if ((*index)-- == 0) {
        return (start){stage, .is_locked = is_locked};
    }
    if (boss && (*index)-- == 0) {
        return (start){stage, .at_boss = true};
    }
    for (size_t i = 0; boss && i < boss->phases.count; i++) {
        if (record_of(records, stage, &boss->phases.items[i]).tries != 0 && (*index)-- == 0) {
            return (start){stage, .phase = &boss->phases.items[i]};
        }
    }
    return (start){0};
}

static start start_at(const ui *page, const score_records *records, size_t index)
{
    const stage_row *stages = hg_tables_rows(ui_tables(page), &stages_table);
    int number = 1;
    for (size_t i = 0; i < hg_tables_count(ui_tables(page), &stages_table); i++) {
        size_t before = index;
        start found = start_in_stage(records, &stages[i], &index);
        if (found.stage) {
            found.number = number;
            return found;
        }
        number += index != before;
    }
    return (start){.past_the_last = index};
}

static menu_row phase_row(const ui *page, const score_records *records, start place)
{
    phase_record record = record_of(records, place.stage, place.phase);
    phrase plain = ui_fill(page, "stages_phase", "number",
                           ui_number(page, place.phase - place.stage->boss->phases.items + 1).text);
    return (menu_row){
        .label = ui_fill(page, "stages_phase_row", "name",
                         place.phase->name[0] ? ui_text(page, place.phase->name) : plain.text),
        .value = media_fill(page->media, "stages_record",
                            PLACEHOLDERS({"wins", ui_number(page, record.wins).text},
                                         {"tries", ui_number(page, record.tries).text})),
        .value_colour = record.wins != 0 ? page->colours->good : page->colours->dim};
}

static int chosen_amount(const run_options *options, size_t which)
{
    int chosen = which == CHOICE_POWER ? options->power : options->lives;
    return chosen != 0             ? chosen
           : which == CHOICE_POWER ? options->mode->power
                                   : options->mode->lives;
}

/* The mode's own amount is no choice, so that such a run still posts its score. */
static void step_amount(run_options *options, size_t which, menu_event event)
{
    const mode_row *mode = options->mode;
    int highest = which == CHOICE_POWER ? mode->most_power : mode->most_lives;
    int now = SDL_min(chosen_amount(options, which), highest);
    int amount = 1 + (int)menu_step((size_t)now - 1, (size_t)highest, event);
    if (which == CHOICE_POWER) {
        options->power = amount == mode->power ? 0 : amount;
    } else {
        options->lives = amount == mode->lives ? 0 : amount;
    }
}

static menu_row row_at(const void *user, const ui *page, size_t index)
{
    const menus_context *menus = user;
    start place = start_at(page, menus->records, index);
    const stage_row *stage = place.stage;
    if (!stage) {
        return (menu_row){
            ui_words(page, place.past_the_last == CHOICE_POWER ? "stages_power" : "stages_lives"),
            ui_number(page, chosen_amount(&menus->choice->options, place.past_the_last)),
            page->colours->gold, .is_choice = true};
    }
    if (place.phase) {
        return phase_row(page, menus->records, place);
    }
    const char *name = place.at_boss
                           ? media_name(page->media, &stage->boss->entity.row, stage->boss->name)
                           : ui_name(page, &stage->entity.row);
    name = place.is_locked ? ui_text(page, "stages_unknown") : name;
    menu_row row = {.label = media_fill(page->media,
                                        place.at_boss ? "stages_boss_row" : "stages_stage_row",
                                        PLACEHOLDERS({"number", ui_number(page, place.number).text},
                                                     {"name", name})),
                    .value = ui_words(page, place.at_boss ? "stages_boss" : "stages_stage"),
                    .value_colour = place.at_boss ? page->colours->danger : page->colours->accent};
    if (place.is_locked) {
        row.value = ui_words(page, "stages_locked");
        row.value_colour = page->colours->dim;
    }
    return row;
}

static menu_layout lay_out(const ui *page, const menus_context *menus)
{
    size_t count = 1;
    while (start_at(page, menus->records, count - 1).stage) {
        count++;
    }
    count += CHOICE_COUNT;
    float height = fminf((float)count, 10) * MENU_ROW_HEIGHT;
    return (menu_layout){menu_list_area(page, (hg_rect){-240, 128, 480, height}, count, 84), count,
                         .row = row_at, .user = menus, .ends_with_back = true};
}

static void hold_sprite(media *library, const sprite_row *sprite, bool is_held)
{
    if (is_held) {
        media_hold(library, (const hg_row *)sprite, 0);
    } else {
        media_drop(library, (const hg_row *)sprite);
    }
}

static void hold_backdrop(media *library, const backdrop_row *backdrop, bool is_held)
{
    if (!backdrop) {
        return;
    }
    hold_sprite(library, backdrop->sky, is_held);
    for (size_t i = 0; i < backdrop->scenery.count; i++) {
        const scenery_entry *layer = &backdrop->scenery.items[i];
        for (size_t j = 0; j < layer->sprites.count; j++) {
            hold_sprite(library, layer->sprites.items[j], is_held);
        }
    }
}

static void change_backdrop(media *library, const backdrop_row **held, const backdrop_row *backdrop)
{
    hold_backdrop(library, backdrop, true);
    hold_backdrop(library, *held, false);
    *held = backdrop;
}

/* The old sky stays until the new one has loaded. */
static void follow_sky(skies *state, media *library, const backdrop_row *wanted)
{
    state->library = library;
    change_backdrop(library, &state->coming, wanted);
    if (!wanted || !media_is_loading(library, (const hg_row *)wanted->sky)) {
        change_backdrop(library, &state->shown, wanted);
    }
}

static void release(screen *self)
{
    skies *state = self->state;
    follow_sky(state, state->library, NULL);
}

static void update(screen *self, const ui *page)
{
    const menus_context *menus = self->context;
    ui_play_menu_music(page);
    self->list.layout = lay_out(page, menus);
    menu_event event = menu_update(&self->list, page);
    start place = start_at(page, menus->records, self->list.selected);
    bool is_open = place.stage && !place.is_locked;
    follow_sky(self->state, page->media, is_open ? place.stage->backdrop : NULL);
    if (event == MENU_ACCEPT && is_open) {
        menus->choice->options.stage = place.stage;
        menus->choice->options.from = place.at_boss ? place.stage->length : 0;
        menus->choice->options.phase = place.phase;
        menus->choice->starts_at_boss = place.at_boss;
        self->next = SCREEN_SHIP_SELECT;
    } else if (event == MENU_BACK) {
        self->request = ASK_CLOSE;
    } else if (event != MENU_NOTHING && !place.stage && place.past_the_last < CHOICE_COUNT) {
        step_amount(&menus->choice->options, place.past_the_last, event);
    }
}

static void draw(screen *self, const ui *page)
{
    const menus_context *menus = self->context;
    const mode_row *mode = menus->choice->options.mode;
    start place = start_at(page, menus->records, self->list.selected);
    hg_rect rows = self->list.layout.area;
    ui_menu_page(page, ((const skies *)self->state)->shown, ui_name(page, &mode->entity.row),
                 "stages_heading");
    ui_panel(page, (hg_rect){rows.x - 12, rows.y - 12, rows.width + 24, rows.height + 96});
    menu_draw(&self->list, page);
    float below = rows.y + rows.height;
    ui_glow(page, (hg_rect){rows.x, below + 8, rows.width, 1}, page->colours->dim);
    if (place.stage || place.past_the_last < CHOICE_COUNT) {
        const char *about = !place.stage      ? "stages_choice_about"
                            : place.phase     ? "stages_phase_about"
                            : place.is_locked ? "stages_locked_about"
                                              : place.stage->description;
        ui_paragraph(page, ui_style(page, FONT_BODY, 18, page->colours->text), HG_ALIGN_CENTRE,
                     (hg_rect){rows.x, below + 24, rows.width, 48}, ui_text(page, about));
    }
    hints_draw(page, "hints_menu");
}

const screen_kind stage_select_screen = {
    .state_size = sizeof(skies), .update = update, .draw = draw, .release = release};
