#include "decode.h"

#include <string.h>

enum {
    LOWEST_RATE = 4000,
    HIGHEST_RATE = 384000,
    CHANNEL_LIMIT = 8,
    OGG_HEADER_SIZE = 27,
    OGG_CHECKSUM_AT = 22,
    OGG_LAST_PAGE = 4
};

static uint64_t little_endian(const uint8_t *bytes, int size)
{
    uint64_t value = 0;
    for (int i = size - 1; i >= 0; i--) {
        value = value << 8 | bytes[i];
    }
    return value;
}

static bool accept_length(hg_audio_header *header, uint64_t frames, uint64_t rate,
                          uint64_t channels, hg_reason *fault)
{
    if (rate < LOWEST_RATE || rate > HIGHEST_RATE || channels < 1 || channels > CHANNEL_LIMIT) {
        return hg_refuse(fault, "it has %lu channels at %lu Hz; expected 1 to %d at %d to %d Hz",
                         (unsigned long)channels, (unsigned long)rate, CHANNEL_LIMIT, LOWEST_RATE,
                         HIGHEST_RATE);
    }
    header->seconds = (double)frames / (double)rate;
    return frames > 0 || hg_refuse(fault, "there is no sound in it");
}

static bool accept_wav(hg_audio_header *header, const uint8_t *format, uint64_t data_size,
                       hg_reason *fault)
{
    if (!format) {
        return hg_refuse(fault, "the WAV file does not say what format its samples have");
    }
    uint64_t channels = little_endian(format + 2, 2);
    uint64_t frame_bits = channels * little_endian(format + 14, 2);
    uint64_t frames = frame_bits ? data_size * 8 / frame_bits : 0;
    return accept_length(header, frames, little_endian(format + 4, 4), channels, fault);
}

static bool inspect_wav(const uint8_t *bytes, size_t size, hg_audio_header *header,
                        hg_reason *fault)
{
    const uint8_t *format = NULL;
    for (size_t at = 12; at + 8 <= size;) {
        uint64_t length = little_endian(bytes + at + 4, 4);
        if (length > size - at - 8) {
            break;
        }
        if (memcmp(bytes + at, "fmt ", 4) == 0 && length >= 16 && !format) {
            format = bytes + at + 8;
        } else if (memcmp(bytes + at, "data", 4) == 0) {
            return accept_wav(header, format, length, fault);
        }
        at += (size_t)(8 + length + length % 2);
    }
    return hg_refuse(fault, "the WAV file is cut short");
}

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
static bool ogg_page_is_intact(const uint8_t *page, size_t size, const uint32_t table[256])
{
    uint32_t sum = 0;
    for (size_t i = 0; i < size; i++) {
        bool in_checksum = i >= OGG_CHECKSUM_AT && i < OGG_CHECKSUM_AT + 4;
        sum = sum << 8 ^ table[sum >> 24 ^ (in_checksum ? 0U : page[i])];
    }
    return sum == little_endian(page + OGG_CHECKSUM_AT, 4);
}

/* Zero if the page does not fit in what is left. */
static size_t ogg_page_size(const uint8_t *page, size_t left)
{
    if (left < OGG_HEADER_SIZE) {
        return 0;
    }
    size_t segments = page[OGG_HEADER_SIZE - 1];
    size_t size = OGG_HEADER_SIZE + segments;
    for (size_t i = 0; i < segments && size <= left; i++) {
        size += page[OGG_HEADER_SIZE + i];
    }
    return size <= left ? size : 0;
}

static bool inspect_ogg(const uint8_t *bytes, size_t size, hg_audio_header *header,
                        hg_reason *fault)
{
    const uint8_t *vorbis = bytes + OGG_HEADER_SIZE + 1; /* the first page is one short packet */
    if (size >= OGG_HEADER_SIZE + 17 && memcmp(vorbis, "\x01vorbis", 7) != 0) {
        return hg_refuse(fault, "the Ogg file does not hold Vorbis; export it as Ogg Vorbis");
    }
    uint32_t table[256];
    make_checksum_table(table);
    size_t page_size = 0;
    for (size_t at = 0; (page_size = ogg_page_size(bytes + at, size - at)) != 0; at += page_size) {
        const uint8_t *page = bytes + at;
        if (!ogg_page_is_intact(page, page_size, table)) {
            return hg_refuse(fault, "the Ogg file is damaged near byte %lu", (unsigned long)at);
        }
        if (at > 0 && page[5] & OGG_LAST_PAGE) {
            return accept_length(header, little_endian(page + 6, 8), little_endian(vorbis + 12, 4),
                                 vorbis[11], fault);
        }
    }
    return hg_refuse(fault, "the Ogg file is cut short");
}

bool hg_inspect_audio(const hg_file *file, hg_audio_header *header, hg_reason *fault)
{
    const uint8_t *bytes = (const uint8_t *)file->bytes;
    *header = (hg_audio_header){0};
    if (file->size >= 12 && memcmp(bytes, "RIFF", 4) == 0 && memcmp(bytes + 8, "WAVE", 4) == 0) {
        return inspect_wav(bytes, file->size, header, fault);
    }
    if (file->size > OGG_HEADER_SIZE && memcmp(bytes, "OggS", 4) == 0) {
        header->ogg = true;
        return inspect_ogg(bytes, file->size, header, fault);
    }
    return hg_refuse(fault, "it is not a WAV or Ogg Vorbis file");
}
