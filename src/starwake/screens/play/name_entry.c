/* Puts a name to the latest score: typed, or spelt on a grid with the mouse, a finger or a pad. */
#include "current_run.h"

#include "hangar/core/utf8.h"

#include <string.h>

enum {
    LONGEST_NAME = 12, /* characters */
    LETTERS = 40
};

/* The keys under the letters. */
enum {
    KEY_CASE = LETTERS,
    KEY_SPACE,
    KEY_DELETE,
    KEY_DONE,
    KEY_COUNT
};

typedef struct name_layout {
    hg_rect card, field, grid;
    int columns;
} name_layout;

static name_layout lay_out(const ui *page)
{
    if (!page->is_touch) {
        return (name_layout){
            {-264, 140, 528, 420}, {-190, 170, 380, 64}, {-245, 284, 490, 255}, 10};
    }
    hg_rect card = touch_body(page);
    if (page->is_wide) {
        return (name_layout){
            card, {-190, card.y + 26, 380, 56}, {-350, card.y + 86, 700, card.height - 90}, 10};
    }
    card.height = fminf(card.height, 590);
    return (name_layout){card,
                         {-190, card.y + 40, 380, 64},
                         {card.x + 2, card.y + 160, card.width - 4, card.height - 170},
                         8};
}

typedef struct name_entry {
    hg_input *input; /* set once typing is on */
    char name[SCORE_NAME_SIZE];
    bool is_suggestion; /* the last name used, which the first letter replaces */
    bool is_lower_case;
    int key;
    size_t signer; /* two players sign in turn */
} name_entry;

/* ---- The name ---- */

static void add_character(name_entry *state, uint32_t code)
{
    if (code == HG_UTF8_INVALID || hg_utf8_is_control(code)) {
        return;
    }
    bool is_space = hg_utf8_is_space(code);
    if (state->is_suggestion && !is_space) {
        state->name[0] = '\0';
    }
    state->is_suggestion = false;
    size_t used = strlen(state->name);
    bool is_idle_space = is_space && (used == 0 || state->name[used - 1] == ' ');
    if (!is_idle_space && SDL_utf8strlen(state->name) < LONGEST_NAME) {
        state->name[used + hg_utf8_write(is_space ? ' ' : code, state->name + used)] = '\0';
    }
}

static void delete_character(name_entry *state)
{
    char *last = state->name;
    for (char *next = last; *next && !state->is_suggestion; next += hg_utf8_read(next).size) {
        last = next;
    }
    *last = '\0';
    state->is_suggestion = false;
}

/* ---- The grid ---- */

static hg_rect area_of(const ui *page, int key)
{
    hg_rect grid = lay_out(page).grid;
    int columns = lay_out(page).columns;
    int letter_rows = LETTERS / columns;
    float height = grid.height / (float)(letter_rows + 1);
    int across = key < LETTERS ? columns : KEY_COUNT - LETTERS;
    int row = key < LETTERS ? key / columns : letter_rows;
    float width = grid.width / (float)across;
    return (hg_rect){grid.x + (float)(key - row * columns) * width, grid.y + (float)row * height,
                     width, height};
}

/* KEY_COUNT if there is none there. */
static int key_at(const ui *page, hg_vec2 place)
{
    int key = 0;
    while (key < KEY_COUNT && !hg_rect_contains(area_of(page, key), place)) {
        key++;
    }
    return key;
}

/* Goes round at the edges. */
static int key_beside(const ui *page, int key, int right, int down)
{
    hg_rect grid = lay_out(page).grid;
    hg_rect area = area_of(page, key);
    float x = area.x - grid.x + area.width * (0.45F + (float)right);
    float y = area.y - grid.y + area.height * (0.5F + (float)down);
    return key_at(page, (hg_vec2){grid.x + fmodf(x + grid.width, grid.width),
                                  grid.y + fmodf(y + grid.height, grid.height)});
}

/* 0 if the language has no letter for that key. */
static uint32_t letter_of(const ui *page, const name_entry *state, int key)
{
    const char *letters = ui_text(page, state->is_lower_case ? "name_lower" : "name_upper");
    for (; key > 0 && *letters; key--) {
        letters += hg_utf8_read(letters).size;
    }
    return *letters ? hg_utf8_read(letters).code : 0;
}

static menu_event press_key(const ui *page, name_entry *state, int key)
{
    if (key == KEY_DONE) {
        return MENU_ACCEPT;
    }
    if (key == KEY_CASE) {
        state->is_lower_case = !state->is_lower_case;
    } else if (key == KEY_DELETE) {
        delete_character(state);
    } else {
        add_character(state, key == KEY_SPACE ? ' ' : letter_of(page, state, key));
    }
    menu_play_sound(page, MENU_NOTHING, true);
    return MENU_NOTHING;
}

/* ---- The three devices. Letters are bound to actions too, so only a pad goes by those. ---- */

static menu_event follow_keyboard(name_entry *state, const char *typed)
{
    for (; *typed; typed += hg_utf8_read(typed).size) {
        if (*typed == HG_TYPED_ENTER || *typed == HG_TYPED_ESCAPE) {
            return *typed == HG_TYPED_ENTER ? MENU_ACCEPT : MENU_BACK;
        }
        if (*typed == HG_TYPED_BACKSPACE) {
            delete_character(state);
        } else {
            add_character(state, hg_utf8_read(typed).code);
        }
        state->key = KEY_DONE;
    }
    return MENU_NOTHING;
}

static menu_event follow_mouse(const ui *page, name_entry *state)
{
    int key = key_at(page, ui_pointer(page));
    if (key < KEY_COUNT && (page->frame->mouse_moved || page->frame->left.pressed)) {
        state->key = key;
    }
    if (key < KEY_COUNT && page->frame->left.pressed) {
        return press_key(page, state, key);
    }
    return page->frame->right.pressed || touch_goes_back(page) ? MENU_BACK : MENU_NOTHING;
}

static menu_event follow_pad(const ui *page, name_entry *state)
{
    const hg_input *input = page->input;
    int right = hg_input_repeated(input, ACTION_RIGHT) - hg_input_repeated(input, ACTION_LEFT);
    int down = hg_input_repeated(input, ACTION_DOWN) - hg_input_repeated(input, ACTION_UP);
    if (right != 0 || down != 0) {
        state->key = key_beside(page, state->key, right, down);
        menu_play_sound(page, MENU_NOTHING, true);
    }
    hg_control pressed = page->frame->first_pressed;
    if (pressed.kind == HG_PAD_BUTTON && pressed.code == SDL_CONTROLLER_BUTTON_START) {
        return MENU_ACCEPT;
    }
    if (hg_input_pressed(input, ACTION_BACK)) {
        return *state->name ? press_key(page, state, KEY_DELETE) : MENU_BACK;
    }
    return hg_input_pressed(input, ACTION_ACCEPT) ? press_key(page, state, state->key)
                                                  : MENU_NOTHING;
}

static void begin_typing(const ui *page, const current_run *current, name_entry *state)
{
    state->input = page->input;
    hg_input_set_typing(page->input, true);
    if (!*state->name) {
        const score_entry *entry = &current->records->latest;
        SDL_strlcpy(state->name, state->signer == 0 ? entry->name : entry->name2,
                    sizeof state->name);
        state->is_suggestion = *state->name != '\0';
        state->key = state->is_suggestion || page->frame->device != HG_DEVICE_PAD ? KEY_DONE : 0;
    }
}

static void release(screen *self)
{
    name_entry *state = self->state;
    if (state->input) {
        hg_input_set_typing(state->input, false);
        state->input = NULL;
    }
}

static void sign(screen *self, const ui *page, const current_run *current, name_entry *state)
{
    size_t length = strlen(state->name);
    if (length > 0 && state->name[length - 1] == ' ') {
        state->name[length - 1] = '\0';
    }
    records_sign(current->records, state->signer, state->name);
    if (current->records->latest.table.is_for_two && state->signer == 0) {
        *state = (name_entry){.signer = 1};
        begin_typing(page, current, state);
        return;
    }
    self->request = ASK_CLOSE;
    self->next = SCREEN_SCORES;
}

static void update(screen *self, const ui *page)
{
    const current_run *current = self->context;
    name_entry *state = self->state;
    if (!state->input) {
        begin_typing(page, current, state);
        return; /* this frame's press is the one that opened the screen */
    }
    hg_rect field = lay_out(page).field;
    hg_vec2 under_field = {field.x, field.y + field.height};
    hg_input_place_typing(page->input, hg_view_to_pixels(page->view, under_field));
    menu_event result = follow_keyboard(state, page->frame->typed);
    if (result == MENU_NOTHING && page->frame->device != HG_DEVICE_KEYBOARD) {
        result = page->frame->device == HG_DEVICE_PAD ? follow_pad(page, state)
                                                      : follow_mouse(page, state);
    }
    menu_play_sound(page, result, false);
    if (result == MENU_ACCEPT) {
        sign(self, page, current, state);
    } else if (result == MENU_BACK) {
        self->request = ASK_CLOSE;
    }
}

/* ---- Drawing ---- */

static void draw_field(const ui *page, const name_entry *state)
{
    hg_rect field = lay_out(page).field;
    const char *composing = page->frame->composing;
    bool is_suggestion = state->is_suggestion && !*composing;
    phrase text;
    snprintf(text.text, sizeof text.text, "%s%s",
             state->is_suggestion && *composing ? "" : state->name, composing);
    hg_text_style style = ui_style(page, FONT_HEADING, 32, page->colours->gold);
    style.fit_width = field.width - 32;
    float width = hg_text_measure(page->canvas, &style, text.text).x;
    hg_draw_rounded_rect(page->canvas, field, 8, page->colours->background);
    hg_draw_rounded_outline(page->canvas, field, 8, 1.5F, page->colours->gold);
    if (is_suggestion) {
        hg_draw_rounded_rect(page->canvas,
                             (hg_rect){-width / 2 - 5, rect_middle(field).y - 21, width + 10, 42},
                             4, hg_colour_fade(page->colours->accent, 0.3F));
    } else if (fmod(page->seconds, 1) < 0.6) {
        hg_draw_rect(page->canvas, (hg_rect){width / 2 + 3, rect_middle(field).y - 17, 2, 34},
                     page->colours->text);
    }
    ui_centre(page, style, field.y + field.height / 2, style.fit_width, text.text);
}

static void draw_key(const ui *page, const name_entry *state, int key)
{
    static const char *const labels[] = {"name_case", "name_space", "name_delete", "name_done"};
    const palette *colours = page->colours;
    hg_rect area = area_of(page, key);
    hg_rect cap = rect_inset(area, 3);
    bool is_selected = key == state->key;
    hg_draw_rounded_rect(page->canvas, cap, 7,
                         hg_colour_fade(is_selected ? colours->accent : colours->line, 0.35F));
    if (is_selected) {
        hg_draw_rounded_outline(page->canvas, cap, 7, 1.5F, colours->accent);
    }
    char letter[8] = "";
    uint32_t code = key < LETTERS ? letter_of(page, state, key) : 0;
    hg_utf8_write(code == HG_UTF8_INVALID ? 0 : code, letter);
    ui_line(page,
            ui_style(page, FONT_HEADING, 20,
                     is_selected || page->is_touch ? colours->text : colours->dim),
            HG_ALIGN_CENTRE, rect_middle(cap), cap.width - 10,
            key < LETTERS ? letter : ui_text(page, labels[key - LETTERS]));
}

static void draw(screen *self, const ui *page)
{
    const current_run *current = self->context;
    const name_entry *state = self->state;
    name_layout plan = lay_out(page);
    hg_rect card = plan.card;
    phrase score = ui_number(page, current->records->latest.score);
    ui_menu_page(page, NULL, score.text, "name_heading");
    ui_panel(page, card);
    if (current->records->latest.table.is_for_two) {
        ui_title(page, 18, 2, colour_of_player(page->colours, state->signer), card.y + 16,
                 card.width, ui_player(page, state->signer).text);
    }
    draw_field(page, state);
    bool has_no_keys = page->is_touch || page->frame->device == HG_DEVICE_PAD;
    if (!page->is_touch || !page->is_wide) {
        ui_centre(page, ui_style(page, FONT_BODY, 16, page->colours->dim), plan.grid.y - 24,
                  plan.grid.width, ui_text(page, has_no_keys ? "name_how_pad" : "name_how"));
    }
    for (int key = 0; key < KEY_COUNT; key++) {
        draw_key(page, state, key);
    }
    hints_draw(page, "hints_name");
}

const screen_kind name_screen = {
    .state_size = sizeof(name_entry), .update = update, .draw = draw, .release = release};
