#include "audio_formats.h"

#include <hangar/allocator.h>

enum {
    /* A program that writes to a pipe cannot go back to fill in a size. It leaves zero, or more
     * than this. */
    UNKNOWN_SIZE = 0x7e000000,
    ID3_HEADER_SIZE = 10,
    ID3_HAS_FOOTER = 0x10,
    MP3_COUNT_WITHIN = 48, /* bytes of the first frame */
    FLAC_COMMENTS = 4,
    FLAC_LAST_BLOCK = 0x80,
    OGG_HEADER_SIZE = 27,
    OGG_CHECKSUM_AT = 22,
    OGG_FIRST_PAGE = 2,
    OGG_LAST_PAGE = 4,
    OPUS_RATE = 48000
};

static hg_stream_part part_of(hg_bytes bytes)
{
    return (hg_stream_part){.bytes = bytes.data, .size = (int64_t)bytes.size};
}

/* ---- WAV and AIFF ---- */

static void write_size(hg_bytes file, size_t at, bool big_endian)
{
    for (size_t i = 0; i < 4; i++) {
        file.data[at + (big_endian ? 3 - i : i)] = (uint8_t)((file.size - at - 4) >> 8 * i);
    }
}

/* Fills in the sizes that a pipe left unknown. False if the file is shorter than it says. */
static bool settle_sizes(hg_bytes file, const char *samples_chunk, bool big_endian)
{
    uint32_t whole = hg_bytes_number(file, 4, 4, big_endian);
    size_t at = hg_find_chunk(file, samples_chunk, big_endian);
    if (!at) {
        return whole >= UNKNOWN_SIZE || whole + 8 <= file.size;
    }
    uint32_t size = hg_bytes_number(file, at - 4, 4, big_endian);
    if (size >= UNKNOWN_SIZE || (size == 0 && (whole <= at || whole >= UNKNOWN_SIZE))) {
        write_size(file, 4, big_endian);
        write_size(file, at - 4, big_endian);
        return true;
    }
    return size <= file.size - at;
}

static bool open_chunks(hg_bytes file, hg_stream *stream, hg_reason *fault)
{
    bool is_aiff = hg_bytes_match(file, 0, "FORM");
    const char *format = is_aiff ? "AIFF" : "WAV";
    if (!hg_bytes_match(file, 0, "RF64") && /* that keeps its sizes elsewhere */
        !settle_sizes(file, is_aiff ? "SSND" : "data", !hg_bytes_match(file, 0, "RIFF"))) {
        return hg_refuse(fault, "the %s file is cut short", format);
    }
    return hg_stream_add(stream, part_of(file), format, is_aiff ? SF_FORMAT_AIFF : SF_FORMAT_WAV,
                         fault);
}

/* ---- FLAC and MP3 ---- */

static bool open_flac(hg_bytes file, hg_stream *stream, hg_loop_tags *tags, hg_reason *fault)
{
    uint8_t type = 0;
    for (size_t at = 4; at < file.size && !(type & FLAC_LAST_BLOCK);) {
        type = file.data[at];
        hg_bytes block = hg_bytes_slice(file, at + 4, hg_big_endian(file, at + 1, 3));
        if ((type & ~FLAC_LAST_BLOCK) == FLAC_COMMENTS) {
            hg_read_comments(block, tags);
        }
        at += 4 + block.size;
    }
    return hg_stream_add(stream, part_of(file), "FLAC", SF_FORMAT_FLAC, fault);
}

/* Eleven set bits, and a layer; AAC starts alike but has none. */
static bool is_mp3(hg_bytes file)
{
    return hg_big_endian(file, 0, 2) >= 0xffe0 && (hg_byte(file, 1) & 6);
}

static bool open_mp3(hg_bytes file, hg_stream *stream, hg_reason *fault)
{
    hg_stream_part part = part_of(file);
    part.is_uncounted = true;
    for (size_t at = 0; at < MP3_COUNT_WITHIN; at++) {
        part.is_uncounted &= !hg_bytes_match(file, at, "Xing") && !hg_bytes_match(file, at, "Info");
    }
    return hg_stream_add(stream, part, "MP3", SF_FORMAT_MPEG_LAYER_III, fault);
}

/* Taggers put these, and padding, before any kind of file. */
static hg_bytes skip_id3(hg_bytes file, hg_loop_tags *tags)
{
    while (hg_bytes_match(file, 0, "ID3")) {
        size_t end = ID3_HEADER_SIZE + hg_id3_size(file, 6);
        hg_read_id3(hg_bytes_slice(file, 0, end), tags);
        end += hg_byte(file, 5) & ID3_HAS_FOOTER ? ID3_HEADER_SIZE : 0;
        while (end < file.size && file.data[end] == 0) {
            end++;
        }
        file = hg_bytes_from(file, end);
    }
    return file;
}

/* ---- Ogg ---- */

static void make_checksum_table(uint32_t table[256])
{
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t sum = byte << 24;
        for (int bit = 0; bit < 8; bit++) {
            sum = sum >> 31 ? sum << 1 ^ 0x04c11db7 : sum << 1;
        }
        table[byte] = sum;
    }
}

/* A decoder skips a damaged page without a word, which is heard as a jump. */
static bool ogg_page_is_intact(hg_bytes page, const uint32_t table[256])
{
    uint32_t sum = 0;
    for (size_t i = 0; i < page.size; i++) {
        bool in_checksum = i >= OGG_CHECKSUM_AT && i < OGG_CHECKSUM_AT + 4;
        sum = sum << 8 ^ table[sum >> 24 ^ (in_checksum ? 0U : page.data[i])];
    }
    return sum == hg_little_endian(page, OGG_CHECKSUM_AT, 4);
}

static hg_bytes ogg_content(hg_bytes page)
{
    return hg_bytes_from(page, (size_t)OGG_HEADER_SIZE + hg_byte(page, OGG_HEADER_SIZE - 1));
}

/* Empty unless a whole page starts there. */
static hg_bytes ogg_page(hg_bytes file, size_t at)
{
    size_t segments = hg_byte(file, at + OGG_HEADER_SIZE - 1);
    size_t size = OGG_HEADER_SIZE + segments;
    for (size_t i = 0; i < segments; i++) {
        size += hg_byte(file, at + OGG_HEADER_SIZE + i);
    }
    bool is_whole = hg_bytes_match(file, at, "OggS") && size <= file.size - at;
    return hg_bytes_slice(file, at, is_whole ? size : 0);
}

static bool is_opus(hg_bytes page)
{
    return hg_bytes_match(ogg_content(page), 0, "OpusHead");
}

static bool starts_sound(hg_bytes page)
{
    return page.data[5] & OGG_FIRST_PAGE &&
           (is_opus(page) || hg_bytes_match(ogg_content(page), 0, "\1vorbis"));
}

/* The comments start on the second page. With a cover among them they run over many. */
static bool read_ogg_comments(hg_bytes pages, hg_loop_tags *tags)
{
    hg_bytes joined = {hg_allocate(NULL, pages.size, 1), 0};
    if (!joined.data) {
        return false;
    }
    size_t at = ogg_page(pages, 0).size;
    for (hg_bytes page; (page = ogg_page(pages, at)).size > 0; at += page.size) {
        hg_bytes content = ogg_content(page);
        memcpy(joined.data + joined.size, content.data, content.size);
        joined.size += content.size;
        if ((int32_t)hg_little_endian(page, 6, 4) > 0) { /* it has reached the sound */
            break;
        }
    }
    hg_read_comments(hg_bytes_from(joined, strlen(is_opus(pages) ? "OpusTags" : "\3vorbis")), tags);
    tags->rate = is_opus(pages) ? OPUS_RATE : 0;
    hg_free(NULL, joined.data);
    return true;
}

/* Each page tells how many frames there are up to its end. */
static int64_t frames_of_last_page(hg_bytes pages)
{
    uint32_t before = 0;
    uint32_t after = 0;
    for (hg_bytes page; (page = ogg_page(pages, 0)).size > 0;
         pages = hg_bytes_from(pages, page.size)) {
        if (hg_little_endian(page, 6, 4) != UINT32_MAX) {
            before = after;
            after = hg_little_endian(page, 6, 4);
        }
    }
    return after - before;
}

static bool add_ogg_part(hg_bytes pages, hg_stream *stream, hg_loop_tags *tags, hg_reason *fault)
{
    if (stream->part_count == 0 && !read_ogg_comments(pages, tags)) {
        return hg_refuse(fault, "out of memory");
    }
    hg_stream_part part = part_of(pages);
    part.last_page_frames = frames_of_last_page(pages);
    return is_opus(pages) ? hg_stream_add(stream, part, "Opus", SF_FORMAT_OPUS, fault)
                          : hg_stream_add(stream, part, "Ogg Vorbis", SF_FORMAT_VORBIS, fault);
}

/* Moves the pages of the sound together, over those of any other stream, such as a cover. */
static bool open_ogg(hg_bytes file, hg_stream *stream, hg_loop_tags *tags, hg_reason *fault)
{
    uint32_t table[256];
    make_checksum_table(table);
    hg_bytes kept = {file.data, 0};
    size_t at = 0;
    for (hg_bytes page; (page = ogg_page(file, at)).size > 0; at += page.size) {
        if (!ogg_page_is_intact(page, table)) {
            return hg_refuse(fault, "the Ogg file is damaged near byte %lu", (unsigned long)at);
        }
        bool is_last = page.data[5] & OGG_LAST_PAGE;
        bool is_same_stream = hg_little_endian(page, 14, 4) == hg_little_endian(kept, 14, 4);
        if (kept.size > 0 ? !is_same_stream : !starts_sound(page)) {
            continue;
        }
        memmove(kept.data + kept.size, page.data, page.size);
        kept.size += page.size;
        if (is_last) {
            if (!add_ogg_part(kept, stream, tags, fault)) {
                return false;
            }
            kept = (hg_bytes){kept.data + kept.size, 0};
        }
    }
    if (stream->part_count > 0) {
        return true;
    }
    if (kept.size > 0 || at < file.size) {
        return hg_refuse(fault, "the Ogg file is damaged or cut short");
    }
    return hg_refuse(fault, "the Ogg file holds neither Vorbis nor Opus; export it as one of them");
}

static bool open_by_content(hg_bytes file, hg_stream *stream, hg_loop_tags *tags, hg_reason *fault)
{
    if (hg_bytes_match(file, 8, "WAVE") || hg_bytes_match(file, 8, "AIF")) {
        return open_chunks(file, stream, fault);
    }
    if (hg_bytes_match(file, 0, "OggS")) {
        return open_ogg(file, stream, tags, fault);
    }
    if (hg_bytes_match(file, 0, "fLaC")) {
        return open_flac(file, stream, tags, fault);
    }
    if (is_mp3(file)) {
        return open_mp3(file, stream, fault);
    }
    return hg_refuse(fault, "it is not a WAV, AIFF, FLAC, MP3, Ogg Vorbis or Opus file");
}

bool hg_open_audio(hg_bytes file, hg_stream *stream, hg_loop_tags *tags, hg_reason *fault)
{
    *tags = (hg_loop_tags){0};
    return open_by_content(skip_id3(file, tags), stream, tags, fault) &&
           (stream->frames > 0 || hg_refuse(fault, "there is no sound in it"));
}
