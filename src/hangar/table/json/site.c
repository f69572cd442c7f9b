#include "site.h"

hg_site hg_site_member(const hg_site *parent, const char *name, hg_spot spot)
{
    return (hg_site){parent->diagnostics, spot, parent, name, 0};
}

hg_site hg_site_item(const hg_site *parent, size_t index, hg_spot spot)
{
    return (hg_site){parent->diagnostics, spot, parent, NULL, index};
}

hg_site hg_site_moved(const hg_site *site, hg_spot spot)
{
    hg_site moved = *site;
    moved.spot = spot;
    return moved;
}

hg_buffer hg_site_buffer(const hg_site *site)
{
    return site->diagnostics ? (hg_buffer){.allocator = site->diagnostics->allocator}
                             : (hg_buffer){.failed = true};
}

bool hg_site_add_name(const hg_site *site, hg_buffer *out)
{
    bool follows = site->parent && hg_site_add_name(site->parent, out);
    if (site->name) {
        hg_buffer_format(out, "%s%s", follows ? "." : "", site->name);
    } else if (site->parent) {
        hg_buffer_format(out, "[%zu]", site->index);
    }
    return site->name || site->parent;
}

/* Adds a string with its terminator, and returns where it starts. */
static size_t add_string(hg_buffer *out, const char *text)
{
    size_t start = out->length;
    hg_buffer_add_printable(out, text);
    hg_buffer_add_bytes(out, "", 1);
    return start;
}

static void add_text(hg_buffer *out, hg_spot spot, const hg_diagnostic *item, const char *message)
{
    if (spot.source) {
        hg_buffer_add_printable(out, spot.source->name);
        hg_buffer_format(out, ":%d:%d: ", item->line, item->column);
    }
    hg_buffer_add(out, item->severity == HG_ERROR ? "error: " : "warning: ");
    hg_buffer_add_printable(out, message);
    hg_buffer_add(out, "\n");
    if (spot.source && spot.source->text) {
        hg_spot_show(spot, out);
    }
}

/* An item's four strings share one block, which starts at its `folder`. */
static bool keep(hg_diagnostics *diagnostics, hg_severity severity, hg_spot spot,
                 const char *message)
{
    hg_diagnostic *items = hg_grow(&diagnostics->allocator, diagnostics->items,
                                   &diagnostics->capacity, diagnostics->count + 1, sizeof *items);
    if (!items) {
        return false;
    }
    diagnostics->items = items;
    hg_text_position position = spot.source ? hg_spot_position(spot) : (hg_text_position){0};
    hg_diagnostic item = {.severity = severity, .line = position.line, .column = position.column};
    hg_buffer block = {.allocator = diagnostics->allocator};
    add_string(&block, spot.source && spot.source->mod ? spot.source->mod->folder : "");
    size_t file_start = add_string(&block, spot.source ? spot.source->name : "");
    size_t message_start = add_string(&block, message);
    size_t text_start = block.length;
    add_text(&block, spot, &item, message);
    if (block.failed) {
        hg_buffer_free(&block);
        return false;
    }
    item.folder = block.bytes;
    item.file = block.bytes + file_start;
    item.message = block.bytes + message_start;
    item.text = block.bytes + text_start;
    items[diagnostics->count++] = item;
    return true;
}

void hg_site_report(const hg_site *site, hg_severity severity, const char *format,
                    va_list arguments)
{
    hg_diagnostics *diagnostics = site->diagnostics;
    if (!diagnostics) {
        return;
    }
    size_t *count = severity == HG_ERROR ? &diagnostics->errors : &diagnostics->warnings;
    if (++*count > HG_DIAGNOSTIC_MOST) {
        return;
    }
    hg_buffer message = hg_site_buffer(site);
    hg_site_add_name(site, &message);
    hg_buffer_add(&message, message.length ? ": " : "");
    hg_buffer_format_list(&message, format, arguments);
    if (message.failed || !keep(diagnostics, severity, site->spot, hg_buffer_text(&message))) {
        hg_diagnostics_note_out_of_memory(diagnostics);
    }
    hg_buffer_free(&message);
}

void hg_site_error(const hg_site *site, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    hg_site_report(site, HG_ERROR, format, arguments);
    va_end(arguments);
}

void hg_site_warning(const hg_site *site, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    hg_site_report(site, HG_WARNING, format, arguments);
    va_end(arguments);
}

void hg_site_duplicate(const hg_site *site, hg_spot first)
{
    hg_text_position position = hg_spot_position(first);
    hg_site_error(site, "duplicate key: it is also at %s:%d:%d; keep one of the two",
                  first.source->name, position.line, position.column);
}
