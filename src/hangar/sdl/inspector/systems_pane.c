/* The pane of the time that each part of a frame takes. */
#include "pen.h"

#include <hangar/system.h>

static bool still_runs(const hg_pen *pen, const hg_part_time *part)
{
    return !part->is_system || hg_system_describe(pen->world, part->name);
}

void hg_draw_systems(hg_pen *pen)
{
    const hg_record *record = &pen->inspector->record;
    const hg_part_time *last = record->parts + record->part_count;
    double total = 0;
    for (const hg_part_time *part = record->parts; part < last; part++) {
        total += still_runs(pen, part) ? part->mean_seconds : 0;
    }
    float end = hg_pen_columns(pen);
    hg_pen_text(pen, 0, end - 12, HG_INK_DIM, "a tick, in microseconds");
    hg_pen_right(pen, end, HG_INK_TEXT, "%.1f", total * 1e6);
    pen->y += HG_LINE;
    for (const hg_part_time *part = record->parts; part < last && total > 0; part++) {
        if (still_runs(pen, part)) {
            float share = (float)(part->mean_seconds / total);
            hg_pen_text(pen, part->is_system ? 1 : 0, 18,
                        part->is_system ? HG_INK_TEXT : HG_INK_DIM, "%s", part->name);
            hg_pen_bar(pen, 19, 19 + share * (end - 27),
                       hg_rgb(part->is_system ? HG_INK_IDLE : HG_INK_FAINT));
            hg_pen_right(pen, end, HG_INK_TEXT, "%.1f", part->mean_seconds * 1e6);
            pen->y += HG_LINE;
        }
    }
}
