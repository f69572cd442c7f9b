#include "read.h"

#include "hangar/table/rows/describe.h"

#include <hangar/sort.h>

#include <string.h>

enum {
    HOPELESS_EXCESS = 10000 /* items past a list's limit */
};

hg_parsed *hg_reading_value(const hg_reading *reading, hg_parsed_kind kind, size_t count)
{
    return hg_parsed_create(reading->json->arena, kind, reading->site.spot, count);
}

hg_parsed *hg_reading_refuse(const hg_reading *reading, const char *advice)
{
    hg_buffer found = hg_site_buffer(&reading->site);
    hg_json_describe(reading->json, reading->node, &found);
    if (!advice[0] && cJSON_IsString(reading->node)) {
        advice = hg_width_advice(reading->node->valuestring);
    }
    hg_buffer_add(&found, advice);
    hg_report_mismatch(&reading->site, reading->field, reading->form, hg_buffer_text(&found));
    hg_buffer_free(&found);
    return hg_reading_value(reading, HG_PARSED_BAD, 0);
}

/* Returns the slot that was probably meant, or NULL. */
static const hg_slot *report_unknown_field(const hg_site *site, const hg_layout *layout,
                                           const char *key)
{
    hg_suggestion guess = {.word = key};
    const hg_slot *meant = NULL;
    hg_buffer names = hg_site_buffer(site);
    for (size_t i = 0; i < layout->key_count; i++) {
        size_t distance = guess.distance;
        hg_suggestion_offer(&guess, layout->slots[i].field->name);
        meant = guess.distance != distance ? &layout->slots[i] : meant;
        hg_buffer_add(&names, i ? ", " : "; expected one of ");
        hg_buffer_add(&names, layout->slots[i].field->name);
    }
    hg_site_error(site, "unknown field \"%.100s\"%s", key,
                  meant ? guess.text : hg_buffer_text(&names));
    hg_buffer_free(&names);
    return meant;
}

static void read_member(const hg_reading *reading, const cJSON *member, const hg_layout *layout,
                        hg_parsed *object)
{
    hg_site key = hg_site_moved(&reading->site, hg_json_key_spot(reading->json, member));
    const hg_slot *slot = hg_layout_find(layout, member->string);
    slot = slot ? slot : hg_layout_find(layout, hg_name_fold(member->string).text);
    if (!slot && reading->json->may_be_outdated) {
        hg_site_warning(&key, "unknown field \"%.100s\"; it is left out", member->string);
        return;
    }
    if (!slot) {
        /* Marking the field that was meant as bad saves a second error, that it is missing. */
        slot = report_unknown_field(&key, layout, member->string);
        if (slot && !object->items[slot - layout->slots]) {
            object->items[slot - layout->slots] =
                hg_parsed_create(reading->json->arena, HG_PARSED_BAD, (hg_spot){0}, 0);
        }
        return;
    }
    hg_parsed **item = &object->items[slot - layout->slots];
    hg_site site = hg_site_member(&reading->site, slot->field->name, key.spot);
    hg_name_compare_spelling(&site, member->string, slot->field->name);
    if (*item && (*item)->spot.source) {
        hg_site_duplicate(&site, (*item)->spot);
    } else {
        *item = hg_read(reading->json, member, slot, hg_field_form(slot->field), &site);
    }
}

static hg_parsed *read_object(const hg_reading *reading, const hg_layout *layout)
{
    if (!cJSON_IsObject(reading->node)) {
        return hg_reading_refuse(reading, "");
    }
    hg_parsed *object = hg_reading_value(reading, HG_PARSED_OBJECT, layout->key_count);
    if (!object) {
        return NULL;
    }
    object->spot = hg_json_key_spot(reading->json, reading->node);
    for (const cJSON *member = reading->node->child; member; member = member->next) {
        if (!hg_is_comment_key(member->string)) {
            read_member(reading, member, layout, object);
        }
    }
    return object;
}

static hg_reading reading_of(const hg_reading *outer, const cJSON *node)
{
    hg_reading inner = *outer;
    inner.node = node;
    inner.site.spot = hg_json_spot(outer->json, node);
    return inner;
}

static hg_parsed *read_list(const hg_reading *reading, const hg_slot *slot)
{
    if (!cJSON_IsArray(reading->node)) {
        return hg_reading_refuse(reading, "; a list goes between [ and ]");
    }
    /* Lengths are judged once patches are merged, but each item would cost a struct by then. */
    size_t count = (size_t)cJSON_GetArraySize(reading->node);
    if (slot->field->max_count && count > slot->field->max_count + HOPELESS_EXCESS) {
        return hg_reading_refuse(reading, "");
    }
    hg_parsed *list = hg_reading_value(reading, HG_PARSED_LIST, count);
    size_t index = 0;
    for (const cJSON *node = reading->node->child; list && node; node = node->next, index++) {
        hg_reading item = {reading->json, node, slot->field, HG_FORM_SINGLE,
                           hg_site_item(&reading->site, index, hg_json_spot(reading->json, node))};
        list->items[index] =
            slot->layout ? read_object(&item, slot->layout) : hg_read_single(&item);
    }
    return reading->json->arena->failed ? NULL : list;
}

static int compare_entries(const void *left, const void *right)
{
    const hg_keyed *a = left;
    const hg_keyed *b = right;
    int order = strcmp(a->id, b->id);
    return order ? order : (a->key.offset > b->key.offset) - (a->key.offset < b->key.offset);
}

static void sort_entries(const hg_reading *reading, hg_parsed *keyed, size_t count)
{
    hg_sort(keyed->entries, count, sizeof *keyed->entries, compare_entries);
    keyed->count = 0;
    for (size_t i = 0; i < count; i++) {
        hg_keyed entry = keyed->entries[i];
        if (keyed->count > 0 && strcmp(keyed->entries[keyed->count - 1].id, entry.id) == 0) {
            hg_site site = hg_site_member(&reading->site, entry.id, entry.key);
            hg_site_duplicate(&site, keyed->entries[keyed->count - 1].key);
        } else {
            keyed->entries[keyed->count++] = entry;
        }
    }
}

static bool read_key(const hg_site *key, const hg_field *field, const char *written, hg_name *id)
{
    hg_name halves = hg_name_fold(written);
    char *dot = field->dotted_keys ? strchr(halves.text, '.') : NULL;
    if (dot) {
        *id = halves;
        *dot = '\0';
    }
    if (!dot || !hg_is_id(halves.text) || !hg_is_id(dot + 1)) {
        return hg_id_read(key, written, id);
    }
    hg_name_compare_spelling(key, written, id->text);
    return true;
}

static hg_parsed *read_entries(const hg_reading *reading, const hg_slot *slot)
{
    if (!cJSON_IsObject(reading->node)) {
        return hg_reading_refuse(reading, "");
    }
    const hg_json *json = reading->json;
    hg_form inside = hg_field_form_inside(slot->field, HG_FORM_KEYED);
    hg_parsed *keyed =
        hg_reading_value(reading, HG_PARSED_ENTRIES, (size_t)cJSON_GetArraySize(reading->node));
    size_t count = 0;
    for (const cJSON *node = reading->node->child; keyed && node; node = node->next) {
        hg_site key = hg_site_moved(&reading->site, hg_json_key_spot(json, node));
        hg_name id;
        if (!hg_is_comment_key(node->string) && read_key(&key, slot->field, node->string, &id)) {
            hg_site site = hg_site_member(&reading->site, id.text, key.spot);
            hg_parsed *value = hg_read(json, node, slot, inside, &site);
            keyed->entries[count++] =
                (hg_keyed){hg_arena_copy(json->arena, id.text), value, key.spot};
        }
    }
    if (!keyed || json->arena->failed) {
        return NULL;
    }
    sort_entries(reading, keyed, count);
    return keyed;
}

/* Finds the operands of the two operations in `names`. False after reporting any other key, or if
 * there is neither. */
static bool find_operands(const hg_reading *reading, const char *const names[2],
                          const cJSON *operands[2])
{
    for (const cJSON *node = reading->node->child; node; node = node->next) {
        hg_site site = hg_site_moved(&reading->site, hg_json_key_spot(reading->json, node));
        hg_name name = hg_name_fold(node->string);
        size_t which = strcmp(name.text, names[0]) != 0;
        if (hg_is_comment_key(node->string)) {
            continue;
        }
        if (strcmp(name.text, names[which]) != 0) {
            hg_suggestion guess = {.word = name.text};
            hg_suggestion_offer(&guess, names[0]);
            hg_suggestion_offer(&guess, names[1]);
            hg_site_error(
                &site, "expected %s, or the operation \"%s\" or \"%s\", found the key \"%.100s\"%s",
                reading->form == HG_FORM_LIST ? "a list" : "a number", names[0], names[1],
                node->string, guess.text);
            return false;
        }
        if (operands[which]) {
            hg_site_duplicate(&site, hg_json_key_spot(reading->json, operands[which]));
            return false;
        }
        hg_name_compare_spelling(&site, node->string, names[which]);
        operands[which] = node;
    }
    if (!operands[0] && !operands[1]) {
        hg_reading_refuse(reading, "");
        return false;
    }
    return true;
}

static hg_parsed *read_arithmetic(const hg_reading *reading)
{
    static const char *const names[] = {"$add", "$multiply"};
    static const hg_field any_number = {.type = HG_FIELD_FLOAT};
    const cJSON *operands[2] = {0};
    if (!find_operands(reading, names, operands)) {
        return hg_reading_value(reading, HG_PARSED_BAD, 0);
    }
    if (operands[0] && operands[1]) {
        hg_site_error(&reading->site, "expected \"$add\" or \"$multiply\", found both; keys have "
                                      "no order, so the result would be unclear");
        return hg_reading_value(reading, HG_PARSED_BAD, 0);
    }
    hg_reading operand = reading_of(reading, operands[0] ? operands[0] : operands[1]);
    operand.field = &any_number;
    hg_parsed *value = hg_read_single(&operand);
    if (hg_parsed_is(value, HG_PARSED_NUMBER)) {
        value->kind = operands[0] ? HG_PARSED_ADD : HG_PARSED_MULTIPLY;
    }
    return value;
}

static hg_parsed *read_edit(const hg_reading *reading, const hg_slot *slot)
{
    static const char *const names[] = {[HG_EDIT_REMOVE] = "$remove", [HG_EDIT_APPEND] = "$append"};
    const cJSON *operands[2] = {0};
    if (!find_operands(reading, names, operands)) {
        return hg_reading_value(reading, HG_PARSED_BAD, 0);
    }
    hg_parsed *edit = hg_reading_value(reading, HG_PARSED_EDIT, 2);
    for (size_t i = 0; edit && i < 2; i++) {
        if (operands[i]) {
            hg_reading operand = reading_of(reading, operands[i]);
            edit->items[i] = read_list(&operand, slot);
            edit->kind = hg_parsed_is(edit->items[i], HG_PARSED_LIST) ? edit->kind : HG_PARSED_BAD;
        }
    }
    return edit;
}

hg_parsed *hg_read(const hg_json *json, const cJSON *node, const hg_slot *slot, hg_form form,
                   const hg_site *site)
{
    hg_reading reading = {json, node, slot->field, form,
                          hg_site_moved(site, hg_json_spot(json, node))};
    hg_field_type type = slot->field->type;
    if (cJSON_IsNull(node)) {
        return hg_reading_value(&reading, HG_PARSED_NULL, 0);
    }
    if (form == HG_FORM_KEYED) {
        return read_entries(&reading, slot);
    }
    if (form == HG_FORM_LIST) {
        return cJSON_IsObject(node) ? read_edit(&reading, slot) : read_list(&reading, slot);
    }
    if (cJSON_IsObject(node) && (type == HG_FIELD_INT || type == HG_FIELD_FLOAT)) {
        return read_arithmetic(&reading);
    }
    return slot->layout ? read_object(&reading, slot->layout) : hg_read_single(&reading);
}
