#include "gauges.h"

#include "starwake/rules/scene/variables.h"

static const float heading_height = 20, bar_height = 10, label_height = 19;
static const float label_gap = 3, gauge_gap = 12, row_gap = 14, narrowest_label = 48;

static double value_of(const frame *now, const gauge_entry *entry)
{
    return variable_get(now->field, entry->variable, now->player->ship, now->player);
}

hg_colour gauges_colour(const frame *now, const gauge_entry *entry)
{
    return entry->colour.a != 0 ? colour_of(entry->colour) : now->colours->accent;
}

/* Labels that do not fit in one line are shared evenly between more. */
static size_t lines_of_labels(const gauge_entry *entry, float width)
{
    return (size_t)ceilf((float)entry->labels.count / fmaxf(floorf(width / narrowest_label), 1));
}

static float height_of(const gauge_entry *entry, float width)
{
    if (entry->style == GAUGE_LABELS) {
        return heading_height + (float)lines_of_labels(entry, width) * (label_height + label_gap) -
               label_gap;
    }
    return heading_height + (entry->style == GAUGE_BAR ? bar_height : 0);
}

static void draw_number(const frame *now, const gauge_entry *entry, hg_rect line)
{
    double value = value_of(now, entry);
    phrase number = media_number(now->media, (int64_t)floor(value));
    if (entry->decimals != 0) {
        snprintf(number.text, sizeof number.text, "%.*f", entry->decimals, value);
    }
    draw_fitted_text(now, figure_style(now, 22, HG_ALIGN_RIGHT, gauges_colour(now, entry)),
                     (hg_vec2){line.x + line.width, line.y}, line.width * 0.48f, number.text);
}

float gauges_share(const frame *now, const gauge_entry *entry)
{
    variable_range range = now->status->variables[entry->variable->row.index].range;
    double low = isfinite(range.min) ? range.min : 0;
    return range.max > low ? clamp((float)((value_of(now, entry) - low) / (range.max - low)), 0, 1)
                           : 1;
}

/* It glows when it is full, which is when it can usually be spent. */
static void draw_bar(const frame *now, const gauge_entry *entry, hg_rect area)
{
    float share = gauges_share(now, entry);
    hg_colour colour = gauges_colour(now, entry);
    if (share >= 1) {
        hg_draw_rounded_rect(now->canvas, rect_inset(area, -3), 4,
                             hg_colour_fade(colour, 0.2f + 0.3f * frame_pulse(now, 1.5f)));
    }
    draw_gauge(now, area, (gauge){share, 0}, colour, entry->segments);
}

static void draw_labels(const frame *now, const gauge_entry *entry, hg_rect area)
{
    const palette *colours = now->colours;
    size_t lines = lines_of_labels(entry, area.width);
    size_t across = (entry->labels.count + lines - 1) / lines;
    float step = (area.width + label_gap) / (float)across;
    for (size_t i = 0; i < entry->labels.count; i++) {
        size_t line = i / across;
        hg_rect box = {area.x + step * (float)(i % across),
                       area.y + (label_height + label_gap) * (float)line, step - label_gap,
                       label_height};
        bool is_lit = floor(value_of(now, entry)) == (double)i + 1;
        hg_draw_rounded_rect(now->canvas, box, 3,
                             is_lit ? gauges_colour(now, entry)
                                    : hg_colour_fade(colours->line, 0.55f));
        hg_text_style style =
            figure_style(now, 13, HG_ALIGN_CENTRE, is_lit ? colours->background : colours->text);
        style.colour = hg_colour_fade(style.colour, is_lit ? 1 : 0.7f);
        style.fit_width = box.width - 6;
        hg_draw_text(now->canvas, &style, rect_middle(box),
                     media_text(now->media, entry->labels.items[i]));
    }
}

float gauges_column_height(const frame *now, float width)
{
    const mode_row *mode = now->status->options.mode;
    float height = 0;
    for (size_t i = 0; i < mode->gauges.count; i++) {
        height += height_of(&mode->gauges.items[i], width) + (i > 0 ? gauge_gap : 0);
    }
    return height;
}

static void draw_one(const frame *now, const gauge_entry *entry, hg_vec2 corner, float width)
{
    hg_rect line = {corner.x, corner.y + 8, width, 0};
    hg_rect below = {corner.x, corner.y + heading_height, width, bar_height};
    draw_fitted_text(now, label_style(now, HG_ALIGN_LEFT), (hg_vec2){line.x, line.y},
                     entry->style == GAUGE_NUMBER ? width / 2 : width,
                     media_text(now->media, entry->name[0] ? entry->name : entry->id));
    if (entry->style == GAUGE_NUMBER) {
        draw_number(now, entry, line);
    } else {
        (entry->style == GAUGE_BAR ? draw_bar : draw_labels)(now, entry, below);
    }
}

void gauges_draw_column(const frame *now, hg_vec2 corner, float width)
{
    const mode_row *mode = now->status->options.mode;
    for (size_t i = 0; i < mode->gauges.count; i++) {
        draw_one(now, &mode->gauges.items[i], corner, width);
        corner.y += height_of(&mode->gauges.items[i], width) + gauge_gap;
    }
}

/* ---- Across the field ---- */

static float wanted_width(const gauge_entry *entry)
{
    return entry->style == GAUGE_LABELS ? fmaxf((float)entry->labels.count * 62, 130) : 130;
}

/* They share the row by what each wants, and none grows to much over twice that. */
static float width_in_row(const mode_row *mode, const gauge_entry *entry, float row_width)
{
    float wanted = 0;
    for (size_t i = 0; i < mode->gauges.count; i++) {
        wanted += wanted_width(&mode->gauges.items[i]);
    }
    float room = row_width - row_gap * (float)(mode->gauges.count - 1);
    return wanted_width(entry) * fminf(room / wanted, 2.1f);
}

float gauges_row_height(const mode_row *mode, float width)
{
    float height = 0;
    for (size_t i = 0; i < mode->gauges.count; i++) {
        const gauge_entry *entry = &mode->gauges.items[i];
        height = fmaxf(height, height_of(entry, width_in_row(mode, entry, width)));
    }
    return height;
}

void gauges_draw_row(const frame *now, hg_vec2 corner, float row_width)
{
    const mode_row *mode = now->status->options.mode;
    for (size_t i = 0; i < mode->gauges.count; i++) {
        float width = width_in_row(mode, &mode->gauges.items[i], row_width);
        draw_one(now, &mode->gauges.items[i], corner, width);
        corner.x += width + row_gap;
    }
}
