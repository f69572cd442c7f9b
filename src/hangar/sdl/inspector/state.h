/* All that the inspector remembers. inspector.c takes commands and holds time; record.c listens to
 * the world; layout.c places the toolbar and the panes, which draw with pen.c; and overlay.c draws
 * on the field. */
#ifndef HANGAR_SDL_INSPECTOR_STATE_H
#define HANGAR_SDL_INSPECTOR_STATE_H

#include <hangar/sdl/inspector.h>

#include <hangar/event.h>
#include <hangar/probe.h>

enum {
    HG_LOG_LENGTH = 256,
    HG_HISTORY_LENGTH = 6,
    HG_GRAPH_SAMPLES = 100,
    HG_TICKS_A_SAMPLE = 6,
    HG_MAX_PARTS = 64,
    HG_SLOWEST = 6 /* halvings of the speed */
};

typedef struct hg_log_line {
    uint64_t tick;
    uint32_t event;
    hg_entity entity, parent;
    hg_type type;
    bool reused;
    char reason[96];
} hg_log_line;

typedef struct hg_sample {
    size_t loading, busy, idle;
} hg_sample;

typedef struct hg_graph {
    hg_sample samples[HG_GRAPH_SAMPLES]; /* a ring */
} hg_graph;

typedef struct hg_part_time {
    char name[64];
    bool is_system;
    double mean_seconds;
} hg_part_time;

/* The chosen entity's instance, which stays in one slot through all its lives. */
typedef struct hg_history {
    hg_entity entity; /* its latest; zero if nothing is chosen */
    hg_type type;
    bool has_instance;
    hg_log_line steps[HG_HISTORY_LENGTH]; /* a ring */
    size_t step_count;
    uint64_t repeats_until; /* the tick from which the world was taken back */
} hg_history;

/* All that is known of one world. Each count is of all that a ring was ever given. */
typedef struct hg_record {
    hg_world *world;
    bool is_away; /* between hg_inspector_leave_world and hg_inspector_rejoin_world */
    hg_subscription subscriptions[HG_EVENT_RELEASED + 1];
    hg_log_line log[HG_LOG_LENGTH];
    size_t log_count;
    hg_graph *graphs; /* by group */
    size_t graph_capacity, sample_count;
    uint64_t last_tick;
    hg_part_time parts[HG_MAX_PARTS];
    size_t part_count;
    hg_part_time *running_part;
    double part_began;
    hg_history history;
    bool has_chosen;  /* ever, in this world */
    hg_group graphed; /* zero for all together */
} hg_record;

typedef struct hg_tree_row {
    hg_entity entity;
    int group_order, depth;
    uint64_t serial;
} hg_tree_row;

typedef enum hg_pane {
    HG_PANE_POOLS,
    HG_PANE_TREE,
    HG_PANE_SYSTEMS,
    HG_PANE_ENTITY,
    HG_PANE_ROW,
    HG_PANE_LOG,
    HG_PANE_QUEUES,
    HG_PANE_COUNT
} hg_pane;

typedef struct hg_pane_state {
    float scroll;
    float overflow, height; /* how far it could scroll, and its size, when last drawn */
    uint64_t raised_at;     /* a box shows whichever of its panes was raised last */
} hg_pane_state;

typedef enum hg_overlay {
    HG_OVERLAY_SHAPES,
    HG_OVERLAY_POINTS,
    HG_OVERLAY_LINKS,
    HG_OVERLAY_COUNT,
    HG_ALL_OVERLAYS = (1 << HG_OVERLAY_COUNT) - 1
} hg_overlay;

struct hg_inspector {
    hg_allocator allocator;
    bool is_open;
    size_t world_number;
    hg_record record;

    bool is_paused, is_stepping, runs_to_change;
    int slowness;
    bool can_step_back;
    int steps_back; /* that the program has yet to take */

    hg_pane_state panes[HG_PANE_COUNT];
    hg_pane page; /* raised last */
    uint64_t raises;
    unsigned hidden_overlays;   /* a bit for each */
    bool is_flipped;            /* to the other side, where it has to cover the field */
    bool must_reveal_selection; /* in the tree */
    hg_rect panels[2];          /* in pixels, as last drawn */

    hg_vec2 pointer; /* in pixels */
    bool is_clicked; /* on a panel; the next draw uses this and the wheel up */
    float wheel;
    float dragged; /* down by a finger, in pixels; used up like the wheel */
    bool is_touch;

    hg_tree_row *rows;
    size_t row_capacity;
};

/* ---- record.c ---- */

/* Leaves the present world, forgets it, and listens to this one, which may be NULL. */
void hg_record_watch(hg_inspector *inspector, hg_world *world);

/* Fills in a new history's steps, as far back as the log goes. */
void hg_record_recall(hg_record *record);

/* ---- tree_pane.c ---- */

/* Chooses the entity above or below the chosen one. */
void hg_tree_select_neighbour(hg_inspector *inspector, bool is_below);

/* ---- overlay.c ---- */

/* The entity at a place on the canvas, or none. */
hg_entity hg_overlay_pick(const hg_inspector *inspector, const hg_inspector_desc *desc,
                          hg_vec2 pixel);

/* ---- layout.c ---- */

void hg_pane_raise(hg_inspector *inspector, hg_pane pane);

#endif
