#include "source.h"

#include "hangar/core/utf8.h"

#include <string.h>

enum {
    MILESTONE_SPACING = 256,
    SHOWN_EACH_SIDE = 80
};

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

static hg_text_position advance(hg_text_position position, const char *text, size_t from, size_t to)
{
    for (size_t i = from; i < to; i++) {
        if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n')) {
            position = (hg_text_position){position.line + 1, 1};
        } else if (!is_continuation(text[i])) {
            position.column++;
        }
    }
    return position;
}

static uint32_t utf16_unit(const unsigned char *bytes, bool big_endian)
{
    return (uint32_t)bytes[!big_endian] << 8 | bytes[big_endian];
}

static size_t convert_utf16(const unsigned char *bytes, size_t size, bool big_endian, char *text)
{
    size_t length = 0;
    for (size_t i = 0; i + 1 < size; i += 2) {
        uint32_t code = utf16_unit(bytes + i, big_endian);
        uint32_t next = i + 3 < size ? utf16_unit(bytes + i + 2, big_endian) : 0;
        if (code >> 10 == 0xd800 >> 10 && next >> 10 == 0xdc00 >> 10) {
            code = 0x10000 + ((code & 0x3ff) << 10 | (next & 0x3ff));
            i += 2;
        }
        length += hg_utf8_write(code, text + length);
    }
    if (size % 2) {
        text[length++] = (char)0xff; /* half a unit is no character */
    }
    return length;
}

static void decode(hg_arena *arena, hg_source *source, const unsigned char *bytes, size_t size)
{
    /* JSON starts with an ASCII character, so a zero byte gives away UTF-16 that has no mark. */
    uint32_t first = size >= 2 ? utf16_unit(bytes, true) : 0xffff;
    bool big_endian = first == 0xfeff || first >> 8 == 0;
    if (big_endian || first == 0xfffe || (first & 0xff) == 0) {
        char *text = hg_arena_allocate(arena, size / 2 * 3 + 2, 1);
        source->size = text ? convert_utf16(bytes, size, big_endian, text) : 0;
        source->text = text;
    } else {
        source->text = hg_arena_copy_bytes(arena, (const char *)bytes, size);
        source->size = size;
    }
    while (source->text && strncmp(source->text, "\xef\xbb\xbf", 3) == 0) {
        source->text += 3;
        source->size -= 3;
    }
}

const hg_source *hg_source_create(hg_arena *arena, const hg_mod *mod, const char *name,
                                  const char *bytes, size_t size)
{
    hg_source *source = hg_arena_allocate(arena, 1, sizeof *source);
    if (!source) {
        return NULL;
    }
    *source = (hg_source){.mod = mod, .name = hg_arena_copy(arena, name)};
    decode(arena, source, (const unsigned char *)bytes, size);
    size_t count = source->size / MILESTONE_SPACING + 1;
    hg_text_position *milestones = hg_arena_allocate(arena, count, sizeof *milestones);
    if (!milestones || !source->text) {
        return NULL;
    }
    milestones[0] = (hg_text_position){1, 1};
    for (size_t i = 1; i < count; i++) {
        size_t offset = i * MILESTONE_SPACING;
        milestones[i] =
            advance(milestones[i - 1], source->text, offset - MILESTONE_SPACING, offset);
    }
    source->milestones = milestones;
    return source;
}

hg_text_position hg_spot_position(hg_spot spot)
{
    if (!spot.source->text) {
        return (hg_text_position){1, 1};
    }
    size_t index = spot.offset / MILESTONE_SPACING;
    return advance(spot.source->milestones[index], spot.source->text, index * MILESTONE_SPACING,
                   spot.offset);
}

static bool ends_line(char byte)
{
    return byte == '\n' || byte == '\r' || byte == '\0';
}

void hg_spot_show(hg_spot spot, hg_buffer *out)
{
    const char *text = spot.source->text;
    size_t at = spot.offset;
    while (at > 0 && !ends_line(text[at - 1]) &&
           (spot.offset - at < SHOWN_EACH_SIDE ||
            (is_continuation(text[at]) && spot.offset - at < SHOWN_EACH_SIDE + 3))) {
        at--;
    }
    bool is_cut = at > 0 && !ends_line(text[at - 1]);
    int caret = is_cut ? 7 : 4;
    hg_buffer_add(out, is_cut ? "    ..." : "    ");
    while (!ends_line(text[at]) && at < spot.offset + SHOWN_EACH_SIDE) {
        hg_character next = hg_utf8_read(text + at);
        char character[5] = {0};
        memcpy(character, text + at, next.size);
        hg_buffer_add_printable(out, next.code == '\t' ? " " : character);
        if (at < spot.offset) {
            caret += hg_utf8_is_wide(next.code) ? 2 : 1;
        }
        at += next.size;
    }
    hg_buffer_format(out, "%s\n%*s^\n", ends_line(text[at]) ? "" : "...", caret, "");
}
