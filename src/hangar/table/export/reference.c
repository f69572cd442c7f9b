/* The tables' descriptions as Markdown. */
#include <hangar/table_export.h>

#include "hangar/table/bind/bind.h"
#include "hangar/table/bind/write.h"
#include "hangar/table/rows/describe.h"

/* A kind of nested object gets one section, under the first field that holds it. */
typedef struct section {
    const hg_layout *layout;
    const char *title;
} section;

typedef struct page {
    hg_arena arena;
    hg_buffer *out;
    section *sections;
    size_t count;
} page;

static const char *find_section(page *p, const char *parent, const hg_slot *slot)
{
    for (size_t i = 0; i < p->count; i++) {
        if (p->sections[i].layout == slot->layout) {
            return p->sections[i].title;
        }
    }
    hg_buffer text = {.allocator = p->arena.allocator};
    hg_buffer_format(&text, "%s.%s", parent, slot->field->name);
    section *sections = hg_arena_extend(&p->arena, p->sections, p->count, sizeof *sections);
    const char *title = hg_arena_take_text(&p->arena, &text);
    if (!title) {
        return "";
    }
    sections[p->count++] = (section){slot->layout, title};
    p->sections = sections;
    return title;
}

/* Adds the text as a table cell, and empties it. */
static void add_cell(hg_buffer *out, hg_buffer *text)
{
    hg_buffer_add(out, " ");
    for (const char *next = hg_buffer_text(text); *next; next++) {
        hg_buffer_add(out, *next == '|' ? "\\" : "");
        hg_buffer_add_bytes(out, next, 1);
    }
    hg_buffer_add(out, " |");
    out->failed |= text->failed;
    hg_buffer_free(text);
}

static void write_field(page *p, const char *title, const hg_slot *slot, hg_parsed *initial)
{
    const hg_field *field = slot->field;
    hg_buffer cell = {.allocator = p->arena.allocator};
    hg_buffer_format(p->out, "| `%s` |", field->name);
    hg_describe(field, hg_field_form(field), &cell);
    if (field->unit) {
        hg_buffer_format(&cell, " (%s)", field->unit);
    }
    if (slot->layout) {
        hg_buffer_format(&cell, ": see `%s`", find_section(p, title, slot));
    }
    if (field->order_by) {
        hg_buffer_format(&cell, "; sorted by `%s`", field->order_by);
    }
    add_cell(p->out, &cell);
    if (initial && !slot->optional) {
        hg_buffer_add(&cell, "`");
        hg_write(&(hg_writer){NULL, &cell, HG_WRITE_BRIEF, 0}, slot, initial, NULL);
        hg_buffer_add(&cell, "`");
    } else {
        hg_buffer_add(&cell, field->required ? "required" : "none");
    }
    add_cell(p->out, &cell);
    hg_buffer_add(&cell, field->help ? field->help : "");
    hg_buffer_add(&cell, slot->cosmetic && field->help ? " " : "");
    hg_buffer_add(&cell, slot->cosmetic ? "Cosmetic." : "");
    add_cell(p->out, &cell);
    hg_buffer_add(p->out, "\n");
}

static void write_fields(page *p, const char *title, const hg_layout *layout)
{
    hg_buffer_add(p->out, "| Field | Value | Default | Meaning |\n|---|---|---|---|\n");
    for (size_t i = 0; i < layout->count; i++) {
        write_field(p, title, &layout->slots[i], layout->initial->items[i]);
    }
}

static void write_heading(const hg_table *table, hg_buffer *out)
{
    hg_buffer_format(out, "## %s\n\n", table->name);
    if (table->help) {
        hg_buffer_format(out, "%s ", table->help);
    }
    hg_buffer_add(out,
                  table->root ? "Every row is in use." : "A row is used when another names it.");
    if (table->needed) {
        hg_buffer_format(out, " These rows must exist: `%s`.", table->needed);
    }
    if (table->order_by) {
        hg_buffer_format(out, " Rows are sorted by `%s`.", table->order_by);
    }
    hg_buffer_add(out, table->cosmetic ? " The whole table is cosmetic.\n\n" : "\n\n");
}

void hg_export_reference(const hg_table *const *all, hg_buffer *out)
{
    page p = {.arena.allocator = out->allocator, .out = out};
    hg_layouts layouts = {.arena = &p.arena, .tables = all};
    for (size_t i = 0; all[i] && !p.arena.failed; i++) {
        const hg_layout *layout = hg_layout_get(&layouts, all[i]->fields, true);
        if (!layout) {
            break;
        }
        size_t next = p.count;
        hg_buffer_add(out, i ? "\n" : "");
        write_heading(all[i], out);
        write_fields(&p, all[i]->name, layout);
        for (; next < p.count; next++) {
            hg_buffer_format(out, "\n### %s\n\n", p.sections[next].title);
            write_fields(&p, p.sections[next].title, p.sections[next].layout);
        }
    }
    out->failed |= p.arena.failed;
    hg_arena_free(&p.arena);
}
