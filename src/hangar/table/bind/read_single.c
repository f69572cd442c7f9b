/* Reading one value of each type, and forgiving the usual slips with a warning. */
#include "read.h"

#include "hangar/core/utf8.h"
#include "hangar/table/rows/describe.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static hg_parsed *number_value(const hg_reading *reading, double number)
{
    hg_parsed value = {HG_PARSED_NUMBER, .spot = reading->site.spot, .number = number};
    return hg_parsed_keep(reading->json->arena, value);
}

static hg_parsed *text_value(const hg_reading *reading, const char *text)
{
    const char *copy = hg_arena_copy(reading->json->arena, text);
    hg_parsed value = {HG_PARSED_TEXT, .spot = reading->site.spot, .text = copy};
    return hg_parsed_keep(reading->json->arena, value);
}

/* The node's text, folded; empty if it is not a string. */
static hg_name folded(const hg_reading *reading)
{
    return hg_name_fold(cJSON_IsString(reading->node) ? reading->node->valuestring : "");
}

static void warn_of_quotes(const hg_reading *reading, const char *text)
{
    hg_site_warning(&reading->site, "\"%s\" is in quotes; write it as %s", text, text);
}

static hg_parsed *read_bool(const hg_reading *reading)
{
    if (cJSON_IsBool(reading->node)) {
        return number_value(reading, cJSON_IsTrue(reading->node));
    }
    hg_name word = folded(reading);
    if (strcmp(word.text, "true") != 0 && strcmp(word.text, "false") != 0) {
        return hg_reading_refuse(reading, "");
    }
    warn_of_quotes(reading, word.text);
    return number_value(reading, word.text[0] == 't');
}

/* NAN if the text is no number. */
static double parse_number(const char *text)
{
    cJSON *parsed = cJSON_ParseWithOpts(text, NULL, true);
    double number = cJSON_IsNumber(parsed) ? parsed->valuedouble : NAN;
    cJSON_Delete(parsed);
    return number;
}

static hg_parsed *read_number(const hg_reading *reading)
{
    double number = reading->node->valuedouble;
    if (!cJSON_IsNumber(reading->node)) {
        hg_name text = folded(reading);
        number = parse_number(text.text);
        if (isnan(number)) {
            bool has_comma =
                strchr(text.text, ',') && !text.text[strspn(text.text, "-0123456789.,")];
            return hg_reading_refuse(
                reading, has_comma ? "; write numbers as 1.5 or 1500, with no decimal comma" : "");
        }
        warn_of_quotes(reading, text.text);
    }
    if (!isfinite((float)number)) {
        return hg_reading_refuse(reading, ", which is so large that it counts as infinite");
    }
    if (reading->field->type == HG_FIELD_INT && number != floor(number)) {
        return hg_reading_refuse(reading, ", which has a fraction");
    }
    return number_value(reading, number);
}

static hg_parsed *read_vec2(const hg_reading *reading)
{
    int size = cJSON_IsArray(reading->node) ? cJSON_GetArraySize(reading->node) : 0;
    if (size != 2) {
        return hg_reading_refuse(reading,
                                 size == 3 || size == 4 ? "; is there a decimal comma?" : "");
    }
    float halves[2];
    hg_reading half = *reading;
    half.node = reading->node->child;
    for (int i = 0; i < 2; i++, half.node = half.node->next) {
        half.site.spot = hg_json_spot(reading->json, half.node);
        hg_parsed *number = read_number(&half);
        if (!hg_parsed_is(number, HG_PARSED_NUMBER)) {
            return number;
        }
        halves[i] = (float)number->number + 0.0F; /* -0 becomes 0 */
    }
    hg_parsed value = {HG_PARSED_VEC2, .spot = reading->site.spot, .vec2 = {halves[0], halves[1]}};
    return hg_parsed_keep(reading->json->arena, value);
}

static hg_parsed *read_colour(const hg_reading *reading)
{
    hg_name text = folded(reading);
    size_t digits = strspn(text.text + 1, "0123456789abcdef");
    if (text.text[0] != '#' || (digits != 6 && digits != 8) || text.text[1 + digits]) {
        return hg_reading_refuse(reading, "");
    }
    uint32_t bits = (uint32_t)strtoul(text.text + 1, NULL, 16);
    return number_value(reading, digits == 6 ? bits << 8 | 0xff : bits);
}

static hg_parsed *read_keyword(const hg_reading *reading)
{
    const char *const *keywords = reading->field->keywords;
    hg_name word = folded(reading);
    for (size_t i = 0; keywords[i]; i++) {
        if (strcmp(hg_name_fold(keywords[i]).text, word.text) == 0) {
            hg_name_compare_spelling(&reading->site, reading->node->valuestring, keywords[i]);
            return number_value(reading, (double)i);
        }
    }
    hg_suggestion guess = {.word = word.text};
    for (size_t i = 0; keywords[i]; i++) {
        hg_suggestion_offer(&guess, keywords[i]);
    }
    return hg_reading_refuse(reading, guess.text);
}

static bool has_control(const char *text, const char *allowed)
{
    for (hg_character next; *text; text += next.size) {
        next = hg_utf8_read(text);
        if (next.code <= 0x9f && hg_utf8_is_control(next.code) && !strchr(allowed, *text)) {
            return true;
        }
    }
    return false;
}

static hg_parsed *read_text(const hg_reading *reading)
{
    if (has_control(reading->node->valuestring, "\n\t")) {
        hg_site_error(&reading->site, "text may hold no control character but \\n and \\t");
        return hg_reading_value(reading, HG_PARSED_BAD, 0);
    }
    return text_value(reading, reading->node->valuestring);
}

static hg_parsed *read_id(const hg_reading *reading)
{
    hg_name id;
    return hg_id_read(&reading->site, reading->node->valuestring, &id)
               ? text_value(reading, id.text)
               : hg_reading_value(reading, HG_PARSED_BAD, 0);
}

static hg_parsed *read_reference(const hg_reading *reading)
{
    hg_name name = folded(reading);
    if (!name.text[0]) {
        return hg_reading_refuse(reading, "; write null for none");
    }
    if (hg_width_advice(name.text)[0]) {
        return hg_reading_refuse(reading, "");
    }
    hg_name_compare_spelling(&reading->site, reading->node->valuestring, name.text);
    return text_value(reading, name.text);
}

/* Turns backslashes into slashes. In "art\tank.png" JSON has read a tab, so that is undone too.
 * `path` needs twice the room of `written`. Returns whether there were any. */
static bool replace_backslashes(const char *written, char *path)
{
    static const char escaped[] = "\b\f\n\r\t";
    bool found = false;
    for (; *written; written++) {
        const char *escape = strchr(escaped, *written);
        found |= escape || *written == '\\';
        *path++ = (char)(escape || *written == '\\' ? '/' : *written);
        if (escape) {
            *path++ = "bfnrt"[escape - escaped];
        }
    }
    *path = '\0';
    return found;
}

static bool leaves_folder(const char *path)
{
    if (path[0] == '/' || strchr(path, ':')) {
        return true;
    }
    for (const char *part = path; *part; part += *part == '/') {
        size_t size = strcspn(part, "/");
        size_t trimmed_size = size;
        const char *trimmed = hg_trim(part, &trimmed_size);
        if (trimmed_size == 2 && strncmp(trimmed, "..", 2) == 0) {
            return true;
        }
        part += size;
    }
    return false;
}

static hg_parsed *read_asset(const hg_reading *reading)
{
    size_t size = strlen(reading->node->valuestring);
    hg_trim(reading->node->valuestring, &size);
    if (size == 0) {
        return hg_reading_refuse(reading, "; write null for none");
    }
    char path[2 * HG_PATH_LIMIT + 1] = {0};
    bool fits = strlen(reading->node->valuestring) <= HG_PATH_LIMIT;
    bool has_backslash = fits && replace_backslashes(reading->node->valuestring, path);
    if (!fits || strlen(path) > HG_PATH_LIMIT || has_control(path, "")) {
        return hg_reading_refuse(reading, ", which is too long or holds a control character");
    }
    if (leaves_folder(path)) {
        return hg_reading_refuse(reading, "; a path may not be absolute or use \"..\", since a mod "
                                          "cannot read outside its folder");
    }
    if (has_backslash || hg_json_mark(reading->json, reading->node).backslash) {
        hg_site_warning(&reading->site, "backslashes are read as slashes; write \"%s\"", path);
    }
    return text_value(reading, path);
}

static hg_parsed *read_number_as_text(const hg_reading *reading)
{
    hg_parsed *number = read_number(reading);
    if (!hg_parsed_is(number, HG_PARSED_NUMBER)) {
        return number;
    }
    hg_buffer text = {.allocator = reading->json->arena->allocator};
    if (reading->field->keeps_digits) {
        hg_describe_number(number->number, &text);
    } else {
        hg_buffer_add_float(&text, (float)number->number);
    }
    hg_parsed value = {HG_PARSED_TEXT, .spot = reading->site.spot,
                       .text = hg_arena_take_text(reading->json->arena, &text)};
    return hg_parsed_keep(reading->json->arena, value);
}

static hg_parsed *read_string(const hg_reading *reading)
{
    if (reading->field->or_number && cJSON_IsNumber(reading->node)) {
        return read_number_as_text(reading);
    }
    if (!cJSON_IsString(reading->node)) {
        return hg_reading_refuse(reading, "");
    }
    if (reading->field->type == HG_FIELD_ASSET) {
        return read_asset(reading);
    }
    uint32_t backslash = hg_json_mark(reading->json, reading->node).backslash;
    if (backslash) {
        hg_site site = hg_site_moved(&reading->site, (hg_spot){reading->json->source, backslash});
        hg_site_error(&site, "this backslash starts no JSON escape; write \\\\ for a backslash");
        return hg_reading_value(reading, HG_PARSED_BAD, 0);
    }
    if (reading->field->type == HG_FIELD_TEXT) {
        return read_text(reading);
    }
    return reading->field->type == HG_FIELD_ID ? read_id(reading) : read_reference(reading);
}

hg_parsed *hg_read_single(const hg_reading *reading)
{
    switch (reading->field->type) {
    case HG_FIELD_BOOL:
        return read_bool(reading);
    case HG_FIELD_INT:
    case HG_FIELD_FLOAT:
        return read_number(reading);
    case HG_FIELD_VEC2:
        return read_vec2(reading);
    case HG_FIELD_COLOUR:
        return read_colour(reading);
    case HG_FIELD_KEYWORD:
        return read_keyword(reading);
    default:
        return read_string(reading);
    }
}
