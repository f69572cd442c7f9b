/* The mods in the user folder: a list to switch them by, and what there is to say of each. */
#include "menus.h"

#include "starwake/ui/file_tools.h"
#include "starwake/ui/widgets.h"

enum {
    LAST_ROWS = 2 /* after the mods: to look again or to choose a file, and back */
};

static const float text_gap = 8;

typedef struct mods {
    bool has_looked;
    size_t described; /* the row that `scroll` is for */
    float scroll, height;
    widgets gui;
    file_tools tools;
    bool is_removing; /* the selected mod, which has been switched off in the frame before */
} mods;

/* NULL past the last. */
static const installed_mod *mod_at(const content *loaded, size_t index)
{
    return index < loaded->mod_count ? &loaded->mods[index] : NULL;
}

static menu_row row_at(const void *user, const ui *page, size_t index)
{
    static const char *const states[] = {[MOD_OFF] = "mods_off",
                                         [MOD_UNUSABLE] = "mods_unusable",
                                         [MOD_ON] = "mods_on",
                                         [MOD_LEFT_OUT] = "mods_left_out",
                                         [MOD_GIVEN] = "mods_on"};
    const installed_mod *mod = mod_at(user, index);
    if (!mod) {
        return menu_button(page, file_tools_are_needed() ? "files_choose" : "mods_look_again");
    }
    const palette *colours = page->colours;
    return (menu_row){.label = ui_fill(page, "mods_row", "name", mod->title),
                      .value = ui_words(page, states[mod->state]),
                      .value_colour = mod->state == MOD_OFF        ? colours->dim
                                      : mod->state == MOD_UNUSABLE ? colours->gold
                                      : mod->state == MOD_LEFT_OUT ? colours->danger
                                                                   : colours->good};
}

/* Under the folder: the list, and the details with the editor's buttons below them. */
static touch_panes touch_parts(const ui *page)
{
    hg_rect body = touch_body(page);
    cut_top(&body, 76);
    touch_panes panes = touch_split(page, body, body.height * 0.46F);
    cut_bottom(&panes.second, TOUCH_ROW_HEIGHT + 4);
    return panes;
}

static hg_rect list_panel(const ui *page)
{
    if (page->is_touch) {
        return touch_parts(page).first;
    }
    return page->is_wide ? (hg_rect){-470, 192, 340, 464} : (hg_rect){-276, 188, 552, 200};
}

static hg_rect details_panel(const ui *page)
{
    if (page->is_touch) {
        return touch_parts(page).second;
    }
    return page->is_wide ? (hg_rect){-114, 192, 584, 418} : (hg_rect){-276, 400, 552, 220};
}

static void look_again(screen *self, const content *loaded)
{
    if (loaded->mods_folder) {
        hg_folder_make(loaded->mods_folder); /* so that the path on the screen leads somewhere */
    }
    self->request = ASK_RELOAD_MODS;
}

static void switch_mod(screen *self, const ui *page, configuration *config, const content *loaded,
                       const installed_mod *mod)
{
    if (mod->state == MOD_GIVEN || mod->state == MOD_UNUSABLE) {
        look_again(self, loaded); /* it may have been mended */
        return;
    }
    if (!settings_switch_mod(&config->settings, mod->name,
                             !settings_has_mod(&config->settings, mod->name))) {
        notice_fail(page, "out of memory");
        return;
    }
    notice_save_report(page, settings_save(&config->settings));
    look_again(self, loaded);
}

/* Returns whether they have had this frame's input. A mod is removed in a frame of its own, since a
 * browser that is full would refuse that along with the save of the settings. */
static bool use_tools(screen *self, const ui *page)
{
    const menus_context *menus = self->context;
    mods *state = self->state;
    state->tools.file_count = menus->loaded->mod_count;
    if (state->is_removing) {
        state->is_removing = false;
        file_tools_remove(mod_at(menus->loaded, self->list.selected)->folder);
        look_again(self, menus->loaded);
        return true;
    }
    file_tool asked = file_tools_update(&state->tools, &self->list, page);
    if (asked == TOOL_REMOVE) {
        state->is_removing = settings_switch_mod(
            &menus->config->settings, mod_at(menus->loaded, self->list.selected)->name, false);
        config_note_change(menus->config);
    }
    return asked != TOOL_NONE;
}

static void scroll_details(const ui *page, mods *state, size_t selected)
{
    const float step = 60;
    hg_rect area = rect_inset(details_panel(page), 18);
    if (selected != state->described) {
        state->described = selected;
        state->scroll = 0;
    }
    state->scroll += hg_input_repeated(page->input, ACTION_RIGHT) ? step : 0;
    state->scroll -= hg_input_repeated(page->input, ACTION_LEFT) ? step : 0;
    state->scroll -= hg_rect_contains(area, ui_pointer(page)) ? page->frame->wheel * step : 0;
    state->scroll -= touch_drag(page, area);
    state->scroll = fmaxf(fminf(state->scroll, state->height - area.height), 0);
}

/* The two buttons that lead to the editor. A zip has to be unpacked first. */
static void run_editor_buttons(screen *self, const ui *page, bool is_drawing)
{
    const menus_context *menus = self->context;
    mods *state = self->state;
    const installed_mod *mod = mod_at(menus->loaded, self->list.selected);
    bool can_edit = mod && mod->manifest && hg_file_inspect(mod->folder).kind == HG_FILE_FOLDER;
    bool can_make = menus->loaded->mods_folder != NULL;
    hg_rect panel = details_panel(page);
    hg_rect strip = {panel.x - 2, panel.y + panel.height + 6, panel.width + 4,
                     page->is_touch ? TOUCH_ROW_HEIGHT : 42};
    widgets *gui = &state->gui;
    widgets_begin(gui, page, page->view, is_drawing);
    bool edits = widget_button(gui, cut_left(&strip, strip.width / 2),
                               hints_prose(page, "mods_edit"), can_edit ? LOOK_LIT : LOOK_OFF) ||
                 widget_key(gui, SDLK_e, false);
    bool makes =
        widget_button(gui, strip, hints_prose(page, "mods_new"), can_make ? LOOK_LIT : LOOK_OFF) ||
        widget_key(gui, SDLK_n, false);
    widgets_end(gui);
    if ((edits && can_edit) || (makes && can_make)) {
        SDL_strlcpy(menus->editing->mod, makes ? "" : mod->folder, sizeof menus->editing->mod);
        state->has_looked = false;
        self->next = SCREEN_EDITOR;
    }
}

static void update(screen *self, const ui *page)
{
    const menus_context *menus = self->context;
    mods *state = self->state;
    if (!state->has_looked) {
        state->has_looked = true;
        look_again(self, menus->loaded);
        return;
    }
    ui_play_menu_music(page);
    bool is_new = self->list.layout.count == 0;
    self->list.layout =
        (menu_layout){rect_inset(list_panel(page), 12), menus->loaded->mod_count + LAST_ROWS,
                      .row = row_at, .user = menus->loaded, .ends_with_back = true};
    if (is_new) {
        menu_keep_in_sight(&self->list, page); /* a mod that was dropped may be far down */
    }
    if (use_tools(self, page)) {
        return;
    }
    run_editor_buttons(self, page, false);
    if (self->next) {
        return;
    }
    menu_event event = menu_update(&self->list, page);
    size_t selected = self->list.selected;
    scroll_details(page, state, selected);
    if (event == MENU_BACK) {
        self->request = ASK_CLOSE;
    } else if (event == MENU_ACCEPT && mod_at(menus->loaded, selected)) {
        switch_mod(self, page, menus->config, menus->loaded, mod_at(menus->loaded, selected));
    } else if (event == MENU_ACCEPT && file_tools_are_needed()) {
        hg_platform_choose_files();
    } else if (event == MENU_ACCEPT) {
        look_again(self, menus->loaded);
    }
}

static void add_mod(const ui *page, const content *loaded, hg_rect *area, const installed_mod *mod)
{
    static const char *const states[] = {[MOD_OFF] = "mods_off_about",
                                         [MOD_UNUSABLE] = "mods_unusable_about",
                                         [MOD_ON] = "mods_on_about",
                                         [MOD_LEFT_OUT] = "mods_left_out_about",
                                         [MOD_GIVEN] = "mods_given_about"};
    const palette *colours = page->colours;
    const hg_mod *manifest = mod->manifest;
    ui_add_text(page, area, ui_style(page, FONT_HEADING, 24, colours->text), text_gap, mod->title);
    if (manifest) {
        const char *parts[] = {manifest->version, manifest->author};
        hg_buffer line = {0};
        hg_buffer_add(&line, mod->name);
        for (size_t i = 0; i < 2; i++) {
            hg_buffer_format(&line, "%s%s", parts[i][0] ? ui_text(page, "dot_separator") : "",
                             parts[i]);
        }
        ui_add_text(page, area, ui_style(page, FONT_BODY, 15, colours->dim), text_gap,
                    hg_buffer_text(&line));
        ui_add_text(page, area, ui_style(page, FONT_BODY, 17, colours->text), text_gap,
                    manifest->description);
        hg_buffer_free(&line);
    }
    ui_add_text(page, area, ui_style(page, FONT_BODY, 16, colours->accent), text_gap,
                ui_text(page, states[mod->state]));
    area->y += 6;
    const problems *found = mod->state == MOD_ON ? &loaded->messages : &mod->faults;
    area->y += problems_draw(page, *area, found, mod->folder);
}

static void draw_details(const ui *page, const content *loaded, mods *state, size_t selected)
{
    hg_rect area = rect_inset(details_panel(page), 18);
    hg_rect clip = rect_inset(area, -6);
    hg_rect rest = {area.x, area.y - state->scroll, area.width, 0};
    ui_panel(page, details_panel(page));
    hg_canvas_set_clip(page->canvas, &clip);
    if (mod_at(loaded, selected)) {
        add_mod(page, loaded, &rest, mod_at(loaded, selected));
    } else {
        ui_add_text(page, &rest, ui_style(page, FONT_HEADING, 24, page->colours->text), text_gap,
                    ui_text(page, loaded->mod_count ? "mods_add" : "mods_none"));
        ui_add_text(page, &rest, ui_style(page, FONT_BODY, 17, page->colours->text), text_gap,
                    hints_prose(page, file_tools_are_needed() ? "mods_how_page" : "mods_how"));
    }
    ui_reset(page);
    state->height = rest.y + state->scroll - area.y;
    area.width += 4;
    ui_scroll_bar(page, area, state->scroll, area.height, state->height);
}

static void draw_folder(const ui *page, const content *loaded)
{
    hg_rect panel = {-page->width / 2, page->is_touch ? touch_body(page).y : 110, page->width, 66};
    const char *place = loaded->mods_folder ? loaded->mods_folder : ui_text(page, "mods_no_folder");
    ui_panel(page, panel);
    ui_line(page, ui_style(page, FONT_BODY, 14, page->colours->dim), HG_ALIGN_LEFT,
            (hg_vec2){panel.x + 18, panel.y + 17}, panel.width - 36,
            ui_text(page, file_tools_are_needed() ? "mods_folder_page" : "mods_folder"));
    ui_paragraph(page, ui_style(page, FONT_BODY, 18, page->colours->gold), HG_ALIGN_LEFT,
                 (hg_rect){panel.x + 18, panel.y + 30, panel.width - 36, 30},
                 file_tools_are_needed() ? hints_prose(page, "mods_place_page") : place);
}

static void draw(screen *self, const ui *page)
{
    const menus_context *menus = self->context;
    mods *state = self->state;
    ui_menu_page(page, NULL, "", "mods_heading");
    draw_folder(page, menus->loaded);
    ui_panel(page, list_panel(page));
    menu_draw(&self->list, page);
    draw_details(page, menus->loaded, state, self->list.selected);
    run_editor_buttons(self, page, true);
    bool scrolls = state->height > rect_inset(details_panel(page), 18).height;
    const char *hints = scrolls ? "hints_mods_scroll" : "hints_mods";
    const installed_mod *mod = mod_at(menus->loaded, self->list.selected);
    if (mod && !state->tools.about_removing.is_open) {
        file_tools_draw_hints(page, hints, "hints_remove");
    } else {
        hints_draw(page, file_tools_are_needed() ? "hints_menu" : hints);
    }
    file_tools_draw(&state->tools, &self->list, page, mod ? mod->title : "");
}

const screen_kind mods_screen = {.state_size = sizeof(mods), .update = update, .draw = draw};
