#include "dropped_file.h"

#include "hangar/core/utf8.h"
#include "starwake/profile/file_names.h"
#include "starwake/profile/replay/replay_folder.h"

#include <string.h>

static bool lies_in(const char *path, const char *folder)
{
    char *beside = hg_path_join(NULL, folder, path_last(path));
    char *real = NULL;
    bool is_same = beside && !hg_path_real(NULL, beside, &real) && strcmp(real, path) == 0;
    hg_free(NULL, real);
    hg_free(NULL, beside);
    return is_same;
}

static hg_file_error read_whole(const char *path, hg_file *file)
{
    return hg_file_read(NULL, path, (size_t)hg_file_inspect(path).size, file);
}

/* A folder is packed, so that it arrives whole or not at all. */
static bool read_as_one_file(dropped_file *dropped, const char *mods_folder, hg_file *zip)
{
    if (hg_file_inspect(dropped->path).kind != HG_FILE_FOLDER) {
        dropped->error = read_whole(dropped->path, zip);
        return !dropped->error;
    }
    hg_buffer packed = {0};
    hg_buffer_format(&packed, "%s/.%llx.tmp", mods_folder, (unsigned long long)hg_nanoseconds());
    if (packed.failed) {
        dropped->error = HG_FILE_OUT_OF_MEMORY;
    } else if (hg_mod_pack(NULL, dropped->path, packed.bytes, &dropped->diagnostics)) {
        dropped->error = read_whole(packed.bytes, zip);
        hg_file_remove(packed.bytes);
    }
    hg_buffer_free(&packed);
    return zip->bytes != NULL;
}

static bool file_holds(const char *path, const hg_file *wanted)
{
    hg_file found;
    bool is_same = !hg_file_read(NULL, path, wanted->size, &found) && found.size == wanted->size &&
                   memcmp(found.bytes, wanted->bytes, found.size) == 0;
    hg_free(NULL, found.bytes);
    return is_same;
}

/* "wasp.zip", then "wasp-2.zip". The id stands in for a name that mods/ would hide or garble. */
static void choose_name(dropped_file *dropped, int number)
{
    const char *ending = dropped->mod ? ".zip" : REPLAY_SUFFIX;
    const char *stem = path_last(dropped->path);
    if (!stem[0] || stem[0] == '.' || !hg_utf8_is_valid(stem)) {
        stem = dropped->mod ? dropped->mod->id : "replay";
    }
    hg_buffer_free(&dropped->name);
    int length = (int)(strlen(stem) - (path_has_ending(stem, ending) ? strlen(ending) : 0));
    char plain[REPLAY_NAME_SIZE];
    snprintf(plain, sizeof plain, "%.*s%s", length, stem, ending);
    /* Under a name that the game gives, the player's next run might replace it. */
    bool is_reserved = !dropped->mod && replay_folder_role(plain) != REPLAY_OTHER;
    hg_buffer_format(&dropped->name, "%s%.*s", is_reserved ? "shared-" : "", length, stem);
    if (number > 1) {
        hg_buffer_format(&dropped->name, "-%d", number);
    }
    hg_buffer_add(&dropped->name, ending);
}

/* Under the first name that is free, unless one before it has these very bytes. */
static hg_file_error store(dropped_file *dropped, const char *folder, const hg_file *file)
{
    hg_file_error error = HG_FILE_OK;
    bool is_taken = true;
    for (int number = 1; is_taken && !dropped->was_there; number++) {
        choose_name(dropped, number);
        char *path = dropped->name.failed ? NULL : hg_path_join(NULL, folder, dropped->name.bytes);
        if (!path) {
            return HG_FILE_OUT_OF_MEMORY;
        }
        hg_file_info there = hg_file_inspect(path);
        is_taken = there.kind != HG_FILE_MISSING || there.is_link;
        dropped->kept_at = ui_phrase(path);
        dropped->was_there = is_taken && file_holds(path, file);
        error = is_taken ? HG_FILE_OK : hg_file_write(path, file->bytes, file->size);
        hg_free(NULL, path);
    }
    return error;
}

bool dropped_file_install(dropped_file *dropped, const char *folder)
{
    if (lies_in(dropped->path, folder)) {
        dropped->was_there = true;
        dropped->kept_at = ui_phrase(dropped->path);
        hg_buffer_add(&dropped->name, path_last(dropped->path));
        return true;
    }
    hg_file file = {0};
    dropped->error = hg_folder_make(folder);
    if (dropped->error || !read_as_one_file(dropped, folder, &file)) {
        return false;
    }
    dropped->error = store(dropped, folder, &file);
    hg_free(NULL, file.bytes);
    return !dropped->error;
}

void dropped_file_free(dropped_file *dropped)
{
    hg_diagnostics_free(&dropped->diagnostics);
    hg_buffer_free(&dropped->name);
    hg_mod_free(dropped->mod);
    hg_free(NULL, dropped->path);
}
