#include "content.h"

#include "starwake/rules/kinds.h"
#include "starwake/ui/file_tools.h"

#include <string.h>

installed_mod *content_find_mod(const content *loaded, const char *name)
{
    for (size_t i = 0; i < loaded->mod_count; i++) {
        if (strcmp(loaded->mods[i].name, name) == 0) {
            return &loaded->mods[i];
        }
    }
    return NULL;
}

static bool is_given(const content_desc *desc, const char *folder)
{
    char *real = NULL;
    bool found = false;
    hg_path_real(NULL, folder, &real);
    for (size_t i = 0; real && !found && i < desc->folder_count; i++) {
        char *given = NULL;
        hg_path_real(NULL, desc->folders[i], &given);
        found = given && strcmp(given, real) == 0;
        hg_free(NULL, given);
    }
    hg_free(NULL, real);
    return found;
}

/* What file managers leave. Anything else is listed, if only to say why it is no mod. */
static bool is_litter(const char *name)
{
    return name[0] == '.' || strcmp(name, "__MACOSX") == 0 ||
           SDL_strcasecmp(name, "Thumbs.db") == 0 || SDL_strcasecmp(name, "desktop.ini") == 0;
}

static void add_mod(content *fresh, const content_desc *desc, const char *name)
{
    installed_mod mod = {.name = hg_copy_text(NULL, name),
                         .folder = hg_path_join(NULL, desc->mods_folder, name)};
    if (!mod.name || !mod.folder || is_litter(name)) {
        hg_free(NULL, mod.name);
        hg_free(NULL, mod.folder);
        return;
    }
    mod.manifest = hg_mod_read(NULL, mod.folder, &mod.faults.diagnostics);
    mod.title = mod.manifest ? mod.manifest->name : mod.name;
    if (is_given(desc, mod.folder)) {
        mod.state = MOD_GIVEN;
    } else if (settings_has_mod(desc->settings, name)) {
        mod.state = MOD_ON;
    } else if (!mod.manifest) {
        mod.state = MOD_UNUSABLE;
    }
    fresh->mods[fresh->mod_count++] = mod;
}

static void list_mods(content *fresh, const content_desc *desc)
{
    hg_folder folder = {0};
    if (desc->mods_folder) {
        hg_folder_list(NULL, desc->mods_folder, &folder);
    }
    fresh->mods = hg_allocate(NULL, folder.count, sizeof *fresh->mods);
    for (size_t i = 0; fresh->mods && i < folder.count; i++) {
        add_mod(fresh, desc, folder.names[i]);
    }
    hg_folder_free(NULL, &folder);
}

bool content_asset_is_in(const hg_mod_asset *asset, const hg_tables *tables)
{
    const hg_mod_asset *known = hg_tables_find_asset(tables, asset->path);
    return known && known->stamp == asset->stamp && strcmp(known->file, asset->file) == 0;
}

/* The same, and a row there names it. */
static bool was_checked_in(const hg_mod_asset *asset, const hg_tables *tables)
{
    return tables && content_asset_is_in(asset, tables) &&
           hg_tables_find_asset(tables, asset->path)->kind;
}

static void check_asset(const media *library, const hg_check *check, const hg_mod_asset *asset)
{
    static const char *const kinds[] = {
        [HG_ASSET_IMAGE] = "image", [HG_ASSET_SOUND] = "sound", [HG_ASSET_MUSIC] = "music"};
    for (hg_asset_kind kind = HG_ASSET_IMAGE; kind <= HG_ASSET_MUSIC; kind++) {
        hg_reason reason;
        if (strcmp(asset->kind, kinds[kind]) == 0 &&
            !hg_assets_check_file(media_assets(library), asset->file, kind, NULL, &reason)) {
            /* The reason begins with the file's whole path, which in a browser leads nowhere. */
            size_t length = strlen(asset->file);
            bool is_cut = file_tools_are_needed() && strncmp(reason.text, asset->file, length) == 0;
            hg_check_error(check, asset->place, "%s%s", is_cut ? asset->path : "",
                           reason.text + (is_cut ? length : 0));
        }
    }
}

void content_check_assets(const media *library, const hg_check *check, const hg_tables *checked,
                          const hg_tables *also_checked)
{
    const hg_mod_asset *asset;
    for (size_t i = 0; (asset = hg_tables_asset(check->tables, i)); i++) {
        if (asset->kind && !was_checked_in(asset, checked) &&
            !was_checked_in(asset, also_checked)) {
            check_asset(library, check, asset);
        }
    }
}

/* Valid tables can still name a picture that does not decode, or fonts that cannot be opened. */
static bool can_be_shown(const content *fresh, const content_desc *desc, const hg_tables *tables,
                         problems *found)
{
    hg_check check = {.tables = tables, .diagnostics = &found->diagnostics};
    content_check_assets(desc->library, &check, desc->present->tables, fresh->tables);

    media *trial = media_create(&(media_desc){.tables = tables}, &found->reason);
    if (trial) {
        found->reason.text[0] = '\0';
        media_destroy(trial);
    }
    return !problems_have_errors(found);
}

/* With the mods that are on, in the order chosen; those of the command line have the last word. */
static hg_tables *try_tables(const content *fresh, const content_desc *desc, problems *found)
{
    problems_free(found);
    const char **folders =
        hg_allocate(NULL, desc->folder_count + desc->settings->mod_count, sizeof *folders);
    if (!folders) {
        found->diagnostics = (hg_diagnostics){.errors = 1, .out_of_memory = true};
        return NULL;
    }
    size_t count = 0;
    folders[count++] = desc->folders[0];
    for (size_t i = 0; i < desc->settings->mod_count; i++) {
        const installed_mod *mod = content_find_mod(fresh, desc->settings->mods[i]);
        if (mod && mod->state == MOD_ON) {
            folders[count++] = mod->folder;
        }
    }
    for (size_t i = 1; i < desc->folder_count; i++) {
        folders[count++] = desc->folders[i];
    }
    hg_tables *tables = hg_tables_load(&(hg_tables_desc){.tables = all_tables(),
                                                         .folders = folders,
                                                         .folder_count = count,
                                                         .used_table = &patterns_table,
                                                         .used_id = desc->pattern},
                                       &found->diagnostics);
    hg_free(NULL, folders);
    if (tables && !can_be_shown(fresh, desc, tables, found)) {
        hg_tables_destroy(tables);
        return NULL;
    }
    return tables;
}

/* False if there was none to leave out. */
static bool leave_out_mods(content *fresh, const content_desc *desc, bool keep_mods)
{
    bool any = false;
    for (size_t i = 0; i < fresh->mod_count; i++) {
        installed_mod *mod = &fresh->mods[i];
        const installed_mod *before = content_find_mod(desc->present, mod->name);
        if (mod->state == MOD_ON && !(keep_mods && before && before->state == MOD_ON)) {
            mod->state = MOD_LEFT_OUT;
            any = true;
        }
    }
    return any;
}

static void set_states(installed_mod *const *mods, size_t count, mod_state state)
{
    for (size_t i = 0; i < count; i++) {
        mods[i]->state = state;
    }
}

static bool is_blamed(const installed_mod *mod, const problems *found)
{
    for (size_t i = 0; i < found->diagnostics.count; i++) {
        const hg_diagnostic *item = &found->diagnostics.items[i];
        if (item->severity == HG_ERROR && strcmp(item->folder, mod->folder) == 0) {
            return true;
        }
    }
    return false;
}

static bool take_back(content *fresh, const content_desc *desc, installed_mod *const *mods,
                      size_t count);

/* Each mod that an error points at is tried alone, and those between them together. An error need
 * not be in the files of the mod that causes it, as when a mod deletes a row that the base game
 * uses; with none to blame, the halves are tried. */
static bool take_back_in_parts(content *fresh, const content_desc *desc, installed_mod *const *mods,
                               size_t count, const problems *found)
{
    bool any = false;
    size_t start = 0;
    for (size_t i = 0; i < count; i++) {
        if (is_blamed(mods[i], found)) {
            any |= take_back(fresh, desc, mods + start, i - start);
            any |= take_back(fresh, desc, mods + i, 1);
            start = i + 1;
        }
    }
    if (start == 0) {
        start = count / 2;
        any = take_back(fresh, desc, mods, start);
    }
    return take_back(fresh, desc, mods + start, count - start) || any;
}

/* Switches on those of the mods that work, the earlier first. False if none does. */
static bool take_back(content *fresh, const content_desc *desc, installed_mod *const *mods,
                      size_t count)
{
    if (count == 0) {
        return false;
    }
    problems found = {0};
    set_states(mods, count, MOD_ON);
    hg_tables *tables = try_tables(fresh, desc, &found);
    if (tables) {
        hg_tables_destroy(fresh->tables);
        problems_free(&fresh->messages);
        fresh->tables = tables;
        fresh->messages = found;
        for (size_t i = 0; i < count; i++) {
            problems_free(&mods[i]->faults);
        }
        return true;
    }
    set_states(mods, count, MOD_LEFT_OUT);
    if (count == 1) {
        problems_free(&mods[0]->faults);
        mods[0]->faults = found;
        return false;
    }
    bool any = take_back_in_parts(fresh, desc, mods, count, &found);
    problems_free(&found);
    return any;
}

/* Again while any succeeds, since one may require another. */
static void take_back_what_works(content *fresh, const content_desc *desc)
{
    installed_mod **mods = hg_allocate(NULL, desc->settings->mod_count, sizeof *mods);
    for (bool any = mods != NULL; any;) {
        size_t count = 0;
        for (size_t i = 0; i < desc->settings->mod_count; i++) {
            installed_mod *mod = content_find_mod(fresh, desc->settings->mods[i]);
            if (mod && mod->manifest && mod->state == MOD_LEFT_OUT) {
                mods[count++] = mod;
            }
        }
        any = take_back(fresh, desc, mods, count);
    }
    hg_free(NULL, mods);
}

bool content_load(content *fresh, const content_desc *desc, bool keep_mods)
{
    *fresh = (content){.mods_folder = desc->mods_folder};
    list_mods(fresh, desc);
    fresh->tables = try_tables(fresh, desc, &fresh->messages);
    if (!fresh->tables && leave_out_mods(fresh, desc, keep_mods)) {
        fresh->tables = try_tables(fresh, desc, &fresh->messages);
        if (fresh->tables) {
            take_back_what_works(fresh, desc);
        }
    }
    return fresh->tables != NULL;
}

void content_free(content *loaded)
{
    for (size_t i = 0; i < loaded->mod_count; i++) {
        installed_mod *mod = &loaded->mods[i];
        problems_free(&mod->faults);
        hg_mod_free(mod->manifest);
        hg_free(NULL, mod->folder);
        hg_free(NULL, mod->name);
    }
    hg_free(NULL, loaded->mods);
    problems_free(&loaded->messages);
    hg_tables_destroy(loaded->tables);
    *loaded = (content){0};
}

bool content_fingerprint(const content_desc *desc, hg_fingerprint *fingerprint)
{
    bool worked = hg_mods_fingerprint(NULL, desc->folders, desc->folder_count, fingerprint);
    for (size_t i = 0; worked && desc->mods_folder && i < desc->settings->mod_count; i++) {
        char *folder = hg_path_join(NULL, desc->mods_folder, desc->settings->mods[i]);
        hg_fingerprint part = {0};
        worked = folder && hg_mods_fingerprint(NULL, (const char *[]){folder}, 1, &part);
        fingerprint->tables = fingerprint->tables * 31 + part.tables;
        fingerprint->assets = fingerprint->assets * 31 + part.assets;
        hg_free(NULL, folder);
    }
    return worked;
}
