/* The mods in the user folder: a list to switch them by, and what there is to say of each. */
#include "starwake/screens/screen.h"

enum {
    ENTRY_LOOK_AGAIN,
    ENTRY_BACK,
    ENTRY_COUNT
}; /* after the mods */

typedef struct mods {
    bool has_looked;
    size_t described; /* the row that `scroll` is for */
    float scroll, height;
} mods;

/* NULL past the last. */
static const installed_mod *mod_at(const app *self, size_t index)
{
    return index < self->loaded.mod_count ? &self->loaded.mods[index] : NULL;
}

static const char *name_of(const installed_mod *mod)
{
    return mod->manifest ? mod->manifest->name : mod->name;
}

static menu_row row_at(const app *self, size_t index)
{
    static const char *const states[] = {[MOD_OFF] = "mods_off",
                                         [MOD_ON] = "mods_on",
                                         [MOD_LEFT_OUT] = "mods_left_out",
                                         [MOD_GIVEN] = "mods_on"};
    const installed_mod *mod = mod_at(self, index);
    if (!mod) {
        bool is_back = index - self->loaded.mod_count == ENTRY_BACK;
        return menu_button(self, is_back ? "menu_back" : "mods_look_again");
    }
    const palette *colours = self->page.colours;
    return (menu_row){.label =
                          media_fill(self->all, "mods_row", PLACEHOLDERS({"name", name_of(mod)})),
                      .value = media_text(self->all, states[mod->state]),
                      .value_colour = mod->state == MOD_OFF        ? colours->dim
                                      : mod->state == MOD_LEFT_OUT ? colours->danger
                                                                   : colours->good};
}

static hg_rect inset(hg_rect area, float by)
{
    return (hg_rect){area.x + by, area.y + by, area.width - 2 * by, area.height - 2 * by};
}

static hg_rect list_panel(const ui *page)
{
    return page->is_wide ? (hg_rect){-470, 192, 340, 464} : (hg_rect){-276, 188, 552, 200};
}

static hg_rect details_panel(const ui *page)
{
    return page->is_wide ? (hg_rect){-114, 192, 584, 464} : (hg_rect){-276, 400, 552, 266};
}

static menu_layout lay_out(const app *self)
{
    return (menu_layout){inset(list_panel(&self->page), 12), self->loaded.mod_count + ENTRY_COUNT,
                         row_at};
}

static void look_again(app *self)
{
    if (self->mods_folder) {
        hg_folder_make(self->mods_folder); /* so that the path on the screen leads somewhere */
    }
    reload_mods(self);
}

static void switch_mod(app *self, const installed_mod *mod)
{
    if (mod->state == MOD_GIVEN) {
        return;
    }
    if (!settings_switch_mod(&self->chosen, mod->name,
                             !settings_has_mod(&self->chosen, mod->name))) {
        app_fail(self, "out of memory");
        return;
    }
    save_report report = settings_save(&self->chosen);
    look_again(self);
    notice_save_report(self, report);
}

static void scroll_details(app *self, mods *state, size_t selected)
{
    const float step = 60;
    hg_rect area = inset(details_panel(&self->page), 18);
    if (selected != state->described) {
        state->described = selected;
        state->scroll = 0;
    }
    state->scroll += hg_input_repeated(self->input, ACTION_RIGHT) ? step : 0;
    state->scroll -= hg_input_repeated(self->input, ACTION_LEFT) ? step : 0;
    state->scroll -= hg_rect_contains(area, app_pointer(self)) ? self->frame->wheel * step : 0;
    state->scroll = fmaxf(fminf(state->scroll, state->height - area.height), 0);
}

static void update(app *self, screen *shown)
{
    mods *state = shown->state;
    if (!state->has_looked) {
        state->has_looked = true;
        look_again(self);
    }
    app_play_menu_music(self);
    menu_layout layout = lay_out(self);
    menu_event event = menu_update(&shown->list, &layout, self);
    size_t selected = shown->list.selected;
    scroll_details(self, state, selected);
    if (event == MENU_BACK || (event == MENU_ACCEPT && selected == layout.count - 1)) {
        stack_pop(self);
    } else if (event == MENU_ACCEPT) {
        if (mod_at(self, selected)) {
            switch_mod(self, mod_at(self, selected));
        } else {
            look_again(self);
        }
        stack_note_change(self); /* the list may now be of another length */
    }
}

/* Draws at the top of the area, and moves that down past it. */
static void add_text(const ui *page, hg_rect *area, hg_text_style style, const char *text)
{
    if (text[0]) {
        style.wrap_width = area->width;
        area->y += hg_draw_text(page->canvas, &style, (hg_vec2){area->x, area->y}, text).y + 8;
    }
}

static void add_mod(const app *self, hg_rect *area, const installed_mod *mod)
{
    static const char *const states[] = {[MOD_OFF] = "mods_off_about",
                                         [MOD_ON] = "mods_on_about",
                                         [MOD_LEFT_OUT] = "mods_left_out_about",
                                         [MOD_GIVEN] = "mods_given_about"};
    const ui *page = &self->page;
    const palette *colours = page->colours;
    const hg_mod *manifest = mod->manifest;
    add_text(page, area, ui_style(page, FONT_HEADING, 24, colours->text), name_of(mod));
    if (manifest) {
        const char *parts[] = {manifest->version, manifest->author};
        hg_buffer line = {0};
        hg_buffer_add(&line, mod->name);
        for (size_t i = 0; i < 2; i++) {
            hg_buffer_format(&line, "%s%s",
                             parts[i][0] ? media_text(self->all, "dot_separator") : "", parts[i]);
        }
        add_text(page, area, ui_style(page, FONT_BODY, 15, colours->dim), hg_buffer_text(&line));
        add_text(page, area, ui_style(page, FONT_BODY, 17, colours->text), manifest->description);
        hg_buffer_free(&line);
    }
    add_text(page, area, ui_style(page, FONT_BODY, 16, colours->accent),
             media_text(self->all, states[mod->state]));
    area->y += 6;
    const problems *found = mod->state == MOD_ON ? &self->loaded.said : &mod->faults;
    area->y += problems_draw(page, *area, found, mod->folder);
}

static void draw_details(const app *self, mods *state, size_t selected)
{
    const ui *page = &self->page;
    hg_rect area = inset(details_panel(page), 18);
    hg_rect clip = inset(area, -6);
    hg_rect rest = {area.x, area.y - state->scroll, area.width, 0};
    ui_panel(page, details_panel(page));
    hg_canvas_set_clip(page->canvas, &clip);
    if (mod_at(self, selected)) {
        add_mod(self, &rest, mod_at(self, selected));
    } else {
        add_text(page, &rest, ui_style(page, FONT_HEADING, 24, page->colours->text),
                 media_text(self->all, self->loaded.mod_count ? "mods_add" : "mods_none"));
        add_text(page, &rest, ui_style(page, FONT_BODY, 17, page->colours->text),
                 media_text(self->all, "mods_how"));
    }
    ui_reset(page);
    state->height = rest.y + state->scroll - area.y;
    area.width += 4;
    ui_scroll_bar(page, area, state->scroll, area.height, state->height);
}

static void draw_folder(const app *self)
{
    const ui *page = &self->page;
    hg_rect panel = {-page->width / 2, 110, page->width, 66};
    ui_panel(page, panel);
    ui_line(page, ui_style(page, FONT_BODY, 14, page->colours->dim), HG_ALIGN_LEFT,
            (hg_vec2){panel.x + 18, panel.y + 17}, panel.width - 36,
            media_text(self->all, "mods_folder"));
    ui_paragraph(page, ui_style(page, FONT_BODY, 18, page->colours->gold), HG_ALIGN_LEFT,
                 (hg_rect){panel.x + 18, panel.y + 30, panel.width - 36, 30},
                 self->mods_folder ? self->mods_folder : media_text(self->all, "mods_no_folder"));
}

static void draw(app *self, screen *shown)
{
    const ui *page = &self->page;
    mods *state = shown->state;
    menu_layout layout = lay_out(self);
    ui_backdrop(page, NULL);
    ui_heading(page, "", media_text(self->all, "mods_heading"));
    draw_folder(self);
    ui_panel(page, list_panel(page));
    menu_draw(&shown->list, &layout, self);
    draw_details(self, state, shown->list.selected);
    bool scrolls = state->height > inset(details_panel(page), 18).height;
    app_draw_hints(self, scrolls ? "hints_mods_scroll" : "hints_mods");
}

const screen_kind mods_screen = {
    .name = "screen_mods", .state_size = sizeof(mods), .update = update, .draw = draw};
