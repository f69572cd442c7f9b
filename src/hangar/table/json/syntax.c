/* The scanner's brackets, keys and commas. */
#include "scanner.h"

#include <string.h>

typedef struct container {
    size_t start, indent;
    char closer;
    bool is_indented; /* its contents so far stand to the right of its first line */
} container;

static bool scan_value(hg_scanner *scanner, size_t key, bool in_object);

static char peek(const hg_scanner *scanner)
{
    return scanner->text[scanner->at];
}

static int line_of(const hg_scanner *scanner, size_t offset)
{
    return hg_spot_position((hg_spot){scanner->json->source, offset}).line;
}

static bool step(hg_scanner *scanner)
{
    scanner->at++;
    scanner->curly_quote = 0;
    return hg_scan_gap(scanner);
}

/* A missing bracket only shows much later, so remember where the indentation first hinted at it. */
static void watch_indentation(hg_scanner *scanner, container *open, size_t last_end)
{
    bool is_closer = peek(scanner) == '}' || peek(scanner) == ']';
    bool is_outside = scanner->starts_line && scanner->indent + is_closer <= open->indent;
    if (is_outside && open->is_indented && !scanner->unclosed_end) {
        scanner->unclosed_bracket = open->start;
        scanner->unclosed_end = last_end;
    }
    open->is_indented = !is_outside;
}

static bool report_unclosed(hg_scanner *scanner, const container *open)
{
    size_t start = scanner->unclosed_end ? scanner->unclosed_bracket : open->start;
    char opener = scanner->text[start];
    return hg_scan_error(scanner,
                         scanner->unclosed_end ? scanner->unclosed_end : scanner->token_end,
                         "missing '%c': the '%c' on line %d is never closed",
                         opener == '{' ? '}' : ']', opener, line_of(scanner, start));
}

static bool is_wrong_end(const hg_scanner *scanner, const container *open)
{
    return !peek(scanner) || peek(scanner) == (open->closer == '}' ? ']' : '}');
}

static bool scan_member(hg_scanner *scanner)
{
    size_t key = scanner->at;
    uint32_t backslash = 0;
    if (peek(scanner) != '"') {
        return hg_scan_unexpected(scanner, "a key in double quotes");
    }
    if (!hg_scan_string(scanner, &backslash) || !hg_scan_gap(scanner)) {
        return false;
    }
    if (peek(scanner) != ':') {
        return hg_scan_unexpected(scanner, "':' after the key");
    }
    return step(scanner) && scan_value(scanner, key, true);
}

/* What follows an item: a comma, which is blanked if it is the last, or the closing bracket. */
static bool scan_separator(hg_scanner *scanner, const container *open)
{
    size_t at = scanner->at;
    char next = peek(scanner);
    bool in_object = open->closer == '}';
    if (next == ',') {
        bool can_go_on = step(scanner);
        scanner->text[at] = peek(scanner) == open->closer ? ' ' : ',';
        return can_go_on;
    }
    if (next == open->closer || is_wrong_end(scanner, open)) {
        return true;
    }
    if (next == ':') {
        return in_object ? hg_scan_error(scanner, at,
                                         "unexpected ':'; is a '{' or a value missing before it?")
                         : report_unclosed(scanner, open);
    }
    if (!scanner->curly_quote && strchr(in_object ? "\"" : "\"{[-0123456789", next)) {
        hg_scan_error(scanner, scanner->token_end, "missing comma after this value");
        return true;
    }
    return hg_scan_unexpected(scanner, in_object ? "a comma or '}'" : "a comma or ']'");
}

bool hg_scan_count_values(const hg_json *json, size_t mark, size_t end)
{
    if (end - mark - 1 <= HG_VALUE_LIMIT) {
        return true;
    }
    hg_site site = {.diagnostics = json->diagnostics,
                    .spot = {json->source, json->marks[mark].key}};
    hg_site_error(&site, "this holds too many values: the limit for one row is %d", HG_VALUE_LIMIT);
    return false;
}

static bool scan_container(hg_scanner *scanner)
{
    const hg_json *json = scanner->json;
    size_t mark = json->mark_count - 1;
    container open = {scanner->at, scanner->indent, peek(scanner) == '{' ? '}' : ']', false};
    if (scanner->depth_left-- == 0) {
        return hg_scan_error(scanner, scanner->at, "nested too deeply: the limit is %d levels",
                             HG_NESTING_LIMIT);
    }
    if (!step(scanner)) {
        return false;
    }
    watch_indentation(scanner, &open, scanner->token_end);
    while (peek(scanner) != open.closer) {
        if (is_wrong_end(scanner, &open)) {
            return report_unclosed(scanner, &open);
        }
        if (!(open.closer == '}' ? scan_member(scanner)
                                 : scan_value(scanner, scanner->at, false))) {
            return false;
        }
        /* An object may be a whole table, but a list is within a row: stop before its marks grow.
         */
        if (open.closer == ']' && !hg_scan_count_values(json, mark, json->mark_count)) {
            return false;
        }
        size_t item_end = scanner->token_end;
        if (!scan_separator(scanner, &open)) {
            return false;
        }
        watch_indentation(scanner, &open, item_end);
    }
    scanner->depth_left++;
    return step(scanner);
}

static bool add_mark(hg_json *json, size_t key, size_t value)
{
    hg_mark *marks = hg_grow(&json->arena->allocator, json->marks, &json->mark_capacity,
                             json->mark_count + 1, sizeof *marks);
    if (!marks) {
        json->arena->failed = true;
        return false;
    }
    json->marks = marks;
    marks[json->mark_count] =
        (hg_mark){(uint32_t)key, (uint32_t)value, 0, (uint32_t)json->mark_count + 1};
    json->mark_count++;
    return true;
}

static bool scan_value(hg_scanner *scanner, size_t key, bool in_object)
{
    hg_json *json = scanner->json;
    size_t index = json->mark_count;
    if (!add_mark(json, key, scanner->at)) {
        return false;
    }
    if (peek(scanner) == '{' || peek(scanner) == '[') {
        bool can_go_on = scan_container(scanner);
        json->marks[index].next = (uint32_t)json->mark_count;
        return can_go_on;
    }
    return (peek(scanner) == '"' ? hg_scan_string(scanner, &json->marks[index].backslash)
                                 : hg_scan_word(scanner, in_object)) &&
           hg_scan_gap(scanner);
}

bool hg_scan_document(hg_scanner *scanner)
{
    if (!hg_scan_gap(scanner)) {
        return false;
    }
    if (!peek(scanner)) {
        scanner->json->is_empty = true;
        return add_mark(scanner->json, 0, 0);
    }
    bool starts_with_key = peek(scanner) == '"';
    if (!scan_value(scanner, scanner->at, false)) {
        return false;
    }
    if (starts_with_key && peek(scanner) == ':') {
        return hg_scan_error(scanner, scanner->json->marks[0].value,
                             "missing '{': the whole file must be between { and }");
    }
    if (peek(scanner)) {
        return hg_scan_error(scanner, scanner->at,
                             "text after the end: the JSON ended on line %d; remove this text, or "
                             "look for a '}' too many",
                             line_of(scanner, scanner->token_end));
    }
    return true;
}
