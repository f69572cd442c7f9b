/* The Bosses view. The tree that it lists and handles is the living boss's own. */
#include "views.h"

#include "starwake/rules/foes/foe_state.h"

#include <string.h>

static const float lever_length = 44;

static float length_of(const void *row)
{
    (void)row;
    return 30;
}

static phrase new_boss(const editor *self, const void *shown, const char *id)
{
    const foe_row *model = shown;
    (void)self;
    const sprite_row *hull = model ? model->entity.sprite : NULL;
    const path_row *way_in = model && model->phases.count ? model->phases.items[0].path : NULL;
    const effect_row *end = model ? model->body.death_effect : NULL;
    return phrase_of("{\n  \"name\": \"%s\",\n  %s%s\"radius\": 50,\n  \"phases\": {\n"
                     "    \"first\": {\"order\": 1, \"hp\": 5000%s}\n  }\n}",
                     editor_name_for(id).text,
                     hull ? phrase_of("\"sprite\": \"%s\",\n  ", hull->row.id).text : "",
                     end ? phrase_of("\"death_effect\": \"%s\",\n  ", end->row.id).text : "",
                     way_in ? phrase_of(", \"path\": \"%s\"", way_in->row.id).text : "");
}

static bool is_among(const part_entry *joint, const part_entry *items, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (&items[i] == joint) {
            return true;
        }
    }
    return false;
}

/* The entry that put this entity on its parent, and that entry's path. NULL if it is no part. */
static const part_entry *joint_of(const hg_world *world, hg_entity entity, phrase *path)
{
    const foe *own = hg_get(world, entity, C_FOE);
    if (!own || !own->joint) {
        return NULL;
    }
    const foe_row *owner = hg_entity_type_data(world, hg_parent(world, entity));
    *path = phrase_of("%s/parts/%s", path_of_row(owner).text, own->joint->id);
    for (size_t i = 0; i < owner->phases.count; i++) {
        const phase_entry *phase = &owner->phases.items[i];
        if (is_among(own->joint, phase->parts.items, phase->parts.count)) {
            *path = phrase_of("%s/phases/%s/parts/%s", path_of_row(owner).text, phase->id,
                              own->joint->id);
        }
    }
    return own->joint;
}

static hg_entity next_in_tree(const editor *self, hg_entity entity)
{
    return hg_next_descendant(run_world(self->show.game), self->show.boss, entity);
}

/* ---- The lists ---- */

static void add_part(editor *self, const char *parts, const char *part)
{
    editor_add(self, parts, strchr(part, '.') ? strchr(part, '.') + 1 : part,
               phrase_of("{\"part\": \"%s\", \"at\": [0, 70]}", part).text);
}

static void ask_for_part(editor *self, const foe_row *owner)
{
    self->asked = (dialog){DIALOG_ROW, ui_words(self->gui.page, "editor_add_part"),
                           phrase_of("%s/parts", path_of_row(owner).text), .targets = PART_TABLES,
                           .answer = add_part};
}

static void add_twin(editor *self, const char *path, const part_entry *joint)
{
    editor_copy(self, path);
    const char *twin = editor_tab_state(self)->chosen.text;
    workspace_set_point(&self->work, twin, "at", (hg_vec2){-joint->at.x, joint->at.y});
    const char *names[] = {"rotation", "swing", "spin"};
    const float angles[] = {joint->rotation, joint->swing, joint->spin};
    for (size_t i = 0; i < 3; i++) {
        if (angles[i] != 0) {
            workspace_set_number(&self->work, twin, names[i], -angles[i]);
        }
    }
    workspace_set(&self->work, phrase_of("%s/mirror", twin).text, joint->mirror ? "false" : "true");
}

static void run_buttons(editor *self, hg_rect *side, const foe_row *boss)
{
    phrase path = editor_tab_state(self)->chosen;
    table_value chosen = value_at(self->work.tables, path.text);
    bool is_entry = chosen.shape == VALUE_OBJECT && chosen.field && chosen.field->entry_size;
    const part_entry *joint =
        is_entry && strcmp(chosen.field->name, "parts") == 0 ? chosen.address : NULL;
    hg_rect strip = cut_top(side, 30);
    if (editor_button(self, &strip, 2, "add_part", true) || widget_key(&self->gui, SDLK_a, false)) {
        ask_for_part(self, boss);
    }
    if (editor_button(self, &strip, 1, "add_child", joint) && joint) {
        ask_for_part(self, joint->part);
    }
    strip = cut_top(side, 30);
    if (editor_button(self, &strip, 2, "twin", joint) && joint) {
        add_twin(self, path.text, joint);
    }
    if (editor_button(self, &strip, 1, "delete", is_entry) ||
        (is_entry && widget_key(&self->gui, SDLK_DELETE, false))) {
        editor_delete(self, path.text);
    }
}

static void list_phases(editor *self, hg_rect *rest, const foe_row *boss)
{
    widgets *gui = &self->gui;
    const palette *colours = gui->page->colours;
    hg_rect title = cut_top(rest, WIDGET_HEIGHT);
    phrase holder = phrase_of("%s/phases", path_of_row(boss).text);
    if (widget_button(gui, cut_right(&title, 40), "+", LOOK_PLAIN)) {
        int order = boss->phases.count ? boss->phases.items[boss->phases.count - 1].order : 0;
        editor_add(self, holder.text, "phase",
                   phrase_of("{\"order\": %d, \"hp\": 5000}", order + 1).text);
        self->phase = ui_phrase(path_last(editor_tab_state(self)->chosen.text));
    }
    widget_label(gui, title, HG_ALIGN_LEFT, colours->accent, editor_text(self, "phases"));
    for (size_t i = 0; i < boss->phases.count; i++) {
        const phase_entry *phase = &boss->phases.items[i];
        hg_rect line = cut_top(rest, WIDGET_HEIGHT);
        if (widget_row(gui, line,
                       self->show.shown.phase ? phase == self->show.shown.phase : i == 0)) {
            self->phase = ui_phrase(phase->id);
            editor_choose(self, phrase_of("%s/%s", holder.text, phase->id).text);
        }
        widget_label(gui, cut_right(&line, 70), HG_ALIGN_RIGHT, colours->dim,
                     ui_number(gui->page, phase->hp).text);
        widget_label(gui, line, HG_ALIGN_LEFT, colours->text, phase->id);
    }
}

static void list_parts(editor *self, hg_rect *rest)
{
    widgets *gui = &self->gui;
    const hg_world *world = run_world(self->show.game);
    widget_label(gui, cut_top(rest, WIDGET_HEIGHT), HG_ALIGN_LEFT, gui->page->colours->accent,
                 editor_text(self, "parts"));
    for (hg_entity each = self->show.boss; is_alive(world, each); each = next_in_tree(self, each)) {
        phrase path;
        const part_entry *joint = joint_of(world, each, &path);
        if (!joint) {
            continue;
        }
        hg_rect line = cut_top(rest, WIDGET_HEIGHT);
        if (widget_row(gui, line, strcmp(editor_tab_state(self)->chosen.text, path.text) == 0)) {
            editor_choose(self, path.text);
        }
        for (hg_entity above = hg_parent(world, each); !hg_entity_equal(above, self->show.boss);
             above = hg_parent(world, above)) {
            cut_left(&line, 14);
        }
        editor_picture(self, rect_inset(cut_left(&line, WIDGET_HEIGHT), 2), joint->part);
        widget_label(gui, line, HG_ALIGN_LEFT, gui->page->colours->text, joint->id);
    }
}

/* ---- The picture ---- */

static void draw_shapes(const editor *self, const field_map *map, hg_transform pose,
                        const foe_row *row)
{
    for (size_t i = 0; self->gui.is_drawing && i <= row->body.shapes.count; i++) {
        circle shape = i < row->body.shapes.count ? row->body.shapes.items[i]
                                                  : (circle){.radius = row->body.radius};
        hg_vec2 centre =
            hg_vec2_add(pose.position, hg_vec2_turn(shape.at, hg_heading(pose.rotation)));
        if (shape.radius > 0) {
            const ui *page = self->gui.page;
            hg_vec2 at = hg_view_to_pixels(map->placing, centre);
            float radius = shape.radius * map->placing.scale;
            hg_draw_circle(page->canvas, at, radius + 1, 4, page->colours->background);
            hg_draw_circle(page->canvas, at, radius, 2, page->colours->good);
        }
    }
}

/* A part that several parents share has a handle on each, but only the one that is held may act. */
static void run_part(editor *self, const field_map *map, hg_entity part, const part_entry *joint,
                     const char *path)
{
    const hg_world *world = run_world(self->show.game);
    hg_transform pose = hg_world_transform(world, part);
    float parent_angle = hg_world_transform(world, hg_parent(world, part)).rotation;
    hg_vec2 place = pose.position;
    self->gui.scope = hg_entity_serial(world, part);
    if (field_handle(self, map, path, "", &place) == DRAG_MOVED) {
        hg_vec2 at = hg_vec2_add(joint->at, hg_vec2_turn(hg_vec2_subtract(place, pose.position),
                                                         hg_heading(-parent_angle)));
        workspace_set_point(&self->work, path, "at", (hg_vec2){roundf(at.x), roundf(at.y)});
    }
    if (strcmp(editor_tab_state(self)->chosen.text, path) == 0) {
        hg_vec2 lever = hg_vec2_add(
            pose.position,
            hg_vec2_scale(hg_heading(parent_angle + joint->rotation + 180), lever_length));
        field_line(self, map, pose.position, lever, self->gui.page->colours->gold);
        if (field_handle(self, map, path, "°", &lever) == DRAG_MOVED) {
            workspace_set_number(
                &self->work, path, "rotation",
                roundf(hg_angle_wrap(bearing(pose.position, lever) - 180 - parent_angle)));
        }
    }
    self->gui.scope = 0;
}

/* At its first moment it is shown close up, to be built. After that, the whole field is. */
static void run_picture(editor *self, hg_rect area)
{
    const hg_world *world = run_world(self->show.game);
    bool is_close = editor_tab_state(self)->time == 0;
    field_map map = field_open(self, area,
                               is_close ? (hg_rect){40, 10, FIELD_WIDTH - 80, 480}
                                        : (hg_rect){-8, -8, FIELD_WIDTH + 16, FIELD_HEIGHT + 16});
    for (hg_entity each = self->show.boss; is_alive(world, each); each = next_in_tree(self, each)) {
        phrase path;
        const part_entry *joint = joint_of(world, each, &path);
        if (hg_has(world, each, C_FOE)) {
            draw_shapes(self, &map, hg_world_transform(world, each),
                        hg_entity_type_data(world, each));
        }
        if (joint) {
            run_part(self, &map, each, joint, path.text);
        }
    }
    widgets_clip(&self->gui, NULL);
}

static void run_bosses(editor *self, const void *row, hg_rect side, hg_rect middle)
{
    const foe_row *boss = row;
    run_buttons(self, &side, boss);
    transport_run(self, cut_bottom(&middle, 32), length_of(row));
    if (!self->show.game || self->show.shown.boss != boss) {
        return;
    }
    const hg_world *world = run_world(self->show.game);
    size_t lines = boss->phases.count + 2;
    for (hg_entity each = self->show.boss; is_alive(world, each); each = next_in_tree(self, each)) {
        lines += joint_of(world, each, &(phrase){""}) != NULL;
    }
    hg_rect rest = widget_scroll(&self->gui, side, (float)lines * WIDGET_HEIGHT,
                                 &editor_tab_state(self)->scroll);
    list_phases(self, &rest, boss);
    list_parts(self, &rest);
    run_picture(self, middle);
}

const editor_view bosses_view = {"bosses", &bosses_table, run_bosses, length_of, new_boss};
