#include "json.h"

#include "hangar/core/utf8.h"
#include "scanner.h"

#include <string.h>

static bool check_encoding(hg_scanner *scanner)
{
    const hg_source *source = scanner->json->source;
    for (size_t at = 0; at < source->size;) {
        hg_character next = hg_utf8_read(source->text + at);
        if (next.code == HG_UTF8_INVALID) {
            return hg_scan_error(scanner, at,
                                 "this is not UTF-8: the file seems to be in a legacy encoding, "
                                 "such as Windows-1252 or GBK; save it as UTF-8");
        }
        if (next.code == 0) {
            return hg_scan_error(scanner, at,
                                 "found a zero byte: the file is damaged, is not text, or is in "
                                 "another encoding; save it as UTF-8");
        }
        at += next.size;
    }
    return true;
}

/* cJSON's `valueint` only repeats `valuedouble`, so it is free to hold the index of the mark. */
static int number_nodes(cJSON *node, int next)
{
    for (; node; node = node->next) {
        node->valueint = next;
        next = number_nodes(node->child, next + 1);
    }
    return next;
}

bool hg_json_parse(hg_json *json, hg_arena *arena, const hg_source *source, int nesting_limit,
                   hg_diagnostics *diagnostics)
{
    *json = (hg_json){.arena = arena, .source = source};
    char *text = source ? hg_copy_text(&arena->allocator, source->text) : NULL;
    if (!text) {
        arena->failed = true;
        return false;
    }
    hg_scanner scanner = {.json = json,
                          .site = {.diagnostics = diagnostics, .spot = {source, 0}},
                          .text = text,
                          .depth_left = nesting_limit};
    if (check_encoding(&scanner) && hg_scan_document(&scanner) && !scanner.has_errors) {
        json->root = json->mark_count
                         ? cJSON_ParseWithLengthOpts(text, source->size + 1, NULL, true)
                         : cJSON_CreateObject();
        arena->failed |= !json->root; /* the text is known to be good */
        number_nodes(json->root, 0);
    }
    hg_free(&arena->allocator, text);
    return json->root != NULL;
}

void hg_json_free(hg_json *json)
{
    cJSON_Delete(json->root);
    hg_free(&json->arena->allocator, json->marks);
}

hg_mark hg_json_mark(const hg_json *json, const cJSON *node)
{
    return json->marks ? json->marks[node->valueint] : (hg_mark){0};
}

hg_spot hg_json_key_spot(const hg_json *json, const cJSON *node)
{
    return (hg_spot){json->source, hg_json_mark(json, node).key};
}

hg_spot hg_json_spot(const hg_json *json, const cJSON *node)
{
    return (hg_spot){json->source, hg_json_mark(json, node).value};
}

void hg_json_describe(const hg_json *json, const cJSON *node, hg_buffer *out)
{
    const char *text = json->source->text + hg_json_mark(json, node).value;
    if (cJSON_IsObject(node)) {
        hg_buffer_add(out, "an object");
    } else if (cJSON_IsArray(node)) {
        hg_buffer_format(out, "a list of %d", cJSON_GetArraySize(node));
    } else if (cJSON_IsString(node)) {
        hg_buffer_format(out, "\"%.100s\"", node->valuestring);
    } else {
        hg_buffer_add_bytes(out, text, strcspn(text, ",]}/ \t\r\n"));
    }
}
