/* Two mods that know nothing of each other, where the later undoes what the earlier did. */
#include "mods.h"

bool hg_mods_are_unrelated(const hg_mod *earlier, const hg_mod *later)
{
    return !((const hg_layer *)later)->follows[((const hg_layer *)earlier)->rank];
}

static void report(const hg_parsed *earlier, hg_parsed *later, const hg_site *site)
{
    const char *winner = later->spot.source->mod->id;
    const char *loser = earlier->spot.source->mod->id;
    hg_text_position position = hg_spot_position(earlier->spot);
    hg_site here = hg_site_moved(site, later->spot);
    hg_site_warning(&here,
                    "the mods \"%s\" (%s:%d:%d) and \"%s\" both set this; \"%s\" loads later "
                    "and wins. If that is meant, add \"after\": [\"%s\"] to its mod.json",
                    loser, earlier->spot.source->name, position.line, position.column, winner,
                    winner, loser);
    later->contested = true;
}

static void compare(const hg_layout *layout, const hg_parsed *earlier, hg_parsed *later,
                    const hg_site *site)
{
    if (!earlier || !later || earlier->kind == HG_PARSED_BAD || later->contested) {
        return;
    }
    switch (later->kind) {
    case HG_PARSED_BAD:
    case HG_PARSED_ADD:
    case HG_PARSED_MULTIPLY:
    case HG_PARSED_EDIT:
        return; /* an operation builds on the earlier value, so both mods count */
    default:
        break;
    }
    if (earlier->kind == later->kind && later->kind == HG_PARSED_OBJECT) {
        for (size_t i = 0; i < layout->key_count; i++) {
            hg_site member = hg_site_member(site, layout->slots[i].field->name, site->spot);
            compare(layout->slots[i].layout, earlier->items[i], later->items[i], &member);
        }
    } else if (earlier->kind == later->kind && later->kind == HG_PARSED_ENTRIES) {
        for (size_t i = 0; i < later->count; i++) {
            const hg_keyed *entry = &later->entries[i];
            hg_site member = hg_site_member(site, entry->id, site->spot);
            compare(layout, hg_parsed_entry(earlier, entry->id), entry->value, &member);
        }
    } else if (earlier->kind != HG_PARSED_NULL || later->kind != HG_PARSED_NULL) {
        report(earlier, later, site);
    }
}

void hg_conflicts_report(const hg_draft *draft)
{
    const hg_definition *last = draft->last;
    hg_site site = hg_site_member(&draft->sheet->site, draft->id, last->key);
    for (const hg_definition *other = last->earlier; other; other = other->earlier) {
        if (hg_mods_are_unrelated(other->key.source->mod, last->key.source->mod)) {
            compare(draft->sheet->layout, other->patch, last->patch, &site);
        }
    }
}
