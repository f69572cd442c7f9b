#include "loop_tags.h"

#include <math.h>

static const double shortest_loop = 0.01; /* seconds; a shorter one would do nothing but seek */
static const double rounding = 0.05;      /* seconds by which tools overshoot the last sample */

/* Names come in any case, and with a dash, an underscore or a space in the middle. */
static void note_tag(hg_loop_tags *tags, const char tag[HG_LOOP_TAG_SIZE])
{
    if (SDL_strncasecmp(tag, "LOOP", 4) != 0) {
        return;
    }
    const char *name = tag + 4 + strspn(tag + 4, "-_ ");
    bool is_length = SDL_strncasecmp(name, "LENGTH=", 7) == 0;
    if (SDL_strncasecmp(name, "START=", 6) == 0) {
        SDL_strlcpy(tags->start, tag, sizeof tags->start);
    } else if (is_length || SDL_strncasecmp(name, "END=", 4) == 0) {
        SDL_strlcpy(tags->end, tag, sizeof tags->end);
        tags->end_is_length = is_length;
    }
}

void hg_read_comments(hg_bytes comments, hg_loop_tags *tags)
{
    hg_bytes vendor = hg_bytes_slice(comments, 4, hg_little_endian(comments, 0, 4));
    uint32_t count = hg_little_endian(comments, 4 + vendor.size, 4);
    for (size_t at = 8 + vendor.size; count > 0 && at < comments.size; count--) {
        hg_bytes comment = hg_bytes_slice(comments, at + 4, hg_little_endian(comments, at, 4));
        char tag[HG_LOOP_TAG_SIZE] = "";
        memcpy(tag, comment.data, SDL_min(comment.size, sizeof tag - 1));
        note_tag(tags, tag);
        at += 4 + comment.size;
    }
}

size_t hg_id3_size(hg_bytes bytes, size_t at)
{
    size_t size = 0;
    for (size_t i = 0; i < 4; i++) {
        size = size << 7 | (hg_byte(bytes, at + i) & 0x7fU);
    }
    return size;
}

/* An encoding, a name, a zero and a value. Only ASCII matters, in one byte or two of either order.
 */
static void read_id3_text(hg_bytes frame, hg_loop_tags *tags)
{
    size_t step = hg_byte(frame, 0) == 1 || hg_byte(frame, 0) == 2 ? 2 : 1;
    char tag[HG_LOOP_TAG_SIZE] = "";
    size_t length = 0;
    for (size_t at = 1; at < frame.size && length < sizeof tag - 1; at += step) {
        int letter = hg_byte(frame, at) | hg_byte(frame, at + step - 1);
        if (letter < 0x80) {
            tag[length++] = (char)(letter || strchr(tag, '=') ? letter : '=');
        }
    }
    note_tag(tags, tag);
}

void hg_read_id3(hg_bytes id3, hg_loop_tags *tags)
{
    for (size_t at = 10; hg_byte(id3, at);) {
        size_t size =
            hg_byte(id3, 3) < 4 ? hg_big_endian(id3, at + 4, 4) : hg_id3_size(id3, at + 4);
        hg_bytes frame = hg_bytes_slice(id3, at + 10, size);
        if (hg_bytes_match(id3, at, "TXXX")) {
            read_id3_text(frame, tags);
        }
        at += 10 + frame.size;
    }
}

/* A count of samples, or a time such as 1:02.5 or 62.5. Zero for no tag; negative for nonsense. */
static double seconds_of(const char *tag, int rate)
{
    if (!tag[0]) {
        return 0;
    }
    const char *text = strchr(tag, '=') + 1;
    text += strspn(text, " \t");
    double value = 0;
    for (const char *next = text; SDL_isdigit(*next); next++) {
        char *end;
        value = value * 60 + SDL_strtod(next, &end);
        next = end;
        if (*next != ':') {
            bool is_time = strpbrk(text, ":.") != NULL;
            return next[strspn(next, " \t\r\n")] ? -1 : value / (is_time ? 1 : rate);
        }
    }
    return -1;
}

/* `source` names what asked for the loop. An `end` of zero is the file's. */
static void accept_loop(hg_stream *stream, double start, double end, const char *source,
                        hg_reason *warning)
{
    double length = (double)stream->frames / stream->rate;
    double last = end > 0 ? fmin(end, length) : length;
    if (start + shortest_loop > last) {
        hg_refuse(warning,
                  "%s starts at %.3f s, and %s ends at %.3f s, so the whole file repeats instead",
                  source, start, last < length ? "it" : "the music", last);
        return;
    }
    if (end > length + rounding) {
        hg_refuse(warning,
                  "%s ends at %.3f s, but the music ends at %.3f s, and repeats from there", source,
                  end, length);
    }
    stream->loop.start = llround(start * stream->rate);
    stream->loop.end = llround(last * stream->rate);
}

static void set_sampler_loop(hg_stream *stream, hg_reason *warning)
{
    SF_INSTRUMENT sampler = {0};
    sf_command(stream->parts[0].file, SFC_GET_INSTRUMENT, &sampler, sizeof sampler);
    if (sampler.loop_count < 1 || sampler.loops[0].mode == SF_LOOP_NONE) {
        return;
    }
    if (sampler.loops[0].mode != SF_LOOP_FORWARD) {
        hg_refuse(warning, "its sampler loop does not run forwards, so the whole file repeats");
        return;
    }
    stream->loop.passes = sampler.loops[0].count;
    accept_loop(stream, (double)sampler.loops[0].start / stream->rate,
                (double)sampler.loops[0].end / stream->rate, "its sampler loop", warning);
}

void hg_set_loop(hg_stream *stream, const hg_loop_tags *tags, hg_reason *warning)
{
    if (!tags->start[0] && !tags->end[0]) {
        set_sampler_loop(stream, warning);
        return;
    }
    int rate = tags->rate ? tags->rate : stream->rate;
    double start = seconds_of(tags->start, rate);
    double end = seconds_of(tags->end, rate);
    if (start < 0 || end < 0) {
        hg_refuse(warning,
                  "the tag %s is neither a count of samples nor a time such as 1:02.5, so the "
                  "whole file repeats",
                  start < 0 ? tags->start : tags->end);
        return;
    }
    char source[3 * HG_LOOP_TAG_SIZE];
    SDL_snprintf(source, sizeof source, "the loop (%s%s%s)", tags->start,
                 tags->start[0] && tags->end[0] ? ", " : "", tags->end);
    accept_loop(stream, start, tags->end_is_length && end > 0 ? start + end : end, source, warning);
}
