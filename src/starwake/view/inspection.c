#include "inspection.h"

#include "starwake/rules/foes/foe_state.h"
#include "starwake/rules/player/weapon.h"
#include "starwake/rules/scene/kind.h"
#include "starwake/rules/scene/variables.h"
#include "starwake/rules/shots/beam.h"
#include "starwake/rules/shots/track.h"

#include <inttypes.h>
#include <string.h>

/* Only the rules' world has a scene. The view's own has no rows and nothing to hit. */
static bool is_of_rules(const hg_world *world)
{
    return scene_of(world) != NULL;
}

/* ---- Hit shapes ---- */

/* The inspector draws only circles, so these stand in a row along the beam. */
static size_t beam_circles(const hg_world *world, hg_entity entity, hg_hit_shape *out, size_t most)
{
    hg_transform at = hg_world_transform(world, entity);
    hg_shape ray = beam_shape(hg_entity_type_data(world, entity), hg_get(world, entity, C_BEAM),
                              at.position, at.rotation);
    size_t count = 2 + (size_t)(hg_vec2_length(ray.span) / (2 * ray.radius));
    count = count < most ? count : most;
    for (size_t i = 0; i < count; i++) {
        float share = i == 0 ? 0 : (float)i / (float)(count - 1);
        out[i] = (hg_hit_shape){hg_vec2_add(ray.from, hg_vec2_scale(ray.span, share)), ray.radius};
    }
    return count;
}

static size_t hit_shapes(const hg_world *world, hg_entity entity, hg_hit_shape *out, size_t most,
                         void *user)
{
    (void)user;
    if (!is_of_rules(world) || most == 0) {
        return 0;
    }
    const entity_kind *kind = kind_of(world, entity);
    hg_transform at = hg_world_transform(world, entity);
    if (hg_has(world, entity, C_BEAM)) {
        return beam_circles(world, entity, out, most);
    }
    if (kind->radius) {
        *out = (hg_hit_shape){
            at.position, kind->radius(hg_entity_type_data(world, entity), age_of(world, entity))};
        return 1;
    }
    const circle *shapes = hg_get(world, entity, C_SHAPE);
    size_t count = hg_is_enabled(world, entity, C_BODY) ? hg_count(world, entity, C_SHAPE) : 0;
    count = count < most ? count : most;
    for (size_t i = 0; i < count; i++) {
        hg_vec2 offset = hg_vec2_turn(shapes[i].at, hg_heading(at.rotation));
        out[i] = (hg_hit_shape){hg_vec2_add(at.position, offset), shapes[i].radius};
    }
    return count;
}

/* ---- Components that need more than their fields: a count from 1, or a time in ticks ---- */

static void add_beam(hg_buffer *out, const beam *own)
{
    const char *state = beam_is_burning(own)      ? "burning"
                        : own->age < own->ends_at ? "warning"
                                                  : "fading";
    hg_buffer_format(out, "%s, attack %d, reach %.0f, %s", state, own->attack, (double)own->reach,
                     camp_names[own->camp]);
}

static void add_course(hg_buffer *out, const course *own)
{
    if (own->path) {
        hg_buffer_format(out, "%s, step %" PRIu32 ", ", own->path->row.id, own->step + 1);
    }
    hg_buffer_format(out, "speed %.0f", (double)own->speed);
}

static void add_entity_variables(hg_buffer *out, const run_status *status, const double *slots)
{
    for (const variable *each = status->variables;
         each < status->variables + status->variable_count; each++) {
        if (each->row->scope == SCOPE_ENTITY) {
            hg_buffer_format(out, "%s%s %.10g", each->slot ? ", " : "", each->row->row.id,
                             slots[each->slot]);
        }
    }
}

static void add_track(hg_buffer *out, const track *own)
{
    const cast *about = &own->cast;
    if (about->reaction) {
        hg_buffer_format(out, "%s.%s.on.%s (%s), ", about->host->row.table->name,
                         about->host->row.id, about->reaction->id,
                         game_event_name(about->reaction->event));
    }
    if (own->depth > 0) {
        const step_list *list = &own->stack[own->depth - 1];
        hg_buffer_format(out, "step %" PRIu32 " of %" PRIu32 ", ", list->index + 1, list->count);
    }
    hg_buffer_format(out, "wakes at tick %" PRId64, own->wakes_at / FINE_TICK);
}

static void describe_component(const hg_world *world, hg_component kind, const void *component,
                               hg_buffer *out, void *user)
{
    (void)user;
    const bullet *fired = component;
    switch (is_of_rules(world) ? kind : 0) {
    case C_BULLET:
        hg_buffer_format(out, "attack %d, speed %.0f, %s", fired->attack, (double)fired->speed,
                         camp_names[fired->camp]);
        break;
    case C_BEAM:
        add_beam(out, component);
        break;
    case C_WEAPON:
        hg_buffer_format(out, "ready at tick %" PRId64,
                         ((const weapon *)component)->ready_at / FINE_TICK);
        break;
    case C_COURSE:
        add_course(out, component);
        break;
    case C_PHASES:
        hg_buffer_format(out, "in phase %zu", ((const phases *)component)->index + 1);
        break;
    case C_VARIABLES:
        add_entity_variables(out, run_status_in(world), component);
        break;
    case C_TRACK:
        add_track(out, component);
        break;
    case C_SCRIPT:
        hg_buffer_format(out, "tick %" PRIu32, scene_of(world)->stage->clock);
        break;
    default:
        break;
    }
}

/* Reactions share one type, so the tree names each by its key. */
static const char *label(const hg_world *world, hg_entity entity, void *user)
{
    (void)user;
    const track *own = is_of_rules(world) ? hg_get(world, entity, C_TRACK) : NULL;
    return own && own->cast.reaction ? own->cast.reaction->id : NULL;
}

/* ---- Rows ---- */

/* Those that belong to no entity are shown with the mode, and with the player's aircraft. */
static void add_shared_variables(hg_buffer *out, const run_status *status)
{
    for (const variable *each = status->variables;
         each < status->variables + status->variable_count; each++) {
        size_t count = each->row->scope == SCOPE_PLAYER ? status->player_count : 1;
        for (size_t i = 0; each->row->scope != SCOPE_ENTITY && i < count; i++) {
            hg_buffer_format(out, "%s = %.15g\t%s variable\n", each->row->row.id, each->values[i],
                             variable_scope_name(each->row->scope));
        }
    }
    hg_buffer_add(out, status->variable_count > status->entity_variable_count ? "\n" : "");
}

static void describe_row(const hg_world *world, hg_type type, hg_buffer *out, void *user)
{
    const hg_tables *tables = media_tables(user);
    const hg_row *row = hg_type_describe(world, type)->data;
    if (!is_of_rules(world) || type == scene_of(world)->reaction_type) {
        return;
    }
    hg_buffer lines = {0};
    hg_inspector_describe_row(tables, row, &lines);
    const char *text = hg_buffer_text(&lines);
    size_t first_line = strcspn(text, "\n") + (strchr(text, '\n') != NULL);
    hg_buffer_add_bytes(out, text, first_line);
    if (row->table == &modes_table || row->table == &aircraft_table) {
        add_shared_variables(out, run_status_in(world));
    }
    hg_buffer_add(out, text + first_line);
    hg_buffer_free(&lines);
}

hg_inspector_desc inspection_describe(media *library, const view *display, const run *game,
                                      hg_view placing)
{
    return (hg_inspector_desc){.worlds = {run_world(game), view_world(display)},
                               .font = media_font(library, FONT_MONO),
                               .view = placing,
                               .field = {placing.offset.x, placing.offset.y,
                                         FIELD_WIDTH * placing.scale, FIELD_HEIGHT * placing.scale},
                               .hit_shapes = hit_shapes,
                               .describe_component = describe_component,
                               .describe_row = describe_row,
                               .label = label,
                               .can_step_back = run_takes_snapshots(game),
                               .user = library};
}

static void step_out(hg_world *world, void *user)
{
    hg_inspector_leave_world(user, world);
}

static void step_in(hg_world *world, void *user)
{
    hg_inspector_rejoin_world(user, world);
}

run_observer inspection_observer(hg_inspector *inspector)
{
    return inspector ? (run_observer){.step_out = step_out, .step_in = step_in, .user = inspector}
                     : (run_observer){0};
}

hg_view inspection_place_field(const hg_canvas *canvas, bool is_touch)
{
    /* On an upright phone the panel has the upper half, and would hide most of the field. */
    hg_rect window = hg_canvas_bounds(canvas);
    if (is_touch && window.height >= window.width) {
        float half = ceilf(window.height / 2);
        return hg_view_fit(FIELD_WIDTH, FIELD_HEIGHT,
                           (hg_rect){0, half, window.width, window.height - half});
    }
    /* With no room for a panel on each side, it makes room for one. A finger never gets two. */
    const float narrowest_panel = 300;
    hg_view placing = view_of_field(canvas);
    placing.offset.x = is_touch || placing.offset.x < narrowest_panel ? 0 : placing.offset.x;
    return placing;
}

void inspection_update(hg_inspector *inspector, media *library, const view *display,
                       const run *game, hg_view placing, const hg_input_frame *input)
{
    hg_inspector_desc desc = inspection_describe(library, display, game, placing);
    desc.first_choice = run_status_of(game)->players[0].ship;
    hg_inspector_update(inspector, &desc, input);
}

void inspection_draw(hg_inspector *inspector, media *library, view *display, const run *game,
                     hg_canvas *canvas, float fraction, bool is_touch)
{
    bool is_open = hg_inspector_get_status(inspector).is_open;
    hg_view placing = inspection_place_field(canvas, is_touch);
    view_make_room(display, is_open, placing);
    /* The overlays are of the latest tick, so the picture must not lag between two. */
    view_draw(display, game, canvas, is_open ? 1 : fraction);
    hg_inspector_desc desc = inspection_describe(library, display, game, placing);
    hg_inspector_draw(inspector, &desc, canvas);
}
