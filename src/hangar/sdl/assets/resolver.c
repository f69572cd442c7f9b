/* From an asset's name to its file in the mods. */
#include <hangar/sdl/assets.h>

#include <hangar/mods.h>

#include <stdio.h>

static bool resolve(void *tables, const char *name, char *out, size_t out_size)
{
    const hg_mod_asset *asset = hg_tables_find_asset(tables, name);
    int length = snprintf(out, out_size, "%s", asset ? asset->file : "no mod has that file");
    return asset && length >= 0 && (size_t)length < out_size;
}

hg_resolver hg_tables_resolver(const hg_tables *tables)
{
    return (hg_resolver){resolve, (void *)tables};
}
