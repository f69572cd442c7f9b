/* The scanner's strings, numbers, words and comments, and the likely cause of a stray character. */
#include "scanner.h"

#include "hangar/core/utf8.h"

#include <stdlib.h>
#include <string.h>

enum {
    NUMBER_LIMIT = 60 /* cJSON reads no more than 63 characters */
};

static const char digits[] = "0123456789";
static const char word_characters[] =
    "0123456789+-._$abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

bool hg_scan_error(hg_scanner *scanner, size_t offset, const char *format, ...)
{
    scanner->site.spot.offset = offset;
    scanner->has_errors = true;
    va_list arguments;
    va_start(arguments, format);
    hg_site_report(&scanner->site, HG_ERROR, format, arguments);
    va_end(arguments);
    return false;
}

static bool is_curly_quote(uint32_t code)
{
    return (code >= 0x2018 && code <= 0x201f) || code == 0xab || code == 0xbb;
}

static bool report_curly_quote(hg_scanner *scanner, size_t offset)
{
    return hg_scan_error(scanner, offset, "found a curly quote; JSON needs the straight one, \"");
}

/* The ASCII character that a full-width one stands for, or 0. */
static int narrow_form(uint32_t code)
{
    if (code >= 0xff01 && code <= 0xff5e) {
        return (int)(code - 0xff01 + '!');
    }
    return code == 0x3001   ? ','
           : code == 0x3002 ? '.'
           : code == 0x3010 ? '['
           : code == 0x3011 ? ']'
                            : 0;
}

static const char *likely_cause(uint32_t code)
{
    if (code == '`') {
        return "; remove the Markdown fence, the lines that start with ```";
    }
    if (code == '\'') {
        return "; JSON needs double quotes";
    }
    if (code == '#') {
        return "; a comment starts with //, and a colour needs double quotes";
    }
    if (code == 0x2212 || code == 0x2013 || code == 0x2014) {
        return "; write a minus sign as -";
    }
    return "";
}

bool hg_scan_unexpected(hg_scanner *scanner, const char *expected)
{
    size_t at = scanner->at;
    const char *text = scanner->text + at;
    hg_character next = hg_utf8_read(text);
    if (is_curly_quote(next.code) || scanner->curly_quote) {
        return report_curly_quote(scanner, is_curly_quote(next.code) ? at : scanner->curly_quote);
    }
    if (!*text) {
        return hg_scan_error(scanner, scanner->token_end, "expected %s, but the file ends",
                             expected);
    }
    if (narrow_form(next.code)) {
        return hg_scan_error(scanner, at, "found the full-width '%.3s'; JSON needs the plain '%c'",
                             text, narrow_form(next.code));
    }
    if (hg_utf8_is_space(next.code) || hg_utf8_is_control(next.code)) {
        return hg_scan_error(
            scanner, at, "found the invisible character U+%04X; delete it, or use a plain space",
            (unsigned)next.code);
    }
    size_t word = strspn(text, word_characters);
    int size = (int)(word == 0 ? next.size : word < 40 ? word : 40);
    return hg_scan_error(scanner, at, "expected %s, found '%.*s'%s", expected, size, text,
                         likely_cause(next.code));
}

static bool blank_comment(hg_scanner *scanner)
{
    char *start = scanner->text + scanner->at;
    size_t size = 2;
    if (start[1] == '/') {
        size = strcspn(start, "\r\n");
    } else {
        while (start[size] && (start[size] != '*' || start[size + 1] != '/')) {
            size++;
        }
        if (!start[size]) {
            return hg_scan_error(scanner, scanner->at, "this comment is never closed with */");
        }
        size += 2;
    }
    memset(start, ' ', size);
    scanner->at += size;
    return true;
}

bool hg_scan_gap(hg_scanner *scanner)
{
    scanner->token_end = scanner->at;
    scanner->starts_line = false;
    for (;;) {
        const char *next = scanner->text + scanner->at;
        if (*next == '\n' || *next == '\r') {
            scanner->starts_line = true;
            scanner->curly_quote = 0;
            scanner->indent = strspn(next + 1, " \t");
            scanner->at += 1 + scanner->indent;
        } else if (*next == ' ' || *next == '\t') {
            scanner->at++;
        } else if (*next != '/' || (next[1] != '/' && next[1] != '*')) {
            return true;
        } else if (!blank_comment(scanner)) {
            return false;
        }
    }
}

/* The number in a \uXXXX escape, or -1 if the text is not one. */
static long escaped_code(const char *text)
{
    char hex[5] = {0};
    if (text[0] != '\\' || text[1] != 'u') {
        return -1;
    }
    for (int i = 0; i < 4; i++) {
        if (!text[2 + i] || !strchr("0123456789abcdefABCDEF", text[2 + i])) {
            return -1;
        }
        hex[i] = text[2 + i];
    }
    return strtol(hex, NULL, 16);
}

static void scan_escape(hg_scanner *scanner, uint32_t *backslash)
{
    char *text = scanner->text + scanner->at;
    long code = escaped_code(text);
    if (text[1] && strchr("\"\\/bfnrt", text[1])) {
        scanner->at += 2;
    } else if (code < 0) {
        /* Fine in a Windows path and wrong elsewhere; only the field's reader knows which. */
        *backslash = *backslash ? *backslash : (uint32_t)scanner->at;
        *text = '/';
        scanner->at++;
    } else if (code >> 10 == 0xd800 >> 10 && escaped_code(text + 6) >= 0xdc00 &&
               escaped_code(text + 6) <= 0xdfff) {
        scanner->at += 12;
    } else {
        if (code == 0 || (code >= 0xd800 && code <= 0xdfff)) {
            hg_scan_error(scanner, scanner->at, "%.6s is not a character that text may hold", text);
        }
        scanner->at += 6;
    }
}

bool hg_scan_string(hg_scanner *scanner, uint32_t *backslash)
{
    size_t start = scanner->at++;
    scanner->curly_quote = 0;
    while (scanner->text[scanner->at] != '"') {
        hg_character next = hg_utf8_read(scanner->text + scanner->at);
        if (next.code == '\0' || next.code == '\n' || next.code == '\r') {
            return scanner->curly_quote
                       ? report_curly_quote(scanner, scanner->curly_quote)
                       : hg_scan_error(scanner, start,
                                       "this text has no closing quote on its line; "
                                       "write a line break as \\n");
        }
        if (is_curly_quote(next.code) && !scanner->curly_quote) {
            scanner->curly_quote = scanner->at;
        }
        if (next.code == '\\') {
            scan_escape(scanner, backslash);
        } else {
            scanner->at += next.size;
        }
    }
    scanner->at++;
    return true;
}

/* How much of the text is a JSON number. */
static size_t measure_number(const char *text)
{
    size_t size = *text == '-';
    size_t whole = strspn(text + size, digits);
    if (whole == 0 || (whole > 1 && text[size] == '0')) {
        return 0;
    }
    size += whole;
    if (text[size] == '.' && strspn(text + size + 1, digits)) {
        size += 1 + strspn(text + size + 1, digits);
    }
    if (text[size] == 'e' || text[size] == 'E') {
        size_t start = size + 1 + (text[size + 1] == '+' || text[size + 1] == '-');
        size = strspn(text + start, digits) ? start + strspn(text + start, digits) : size;
    }
    return size;
}

static bool is_one_of(const char *text, size_t size, const char *const *words)
{
    for (; *words; words++) {
        if (strlen(*words) == size && memcmp(text, *words, size) == 0) {
            return true;
        }
    }
    return false;
}

static const char *what_word_should_be(const char *text, size_t size)
{
    static const char *const infinite[] = {"Infinity", "-Infinity", "NaN", "inf",
                                           "-inf",     "nan",       NULL};
    static const char *const capitals[] = {"True", "False", "TRUE", "FALSE",
                                           "Null", "NULL",  "None", NULL};
    if (is_one_of(text, size, infinite)) {
        return "a finite number";
    }
    if (is_one_of(text, size, capitals)) {
        return "true, false or null, in lower case";
    }
    if (size > 0 && strchr("0123456789+-.", *text)) {
        return "a plain number such as 12, -3 or 0.5";
    }
    return size > 0 ? "a value (text needs double quotes)" : "a value";
}

bool hg_scan_word(hg_scanner *scanner, bool in_object)
{
    static const char *const literals[] = {"true", "false", "null", NULL};
    const char *text = scanner->text + scanner->at;
    size_t size = strspn(text, word_characters);
    bool is_number = size > 0 && measure_number(text) == size;
    scanner->curly_quote = 0;
    if (!is_number && !is_one_of(text, size, literals)) {
        return hg_scan_unexpected(scanner, what_word_should_be(text, size));
    }
    if (size > NUMBER_LIMIT) {
        hg_scan_error(scanner, scanner->at, "a number may have at most %d characters",
                      NUMBER_LIMIT);
    }
    scanner->at += size;
    if (is_number && in_object && text[size] == ',' && strspn(text + size + 1, digits)) {
        hg_scan_error(
            scanner, scanner->at,
            "found a decimal comma or a thousands separator; write numbers as 1.5 or 1500");
        do {
            scanner->at += 1 + strspn(scanner->text + scanner->at + 1, "0123456789.");
        } while (scanner->text[scanner->at] == ',' &&
                 strspn(scanner->text + scanner->at + 1, digits));
    }
    return true;
}
