/* The Lab's rows: what each says, and what it does. */
#include "lab.h"

#include "starwake/rules/run/sandbox.h"

#include <hangar/tree.h>

/* What a pool's settings step through. Zero, no limit, comes after the last. */
static const float capacities[] = {1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 0};
static const float expiries[] = {0.5F, 1, 2, 5, 10, 30, 60, 0};

static const char *const keys[LAB_ROWS] = {
    [LAB_TABLE] = "lab_table",       [LAB_TYPE] = "lab_type",         [LAB_SHOW] = "lab_show",
    [LAB_ENTITY] = "lab_entity",     [LAB_HIDE] = "lab_hide",         [LAB_ATTACH] = "lab_attach",
    [LAB_HIDE_ALL] = "lab_hide_all", [LAB_CAPACITY] = "lab_capacity", [LAB_EXPIRY] = "lab_expiry",
    [LAB_LOADS] = "lab_loads",       [LAB_GUNS] = "lab_guns",         [LAB_TIME] = "lab_time",
    [LAB_STEP] = "lab_step",         [LAB_FOLLOW] = "lab_follow",     [LAB_PAGE] = "lab_page",
    [LAB_RESET] = "lab_reset",       [LAB_BACK] = "menu_back"};

/* ---- What is chosen ---- */

static size_t type_count(const ui *page, const lab *state)
{
    return hg_tables_count(ui_tables(page), sandbox_table(state->table));
}

/* NULL in an empty table. A reload may have made the table shorter. */
static const entity_row *chosen_type(const ui *page, const lab *state)
{
    size_t count = type_count(page, state);
    return count ? (const entity_row *)table_row_at(ui_tables(page), sandbox_table(state->table),
                                                    state->type % count)
                 : NULL;
}

/* Nobody while the inspector is on the view's world, where a handle means something else. */
static hg_entity chosen_entity(const lab *state)
{
    hg_inspector_status status = hg_inspector_get_status(state->inspector);
    return status.world == run_world(state->game) ? status.selected : NOBODY;
}

static hg_group chosen_group(const ui *page, const lab *state)
{
    const entity_row *row = chosen_type(page, state);
    return row ? hg_group_find(run_world(state->game), row->group->row.id) : 0;
}

static bool is_attached(const lab *state)
{
    hg_entity entity = chosen_entity(state);
    return sandbox_is_fitting(state->game, entity) &&
           !hg_entity_is_none(hg_parent(run_world(state->game), entity));
}

/* ---- What the rows say ---- */

static phrase pool_value(const ui *page, const lab *state, lab_row row)
{
    const hg_group_desc *pool =
        hg_group_describe(run_world(state->game), chosen_group(page, state));
    if (!pool) {
        return ui_words(page, "lab_nothing");
    }
    if (row == LAB_CAPACITY) {
        return pool->capacity ? ui_number(page, (int64_t)pool->capacity)
                              : ui_words(page, "lab_no_limit");
    }
    char seconds[32];
    snprintf(seconds, sizeof seconds, "%g", (double)pool->expire_time);
    return ui_fill(page, pool->expire_time > 0 ? "lab_seconds" : "lab_never", "seconds", seconds);
}

static phrase time_value(const ui *page, const lab *state)
{
    double speed = hg_inspector_get_status(state->inspector).speed;
    phrase words = ui_words(page, "lab_time_stopped");
    if (speed > 0) {
        snprintf(words.text, sizeof words.text, speed < 1 ? "1/%.0f" : "%.0f", 1 / speed);
    }
    return words;
}

/* Empty for a row that is only a button. */
static phrase value_of(const ui *page, const lab *state, lab_row row)
{
    static const char *const loads[] = {"lab_loads_normal", "lab_loads_slow", "lab_loads_failing"};
    const entity_row *type = chosen_type(page, state);
    const hg_row *followed = hg_entity_type_data(run_world(state->game), chosen_entity(state));
    switch (row) {
    case LAB_TABLE:
        return ui_phrase(sandbox_table(state->table)->name);
    case LAB_TYPE:
        return type ? ui_phrase(type->row.id) : ui_words(page, "lab_nothing");
    case LAB_ENTITY:
        return followed ? ui_phrase(followed->id) : ui_words(page, "lab_nothing");
    case LAB_CAPACITY:
    case LAB_EXPIRY:
        return pool_value(page, state, row);
    case LAB_LOADS:
        return ui_words(page, loads[state->loader.kind]);
    case LAB_GUNS:
        return ui_words(page, state->is_firing ? "lab_guns_firing" : "lab_guns_quiet");
    case LAB_TIME:
        return time_value(page, state);
    case LAB_PAGE:
        return ui_words(page, "lab_page_turn");
    default:
        return ui_phrase("");
    }
}

menu_row lab_menu_row(const void *user, const ui *page, size_t index)
{
    const lab *state = user;
    menu_row row =
        menu_button(page, index == LAB_ATTACH && is_attached(state) ? "lab_detach" : keys[index]);
    row.value = value_of(page, state, (lab_row)index);
    row.value_colour = page->colours->gold;
    row.is_choice = row.value.text[0] != '\0';
    return row;
}

phrase lab_menu_about(const ui *page, const lab *state, lab_row row)
{
    const entity_row *type = chosen_type(page, state);
    char key[32];
    snprintf(key, sizeof key, "%s_about", row == LAB_BACK ? "menu_lab" : keys[row]);
    return ui_fill(page, key, "group", type ? type->group->row.id : "-");
}

/* ---- What they do ---- */

bool lab_show(const ui *page, lab *state)
{
    const entity_row *row = chosen_type(page, state);
    /* Across the field from the middle outwards, so that one does not cover the last. */
    static const float columns[] = {0.5F, 0.3F, 0.7F, 0.15F, 0.85F};
    size_t count = sizeof columns / sizeof *columns;
    hg_vec2 place = {FIELD_WIDTH * columns[state->shows % count],
                     FIELD_HEIGHT * (state->shows / count % 2 ? 0.2F : 0.35F)};
    hg_entity shown = row ? sandbox_show(state->game, row, place) : NOBODY;
    state->shows++;
    if (hg_inspector_get_status(state->inspector).world == run_world(state->game)) {
        hg_inspector_select(state->inspector, shown);
    }
    return !hg_entity_is_none(shown);
}

static bool attach_or_detach(const lab *state)
{
    hg_entity entity = chosen_entity(state);
    if (!is_attached(state)) {
        return sandbox_attach(state->game, entity);
    }
    /* Far enough to be seen to have come off. */
    hg_vec2 place = hg_world_transform(run_world(state->game), entity).position;
    sandbox_move(state->game, entity, (hg_vec2){place.x + 80, place.y - 80});
    return true;
}

/* The next of `steps`, which rise and end with zero, from a value that may lie between two. */
static float step_from(float value, const float *steps, menu_event event)
{
    size_t last = 0;
    size_t below = 0;
    for (; steps[last] > 0; last++) {
        below += value == 0 || steps[last] < value;
    }
    if (event == MENU_PREVIOUS) {
        return steps[below > 0 ? below - 1 : last];
    }
    return value == 0 ? steps[0] : steps[below + (steps[below] == value)];
}

static void change_pool(const ui *page, const lab *state, lab_row row, menu_event event)
{
    hg_world *world = run_world(state->game);
    hg_group group = chosen_group(page, state);
    const hg_group_desc *pool = hg_group_describe(world, group);
    if (pool && row == LAB_CAPACITY) {
        size_t capacity = (size_t)step_from((float)pool->capacity, capacities, event);
        hg_group_set_pool(world, group, capacity, pool->expire_time, pool->release_interval);
    } else if (pool) {
        hg_group_set_pool(world, group, pool->capacity,
                          step_from(pool->expire_time, expiries, event), pool->release_interval);
    }
}

static void change_table(lab *state, menu_event event)
{
    size_t count = 1;
    while (sandbox_table(count)) {
        count++;
    }
    state->table = menu_step(state->table, count, event);
    state->type = 0;
}

/* A row that works the inspector opens it first. */
static void command(const lab *state, lab_row row, menu_event event)
{
    static const struct {
        hg_inspector_command previous, next;
    } commands[] = {[LAB_ENTITY] = {HG_INSPECTOR_PREVIOUS_ENTITY, HG_INSPECTOR_NEXT_ENTITY},
                    [LAB_TIME] = {HG_INSPECTOR_SLOWER, HG_INSPECTOR_FASTER},
                    [LAB_STEP] = {.next = HG_INSPECTOR_STEP},
                    [LAB_FOLLOW] = {.next = HG_INSPECTOR_RUN_TO_CHANGE},
                    [LAB_PAGE] = {HG_INSPECTOR_PREVIOUS_PAGE, HG_INSPECTOR_NEXT_PAGE}};
    hg_inspector_command what =
        event == MENU_PREVIOUS ? commands[row].previous : commands[row].next;
    bool is_open = hg_inspector_get_status(state->inspector).is_open;
    hg_inspector_do(state->inspector, is_open ? what : HG_INSPECTOR_OPEN_OR_CLOSE);
}

static void complain_unless(const ui *page, bool worked, const char *key)
{
    if (!worked) {
        notice_show(page, ui_words(page, key), 3);
    }
}

void lab_menu_act(const ui *page, lab *state, lab_row row, menu_event event)
{
    switch (row) {
    case LAB_TABLE:
        change_table(state, event);
        break;
    case LAB_TYPE:
        state->type =
            type_count(page, state) ? menu_step(state->type, type_count(page, state), event) : 0;
        break;
    case LAB_SHOW:
        complain_unless(page, lab_show(page, state), "lab_cannot_show");
        break;
    case LAB_HIDE:
        complain_unless(page, sandbox_hide(state->game, chosen_entity(state)), "lab_cannot_hide");
        break;
    case LAB_ATTACH:
        complain_unless(page, attach_or_detach(state), "lab_cannot_attach");
        break;
    case LAB_HIDE_ALL:
        sandbox_hide_all(state->game);
        break;
    case LAB_CAPACITY:
    case LAB_EXPIRY:
        change_pool(page, state, row, event);
        break;
    case LAB_LOADS:
        state->loader.kind = (lab_loads)menu_step(state->loader.kind, LOADS_KINDS, event);
        break;
    case LAB_GUNS:
        state->is_firing = !state->is_firing;
        break;
    default:
        command(state, row, event);
    }
}
