/* cJSON gives no positions and no reasons, so the text is scanned first: to say exactly what is
 * wrong with it, to note where each value is, and to blank out comments and trailing commas.
 * syntax.c follows the brackets and tokens.c reads what lies between them. */
#ifndef HANGAR_TABLE_SCANNER_H
#define HANGAR_TABLE_SCANNER_H

#include "json.h"

typedef struct hg_scanner {
    hg_json *json;
    hg_site site;
    char *text; /* a copy for cJSON, with the source's offsets */
    size_t at;
    size_t token_end;   /* of the last token */
    size_t indent;      /* of the current line */
    bool starts_line;   /* the next token is the first on its line */
    size_t curly_quote; /* the offset of one in the string just read, or 0 */
    int depth_left;
    bool has_errors;
    /* The first place where the indentation says that a bracket should have been closed. */
    size_t unclosed_bracket, unclosed_end;
} hg_scanner;

/* Each returns false when the scan cannot go on. */

/* Reports an error at an offset. Always false. */
bool hg_scan_error(hg_scanner *scanner, size_t offset, const char *format, ...) HG_PRINTF(3);

/* Reports that what comes next is not `expected`, with the likely cause. Always false. */
bool hg_scan_unexpected(hg_scanner *scanner, const char *expected);

/* Call after each token: skips spaces and comments. */
bool hg_scan_gap(hg_scanner *scanner);

/* Notes in `*backslash` the first one that starts no escape. */
bool hg_scan_string(hg_scanner *scanner, uint32_t *backslash);

/* A number, true, false or null. */
bool hg_scan_word(hg_scanner *scanner, bool in_object);

/* Reports the value at that mark if, up to the mark `end`, it is past HG_VALUE_LIMIT. */
bool hg_scan_count_values(const hg_json *json, size_t mark, size_t end);

/* The whole text. */
bool hg_scan_document(hg_scanner *scanner);

#endif
