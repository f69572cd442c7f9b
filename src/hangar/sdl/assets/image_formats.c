#include "decode.h"

#include <SDL_endian.h>

#include <string.h>

enum {
    JPEG_MARKER = 0xff,
    JPEG_END = 0xd9,
    JPEG_SCAN = 0xda
};

static bool accept_size(hg_image_header *header, uint32_t width, uint32_t height, hg_reason *fault)
{
    if (width == 0 || height == 0) {
        return hg_refuse(fault, "the image's header is damaged or cut short");
    }
    if (width > HG_IMAGE_SIDE_MOST || height > HG_IMAGE_SIDE_MOST) {
        return hg_refuse(fault, "the image is %lu by %lu pixels; the limit is %d a side",
                         (unsigned long)width, (unsigned long)height, HG_IMAGE_SIDE_MOST);
    }
    header->width = (int)width;
    header->height = (int)height;
    return true;
}

/* Among the markers from 0xc0 to 0xcf, three are tables rather than frames. */
static bool starts_jpeg_frame(uint8_t marker)
{
    return (marker & 0xf0) == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
}

/* SDL's readers give zero past the end, which stops each loop here. */
static bool read_jpeg_size(SDL_RWops *stream, hg_image_header *header, hg_reason *fault)
{
    SDL_RWseek(stream, 2, RW_SEEK_SET);
    while (SDL_ReadU8(stream) == JPEG_MARKER) {
        uint8_t marker = JPEG_MARKER;
        while (marker == JPEG_MARKER) { /* padding */
            marker = SDL_ReadU8(stream);
        }
        uint16_t length = SDL_ReadBE16(stream);
        /* A marker with no length would make this and the decoder disagree on what follows. */
        if (length < 2 || marker < 0xc0 || (marker >= 0xd0 && marker <= JPEG_SCAN)) {
            break;
        }
        if (starts_jpeg_frame(marker)) {
            SDL_ReadU8(stream); /* bits a sample */
            uint16_t height = SDL_ReadBE16(stream);
            uint16_t width = SDL_ReadBE16(stream);
            header->end = (size_t)SDL_RWtell(stream);
            return accept_size(header, width, height, fault);
        }
        SDL_RWseek(stream, length - 2, RW_SEEK_CUR);
    }
    return accept_size(header, 0, 0, fault);
}

bool hg_read_image_header(SDL_RWops *stream, hg_image_header *header, hg_reason *fault)
{
    *header = (hg_image_header){0};
    uint8_t start[16] = {0};
    SDL_RWread(stream, start, 1, sizeof start);
    if (memcmp(start, "\xff\xd8\xff", 3) == 0) {
        header->jpeg = true;
        return read_jpeg_size(stream, header, fault);
    }
    if (memcmp(start, "\x89PNG\r\n\x1a\n", 8) != 0) {
        return hg_refuse(fault, "it is not a PNG or JPEG image");
    }
    uint32_t width = SDL_ReadBE32(stream);
    uint32_t height = SDL_ReadBE32(stream);
    return accept_size(header, memcmp(start + 12, "IHDR", 4) == 0 ? width : 0, height, fault);
}

bool hg_image_is_whole(const hg_file *file, const hg_image_header *header, hg_reason *fault)
{
    if (!header->jpeg) {
        return true; /* the PNG decoder notices for itself */
    }
    const uint8_t *bytes = (const uint8_t *)file->bytes;
    for (size_t end = file->size; end >= header->end + 2; end--) {
        if (bytes[end - 2] == JPEG_MARKER && bytes[end - 1] == JPEG_END) {
            return true;
        }
    }
    return hg_refuse(fault, "the JPEG image is cut short");
}
