/* The panes of the two queues, and of the log. */
#include "pen.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    MAX_QUEUED = 24 /* that are listed of each queue */
};

/* A line about an entity, from `from` to `to`: its type, then its handle. */
static void draw_name(const hg_pen *pen, float from, float to, hg_type type, hg_entity entity)
{
    hg_handle_text handle = hg_handle_name(entity);
    hg_pen_text(pen, from, to - (float)strlen(handle.text) - 1, HG_INK_TEXT, "%s",
                hg_pen_type_name(pen, type));
    hg_pen_right(pen, to, HG_INK_FAINT, "%s", handle.text);
}

/* ---- Queues ---- */

static void begin_queue(hg_pen *pen, const char *name, size_t count)
{
    char title[64];
    snprintf(title, sizeof title, "%s: %zu", name, count);
    hg_pen_heading(pen, title);
}

static void end_queue(hg_pen *pen, size_t count, const char *when_empty)
{
    if (count == 0) {
        hg_pen_paragraph(pen, 0, HG_INK_FAINT, when_empty);
    } else if (count > MAX_QUEUED) {
        hg_pen_text(pen, 0, hg_pen_columns(pen), HG_INK_FAINT, "and %zu more", count - MAX_QUEUED);
        pen->y += HG_LINE;
    }
}

static void draw_load_queue(hg_pen *pen)
{
    hg_waiting queue[MAX_QUEUED];
    size_t count = hg_list_loading(pen->world, queue, MAX_QUEUED);
    begin_queue(pen, "load queue, by priority", count);
    for (size_t i = 0; i < count && i < MAX_QUEUED; i++) {
        hg_pen_entity_row(pen, queue[i].entity);
        hg_pen_right(pen, 3, HG_INK_DIM, "%d", queue[i].priority);
        hg_pen_bar(pen, 4, 10, hg_rgb(HG_INK_RULE));
        hg_pen_bar(pen, 4, 4 + 6 * fminf(queue[i].progress, 1), hg_rgb(HG_INK_LOADING));
        draw_name(pen, 11, hg_pen_columns(pen), hg_entity_type(pen->world, queue[i].entity),
                  queue[i].entity);
        pen->y += HG_LINE;
    }
    end_queue(pen, count, "A show waits here for its asset.");
}

static void draw_recycle_queue(hg_pen *pen)
{
    hg_entity queue[MAX_QUEUED];
    size_t count = hg_list_hidden(pen->world, queue, MAX_QUEUED);
    begin_queue(pen, "recycle queue", count);
    for (size_t i = 0; i < count && i < MAX_QUEUED; i++) {
        hg_pen_entity_row(pen, queue[i]);
        hg_pen_right(pen, 3, HG_INK_HIDDEN, "%zu", i + 1);
        draw_name(pen, 4, hg_pen_columns(pen), hg_entity_type(pen->world, queue[i]), queue[i]);
        pen->y += HG_LINE;
    }
    end_queue(pen, count, "A hidden entity waits here for one tick.");
}

void hg_draw_queues(hg_pen *pen)
{
    draw_load_queue(pen);
    draw_recycle_queue(pen);
}

/* ---- The log ---- */

void hg_draw_event(const hg_pen *pen, const hg_log_line *line)
{
    static const struct {
        const char *name;
        hg_pen_ink ink;
    } events[] = {[HG_EVENT_LOADING] = {"load", HG_INK_LOADING},
                  [HG_EVENT_SHOW_FAILED] = {"failed", HG_INK_HIDDEN},
                  [HG_EVENT_CREATED] = {"init", HG_INK_LOADING},
                  [HG_EVENT_SHOWN] = {"show", HG_INK_SHOWN},
                  [HG_EVENT_ATTACHED] = {"attach", HG_INK_LINK},
                  [HG_EVENT_DETACHED] = {"detach", HG_INK_LINK},
                  [HG_EVENT_HIDDEN] = {"hide", HG_INK_HIDDEN},
                  [HG_EVENT_RECYCLED] = {"recycle", HG_INK_IDLE},
                  [HG_EVENT_RELEASED] = {"release", HG_INK_DIM}};
    hg_pen_right(pen, 5.5F, HG_INK_FAINT, "%" PRIu64, line->tick);
    hg_pen_text(pen, 6.5F, HG_EVENT_COLUMNS, events[line->event].ink, "%s",
                line->reused ? "reuse" : events[line->event].name);
}

void hg_draw_log(hg_pen *pen)
{
    const hg_record *record = &pen->inspector->record;
    if (record->log_count == 0) {
        hg_pen_paragraph(pen, 0, HG_INK_FAINT, "Lifecycle events appear here, newest first.");
    }
    for (size_t age = 1; age <= record->log_count && age <= HG_LOG_LENGTH; age++) {
        const hg_log_line *line = &record->log[(record->log_count - age) % HG_LOG_LENGTH];
        if (hg_pen_is_in_sight(pen)) {
            hg_pen_entity_row(pen, line->entity);
            hg_draw_event(pen, line);
            draw_name(pen, HG_EVENT_COLUMNS, hg_pen_columns(pen), line->type, line->entity);
        }
        pen->y += HG_LINE;
        if (line->reason[0]) {
            hg_pen_paragraph(pen, 6.5F, HG_INK_DIM, line->reason);
        }
    }
}
