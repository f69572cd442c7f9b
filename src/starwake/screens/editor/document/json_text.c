#include "json_text.h"

#include <SDL_stdinc.h>

#include <stdlib.h>
#include <string.h>

/* ---- Reading ---- */

static size_t skip_gap(const char *text, size_t at)
{
    at += at == 0 && strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    for (;;) {
        at += strspn(text + at, " \t\r\n");
        if (text[at] != '/' || (text[at + 1] != '/' && text[at + 1] != '*')) {
            return at;
        }
        if (text[at + 1] == '/') {
            at += strcspn(text + at, "\r\n");
        } else {
            const char *end = strstr(text + at + 2, "*/");
            at = end ? (size_t)(end - text) + 2 : strlen(text);
        }
    }
}

static size_t skip_token(const char *text, size_t at)
{
    if (text[at] != '"') {
        size_t word = strcspn(text + at, "{}[],:\"/ \t\r\n");
        return at + (word ? word : 1);
    }
    for (at++; text[at] && text[at] != '"'; at++) {
        at += text[at] == '\\' && text[at + 1];
    }
    return at + (text[at] != '\0');
}

/* 0 if it never ends. */
static size_t skip_value(const char *text, size_t at)
{
    for (int depth = 0; text[at]; at = skip_gap(text, at)) {
        depth += (text[at] == '{' || text[at] == '[') - (text[at] == '}' || text[at] == ']');
        at = skip_token(text, at);
        if (depth <= 0) {
            return depth == 0 ? at : 0;
        }
    }
    return 0;
}

/* Start with a zeroed item. After the last, it stays as it is. */
static bool next_item(const char *text, json_span holder, json_span *item)
{
    size_t key = skip_gap(text, item->end ? item->end : holder.start + 1);
    key = text[key] == ',' ? skip_gap(text, key + 1) : key;
    if (key + 1 >= holder.end || !strchr("{[", text[holder.start])) {
        return false;
    }
    size_t start = key;
    if (text[holder.start] == '{') {
        size_t colon = skip_gap(text, skip_token(text, key));
        if (text[key] != '"' || text[colon] != ':') {
            return false;
        }
        start = skip_gap(text, colon + 1);
    }
    size_t end = skip_value(text, start);
    *item = end ? (json_span){key, start, end} : *item;
    return end != 0;
}

/* The tables forgive capitals and stray spaces in a key. */
static bool has_key(const char *text, json_span item, const char *name, size_t length)
{
    const char *key = text + item.key + 1;
    key += strspn(key, " ");
    return SDL_strncasecmp(key, name, length) == 0 &&
           key[length + strspn(key + length, " ")] == '"';
}

typedef struct trail {
    json_span found;  /* the deepest value on the path */
    json_span before; /* the item before it, if any */
    const char *rest; /* of the path, from the first name that is missing */
} trail;

static trail follow(const char *text, const char *path)
{
    size_t start = skip_gap(text, 0);
    trail way = {.found = {start, start, skip_value(text, start)}, .rest = path};
    while (way.found.end && way.rest[0]) {
        size_t length = strcspn(way.rest, "/");
        long index = SDL_isdigit(way.rest[0]) ? strtol(way.rest, NULL, 10) : -1;
        json_span item = {0};
        json_span before = {0};
        for (bool is_found = false; !is_found;) {
            before = item;
            if (!next_item(text, way.found, &item)) {
                return way;
            }
            is_found =
                text[way.found.start] == '[' ? index-- == 0 : has_key(text, item, way.rest, length);
        }
        way = (trail){item, before, way.rest + length + (way.rest[length] == '/')};
    }
    return way;
}

json_span json_text_find(const char *text, const char *path)
{
    trail way = follow(text, path);
    return way.rest[0] ? (json_span){0} : way.found;
}

/* ---- Writing ---- */

static char *finish(hg_buffer *out)
{
    char *text = out->failed ? NULL : hg_copy_text(NULL, hg_buffer_text(out));
    hg_buffer_free(out);
    return text;
}

static size_t line_start(const char *text, size_t at)
{
    while (at > 0 && text[at - 1] != '\n' && text[at - 1] != '\r') {
        at--;
    }
    return at;
}

/* Each line break in `added` becomes the text's own kind, indented as the line at `model` is. */
static void add_like(hg_buffer *out, const char *added, const char *text, size_t model)
{
    const char *line = text + line_start(text, model);
    const char *ending = strstr(text, "\r\n") ? "\r\n" : strchr(text, '\r') ? "\r" : "\n";
    for (; *added; added++) {
        if (*added == '\n') {
            hg_buffer_add(out, ending);
            hg_buffer_add_bytes(out, line, strspn(line, " \t"));
        } else {
            hg_buffer_add_bytes(out, added, 1);
        }
    }
}

static char *splice(const char *text, size_t from, size_t to, const char *added, size_t model)
{
    hg_buffer out = {0};
    hg_buffer_add_bytes(&out, text, from);
    add_like(&out, added, text, model);
    hg_buffer_add(&out, text + to);
    return finish(&out);
}

/* In brackets: on a line of its own if it holds an object. */
static char *enclose(char *item, const char *brackets, bool is_tall)
{
    hg_buffer out = {.failed = !item};
    is_tall |= item && strchr(item, '{');
    hg_buffer_format(&out, "%c%s", brackets[0], is_tall ? "\n  " : "");
    add_like(&out, item ? item : "", "  ", 0);
    hg_buffer_format(&out, "%s%c", is_tall ? "\n" : "", brackets[1]);
    hg_free(NULL, item);
    return finish(&out);
}

static char *make_member(const char *path, const char *value)
{
    size_t length = strcspn(path, "/");
    char *inner = path[length] ? enclose(make_member(path + length + 1, value), "{}", false)
                               : hg_copy_text(NULL, value);
    hg_buffer out = {.failed = !inner};
    hg_buffer_format(&out, "\"%.*s\": %s", (int)length, path, inner ? inner : "");
    hg_free(NULL, inner);
    return finish(&out);
}

/* On a new line, after any comment, if the closing bracket has a line of its own. */
static char *append(const char *text, json_span holder, json_span last, const char *item)
{
    size_t close = holder.end - 1;
    size_t line = line_start(text, close);
    bool is_tall = line > last.end && line + strspn(text + line, " \t") == close;
    bool has_comma = text[skip_gap(text, last.end)] == ',';
    size_t at = last.end;
    if (is_tall) {
        at = line - (text[line - 2] == '\r' && text[line - 1] == '\n' ? 2 : 1);
    }
    hg_buffer out = {0};
    hg_buffer_add_bytes(&out, text, last.end);
    hg_buffer_add(&out, is_tall && has_comma ? "" : ",");
    hg_buffer_add_bytes(&out, text + last.end, at - last.end);
    add_like(&out, is_tall ? "\n" : " ", text, last.key);
    add_like(&out, item, text, last.key);
    hg_buffer_add(&out, is_tall && has_comma ? "," : "");
    hg_buffer_add(&out, text + at);
    return finish(&out);
}

static char *insert(const char *text, trail way, const char *value)
{
    json_span holder = way.found;
    bool is_list = text[holder.start] == '[';
    if (is_list != (strcmp(way.rest, "+") == 0)) {
        return NULL;
    }
    char *item = is_list ? hg_copy_text(NULL, value) : make_member(way.rest, value);
    json_span last = {0};
    while (next_item(text, holder, &last)) {
    }
    char *changed = NULL;
    if (last.end) {
        changed = item ? append(text, holder, last, item) : NULL;
    } else if ((item = enclose(item, is_list ? "[]" : "{}", holder.start == skip_gap(text, 0)))) {
        /* What is between empty brackets may be a comment. Anything else here, as null, goes. */
        size_t inside = holder.start + 1;
        bool has_comment = strchr("{[", text[holder.start]) &&
                           inside + strspn(text + inside, " \t\r\n") < holder.end - 1;
        changed = has_comment ? splice(text, holder.end - 1, holder.end, item + 1, holder.key)
                              : splice(text, holder.start, holder.end, item, holder.key);
    }
    hg_free(NULL, item);
    return changed;
}

char *json_text_set(const char *text, const char *path, const char *value)
{
    size_t start = skip_gap(text, 0);
    if (!text[start]) {
        char *begun = splice(text, start, start, start ? "\n{}\n" : "{}\n", start);
        char *changed =
            begun && begun[skip_gap(begun, 0)] ? json_text_set(begun, path, value) : NULL;
        hg_free(NULL, begun);
        return changed;
    }
    trail way = follow(text, path);
    if (!way.found.end) {
        return NULL;
    }
    return way.rest[0] ? insert(text, way, value)
                       : splice(text, way.found.start, way.found.end, value, way.found.key);
}

char *json_text_remove(const char *text, const char *path)
{
    trail way = follow(text, path);
    if (way.rest[0] || !way.found.end) {
        return NULL;
    }
    size_t from = way.found.key;
    size_t after = skip_gap(text, way.found.end);
    bool has_comma = text[after] == ',';
    size_t to = has_comma ? after + 1 : way.found.end;
    size_t rest = to + strspn(text + to, " \t");
    size_t line = line_start(text, from);
    if (line + strspn(text + line, " \t") == from && (text[rest] == '\r' || text[rest] == '\n')) {
        from = line;
        to = rest + (text[rest] == '\r' && text[rest + 1] == '\n' ? 2 : 1);
    } else if (has_comma && text[rest] != '\r' && text[rest] != '\n') {
        to = rest;
    } else {
        while (from > line && text[from - 1] == ' ') {
            from--;
        }
    }
    /* The last item takes the comma before it along. */
    size_t comma = !has_comma && way.before.end ? skip_gap(text, way.before.end) : from;
    hg_buffer out = {0};
    hg_buffer_add_bytes(&out, text, comma < from ? comma : from);
    hg_buffer_add_bytes(&out, text + comma + (comma < from), comma < from ? from - comma - 1 : 0);
    hg_buffer_add(&out, text + to);
    return finish(&out);
}

char *json_text_swap(const char *text, const char *path, const char *other)
{
    json_span one = json_text_find(text, path);
    json_span two = json_text_find(text, other);
    json_span first = one.start < two.start ? one : two;
    json_span second = one.start < two.start ? two : one;
    if (!first.end || first.end > second.start) {
        return NULL;
    }
    hg_buffer out = {0};
    hg_buffer_add_bytes(&out, text, first.start);
    hg_buffer_add_bytes(&out, text + second.start, second.end - second.start);
    hg_buffer_add_bytes(&out, text + first.end, second.start - first.end);
    hg_buffer_add_bytes(&out, text + first.start, first.end - first.start);
    hg_buffer_add(&out, text + second.end);
    return finish(&out);
}
