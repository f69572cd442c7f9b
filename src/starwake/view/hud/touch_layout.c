#include "touch_layout.h"

#include "gauges.h"

#include "starwake/tables/reactions.h"

static const float short_side = 400, narrowest_side = 176;
static const float strip_height = 58, block_height = 40, deck_height = 92;
static const float small_button = 54, large_button = 84;

const gauge_entry *touch_special_gauge(const mode_row *mode)
{
    for (size_t i = 0; i < mode->gauges.count; i++) {
        const gauge_entry *entry = &mode->gauges.items[i];
        if (entry->variable == mode->special_variable && entry->style == GAUGE_BAR) {
            return entry;
        }
    }
    return NULL;
}

static bool is_to_special(const reaction *entry)
{
    return entry->event == ON_SPECIAL_PRESSED || entry->event == ON_SPECIAL_RELEASED;
}

typedef struct special_search {
    const mode_row *mode;
    bool is_found;
} special_search;

static void look_for_special(const entity_row *host, const reaction *entry, void *user)
{
    special_search *search = user;
    bool is_chosen_by_player =
        host->row.table == &modes_table || host->row.table == &aircraft_table;
    search->is_found |=
        is_to_special(entry) && (!is_chosen_by_player || host == &search->mode->entity);
}

bool touch_mode_has_special(const hg_tables *tables, const mode_row *mode)
{
    special_search search = {mode, false};
    visit_logic(tables, &(logic_visitor){.reaction = look_for_special, .user = &search});
    return search.is_found;
}

static bool ship_has_special(const aircraft_row *ship)
{
    for (size_t i = 0; i < ship->entity.on.count; i++) {
        if (is_to_special(&ship->entity.on.items[i])) {
            return true;
        }
    }
    return false;
}

/* Zero if the special button says all that they would. */
static float gauges_height(const mode_row *mode, float width)
{
    bool are_needed = mode->gauges.count > (touch_special_gauge(mode) ? 1U : 0U);
    return are_needed ? gauges_row_height(mode, width) + 10 : 0;
}

/* Both are for the left thumb, so that the right one can fly. */
static void place_weapons(touch_layout *plan, float x, float y)
{
    plan->buttons[TOUCH_BOMB] = (hg_rect){x, y, large_button, large_button};
    plan->buttons[TOUCH_SPECIAL] = (hg_rect){x + large_button, y, large_button, large_button};
}

/* A strip above the field and a deck below it. The field has the whole width if they leave it the
 * height. */
static touch_layout lay_out_upright(const mode_row *mode, hg_rect pixels, touch_state touch)
{
    float gauges = gauges_height(mode, short_side - 28);
    float field_height = short_side * FIELD_HEIGHT / FIELD_WIDTH;
    float scale = fminf(pixels.width / short_side,
                        pixels.height / (strip_height + field_height + gauges + deck_height));
    float foot = strip_height + field_height;
    float deck = foot + gauges;
    float spare = pixels.height / scale - deck - deck_height;
    float left = floorf((pixels.width - short_side * scale) / 2);
    float pause = short_side - small_button - 2;
    float x = touch.is_played ? 0 : small_button + 6; /* a replay has its way back on the left */
    touch_layout plan = {
        .field = {{left, floorf(strip_height * scale)}, scale * short_side / FIELD_WIDTH},
        .hud = {{left, 0}, scale},
        .plates = {{x + 4, 3, pause - 6, strip_height - 6}, {180, deck + 4, 216, deck_height - 6}},
        .score = {x + 14, 2, 132, 0},
        .progress = {x + 150, 2, touch.can_rewind ? 0 : 92, 0},
        .chain = {x + 246, 2, 84, 0},
        .hull = {192, deck + 2, 192, 0},
        .arms = {192, deck + block_height, 192, 0},
        .gauges = {14, foot + 6, short_side - 28, gauges},
        .buttons = {[TOUCH_PAUSE] = {pause, 2, small_button, small_button},
                    [TOUCH_REWIND] = {169, 2, small_button, small_button}},
        .spare = {180, deck + deck_height + 4, 216, spare - 10}};
    place_weapons(&plan, 6, deck + 5 + fminf(spare / 2, 60));
    return plan;
}

/* The field has the whole height, and the rest stands at its sides. */
static touch_layout lay_out_on_side(const mode_row *mode, hg_rect pixels, touch_state touch)
{
    touch_layout plan = {.field = hg_view_fit(FIELD_WIDTH, FIELD_HEIGHT, pixels)};
    plan.field.offset.x = floorf(plan.field.offset.x);
    float scale = fminf(pixels.height / short_side, plan.field.offset.x / narrowest_side);
    float side = plan.field.offset.x / scale;
    float width = fminf(side - 12, 216);
    float left = (side - width) / 2;
    float right = pixels.width / scale - left - width;
    float bottom = pixels.height / scale;
    float top = touch.is_played ? 8 : 10 + strip_height; /* below a replay's way back */
    plan.hud = (hg_view){.scale = scale};
    plan.score = (hg_rect){left + 12, top + 2, width - 24, 0};
    plan.progress = (hg_rect){left + 6, top - 2 + strip_height, width / 2 - 6, 0};
    plan.chain = (hg_rect){left + width / 2 + 4, plan.progress.y, width / 2 - 16, 0};
    plan.hull = (hg_rect){right + 12, 10 + strip_height, width - 24, 0};
    plan.arms = (hg_rect){right + 12, plan.hull.y + block_height, width - 24, 0};
    plan.gauges = (hg_rect){right + 12, plan.hull.y + deck_height, width - 24,
                            gauges_height(mode, width - 24)};
    plan.plates[0] = (hg_rect){left, top, width, 2 * strip_height};
    plan.plates[1] = (hg_rect){right, plan.hull.y, width, deck_height + plan.gauges.height};
    plan.buttons[TOUCH_PAUSE] =
        (hg_rect){right + width - small_button, 8, small_button, small_button};
    plan.buttons[TOUCH_REWIND] = (hg_rect){left, 16 + 2 * strip_height, small_button, small_button};
    float below = plan.gauges.y + plan.gauges.height + 8;
    plan.spare = (hg_rect){right, below, width, bottom - below - 8};
    place_weapons(&plan, side / 2 - large_button, bottom - large_button - 36);
    return plan;
}

static void place_answers(touch_layout *plan)
{
    hg_vec2 middle = hg_view_to_units(
        plan->hud, hg_view_to_pixels(plan->field, (hg_vec2){FIELD_WIDTH / 2, 540}));
    plan->buttons[TOUCH_CONTINUE] = (hg_rect){middle.x + 4, middle.y, 140, small_button};
    plan->buttons[TOUCH_GIVE_UP] = (hg_rect){middle.x - 144, middle.y, 140, small_button};
}

touch_layout touch_lay_out(const run_status *status, touch_state touch, const hg_canvas *canvas)
{
    const mode_row *mode = status->options.mode;
    hg_rect pixels = hg_canvas_bounds(canvas);
    touch_layout plan = pixels.width > 1.15f * pixels.height ? lay_out_on_side(mode, pixels, touch)
                                                             : lay_out_upright(mode, pixels, touch);
    place_answers(&plan);
    hud_parts parts = hud_parts_of(status, status->players);
    if (!parts.weapon && !parts.power && plan.gauges.height == 0) {
        plan.plates[1].height -= block_height - 4;
    }
    bool is_asked = touch.is_played && player_deciding(status);
    bool has_special = touch.mode_has_special || ship_has_special(status->players[0].aircraft);
    const bool is_there[TOUCH_NONE] = {
        [TOUCH_BOMB] = parts.bombs,      [TOUCH_SPECIAL] = has_special,
        [TOUCH_PAUSE] = touch.is_played, [TOUCH_REWIND] = touch.can_rewind,
        [TOUCH_CONTINUE] = is_asked,     [TOUCH_GIVE_UP] = is_asked};
    for (touch_button button = 0; button < TOUCH_NONE; button++) {
        plan.buttons[button].width *= is_there[button] ? 1.0f : 0.0f;
    }
    return plan;
}
