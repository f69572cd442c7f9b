/* The pane of each group's pool, and the graph of one. */
#include "pen.h"

#include <inttypes.h>

/* ---- Pools ---- */

/* Where each column of figures ends, counted back from the right. */
enum {
    LOADING_END = 23,
    SHOWN_END = 17,
    IDLE_END = 12,
    CAPACITY_END = 6
};

int hg_reuse_percent(hg_group_stats group)
{
    uint64_t shows = group.pool.created - group.prewarmed + group.pool.reused;
    return shows > 0 ? (int)(100 * group.pool.reused / shows) : -1;
}

static bool has_types(const hg_world *world, hg_group group)
{
    const hg_type_desc *desc;
    for (hg_type type = 1; (desc = hg_type_describe(world, type)); type++) {
        if (desc->group == group) {
            return true;
        }
    }
    return false;
}

static void draw_count(const hg_pen *pen, float end, hg_pen_ink ink, size_t count)
{
    hg_pen_right(pen, hg_pen_columns(pen) - end, count ? ink : HG_INK_FAINT, "%zu", count);
}

/* A thin line under the row: busy and then idle instances, as shares of the capacity. */
static void draw_fullness(const hg_pen *pen, hg_pool_stats pool, size_t capacity)
{
    size_t held = pool.busy + pool.idle;
    float each = pen->area.width / fmaxf((float)(held > capacity ? held : capacity), 1);
    hg_rect bar = {pen->area.x, pen->y + HG_LINE, pen->area.width, 1};
    hg_draw_rect(pen->canvas, bar, hg_ink_faded(HG_INK_RULE, 0.5F));
    if (pool.idle > 0) {
        bar.width = (float)held * each;
        hg_draw_rect(pen->canvas, bar, hg_rgb(HG_INK_IDLE));
    }
    if (pool.busy > 0) {
        bar.width = (float)pool.busy * each;
        hg_draw_rect(pen->canvas, bar, hg_rgb(HG_INK_SHOWN));
    }
}

static void draw_group(hg_pen *pen, hg_group group)
{
    const hg_group_desc *desc = hg_group_describe(pen->world, group);
    hg_group_stats now = hg_group_get_stats(pen->world, group);
    hg_group *graphed = &pen->inspector->record.graphed;
    float end = hg_pen_columns(pen);
    if (hg_pen_row(pen, group == *graphed)) {
        *graphed = group == *graphed ? 0 : group;
    }
    int reuse = hg_reuse_percent(now);
    hg_pen_text(pen, 0, end - LOADING_END - 3,
                reuse >= 0 || now.loading ? HG_INK_TEXT : HG_INK_FAINT, "%s", desc->name);
    draw_count(pen, LOADING_END, HG_INK_LOADING, now.loading);
    draw_count(pen, SHOWN_END, HG_INK_SHOWN, now.shown);
    draw_count(pen, IDLE_END, HG_INK_IDLE, now.pool.idle);
    if (desc->capacity > 0) {
        bool is_over = now.pool.busy + now.pool.idle > desc->capacity;
        draw_count(pen, CAPACITY_END, is_over ? HG_INK_HIDDEN : HG_INK_DIM, desc->capacity);
    } else {
        hg_pen_right(pen, end - CAPACITY_END, HG_INK_FAINT, "any");
    }
    if (reuse >= 0) {
        hg_pen_right(pen, end, HG_INK_TEXT, "%d%%", reuse);
    }
    draw_fullness(pen, now.pool, desc->capacity);
    pen->y += HG_LINE + 1;
}

void hg_draw_pools(hg_pen *pen)
{
    float end = hg_pen_columns(pen);
    hg_pen_text(pen, 0, end, HG_INK_DIM, "group");
    hg_pen_right(pen, end - LOADING_END, HG_INK_LOADING, "loading");
    hg_pen_right(pen, end - SHOWN_END, HG_INK_SHOWN, "shown");
    hg_pen_right(pen, end - IDLE_END, HG_INK_IDLE, "idle");
    hg_pen_right(pen, end - CAPACITY_END, HG_INK_DIM, "cap");
    hg_pen_right(pen, end, HG_INK_DIM, "reuse");
    pen->y += HG_LINE;
    for (hg_group group = 1; hg_group_describe(pen->world, group); group++) {
        if (has_types(pen->world, group)) {
            draw_group(pen, group);
        }
    }
}

/* ---- The graph ---- */

static size_t tallest_sample(const hg_graph *graph)
{
    size_t most = 4;
    for (size_t i = 0; i < HG_GRAPH_SAMPLES; i++) {
        size_t sum = graph->samples[i].loading + graph->samples[i].busy + graph->samples[i].idle;
        most = sum > most ? sum : most;
    }
    return most;
}

/* Piles a band of that height on the column. */
static void stack(const hg_pen *pen, hg_rect *column, float height, hg_pen_ink ink)
{
    if (height > 0) {
        column->y -= height;
        column->height = height;
        hg_draw_rect(pen->canvas, *column, hg_ink_faded(ink, 0.4F));
        hg_draw_rect(pen->canvas, (hg_rect){column->x, column->y, column->width, 1}, hg_rgb(ink));
    }
}

static void draw_samples(hg_pen *pen, hg_rect plot, const hg_graph *graph, size_t capacity)
{
    size_t top = tallest_sample(graph);
    bool shows_capacity = capacity > 0 && capacity <= 3 * top;
    top = shows_capacity && capacity > top ? capacity : top;
    float each = (plot.height - HG_LINE) / (float)top;
    float width = plot.width / HG_GRAPH_SAMPLES;
    for (size_t i = 0; i < HG_GRAPH_SAMPLES; i++) {
        hg_sample then =
            graph->samples[(pen->inspector->record.sample_count + i) % HG_GRAPH_SAMPLES];
        hg_rect column = {plot.x + (float)i * width, plot.y + plot.height, width, 0};
        stack(pen, &column, (float)then.busy * each, HG_INK_SHOWN);
        stack(pen, &column, (float)then.idle * each, HG_INK_IDLE);
        stack(pen, &column, (float)then.loading * each, HG_INK_LOADING);
        if (shows_capacity && i % 2 == 0) {
            float y = plot.y + plot.height - (float)capacity * each;
            hg_draw_rect(pen->canvas, (hg_rect){column.x, y, width, 1}, hg_rgb(HG_INK_HIDDEN));
        }
    }
    float seconds = HG_GRAPH_SAMPLES * HG_TICKS_A_SAMPLE * hg_world_tick_seconds(pen->world);
    hg_pen_text(pen, 0.5F, 12, HG_INK_FAINT, "%zu", top);
    hg_pen_right(pen, hg_pen_columns(pen) - 0.5F, HG_INK_FAINT, "last %.0f s", (double)seconds);
}

void hg_draw_pool_graph(hg_pen *pen)
{
    const hg_record *record = &pen->inspector->record;
    const hg_group_desc *desc = hg_group_describe(pen->world, record->graphed);
    float end = hg_pen_columns(pen);
    hg_pen_text(pen, 0, end - 32, HG_INK_TEXT, "%s", desc ? desc->name : "all groups");
    if (desc) {
        hg_pool_stats pool = hg_group_get_stats(pen->world, record->graphed).pool;
        hg_pen_right(pen, end, HG_INK_DIM, "made %" PRIu64 " reused %" PRIu64 " freed %" PRIu64,
                     pool.created, pool.reused, pool.released);
    }
    pen->y += HG_LINE + 2;
    hg_rect plot = {pen->area.x, pen->y, pen->area.width, pen->area.height - HG_LINE - 2};
    hg_draw_rect(pen->canvas, plot, hg_ink_faded(HG_INK_RULE, 0.3F));
    if (record->graphed < record->graph_capacity) {
        draw_samples(pen, plot, &record->graphs[record->graphed], desc ? desc->capacity : 0);
    }
}
