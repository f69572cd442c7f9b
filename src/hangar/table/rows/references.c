/* From "id" or "table.id" to a row, or to the reason why there is none. */
#include "describe.h"
#include "tables.h"

#include <string.h>

bool hg_draft_is_row(const hg_draft *draft)
{
    return draft && draft->first && !draft->abstract;
}

/* The id that the text asks of this sheet; NULL if it names another table. */
static const char *id_for(const hg_sheet *sheet, const char *text)
{
    const char *dot = strchr(text, '.');
    if (!dot) {
        return text;
    }
    size_t size = (size_t)(dot - text);
    const char *name = sheet->table->name;
    return strncmp(text, name, size) == 0 && !name[size] ? dot + 1 : NULL;
}

hg_draft *hg_reference_find(const hg_tables *tables, const hg_slot *slot, const char *text)
{
    hg_draft *match = NULL;
    for (size_t i = 0; i < slot->target_count; i++) {
        const hg_sheet *sheet = &tables->sheets[slot->targets[i]];
        const char *id = id_for(sheet, text);
        hg_draft *draft = id ? hg_map_get(&sheet->by_id, id) : NULL;
        if (hg_draft_is_row(draft)) {
            if (match) {
                return NULL;
            }
            match = draft;
            if (i == 0 && slot->field->prefers_first_target) {
                break;
            }
        }
    }
    return match;
}

void hg_suggest_row(size_t *guesses, const hg_sheet *sheet, hg_suggestion *guess)
{
    if (!hg_may_guess(guesses, sheet->draft_count)) {
        return;
    }
    for (size_t i = 0; i < sheet->draft_count; i++) {
        const hg_draft *draft = sheet->drafts[i];
        if (draft->first && strcmp(draft->id, guess->word) != 0) {
            hg_suggestion_offer(guess, draft->id);
        }
    }
}

void hg_report_missing_row(size_t *guesses, const hg_sheet *sheet, const char *id,
                           const hg_site *site)
{
    const char *table = sheet->table->name;
    const hg_draft *draft = hg_map_get(&sheet->by_id, id);
    if (draft && draft->replaced_by) {
        hg_site_error(site,
                      "%s.%s is only a template, since the mod \"%s\" replaces that table; name "
                      "another row, or keep this one with \"%s\": {\"abstract\": false}",
                      table, id, draft->replaced_by->id, id);
    } else if (draft && draft->first) {
        hg_site_error(site, "%s.%s is abstract; expected a row that extends it", table, id);
    } else if (draft) {
        hg_spot key = draft->last->key;
        hg_site_error(site, "%s.%s was deleted by the mod \"%s\" at %s:%d", table, id,
                      key.source->mod->id, key.source->name, hg_spot_position(key).line);
    } else if (!sheet->damaged_by) {
        hg_suggestion guess = {.word = id};
        hg_suggest_row(guesses, sheet, &guess);
        hg_site_error(site, "there is no row \"%s\" in %s%s", id, table, guess.text);
    }
}

/* Whether any of the targets has that row: more than one must, since finding it failed. */
static bool report_ambiguity(const hg_tables *tables, const hg_slot *slot, const char *id,
                             const hg_site *site)
{
    hg_buffer choices = hg_site_buffer(site);
    bool is_ambiguous = false;
    for (size_t i = 0; i < slot->target_count; i++) {
        const hg_sheet *sheet = &tables->sheets[slot->targets[i]];
        if (hg_draft_is_row(hg_map_get(&sheet->by_id, id))) {
            hg_buffer_format(&choices, "%s\"%s.%s\"", is_ambiguous ? " or " : "",
                             sheet->table->name, id);
            is_ambiguous = true;
        }
    }
    if (is_ambiguous) {
        hg_site_error(site, "\"%s\" is ambiguous; write %s", id, hg_buffer_text(&choices));
    }
    hg_buffer_free(&choices);
    return is_ambiguous;
}

void hg_reference_report(hg_tables *tables, const hg_slot *slot, const char *text,
                         const hg_site *site)
{
    if (!site->diagnostics || report_ambiguity(tables, slot, text, site)) {
        return;
    }
    hg_suggestion guess = {.word = strchr(text, '.') ? strchr(text, '.') + 1 : text};
    for (size_t i = 0; i < slot->target_count; i++) {
        const hg_sheet *sheet = &tables->sheets[slot->targets[i]];
        const char *id = id_for(sheet, text);
        if (id && (id != text || slot->target_count == 1 || sheet->damaged_by ||
                   hg_map_get(&sheet->by_id, id))) {
            hg_report_missing_row(&tables->guesses, sheet, id, site);
            return;
        }
        hg_suggest_row(&tables->guesses, sheet, &guess);
    }
    hg_buffer found = hg_site_buffer(site);
    hg_buffer_format(&found, "\"%s\", which is not one%s", text, guess.text);
    hg_report_mismatch(site, slot->field, HG_FORM_SINGLE, hg_buffer_text(&found));
    hg_buffer_free(&found);
}
