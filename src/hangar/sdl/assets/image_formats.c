#include "image_formats.h"

#include <hangar/sdl/assets.h>

enum {
    JPEG_MARKER = 0xff,
    JPEG_END = 0xd9,
    JPEG_SCAN = 0xda,
    JPEG_EXIF = 0xe1,
    JPEG_ADOBE = 0xee,
    EXIF_ORIENTATION = 0x112,
    EXIF_ENTRY_SIZE = 12,
    GIF_CODE_COUNT = 4096,
    WEBP_ANIMATED = 2,
    TGA_HEADER_SIZE = 18
};

/* Call it once the orientation is known. */
static bool accept_size(hg_image_header *header, uint32_t width, uint32_t height, hg_reason *fault)
{
    if (width == 0 || height == 0) {
        return hg_refuse(fault, "the image's header is damaged or cut short");
    }
    if (width > HG_IMAGE_SIDE_MOST || height > HG_IMAGE_SIDE_MOST) {
        return hg_refuse(fault, "the image is %lu by %lu pixels; the limit is %d a side",
                         (unsigned long)width, (unsigned long)height, HG_IMAGE_SIDE_MOST);
    }
    header->width = (int)(header->transposes ? height : width);
    header->height = (int)(header->transposes ? width : height);
    return true;
}

static void read_orientation(hg_bytes exif, hg_image_header *header)
{
    exif = hg_bytes_from(exif, hg_bytes_match(exif, 0, "Exif") ? 6 : 0);
    bool big = hg_bytes_match(exif, 0, "MM");
    hg_bytes directory = hg_bytes_from(exif, hg_bytes_number(exif, 4, 4, big));
    size_t count = hg_bytes_number(directory, 0, 2, big);
    for (size_t i = 0; i < count && i * EXIF_ENTRY_SIZE < directory.size; i++) {
        hg_bytes entry = hg_bytes_from(directory, 2 + i * EXIF_ENTRY_SIZE);
        if (hg_bytes_number(entry, 0, 2, big) == EXIF_ORIENTATION) {
            uint32_t value = hg_bytes_number(entry, 8, 2, big);
            header->flips_x = value == 2 || value == 3 || value == 7 || value == 8;
            header->flips_y = value == 3 || value == 4 || value == 6 || value == 7;
            header->transposes = value >= 5 && value <= 8;
        }
    }
}

/* Given a chunk that runs past the end, the decoder would spend seconds on bytes that are not
 * there. */
static bool read_png(hg_bytes file, hg_image_header *header, hg_reason *fault)
{
    bool has_pixels = false;
    for (size_t at = 8; at < file.size;) {
        hg_bytes chunk = hg_bytes_slice(file, at + 8, hg_big_endian(file, at, 4));
        if (hg_bytes_match(file, at + 4, "IEND")) {
            break;
        }
        if (hg_bytes_match(file, at + 4, "IDAT")) {
            has_pixels = chunk.size == hg_big_endian(file, at, 4);
        } else if (hg_bytes_match(file, at + 4, "eXIf")) {
            read_orientation(chunk, header);
        } else if (hg_bytes_match(file, at + 4, "tRNS") && hg_byte(file, 24) == 16) {
            header->deep_key = chunk;
        }
        at += 12 + chunk.size;
    }
    uint32_t width = hg_bytes_match(file, 12, "IHDR") ? hg_big_endian(file, 16, 4) : 0;
    return accept_size(header, width, hg_big_endian(file, 20, 4), fault) &&
           (has_pixels || hg_refuse(fault, "the PNG image is damaged or cut short"));
}

/* Among the markers from 0xc0 to 0xcf, three are tables rather than frames. */
static bool starts_jpeg_frame(uint8_t marker)
{
    return (marker & 0xf0) == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
}

/* Steps as the decoder does, over stray bytes and markers that have no length. */
static bool read_jpeg(hg_bytes file, hg_image_header *header, hg_reason *fault)
{
    hg_bytes frame = hg_bytes_slice(file, 0, 0);
    bool has_ended = false;
    for (size_t at = 2; at < file.size && !has_ended; at++) {
        uint8_t marker = file.data[at] == JPEG_MARKER ? hg_byte(file, at + 1) : 0;
        has_ended = marker == JPEG_END;
        if (marker < 0xc0 || marker == JPEG_MARKER || (marker >= 0xd0 && marker < JPEG_SCAN)) {
            continue;
        }
        size_t length = hg_big_endian(file, at + 2, 2);
        hg_bytes segment = hg_bytes_from(hg_bytes_slice(file, at + 2, length), 2);
        if (starts_jpeg_frame(marker) && frame.size == 0) {
            frame = segment;
        } else if (marker == JPEG_EXIF && hg_bytes_match(segment, 0, "Exif")) {
            read_orientation(segment, header);
        } else if (marker == JPEG_ADOBE && hg_bytes_match(segment, 0, "Adobe")) {
            header->has_inverted_inks = true;
        }
        at += 1 + length;
    }
    header->is_cmyk = hg_byte(frame, 5) == 4;
    return accept_size(header, hg_big_endian(frame, 3, 2), hg_big_endian(frame, 1, 2), fault) &&
           (has_ended || hg_refuse(fault, "the JPEG image is cut short"));
}

static bool read_bmp(hg_bytes file, hg_image_header *header, hg_reason *fault)
{
    size_t size = hg_little_endian(file, 14, 4) == 12 ? 2 : 4; /* OS/2's header is smaller */
    uint32_t height = hg_little_endian(file, 18 + size, size);
    bool is_top_down = height > INT32_MAX;
    return accept_size(header, hg_little_endian(file, 18, size), is_top_down ? 0 - height : height,
                       fault);
}

static size_t gif_palette_size(uint8_t flags)
{
    return flags & 0x80 ? (size_t)6 << (flags & 7) : 0;
}

static size_t skip_gif_blocks(hg_bytes file, size_t at)
{
    while (hg_byte(file, at)) {
        at += 1U + hg_byte(file, at);
    }
    return at + 1;
}

/* Extensions are skipped. The result is at a frame if there is a comma there. */
static size_t next_gif_frame(hg_bytes file, size_t at)
{
    while (hg_byte(file, at) == '!') {
        at = skip_gif_blocks(file, at + 2);
    }
    return at;
}

typedef struct gif_bits {
    hg_bytes rest;
    size_t left_in_block;
    uint32_t held, count;
} gif_bits;

/* GIF_CODE_COUNT when there are no more. The decoder misreads a block of one byte, but the last. */
static uint32_t take_gif_code(gif_bits *bits, uint32_t size)
{
    for (; bits->count < size; bits->count += 8) {
        if (bits->left_in_block == 0) {
            bits->left_in_block = hg_byte(bits->rest, 0);
            if (bits->left_in_block < (hg_byte(bits->rest, 2) ? 2U : 1U)) {
                return GIF_CODE_COUNT;
            }
            bits->rest = hg_bytes_from(bits->rest, 1);
        }
        bits->held |= (uint32_t)hg_byte(bits->rest, 0) << bits->count;
        bits->rest = hg_bytes_from(bits->rest, 1);
        bits->left_in_block--;
    }
    uint32_t code = bits->held & ((1U << size) - 1);
    bits->held >>= size;
    bits->count -= size;
    return code;
}

/* SDL2_image 2.6 overruns its memory on a code that is not yet in its table, so the codes are
 * followed first, for their lengths alone. */
static bool gif_codes_are_sound(hg_bytes codes, size_t pixel_count)
{
    gif_bits bits = {.rest = hg_bytes_from(codes, 1)};
    const uint32_t first_size = hg_byte(codes, 0) + 1U;
    const uint32_t clear = 1U << hg_byte(codes, 0);
    uint16_t lengths[GIF_CODE_COUNT] = {0};
    uint32_t size = first_size;
    uint32_t next = clear + 2;
    uint32_t previous = 0; /* the last code's length; 0 after a clear */
    for (size_t done = 0; done < pixel_count; done += previous) {
        uint32_t code = take_gif_code(&bits, size);
        if (code == clear && (previous > 0 || done == 0)) {
            size = first_size;
            next = clear + 2;
            previous = 0;
            continue;
        }
        if (previous > 0 && next < GIF_CODE_COUNT) {
            lengths[next++] = (uint16_t)(previous + 1);
            size += next >= 1U << size && next < GIF_CODE_COUNT;
        }
        if (code >= next || code == clear || code == clear + 1) {
            return false;
        }
        previous = code < clear ? 1 : lengths[code];
    }
    return true;
}

/* The decoder goes by the frame's size, which may differ from the picture's. */
static bool read_gif(hg_bytes file, hg_image_header *header, hg_reason *fault)
{
    size_t at = next_gif_frame(file, 13 + gif_palette_size(hg_byte(file, 10)));
    size_t codes = at + 10 + gif_palette_size(hg_byte(file, at + 9));
    size_t end = skip_gif_blocks(file, codes + 1);
    uint32_t width = hg_little_endian(file, at + 5, 2);
    uint32_t height = hg_little_endian(file, at + 7, 2);
    if (hg_byte(file, at) != ',' || width == 0 || height == 0 || hg_byte(file, codes) > 8 ||
        end > file.size) {
        return hg_refuse(fault, "the GIF image is damaged or cut short");
    }
    header->is_animated = hg_byte(file, next_gif_frame(file, end)) == ',';
    header->left = (int)hg_little_endian(file, at + 1, 2);
    header->top = (int)hg_little_endian(file, at + 3, 2);
    return accept_size(
               header, SDL_max(width + (uint32_t)header->left, hg_little_endian(file, 6, 2)),
               SDL_max(height + (uint32_t)header->top, hg_little_endian(file, 8, 2)), fault) &&
           (gif_codes_are_sound(hg_bytes_from(file, codes), (size_t)width * height) ||
            hg_refuse(fault, "the GIF image is damaged"));
}

static bool read_webp(hg_bytes file, hg_image_header *header, hg_reason *fault)
{
    if (hg_bytes_match(file, 12, "VP8L")) { /* lossless */
        uint32_t bits = hg_little_endian(file, 21, 4);
        return accept_size(header, (bits & 0x3fff) + 1, (bits >> 14 & 0x3fff) + 1, fault);
    }
    if (!hg_bytes_match(file, 12, "VP8X")) { /* lossy, with no extras */
        return accept_size(header, hg_little_endian(file, 26, 2) & 0x3fff,
                           hg_little_endian(file, 28, 2) & 0x3fff, fault);
    }
    if (hg_byte(file, 20) & WEBP_ANIMATED) {
        return hg_refuse(fault, "it is an animated WebP; save one frame, or all side by side");
    }
    size_t exif = hg_find_chunk(file, "EXIF", false);
    if (exif) {
        read_orientation(hg_bytes_from(file, exif), header);
    }
    return accept_size(header, hg_little_endian(file, 24, 3) + 1, hg_little_endian(file, 27, 3) + 1,
                       fault);
}

/* TGA has no signature, so its header must make sense. */
static bool is_tga(hg_bytes file)
{
    int type = hg_byte(file, 2) & ~8; /* that bit is for compression */
    int bits = hg_byte(file, 16);
    return hg_byte(file, 1) <= 1 && type >= 1 && type <= 3 &&
           (bits == 8 || bits == 15 || bits == 16 || bits == 24 || bits == 32);
}

static bool read_tga(hg_bytes file, hg_image_header *header, hg_reason *fault)
{
    if (hg_byte(file, 1) && hg_byte(file, 7) == 32) {
        header->clear_palette = hg_bytes_slice(file, (size_t)TGA_HEADER_SIZE + hg_byte(file, 0),
                                               (size_t)4 * hg_little_endian(file, 5, 2));
    }
    header->is_grey_and_alpha = (hg_byte(file, 2) & 3) == 3 && hg_byte(file, 16) == 16;
    header->has_spare_byte = hg_byte(file, 16) == 32 && (hg_byte(file, 17) & 15) == 0;
    return accept_size(header, hg_little_endian(file, 12, 2), hg_little_endian(file, 14, 2), fault);
}

bool hg_read_image_header(hg_bytes file, hg_image_header *header, hg_reason *fault)
{
    const struct {
        bool matches;
        bool (*read)(hg_bytes file, hg_image_header *header, hg_reason *fault);
    } formats[] = {[HG_PNG] = {hg_bytes_match(file, 0, "\x89PNG\r\n\x1a\n"), read_png},
                   [HG_JPEG] = {hg_bytes_match(file, 0, "\xff\xd8\xff"), read_jpeg},
                   [HG_BMP] = {hg_bytes_match(file, 0, "BM"), read_bmp},
                   [HG_GIF] = {hg_bytes_match(file, 0, "GIF8"), read_gif},
                   [HG_WEBP] = {hg_bytes_match(file, 8, "WEBP"), read_webp},
                   [HG_TGA] = {is_tga(file), read_tga}};
    for (size_t i = 0; i < SDL_arraysize(formats); i++) {
        if (formats[i].matches) {
            *header = (hg_image_header){.format = (hg_image_format)i};
            return formats[i].read(file, header, fault);
        }
    }
    return hg_refuse(fault, "it is not a PNG, JPEG, BMP, TGA, GIF or WebP image");
}
