/* The files under a mod's assets/, each of which replaces an earlier mod's of the same path. */
#include "mods.h"

#include <string.h>

static void report_replacement(const hg_tables *tables, const hg_mod_asset *old,
                               const hg_mod_file *found, const char *path)
{
    hg_site site = hg_load_site(tables, NULL, (hg_spot){&found->file, 0});
    if (old->mod == found->file.mod && strcmp(old->path, path) == 0) {
        hg_site_warning(&site,
                        "another file has this name in the other Unicode form; this one is used");
        return;
    }
    if (old->mod == found->file.mod) {
        hg_site_error(
            &site,
            "this name differs from \"%s\" only in letter case or spaces; keep one of the two",
            old->path);
        return;
    }
    hg_name_compare_spelling(&site, path, old->path);
    if (hg_mods_are_unrelated(old->mod, found->file.mod)) {
        hg_site_warning(
            &site, "the mods \"%s\" and \"%s\" both have this asset; \"%s\" loads later and wins",
            old->mod->id, found->file.mod->id, found->file.mod->id);
    }
}

void hg_layer_gather_assets(hg_tables *tables, const hg_layer *layer)
{
    hg_file_list listed = hg_layer_list(&tables->arena, layer, "assets", tables->diagnostics);
    for (size_t i = 0; i < listed.count; i++) {
        const hg_mod_file *found = &listed.files[i];
        char composed[HG_PATH_LIMIT + 1];
        const char *path = hg_asset_compose(found->relative, composed);
        hg_asset_record *record = hg_asset_add(tables, path);
        if (record && record->asset.mod) {
            report_replacement(tables, &record->asset, found, path);
        }
        if (record) {
            record->asset.file = found->real;
            record->asset.mod = &layer->mod;
            record->asset.stamp = found->stamp;
        }
    }
}
