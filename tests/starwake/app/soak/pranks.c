#include "pranks.h"

#define ANY_OF(self, list) ((list)[below(self, (int)SDL_arraysize(list))])

static int below(monkey *self, int limit)
{
    return (int)hg_random_below(&self->trip.random, (uint32_t)limit);
}

static void frame(monkey *self)
{
    static const double lengths[] = {0, 0.004, 1.0 / 60, 1.0 / 60, 0.1, 0.1, 0.5};
    self->has_quit = self->has_quit || !tour_frame(&self->trip, ANY_OF(self, lengths));
    self->frames++;
}

/* Half of the time, what comes next falls in the same frame. */
static void maybe_frame(monkey *self)
{
    if (below(self, 2)) {
        frame(self);
    }
}

/* ---- The keyboard ---- */

static SDL_Scancode any_key(monkey *self)
{
    static const SDL_Scancode meant[] = {
        SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,      SDL_SCANCODE_DOWN,   SDL_SCANCODE_DOWN,
        SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT,     SDL_SCANCODE_RIGHT,  SDL_SCANCODE_RETURN,
        SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE,     SDL_SCANCODE_ESCAPE, SDL_SCANCODE_X,
        SDL_SCANCODE_P,      SDL_SCANCODE_R,         SDL_SCANCODE_LSHIFT, SDL_SCANCODE_DELETE,
        SDL_SCANCODE_F1,     SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_PAGEUP, SDL_SCANCODE_PAGEDOWN,
        SDL_SCANCODE_F,      SDL_SCANCODE_K,         SDL_SCANCODE_L};
    switch (below(self, 6)) {
    case 0:
        return (SDL_Scancode)below(self, SDL_NUM_SCANCODES);
    case 1:
        return (SDL_Scancode)(SDL_SCANCODE_F1 + below(self, 12));
    default:
        return ANY_OF(self, meant);
    }
}

static void tap_key(monkey *self)
{
    SDL_Scancode key = any_key(self);
    push_key(key, true);
    maybe_frame(self);
    push_key(key, false);
    frame(self);
}

static void mash_keys(monkey *self)
{
    SDL_Scancode keys[3];
    for (size_t i = 0; i < SDL_arraysize(keys); i++) {
        keys[i] = any_key(self);
        push_key(keys[i], true);
    }
    frame(self);
    maybe_frame(self);
    for (size_t i = (size_t)below(self, 2); i < SDL_arraysize(keys); i++) { /* one may stick */
        push_key(keys[i], false);
    }
}

static void type_text(monkey *self)
{
    static const char *const texts[] = {"a",  " ",    "%s%n{name}", "\"\\/",    "星航", "한글",
                                        "😀😀", "\t\n", "e\xcc\x81",  "\xff\xc3", "",     "WWWWWWW"};
    for (int count = 1 + below(self, 6); count > 0; count--) {
        SDL_Event event = {.type = below(self, 4) ? SDL_TEXTINPUT : SDL_TEXTEDITING};
        char *text = event.type == SDL_TEXTINPUT ? event.text.text : event.edit.text;
        SDL_strlcpy(text, ANY_OF(self, texts), sizeof event.text.text);
        SDL_PushEvent(&event);
    }
    frame(self);
}

/* ---- The mouse ---- */

/* Mostly about the middle, where the menus are, and sometimes outside the window. */
static int any_place(monkey *self, int size)
{
    int spread = below(self, 2) ? size / 2 + 1 : size + size / 4 + 8;
    return (size - spread) / 2 + below(self, spread);
}

static void move_pointer(monkey *self)
{
    SDL_Point from = self->pointer;
    SDL_Point size;
    hg_window_get_size(self->trip.game->config.window, &size.x, &size.y);
    self->pointer.x = any_place(self, size.x);
    self->pointer.y = any_place(self, size.y);
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                          .x = self->pointer.x,
                                          .y = self->pointer.y,
                                          .xrel = self->pointer.x - from.x,
                                          .yrel = self->pointer.y - from.y}});
}

static void push_button(const monkey *self, int button, bool is_down)
{
    SDL_PushEvent(&(SDL_Event){.button = {.type = is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .button = (Uint8)button,
                                          .x = self->pointer.x,
                                          .y = self->pointer.y}});
}

static void click(monkey *self)
{
    int button = below(self, 4) ? SDL_BUTTON_LEFT : 1 + below(self, 9);
    move_pointer(self);
    push_button(self, button, true);
    maybe_frame(self);
    push_button(self, button, false);
    frame(self);
}

static void drag(monkey *self)
{
    move_pointer(self);
    push_button(self, SDL_BUTTON_LEFT, true);
    for (int moves = 1 + below(self, 3); moves > 0; moves--) {
        frame(self);
        move_pointer(self);
    }
    if (below(self, 4)) { /* or the next prank comes in mid-drag */
        push_button(self, SDL_BUTTON_LEFT, false);
    }
    frame(self);
}

static void scroll(monkey *self)
{
    static const float notches[] = {1, -1, -1, 0.3F, -0.3F, 40, -40, 1e6F, -1e6F};
    move_pointer(self);
    SDL_PushEvent(
        &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = ANY_OF(self, notches)}});
    frame(self);
}

/* ---- Fingers ---- */

static hg_vec2 any_point(monkey *self)
{
    SDL_Point size;
    hg_window_get_size(self->trip.game->config.window, &size.x, &size.y);
    float x = (float)any_place(self, size.x);
    return (hg_vec2){x, (float)any_place(self, size.y)};
}

static void tap_glass(monkey *self)
{
    hg_vec2 point = any_point(self);
    push_finger(&self->trip, SDL_FINGERDOWN, 0, point);
    maybe_frame(self);
    push_finger(&self->trip, SDL_FINGERUP, 0, point);
    frame(self);
    frame(self); /* the page is now laid out for a finger */
}

/* More fingers than there is room for, and events in any order. Some stay down. */
static void paw_glass(monkey *self)
{
    static const SDL_EventType types[] = {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERMOTION,
                                          SDL_FINGERUP};
    int fingers = below(self, 3) ? 2 : HG_FINGER_MOST + 2;
    for (int events = 4 * fingers; events > 0; events--) {
        SDL_EventType type = ANY_OF(self, types);
        int finger = below(self, fingers);
        push_finger(&self->trip, type, finger, any_point(self));
        if (below(self, 2 * fingers) == 0) {
            frame(self);
        }
    }
    frame(self);
}

/* ---- The window ---- */

/* A tiling window manager takes no notice of a window's least size. */
static void resize(monkey *self)
{
    static const int sides[] = {1, 2, 7, 33, 120, 161, 240, 240, 320, 320, 427, 701};
    SDL_Window *window = NULL;
    for (Uint32 id = 1; !window; id++) {
        window = SDL_GetWindowFromID(id);
    }
    int width = below(self, 12) ? ANY_OF(self, sides) : 2001;
    int height = ANY_OF(self, sides);
    SDL_SetWindowMinimumSize(window, 1, 1);
    SDL_SetWindowSize(window, width, height);
    frame(self);
}

static void lose_focus(monkey *self)
{
    push_focus_lost();
    frame(self);
}

/* ---- The pad ---- */

static void plug_in_pad(monkey *self)
{
    if (self->pad) {
        return;
    }
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    frame(self);
    self->pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    assert_true(self->pad || self->has_quit);
}

static void unplug_pad(monkey *self)
{
    while (SDL_NumJoysticks() > 0 && SDL_JoystickIsVirtual(SDL_NumJoysticks() - 1)) {
        assert_int_equal(SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1), 0);
    }
    self->pad = NULL;
}

static void use_pad(monkey *self)
{
    static const Sint16 leans[] = {0, 0, 0, 5000, 20000, SDL_MAX_SINT16, SDL_MIN_SINT16};
    plug_in_pad(self);
    int button = below(self, 3) ? below(self, SDL_CONTROLLER_BUTTON_MAX) : SDL_CONTROLLER_BUTTON_A;
    int axis = below(self, SDL_CONTROLLER_AXIS_MAX);
    SDL_JoystickSetVirtualAxis(self->pad, axis, ANY_OF(self, leans));
    SDL_JoystickSetVirtualButton(self->pad, button, 1);
    frame(self);
    SDL_JoystickSetVirtualButton(self->pad, button, 0);
}

static void pull_pad(monkey *self)
{
    plug_in_pad(self);
    unplug_pad(self);
    frame(self);
}

/* ---- Time and files ---- */

static void walk_away(monkey *self)
{
    self->trip.now += 30;
    frame(self);
    frame(self);
}

static void stall_disk(monkey *self, bool is_stalled)
{
    self->trip.is_impatient = is_stalled;
    hg_assets_set_delay(media_assets(self->trip.game->page.media), is_stalled ? FOR_EVER : 0);
    hg_assets_set_delay(tour_assets(&self->trip), is_stalled ? FOR_EVER : 0);
}

static void stall_or_free_disk(monkey *self)
{
    stall_disk(self, !self->trip.is_impatient && below(self, 2));
    frame(self);
}

/* To --watch, switching a mod is an edit as large as that mod. */
static void edit_tables(monkey *self)
{
    static const char *const edits[] = {"{\"bolt_gun\": {\"attack\": 7}}", "{\"bolt_gun\": ", "{}"};
    app *game = self->trip.game;
    if (below(self, 2)) {
        tour_edit(&self->trip, "data/weapons.json", ANY_OF(self, edits));
    } else {
        const char *name = game->loaded.mods[below(self, (int)game->loaded.mod_count)].name;
        assert_true(settings_switch_mod(&game->config.settings, name,
                                        !settings_has_mod(&game->config.settings, name)));
    }
    self->has_quit = !tour_watch(&self->trip);
}

const prank pranks[PRANK_COUNT] = {{"tap a key", tap_key, 90},
                                   {"mash keys", mash_keys, 16},
                                   {"type", type_text, 8},
                                   {"click", click, 36},
                                   {"drag", drag, 16},
                                   {"scroll", scroll, 10},
                                   {"tap the glass", tap_glass, 30},
                                   {"paw the glass", paw_glass, 12},
                                   {"resize", resize, 6},
                                   {"lose the focus", lose_focus, 3},
                                   {"use the pad", use_pad, 24},
                                   {"pull the pad", pull_pad, 3},
                                   {"walk away", walk_away, 4},
                                   {"stall the disk", stall_or_free_disk, 4},
                                   {"edit the tables", edit_tables, 1}};

const prank *any_prank(monkey *self)
{
    uint32_t total = 0;
    for (size_t i = 0; i < PRANK_COUNT; i++) {
        total += pranks[i].weight;
    }
    const prank *chosen = pranks;
    for (uint32_t left = hg_random_below(&self->trip.random, total); left >= chosen->weight;
         chosen++) {
        left -= chosen->weight;
    }
    return chosen;
}

void monkey_calm_down(monkey *self)
{
    unplug_pad(self);
    push_focus_lost();
    stall_disk(self, false);
    frame(self);
    hg_inspector *inspector = self->trip.game->inspector;
    if (hg_inspector_get_status(inspector).holds_time) {
        hg_inspector_do(inspector, HG_INSPECTOR_OPEN_OR_CLOSE);
    }
}
