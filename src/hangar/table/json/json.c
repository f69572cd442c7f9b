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
    *json = (hg_json){.arena = arena, .source = source, .diagnostics = diagnostics};
    json->text = source ? hg_copy_text(&arena->allocator, source->text) : NULL;
    if (!json->text) {
        arena->failed = true;
        return false;
    }
    hg_scanner scanner = {.json = json,
                          .site = {.diagnostics = diagnostics, .spot = {source, 0}},
                          .text = json->text,
                          .depth_left = nesting_limit};
    return check_encoding(&scanner) && hg_scan_document(&scanner) && !scanner.has_errors;
}

void hg_json_free(hg_json *json)
{
    cJSON_Delete(json->tree);
    hg_free(&json->arena->allocator, json->text);
    hg_free(&json->arena->allocator, json->marks);
}

static cJSON *build_at(hg_json *json, size_t offset, size_t mark)
{
    size_t size = json->source->size - offset + 1;
    cJSON *tree =
        json->is_empty ? cJSON_CreateObject() : cJSON_ParseWithLength(json->text + offset, size);
    json->arena->failed |= !tree; /* the text is known to be good */
    number_nodes(tree, (int)mark);
    return tree;
}

const cJSON *hg_json_build_key(hg_json *json, size_t mark)
{
    cJSON_Delete(json->tree);
    json->tree = build_at(json, json->marks[mark].key, mark);
    return json->tree;
}

const cJSON *hg_json_build(hg_json *json, size_t mark)
{
    if (!hg_scan_count_values(json, mark, json->marks[mark].next)) {
        return NULL;
    }
    bool has_key = json->marks[mark].key != json->marks[mark].value;
    if (has_key && !hg_json_build_key(json, mark)) {
        return NULL;
    }
    cJSON *tree = build_at(json, json->marks[mark].value, mark);
    if (tree && has_key) {
        tree->string = json->tree->valuestring;
        json->tree->valuestring = NULL;
    }
    cJSON_Delete(json->tree);
    json->tree = tree;
    return tree;
}

bool hg_json_is_object(const hg_json *json, size_t mark)
{
    return json->is_empty || json->text[json->marks[mark].value] == '{';
}

hg_mark hg_json_mark(const hg_json *json, const cJSON *node)
{
    return json->marks[node->valueint];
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
