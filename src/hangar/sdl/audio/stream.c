#include "stream.h"

#include "mixer.h"

#include <SDL_hints.h>

#include <stdio.h>
#include <string.h>

enum {
    LOWEST_RATE = 4000,
    HIGHEST_RATE = 384000,
    CHANNEL_LIMIT = 8,
    BLOCK = 512,                  /* frames decoded at a time */
    COUNTED_SECONDS_LIMIT = 3600, /* for a file that does not state its length */
    MP3_BITRATE_SPREAD = 32       /* no MP3 frame is so many times the size of another */
};

void hg_stream_prepare(void)
{
    /* SDL 2.26's own resampler is noisy. This picks libsamplerate, when SDL's audio starts. */
    SDL_SetHintWithPriority(SDL_HINT_AUDIO_RESAMPLING_MODE, "medium", SDL_HINT_DEFAULT);
    /* SDL picks its converters on first use, with no lock. That must not be on two loaders. */
    SDL_AudioCVT unused;
    SDL_BuildAudioCVT(&unused, AUDIO_S16SYS, 1, HG_SAMPLE_RATE, AUDIO_S16SYS, 2, HG_SAMPLE_RATE);
}

/* ---- Memory as a file ---- */

static sf_count_t size_of_part(void *context)
{
    const hg_stream_part *part = context;
    return part->size;
}

/* An uncounted part overstates where it ends, so that the guess at its length is never short. */
static sf_count_t seek_in_part(sf_count_t offset, int from, void *context)
{
    hg_stream_part *part = context;
    int64_t end = part->is_uncounted ? part->size * MP3_BITRATE_SPREAD : part->size;
    int64_t base = from == SEEK_SET ? 0 : (from == SEEK_CUR ? part->cursor : end);
    part->cursor = base + SDL_clamp(offset, -base, end - base);
    return part->cursor;
}

static sf_count_t read_from_part(void *out, sf_count_t size, void *context)
{
    hg_stream_part *part = context;
    if (part->cursor > part->size) { /* the decoder looks for a tag at the overstated end */
        memset(out, 0, (size_t)size);
        return size;
    }
    size = SDL_clamp(size, 0, part->size - part->cursor);
    memcpy(out, part->bytes + part->cursor, (size_t)size);
    part->cursor += size;
    return size;
}

static sf_count_t place_in_part(void *context)
{
    const hg_stream_part *part = context;
    return part->cursor;
}

/* ---- Opening ---- */

static bool open_part(hg_stream_part *part, SF_INFO *info)
{
    SF_VIRTUAL_IO memory = {size_of_part, seek_in_part, read_from_part, NULL, place_in_part};
    if (part->file) {
        sf_close(part->file);
    }
    *info = (SF_INFO){0};
    part->cursor = 0;
    part->file = sf_open_virtual(&memory, SFM_READ, info, part);
    return part->file != NULL;
}

static bool accept_format(const hg_stream *stream, const SF_INFO *info, hg_reason *fault)
{
    if (info->samplerate < LOWEST_RATE || info->samplerate > HIGHEST_RATE ||
        info->channels > CHANNEL_LIMIT) {
        return hg_refuse(fault, "it has %d channels at %d Hz; expected 1 to %d at %d to %d Hz",
                         info->channels, info->samplerate, CHANNEL_LIMIT, LOWEST_RATE,
                         HIGHEST_RATE);
    }
    return !stream->converter ||
           (info->samplerate == stream->rate && info->channels == stream->channels) ||
           hg_refuse(fault, "its rate or its channels change part of the way; export it again");
}

static bool can_read_frame(SNDFILE *file, int64_t frame)
{
    float samples[CHANNEL_LIMIT];
    return sf_seek(file, frame, SEEK_SET) == frame && sf_readf_float(file, samples, 1) == 1;
}

/* Returns how many there were, up to `limit`. */
static int64_t skip_frames(SNDFILE *file, int64_t limit)
{
    float block[BLOCK * CHANNEL_LIMIT];
    int64_t frames = 0;
    for (int64_t count = 1; count > 0 && frames < limit; frames += count) {
        count = sf_readf_float(file, block, SDL_min(BLOCK, limit - frames));
    }
    return frames;
}

/* A stated length is believed if its last frame can be read. Otherwise the frames are counted. */
static bool measure(hg_stream_part *part, SF_INFO *info, const char *format, hg_reason *fault)
{
    bool is_stated = !part->is_uncounted && info->frames != SF_COUNT_MAX;
    part->frames = info->frames;
    part->next_frame = -1;
    if (is_stated && (info->frames == 0 || can_read_frame(part->file, info->frames - 1))) {
        return true;
    }
    int64_t limit = (int64_t)COUNTED_SECONDS_LIMIT * info->samplerate;
    int64_t stated = info->frames;
    part->frames = open_part(part, info) ? skip_frames(part->file, limit + 1) : 0;
    if (part->frames > limit) {
        return hg_refuse(fault, "it does not state its true length, and lasts over an hour");
    }
    /* MP3 files are often trimmed by a few frames with the count left as it was. */
    int64_t slack =
        (info->format & SF_FORMAT_SUBMASK) == SF_FORMAT_MPEG_LAYER_III ? stated / 50 : 0;
    return !is_stated || part->frames >= stated - slack ||
           hg_refuse(fault, "the %s file is damaged or cut short", format);
}

bool hg_stream_add(hg_stream *stream, hg_stream_part part, const char *format, int decoder,
                   hg_reason *fault)
{
    if (sf_command(NULL, SFC_GET_FORMAT_INFO, &(SF_FORMAT_INFO){.format = decoder},
                   sizeof(SF_FORMAT_INFO)) != 0) {
        return hg_refuse(fault, "this build has no %s decoder", format);
    }
    if (stream->part_count == HG_STREAM_PART_LIMIT) {
        return hg_refuse(fault, "it is over %d files joined together", HG_STREAM_PART_LIMIT);
    }
    hg_stream_part *added = &stream->parts[stream->part_count++];
    *added = part;
    SF_INFO info;
    if (!open_part(added, &info)) {
        return hg_refuse(fault, "the %s file is damaged or cut short, or of a rare kind (%s)",
                         format, sf_strerror(NULL));
    }
    if (!accept_format(stream, &info, fault) || !measure(added, &info, format, fault)) {
        return false;
    }
    stream->rate = info.samplerate;
    stream->channels = info.channels;
    added->frames = SDL_clamp(added->frames, 0, INT32_MAX);
    stream->frames += added->frames;
    stream->loop = (hg_loop){.end = stream->frames};
    if (!stream->converter) {
        stream->converter = SDL_NewAudioStream(AUDIO_F32SYS, (Uint8)info.channels, info.samplerate,
                                               AUDIO_S16SYS, 2, HG_SAMPLE_RATE);
    }
    return stream->converter || hg_refuse(fault, "it cannot be converted (%s)", SDL_GetError());
}

void hg_stream_close(hg_stream *stream)
{
    for (int i = 0; i < stream->part_count; i++) {
        if (stream->parts[i].file) {
            sf_close(stream->parts[i].file);
        }
    }
    SDL_FreeAudioStream(stream->converter);
}

/* ---- Reading ---- */

size_t hg_stream_length(const hg_stream *stream)
{
    return (size_t)(stream->frames * HG_SAMPLE_RATE / stream->rate);
}

void hg_stream_start(hg_stream *stream, bool repeats)
{
    SDL_AudioStreamClear(stream->converter);
    stream->repeats = repeats;
    stream->position = 0;
    stream->passes = 0;
    stream->frames_left = hg_stream_length(stream);
}

/* Lands as near as the decoder can be trusted to, and reads on from there. */
static bool seek_frame(hg_stream_part *part, int64_t frame)
{
    if (part->next_frame == frame) {
        return true;
    }
    int64_t landing = SDL_min(frame, part->frames - part->last_page_frames - 1);
    /* An Ogg of one page, and codecs such as GSM, can only start again. */
    if (landing < 0 || !part->file || sf_seek(part->file, landing, SEEK_SET) != landing) {
        open_part(part, &(SF_INFO){0});
        landing = 0;
    }
    return part->file && skip_frames(part->file, frame - landing) == frame - landing;
}

/* Returns how many frames the position moved, which is at least one. */
static int64_t decode(hg_stream *stream, float *block, int64_t wanted)
{
    hg_stream_part *part = stream->parts;
    int64_t frame = stream->position;
    for (; frame >= part->frames; part++) {
        frame -= part->frames;
    }
    wanted = SDL_min(wanted, part->frames - frame);
    int64_t count = seek_frame(part, frame) ? sf_readf_float(part->file, block, wanted) : 0;
    stream->is_damaged |= count < wanted;
    part->next_frame = frame + wanted;
    stream->position += wanted;
    return wanted;
}

static bool is_looping(const hg_stream *stream)
{
    return stream->repeats &&
           (stream->loop.passes == 0 || stream->passes + 1 < stream->loop.passes);
}

/* The jump is made before the converter, which therefore sees one unbroken wave. Past the end it
 * is given silence, which pushes out what it holds. */
static bool feed_converter(hg_stream *stream)
{
    if (is_looping(stream) && stream->position == stream->loop.end) {
        stream->position = stream->loop.start;
        stream->passes++;
    } else if (stream->repeats && stream->position == stream->frames) {
        stream->position = 0;
        stream->passes = 0;
    }
    int64_t left = (is_looping(stream) ? stream->loop.end : stream->frames) - stream->position;
    float block[BLOCK * CHANNEL_LIMIT] = {0};
    int64_t count = left > 0 ? decode(stream, block, SDL_min(left, BLOCK)) : BLOCK;
    int size = (int)count * stream->channels * (int)sizeof(float);
    return SDL_AudioStreamPut(stream->converter, block, size) == 0;
}

size_t hg_stream_read(hg_stream *stream, int16_t *samples, size_t frame_count)
{
    size_t wanted = stream->repeats ? frame_count : SDL_min(frame_count, stream->frames_left);
    size_t done = 0;
    while (done < wanted) {
        int size = SDL_AudioStreamGet(stream->converter, samples + 2 * done,
                                      (int)(wanted - done) * HG_FRAME_SIZE);
        if (size > 0) {
            done += (size_t)size / HG_FRAME_SIZE;
        } else if (!feed_converter(stream)) {
            break;
        }
    }
    stream->frames_left -= stream->repeats ? 0 : done;
    return done;
}
