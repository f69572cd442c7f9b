/* Two players each take a device, choose a ship with it, and say that they are ready. */
#include "menus.h"
#include "ship_card.h"

static const float card_top = 112, card_height = 550, card_gap = 12, inset = 12;
static const float chooser_drop = 296, chooser_height = 44; /* the ship's name, between arrows */

typedef struct joining {
    configuration *config; /* set once the seats have been emptied */
    bool is_ready[MAX_PLAYERS];
    live_run previews[MAX_PLAYERS];
} joining;

static const aircraft_row **ship_of(run_options *options, size_t index)
{
    const aircraft_row **ship = index == 0 ? &options->ship : &options->ship2;
    *ship = *ship ? *ship : options->mode->ship;
    return ship;
}

static bool has_joined(const configuration *config, size_t index)
{
    return config->wanted_devices[index] != WANTS_NOTHING;
}

static hg_rect card_of(const ui *page, size_t index)
{
    float width = (page->width - card_gap) / 2;
    return (hg_rect){index == 0 ? -page->width / 2 : card_gap / 2, card_top, width, card_height};
}

static hg_rect chooser_of(hg_rect card)
{
    return (hg_rect){card.x + inset, card.y + chooser_drop, card.width - 2 * inset, chooser_height};
}

/* ---- Joining ---- */

static bool is_taken(const configuration *config, int device)
{
    return config->wanted_devices[0] == device || config->wanted_devices[1] == device;
}

/* The device on which somebody new has just asked to join, or WANTS_NOTHING. */
static int newcomer(const configuration *config, const ui *page)
{
    for (int pad = 1; pad <= HG_PAD_MOST; pad++) {
        if (hg_input_pressed_on(page->input, ACTION_ACCEPT, pad)) {
            return is_taken(config, pad) ? WANTS_NOTHING : pad;
        }
    }
    hg_control pressed = page->frame->first_pressed;
    bool is_asked = is_taken(config, WANTS_KEYBOARD)
                        ? is_same_control(pressed, seat_half_key(KEYS_RIGHT, BOUND_FIRE, 0))
                        : hg_input_pressed(page->input, ACTION_ACCEPT) || page->frame->left.pressed;
    return is_asked ? WANTS_KEYBOARD : WANTS_NOTHING;
}

/* A pad that is unplugged here simply leaves. */
static void free_lost_seats(joining *state, const ui *page)
{
    for (size_t i = 0; i < MAX_PLAYERS; i++) {
        int *wanted = &state->config->wanted_devices[i];
        if (*wanted > 0 && !hg_input_has_pad(page->input, *wanted)) {
            *wanted = WANTS_NOTHING;
            state->is_ready[i] = false;
        }
    }
}

/* ---- Choosing ---- */

static menu_event event_of(const configuration *config, const ui *page, size_t index)
{
    const hg_input *input = page->input;
    seat place = config->bound.seats[index];
    hg_rect chooser = chooser_of(card_of(page, index));
    if (seat_has_mouse(place) && page->frame->left.pressed &&
        hg_rect_contains(chooser, ui_pointer(page))) {
        return ui_pointer(page).x < rect_middle(chooser).x ? MENU_PREVIOUS : MENU_NEXT;
    }
    if (hg_input_pressed(input, seat_action(index, ACTION_FIRE)) ||
        (place.pad && hg_input_pressed_on(input, ACTION_ACCEPT, place.pad)) ||
        (place.keys == KEYS_ALL && hg_input_pressed(input, ACTION_ENTER))) {
        return MENU_ACCEPT;
    }
    if (hg_input_pressed(input, seat_action(index, ACTION_BOMB)) ||
        (place.pad && hg_input_pressed_on(input, ACTION_BACK, place.pad))) {
        return MENU_BACK;
    }
    if (hg_input_repeated(input, seat_action(index, ACTION_FLY_LEFT))) {
        return MENU_PREVIOUS;
    }
    return hg_input_repeated(input, seat_action(index, ACTION_FLY_RIGHT)) ? MENU_NEXT
                                                                          : MENU_NOTHING;
}

/* Returns whether that player did anything. */
static bool follow_player(joining *state, const ui *page, run_options *options, size_t index)
{
    menu_event event = event_of(state->config, page, index);
    menu_play_sound(page, event, false);
    if (event == MENU_BACK && !state->is_ready[index]) {
        state->config->wanted_devices[index] = WANTS_NOTHING;
    } else if (event == MENU_PREVIOUS || event == MENU_NEXT) {
        const aircraft_row **ship = ship_of(options, index);
        *ship = ship_beside(*ship, page, options->mode, event);
    }
    if (event != MENU_NOTHING) {
        state->is_ready[index] = event == MENU_ACCEPT;
    }
    return event != MENU_NOTHING;
}

static void update(screen *self, const ui *page)
{
    const menus_context *menus = self->context;
    run_options *options = &menus->choice->options;
    configuration *config = menus->config;
    joining *state = self->state;
    ui_play_menu_music(page);
    if (!state->config) {
        state->config = config;
        config->wanted_devices[0] = config->wanted_devices[1] = WANTS_NOTHING;
    }
    if (page->is_touch) {
        self->request = touch_goes_back(page) ? ASK_CLOSE : ASK_NOTHING;
        return;
    }
    free_lost_seats(state, page);
    bool has_acted = false;
    for (size_t i = 0; i < MAX_PLAYERS; i++) {
        has_acted |= has_joined(config, i) && follow_player(state, page, options, i);
        if (!ship_preview_update(&state->previews[i], page, options->mode, *ship_of(options, i))) {
            notice_fail(page, "out of memory");
        }
    }
    size_t vacant = has_joined(config, 0);
    if (!has_acted && !has_joined(config, vacant) && newcomer(config, page) != WANTS_NOTHING) {
        config->wanted_devices[vacant] = newcomer(config, page);
        menu_play_sound(page, MENU_ACCEPT, false);
    } else if (!has_acted && hg_input_pressed(page->input, ACTION_BACK)) {
        menu_play_sound(page, MENU_BACK, false);
        self->request = ASK_CLOSE;
    } else if (state->is_ready[0] && state->is_ready[1]) {
        state->is_ready[0] = state->is_ready[1] = false; /* they may come back from the card */
        options->players = MAX_PLAYERS;
        menus_launch(self);
    }
    config_seat_players(config);
}

/* ---- Drawing ---- */

static void put(const ui *page, hg_text_style style, hg_rect card, float drop, const char *text)
{
    ui_line(page, style, HG_ALIGN_CENTRE, (hg_vec2){rect_middle(card).x, card.y + drop},
            card.width - 2 * inset, text);
}

static void draw_invitation(const configuration *config, const ui *page, hg_rect card)
{
    hg_colour lit =
        hg_colour_fade(page->colours->text, 0.75F + 0.25F * (float)sin(page->seconds * 4));
    put(page, ui_style(page, FONT_HEADING, 26, lit), card, 200, ui_text(page, "join_press"));
    phrase key = hints_label(page, seat_half_key(KEYS_RIGHT, BOUND_FIRE, 0));
    phrase ways[] = {ui_words(page, "join_by_pad"),
                     is_taken(config, WANTS_KEYBOARD)
                         ? ui_fill(page, "join_by_sharing", "key", key.text)
                         : ui_words(page, "join_by_keyboard")};
    for (int i = 0; i < 2; i++) {
        ui_keys(page, (hg_vec2){rect_middle(card).x - 100, card.y + 260 + 40 * (float)i}, 220,
                ways[i].text);
    }
}

static void draw_controls(const ui *page, hg_rect card, size_t index)
{
    static const char *const lines[] = {"seat_move", "seat_fire", "seat_bomb"};
    put(page, ui_style(page, FONT_HEADING, 16, page->colours->dim), card, 428,
        hints_seat_name(page, index).text);
    for (int i = 0; i < 3; i++) {
        ui_keys(page, (hg_vec2){rect_middle(card).x - 122, card.y + 458 + 31 * (float)i}, 244,
                hints_for_seat(page, lines[i], index).text);
    }
}

static void draw_choice(joining *state, const ui *page, hg_rect card, size_t index)
{
    live_run *preview = &state->previews[index];
    hg_colour colour = colour_of_player(page->colours, index);
    hg_rect chooser = chooser_of(card);
    ship_preview_draw(preview, page, (hg_rect){chooser.x, card.y + 52, chooser.width, 238});
    ui_line(page, ui_style(page, FONT_HEADING, 26, page->colours->text), HG_ALIGN_CENTRE,
            rect_middle(chooser), chooser.width - 80,
            ui_name(page, &preview->desc.options.ship->entity.row));
    hg_rect button = {chooser.x, card.y + 352, chooser.width, 44};
    if (state->is_ready[index]) {
        hg_draw_rounded_rect(page->canvas, button, 7, colour);
        put(page, ui_style(page, FONT_HEADING, 24, page->colours->background), card, 374,
            ui_text(page, "join_ready"));
    } else {
        for (int side = -1; side <= 1 && !preview->desc.options.mode->fixed_ship; side += 2) {
            hg_vec2 out = {(float)side * (chooser.width / 2 - 20), 0};
            menu_draw_arrow(page, hg_vec2_add(rect_middle(chooser), out), (float)side, colour);
        }
        hg_draw_rounded_outline(page->canvas, button, 7, 1.5F, colour);
        put(page, ui_style(page, FONT_BODY, 18, colour), card, 374,
            hints_for_seat(page, "join_when_ready", index).text);
    }
    draw_controls(page, card, index);
}

static void draw(screen *self, const ui *page)
{
    const menus_context *menus = self->context;
    ui_menu_page(page, NULL, ui_name(page, &menus->choice->options.mode->entity.row),
                 "join_heading");
    if (page->is_touch) {
        touch_draw_excuse(page, "join_needs_keys");
        return;
    }
    for (size_t i = 0; i < MAX_PLAYERS; i++) {
        hg_rect card = card_of(page, i);
        hg_colour colour = colour_of_player(page->colours, i);
        ui_panel(page, card);
        put(page, ui_style(page, FONT_HEADING, 22, colour), card, 28, ui_player(page, i).text);
        if (has_joined(menus->config, i)) {
            hg_draw_rounded_outline(page->canvas, card, 10, 2, colour);
            draw_choice(self->state, page, card, i);
        } else {
            draw_invitation(menus->config, page, card);
        }
    }
    hints_draw(page, "hints_join");
}

static void release(screen *self)
{
    joining *state = self->state;
    for (size_t i = 0; i < MAX_PLAYERS; i++) {
        live_run_end(&state->previews[i]);
    }
}

const screen_kind join_screen = {
    .state_size = sizeof(joining), .update = update, .draw = draw, .release = release};
