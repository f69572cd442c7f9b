#include "replay_format.h"
#include "squeeze.h"

#include <hangar/hash.h>

#include <string.h>

static void add_number(hg_buffer *out, uint64_t number, size_t width)
{
    for (size_t i = 0; i < width; i++) {
        uint8_t byte = (uint8_t)(number >> 8 * i);
        hg_buffer_add_bytes(out, (const char *)&byte, 1);
    }
}

static void add_name(hg_buffer *out, const char *name)
{
    add_number(out, strlen(name), 1);
    hg_buffer_add(out, name);
}

static void add_version(hg_buffer *out, const replay *tape)
{
    add_name(out, tape->version);
}

static void add_options(hg_buffer *out, const replay *tape)
{
    const replay_options *options = &tape->options;
    uint32_t from;
    memcpy(&from, &options->from, sizeof from);
    add_number(out, options->seed, 8);
    add_number(out, from, 4);
    add_name(out, options->mode);
    add_name(out, options->difficulty);
    add_name(out, options->stage);
    add_name(out, options->pattern);
    add_number(out, 1, 1); /* players, each with a ship */
    add_name(out, options->ship);
}

static void add_result(hg_buffer *out, const replay *tape)
{
    add_number(out, tape->result.ticks, 4);
    add_number(out, tape->result.outcome, 1);
    add_number(out, (uint64_t)tape->result.score, 8);
    add_number(out, (uint64_t)tape->result.top_score, 8);
    add_number(out, tape->result.state_hash, HASH_SIZE);
    add_number(out, tape->result.data_hash, HASH_SIZE);
}

static void add_tables(hg_buffer *out, const replay *tape)
{
    hg_buffer_add_bytes(out, tape->tables, tape->tables_size);
}

static void add_input(hg_buffer *out, const replay *tape)
{
    for (size_t i = 0; i < tape->result.ticks; i++) {
        player_input input = tape->inputs[i];
        const uint8_t bytes[INPUT_SIZE] = {(uint8_t)input.x, (uint8_t)input.y, input.buttons};
        hg_buffer_add_bytes(out, (const char *)bytes, sizeof bytes);
    }
}

static void add_hashes(hg_buffer *out, const replay *tape)
{
    for (size_t i = 0; i < tape->result.ticks / TICKS_A_SECOND; i++) {
        add_number(out, tape->hashes[i], HASH_SIZE);
    }
}

static void add_section(hg_buffer *out, const char *tag, const replay *tape,
                        void (*add_content)(hg_buffer *out, const replay *tape))
{
    hg_buffer plain = {0};
    hg_buffer squeezed = {0};
    add_content(&plain, tape);
    squeeze((const uint8_t *)hg_buffer_text(&plain), plain.length, &squeezed);
    hg_buffer_add(out, tag);
    add_number(out, plain.length, 4);
    add_number(out, squeezed.length, 4);
    hg_buffer_add_bytes(out, hg_buffer_text(&squeezed), squeezed.length);
    out->failed |= plain.failed || squeezed.failed;
    hg_buffer_free(&plain);
    hg_buffer_free(&squeezed);
}

void replay_encode(const replay *tape, hg_buffer *out)
{
    hg_buffer body = {0};
    add_section(&body, TAG_VERSION, tape, add_version);
    add_section(&body, TAG_OPTIONS, tape, add_options);
    add_section(&body, TAG_RESULT, tape, add_result);
    add_section(&body, TAG_TABLES, tape, add_tables);
    add_section(&body, TAG_INPUT, tape, add_input);
    add_section(&body, TAG_HASHES, tape, add_hashes);

    hg_buffer_add(out, REPLAY_MAGIC);
    add_number(out, REPLAY_FORMAT, 4);
    add_number(out, HEADER_SIZE + body.length + CHECKSUM_SIZE, 4);
    hg_buffer_add_bytes(out, hg_buffer_text(&body), body.length);
    add_number(out, hg_hash_bytes(HG_HASH_START, hg_buffer_text(out), out->length), CHECKSUM_SIZE);
    out->failed |= body.failed;
    hg_buffer_free(&body);
}

hg_file_error replay_write(const replay *tape, const char *path)
{
    if (tape->tables_size > LARGEST_SECTION || tape->result.ticks > MAX_REPLAY_TICKS) {
        return HG_FILE_TOO_LARGE; /* no reader would take it */
    }
    hg_buffer out = {0};
    replay_encode(tape, &out);
    hg_file_error error =
        out.failed ? HG_FILE_OUT_OF_MEMORY : hg_file_write(path, out.bytes, out.length);
    hg_buffer_free(&out);
    return error;
}
