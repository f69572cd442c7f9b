#include "compress.h"
#include "replay_format.h"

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

static void add_version(hg_buffer *out, const replay *recorded)
{
    add_name(out, recorded->version);
}

static void add_options(hg_buffer *out, const replay *recorded)
{
    const replay_options *options = &recorded->options;
    uint32_t from;
    memcpy(&from, &options->from, sizeof from);
    add_number(out, options->seed, 8);
    add_number(out, from, 4);
    add_name(out, options->mode);
    add_name(out, options->difficulty);
    add_name(out, options->stage);
    add_name(out, options->pattern);
    add_number(out, replay_players(recorded), 1); /* release 1.0 refuses any but 1 */
    add_name(out, options->ship);
    if (options->ship2[0]) {
        add_name(out, options->ship2);
    }
}

static void add_level(hg_buffer *out, const replay *recorded)
{
    add_number(out, (uint64_t)recorded->options.rules_level, 2);
}

static void add_practice(hg_buffer *out, const replay *recorded)
{
    add_name(out, recorded->options.phase);
    add_number(out, (uint64_t)recorded->options.power, 1);
    add_number(out, (uint64_t)recorded->options.lives, 1);
}

static void add_result(hg_buffer *out, const replay *recorded)
{
    add_number(out, recorded->result.ticks, 4);
    add_number(out, recorded->result.outcome, 1);
    add_number(out, (uint64_t)recorded->result.score, 8);
    add_number(out, (uint64_t)recorded->result.top_score, 8);
    add_number(out, recorded->result.state_hash, HASH_SIZE);
    add_number(out, recorded->result.data_hash, HASH_SIZE);
}

static void add_posting(hg_buffer *out, const replay *recorded)
{
    const replay_posting *posting = &recorded->posting;
    add_number(out, (uint64_t)posting->score, 8);
    add_number(out, posting->unlocks_stages, 1);
    add_name(out, posting->id);
    add_name(out, posting->date);
    add_name(out, posting->no_score_reason);
    add_name(out, posting->mods);
}

static void add_tables(hg_buffer *out, const replay *recorded)
{
    hg_buffer_add_bytes(out, recorded->tables ? recorded->tables : "", recorded->tables_size);
}

static void add_input(hg_buffer *out, const replay *recorded)
{
    for (size_t i = 0; i < replay_input_count(recorded); i++) {
        player_input input = recorded->inputs[i];
        const uint8_t bytes[INPUT_SIZE] = {(uint8_t)input.x, (uint8_t)input.y, input.buttons};
        hg_buffer_add_bytes(out, (const char *)bytes, sizeof bytes);
    }
}

static void add_hashes(hg_buffer *out, const replay *recorded)
{
    for (size_t i = 0; i < recorded->result.ticks / TICKS_A_SECOND; i++) {
        add_number(out, recorded->hashes[i], HASH_SIZE);
    }
}

static void add_section(hg_buffer *out, const char *tag, const replay *recorded,
                        void (*add_content)(hg_buffer *out, const replay *recorded))
{
    hg_buffer plain = {0};
    hg_buffer compressed = {0};
    add_content(&plain, recorded);
    compress_bytes((const uint8_t *)hg_buffer_text(&plain), plain.length, &compressed);
    hg_buffer_add(out, tag);
    add_number(out, plain.length, 4);
    add_number(out, compressed.length, 4);
    hg_buffer_add_bytes(out, hg_buffer_text(&compressed), compressed.length);
    out->failed |= plain.failed || compressed.failed;
    hg_buffer_free(&plain);
    hg_buffer_free(&compressed);
}

void replay_encode(const replay *recorded, hg_buffer *out)
{
    hg_buffer body = {0};
    add_section(&body, TAG_VERSION, recorded, add_version);
    add_section(&body, TAG_OPTIONS, recorded, add_options);
    if (recorded->options.rules_level > FIRST_RULES_LEVEL) {
        add_section(&body, TAG_LEVEL, recorded, add_level);
    }
    if (recorded->options.phase[0] || recorded->options.power || recorded->options.lives) {
        add_section(&body, TAG_PRACTICE, recorded, add_practice);
    }
    add_section(&body, TAG_RESULT, recorded, add_result);
    if (recorded->posting.id[0]) {
        add_section(&body, TAG_POSTING, recorded, add_posting);
    }
    add_section(&body, TAG_TABLES, recorded, add_tables);
    add_section(&body, TAG_INPUT, recorded, add_input);
    add_section(&body, TAG_HASHES, recorded, add_hashes);

    hg_buffer_add(out, REPLAY_MAGIC);
    add_number(out, REPLAY_FORMAT, 4);
    add_number(out, HEADER_SIZE + body.length + CHECKSUM_SIZE, 4);
    hg_buffer_add_bytes(out, hg_buffer_text(&body), body.length);
    add_number(out, hg_hash_bytes(HG_HASH_START, hg_buffer_text(out), out->length), CHECKSUM_SIZE);
    out->failed |= body.failed;
    hg_buffer_free(&body);
}

hg_file_error replay_write(const replay *recorded, const char *path)
{
    if (recorded->tables_size > MAX_SECTION_SIZE || recorded->result.ticks > MAX_REPLAY_TICKS) {
        return HG_FILE_TOO_LARGE; /* no reader would take it */
    }
    hg_buffer out = {0};
    replay_encode(recorded, &out);
    hg_file_error error =
        out.failed ? HG_FILE_OUT_OF_MEMORY : hg_file_write(path, out.bytes, out.length);
    hg_buffer_free(&out);
    return error;
}
