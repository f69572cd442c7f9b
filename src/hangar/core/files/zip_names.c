#include "zip_names.h"

#include "hangar/core/utf8.h"

#include <zlib.h>

#include <string.h>

enum {
    UNICODE_FIELD = 0x7075,
    FIELD_HEAD = 4,  /* its tag and its size */
    UNICODE_HEAD = 5 /* a version, and the checksum of the stored name */
};

/* The upper half of code page 437, which the format prescribes for a name that is not UTF-8. */
static const uint_least16_t code_page[] = u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ"
                                          u"áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
                                          u"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
                                          u"αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

/* 7-Zip and WinRAR store a name in the system's code page, and again as UTF-8 in an extra field. */
static bool read_unicode_field(const char *stored, hg_bytes extra, hg_zip_name *name)
{
    while (extra.size >= FIELD_HEAD) {
        size_t size = hg_little_endian(extra, 2, 2);
        hg_bytes field = hg_bytes_slice(extra, FIELD_HEAD, size);
        if (hg_little_endian(extra, 0, 2) == UNICODE_FIELD && field.size == size &&
            size > UNICODE_HEAD && size < sizeof name->text &&
            hg_little_endian(field, 1, 4) ==
                crc32(0, (const Bytef *)stored, (uInt)strlen(stored))) {
            memcpy(name->text, field.data + UNICODE_HEAD, size - UNICODE_HEAD);
            name->text[size - UNICODE_HEAD] = '\0';
            return hg_utf8_is_valid(name->text);
        }
        extra = hg_bytes_from(extra, FIELD_HEAD + size);
    }
    return false;
}

/* PowerShell writes backslashes, and tar starts each name with "./". */
static void tidy(hg_zip_name *name)
{
    char *end = name->text;
    for (const char *part = name->text; *part;) {
        size_t size = strcspn(part, "/\\");
        bool is_folder = part[size] != '\0';
        name->leads_outside |= size == 2 && strncmp(part, "..", 2) == 0;
        if (size > 1 || (size == 1 && *part != '.')) {
            memmove(end, part, size);
            end[size] = is_folder ? '/' : '\0';
            end += size + is_folder;
        }
        part += size + is_folder;
    }
    *end = '\0';
}

void hg_zip_name_read(const char *stored, hg_bytes extra, hg_zip_name *name)
{
    name->is_guessed = name->leads_outside = false;
    if (!read_unicode_field(stored, extra, name)) {
        /* HG_ZIP_FLAG_UTF8 tells nothing: macOS writes UTF-8 without it. */
        name->is_guessed = !hg_utf8_is_valid(stored);
        char *end = name->text;
        for (const unsigned char *byte = (const unsigned char *)stored; *byte; byte++) {
            if (name->is_guessed && *byte >= 0x80) {
                end += hg_utf8_write(code_page[*byte - 0x80], end);
            } else {
                *end++ = (char)*byte;
            }
        }
        *end = '\0';
    }
    tidy(name);
}
