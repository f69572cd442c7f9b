/* The inspector's commands and keys, and its hold on time. */
#include "state.h"

static const SDL_Scancode keys[] = {[HG_INSPECTOR_OPEN_OR_CLOSE] = SDL_SCANCODE_F1,
                                    [HG_INSPECTOR_NEXT_PAGE] = SDL_SCANCODE_F2,
                                    [HG_INSPECTOR_NEXT_WORLD] = SDL_SCANCODE_F3,
                                    [HG_INSPECTOR_OVERLAYS] = SDL_SCANCODE_F4,
                                    [HG_INSPECTOR_PAUSE_OR_RESUME] = SDL_SCANCODE_F5,
                                    [HG_INSPECTOR_STEP] = SDL_SCANCODE_F6,
                                    [HG_INSPECTOR_SLOWER] = SDL_SCANCODE_F7,
                                    [HG_INSPECTOR_FASTER] = SDL_SCANCODE_F8,
                                    [HG_INSPECTOR_RUN_TO_CHANGE] = SDL_SCANCODE_F9,
                                    [HG_INSPECTOR_PREVIOUS_ENTITY] = SDL_SCANCODE_PAGEUP,
                                    [HG_INSPECTOR_NEXT_ENTITY] = SDL_SCANCODE_PAGEDOWN,
                                    [HG_INSPECTOR_STEP_BACK] = SDL_SCANCODE_F10};

hg_inspector *hg_inspector_create(const hg_allocator *allocator)
{
    hg_inspector *inspector = hg_allocate(allocator, 1, sizeof *inspector);
    if (inspector && allocator) {
        inspector->allocator = *allocator;
    }
    return inspector;
}

void hg_inspector_destroy(hg_inspector *inspector)
{
    if (inspector) {
        hg_allocator allocator = inspector->allocator;
        hg_record_watch(inspector, NULL);
        hg_free(&allocator, inspector->rows);
        hg_free(&allocator, inspector);
    }
}

hg_inspector_status hg_inspector_get_status(const hg_inspector *inspector)
{
    double speed = inspector->is_paused ? 0 : 1.0 / (1 << inspector->slowness);
    return (hg_inspector_status){.is_open = inspector->is_open,
                                 .holds_time = speed < 1 || inspector->runs_to_change,
                                 .speed = speed,
                                 .world = inspector->record.world,
                                 .selected = inspector->record.history.entity};
}

void hg_inspector_select(hg_inspector *inspector, hg_entity entity)
{
    hg_record *record = &inspector->record;
    hg_state state = record->world ? hg_entity_state(record->world, entity) : HG_STATE_STALE;
    if (state == HG_STATE_STALE) {
        record->history = (hg_history){0};
    } else if (!hg_entity_equal(entity, record->history.entity)) {
        record->history = (hg_history){.entity = entity,
                                       .type = hg_entity_type(record->world, entity),
                                       .has_instance = state != HG_STATE_LOADING};
        record->has_chosen = true;
        hg_record_recall(record);
        record->graphed = hg_entity_group(record->world, entity);
        inspector->must_reveal_selection = true;
    }
}

/* ---- Commands ---- */

static void set_paused(hg_inspector *inspector, bool is_paused)
{
    inspector->is_paused = is_paused;
    inspector->is_stepping = inspector->runs_to_change = false;
}

static void open_or_close(hg_inspector *inspector)
{
    inspector->is_open = !inspector->is_open;
    inspector->slowness = inspector->steps_back = 0;
    inspector->world_number = 0;
    set_paused(inspector, false);
    hg_record_watch(inspector, NULL);
}

/* As a pager does: the rest of this pane, and then the next. Lists that have no end are not read
 * through. */
static void turn_page(hg_inspector *inspector)
{
    hg_pane page = inspector->page;
    hg_pane_state *pane = &inspector->panes[page];
    bool is_endless = page == HG_PANE_TREE || page == HG_PANE_QUEUES || page == HG_PANE_LOG;
    if (!is_endless && pane->scroll < pane->overflow) {
        pane->scroll = fminf(pane->scroll + pane->height * 0.8F, pane->overflow);
    } else {
        pane->scroll = is_endless ? pane->scroll : 0;
        hg_pane_raise(inspector, (hg_pane)((page + 1) % HG_PANE_COUNT));
    }
}

static void speed_up(hg_inspector *inspector)
{
    if (inspector->is_paused) {
        set_paused(inspector, false);
    } else if (inspector->slowness > 0) {
        inspector->slowness--;
    }
}

static void slow_down(hg_inspector *inspector)
{
    if (inspector->slowness < HG_SLOWEST) {
        inspector->slowness++;
    } else {
        set_paused(inspector, true);
    }
}

void hg_inspector_do(hg_inspector *inspector, hg_inspector_command command)
{
    if (!inspector->is_open && command != HG_INSPECTOR_OPEN_OR_CLOSE) {
        return;
    }
    switch (command) {
    case HG_INSPECTOR_OPEN_OR_CLOSE:
        open_or_close(inspector);
        break;
    case HG_INSPECTOR_NEXT_PAGE:
        turn_page(inspector);
        break;
    case HG_INSPECTOR_PREVIOUS_PAGE:
        hg_pane_raise(inspector, (hg_pane)((inspector->page + HG_PANE_COUNT - 1) % HG_PANE_COUNT));
        break;
    case HG_INSPECTOR_NEXT_WORLD:
        inspector->world_number++;
        break;
    case HG_INSPECTOR_OVERLAYS:
        inspector->hidden_overlays =
            inspector->hidden_overlays == HG_ALL_OVERLAYS ? 0 : HG_ALL_OVERLAYS;
        break;
    case HG_INSPECTOR_PAUSE_OR_RESUME:
        set_paused(inspector, !inspector->is_paused);
        break;
    case HG_INSPECTOR_STEP:
        set_paused(inspector, true);
        inspector->is_stepping = inspector->record.world != NULL;
        break;
    case HG_INSPECTOR_STEP_BACK:
        if (inspector->can_step_back) {
            set_paused(inspector, true);
            inspector->steps_back++;
        }
        break;
    case HG_INSPECTOR_SLOWER:
        slow_down(inspector);
        break;
    case HG_INSPECTOR_FASTER:
        speed_up(inspector);
        break;
    case HG_INSPECTOR_RUN_TO_CHANGE:
        set_paused(inspector, false);
        inspector->runs_to_change = true;
        break;
    case HG_INSPECTOR_PREVIOUS_ENTITY:
    case HG_INSPECTOR_NEXT_ENTITY:
        hg_tree_select_neighbour(inspector, command == HG_INSPECTOR_NEXT_ENTITY);
        break;
    }
}

/* ---- Each frame ---- */

static void take_key(hg_inspector *inspector, hg_control pressed)
{
    for (size_t i = 0; pressed.kind == HG_KEY && i < sizeof keys / sizeof *keys; i++) {
        if (keys[i] && pressed.code == (int)keys[i]) {
            hg_inspector_do(inspector, (hg_inspector_command)i);
        }
    }
}

static void take_mouse(hg_inspector *inspector, const hg_inspector_desc *desc,
                       const hg_input_frame *input)
{
    bool is_on_panel = hg_rect_contains(inspector->panels[0], input->mouse) ||
                       hg_rect_contains(inspector->panels[1], input->mouse);
    bool is_on_field = desc->field.width <= 0 || hg_rect_contains(desc->field, input->mouse);
    inspector->pointer = input->mouse;
    inspector->wheel = input->wheel;
    inspector->dragged = input->fingers[0].is_tap ? 0 : input->fingers[0].movement.y;
    inspector->is_clicked = input->left.pressed && is_on_panel;
    if (input->left.pressed && !is_on_panel && is_on_field) {
        hg_inspector_select(inspector, hg_overlay_pick(inspector, desc, input->mouse));
    }
}

void hg_inspector_update(hg_inspector *inspector, const hg_inspector_desc *desc,
                         const hg_input_frame *input)
{
    inspector->can_step_back = desc->can_step_back;
    if (input) {
        take_key(inspector, input->first_pressed);
        inspector->is_touch = input->is_touch;
    }
    if (!inspector->is_open) {
        return;
    }
    if (inspector->world_number >= HG_INSPECTOR_WORLDS || !desc->worlds[inspector->world_number]) {
        inspector->world_number = 0;
    }
    hg_world *world = desc->worlds[inspector->world_number];
    if (world != inspector->record.world) {
        hg_record_watch(inspector, world);
    }
    if (world && !inspector->record.has_chosen && inspector->world_number == 0 &&
        hg_is_shown(world, desc->first_choice)) {
        hg_inspector_select(inspector, desc->first_choice);
        inspector->record.graphed = 0; /* nobody has asked for one group yet */
    }
    if (input && world) {
        take_mouse(inspector, desc, input);
    }
}

int hg_inspector_take_steps_back(hg_inspector *inspector)
{
    int steps = inspector->steps_back;
    inspector->steps_back = 0;
    return steps;
}

int hg_inspector_advance(hg_inspector *inspector, hg_clock *clock, double now, double speed)
{
    int due = hg_clock_advance(clock, now, speed * hg_inspector_get_status(inspector).speed);
    /* A step is owed until the world has taken it, since the program may be waiting for a load.
     * Towards a change, a second tick in one frame could go past it. */
    return inspector->is_stepping || (inspector->runs_to_change && due > 1) ? 1 : due;
}
