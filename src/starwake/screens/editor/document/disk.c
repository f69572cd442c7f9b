#include "document.h"

#include "starwake/profile/file_names.h"

#include <hangar/buffer.h>

#include <SDL_stdinc.h>

#include <string.h>

enum {
    FILE_LIMIT = 64 << 20,
    DEPTH_LIMIT = 16
};

typedef struct disk_path {
    char text[4096];
} disk_path;

static disk_path in_mod(const document *doc, const char *part, const char *name)
{
    disk_path path;
    SDL_snprintf(path.text, sizeof path.text, "%s/%s%s", doc->folder, part, name);
    return path;
}

static disk_path rescue_path(const document *doc)
{
    return in_mod(doc, "", ".unsaved");
}

/* A link may lead out of the mod. What is not there yet is judged by the folder above it. */
static bool is_inside(const document *doc, disk_path path)
{
    char *real = NULL;
    while (hg_path_real(NULL, path.text, &real) == HG_FILE_NOT_FOUND &&
           !hg_file_inspect(path.text).is_link && strrchr(path.text, '/')) {
        *strrchr(path.text, '/') = '\0';
    }
    size_t length = strlen(doc->folder);
    bool is_in = real && strncmp(real, doc->folder, length) == 0 && strchr("/", real[length]);
    hg_free(NULL, real);
    return is_in;
}

static bool is_table_file(const char *path)
{
    return path_has_ending(path, ".json") && !strstr(path, "..");
}

/* Between UTF-8 and UTF-16, neither of which is over twice the other's size. No bytes on failure.
 */
static hg_file convert(const char *to, const char *from, const char *bytes, size_t size)
{
    size_t room = 2 * size;
    hg_file result = {hg_allocate(NULL, room + 1, 1), 0};
    char *end = result.bytes;
    SDL_iconv_t converter = SDL_iconv_open(to, from);
    if (end) {
        SDL_iconv(converter, &bytes, &size, &end, &room);
        result.size = (size_t)(end - result.bytes);
    }
    SDL_iconv_close(converter);
    if (size > 0) {
        hg_free(NULL, result.bytes);
        result = (hg_file){0};
    }
    return result;
}

/* ---- Reading ---- */

static hg_file_error find_files(document *doc, const char *under, int depth)
{
    hg_folder folder;
    hg_file_error error = hg_folder_list(NULL, in_mod(doc, "data/", under).text, &folder);
    for (size_t i = 0; i < folder.count && !error; i++) {
        char *name = hg_path_join(NULL, under, folder.names[i]);
        if (!name) {
            error = HG_FILE_OUT_OF_MEMORY;
        } else if (!strchr(".#~", folder.names[i][0])) {
            hg_file_kind kind = hg_file_inspect(in_mod(doc, "data/", name).text).kind;
            if (kind == HG_FILE_FOLDER && depth < DEPTH_LIMIT) {
                error = find_files(doc, name, depth + 1);
            } else if (kind == HG_FILE_REGULAR && is_table_file(name)) {
                error = document_file_at(doc, name) ? HG_FILE_OK : HG_FILE_OUT_OF_MEMORY;
            }
        }
        hg_free(NULL, name);
    }
    hg_folder_free(NULL, &folder);
    return error == HG_FILE_NOT_FOUND ? HG_FILE_OK : error;
}

static const char *encoding_of(hg_file read)
{
    if (read.size < 2) {
        return NULL;
    }
    return memcmp(read.bytes, "\xff\xfe", 2) == 0 || !read.bytes[1]   ? "UTF-16LE"
           : memcmp(read.bytes, "\xfe\xff", 2) == 0 || !read.bytes[0] ? "UTF-16BE"
                                                                      : NULL;
}

static hg_file_error read_text(const document *doc, document_file *file, char **text)
{
    disk_path path = in_mod(doc, "data/", file->path);
    hg_file read = {0};
    hg_file_error error =
        is_inside(doc, path) ? hg_file_read(NULL, path.text, FILE_LIMIT, &read) : HG_FILE_DENIED;
    if (error && error != HG_FILE_NOT_FOUND) {
        return error;
    }
    file->encoding = encoding_of(read);
    *text = file->encoding ? convert("UTF-8", file->encoding, read.bytes, read.size).bytes
                           : hg_copy_text(NULL, read.bytes ? read.bytes : "");
    /* A zero would cut the text short, and saving would then lose the rest. */
    bool is_damaged = file->encoding ? !*text : read.bytes && strlen(read.bytes) < read.size;
    hg_free(NULL, read.bytes);
    if (is_damaged) {
        hg_free(NULL, *text);
        *text = NULL;
        return HG_FILE_DAMAGED;
    }
    return *text ? HG_FILE_OK : HG_FILE_OUT_OF_MEMORY;
}

static void note_failure(document *doc, const document_file *file, hg_file_error error)
{
    doc->failed_file = error ? file->path : NULL;
    doc->is_linked_out =
        error == HG_FILE_DENIED && !is_inside(doc, in_mod(doc, "data/", file->path));
}

hg_file_error document_look(document *doc)
{
    note_failure(doc, NULL, HG_FILE_OK);
    hg_file_error error = find_files(doc, "", 0);
    for (size_t i = 0; i < doc->file_count && !error; i++) {
        document_file *file = &doc->files[i];
        hg_free(NULL, file->theirs);
        file->theirs = NULL;
        error = read_text(doc, file, &file->theirs);
        note_failure(doc, file, error);
        if (!error && strcmp(file->theirs, file->saved) == 0) {
            hg_free(NULL, file->theirs);
            file->theirs = NULL;
        } else if (!error && (strcmp(file->text, file->saved) == 0 ||
                              strcmp(file->text, file->theirs) == 0)) {
            document_settle_clash(doc, file, false);
        }
    }
    document_end_step(doc);
    return error;
}

hg_file_error document_open(document *doc, const char *folder)
{
    *doc = (document){0};
    hg_file_error error = hg_path_real(NULL, folder, &doc->folder);
    if (!error) {
        error = hg_file_inspect(doc->folder).kind == HG_FILE_FOLDER ? document_look(doc)
                                                                    : HG_FILE_NOT_A_FOLDER;
    }
    for (; doc->done > 0; doc->change_count--) { /* opening is no step to undo */
        hg_free(NULL, doc->changes[--doc->done].other);
    }
    return error;
}

/* ---- Writing ---- */

static hg_file_error write_text(const document *doc, const document_file *file)
{
    disk_path path = in_mod(doc, "data/", file->path);
    disk_path folder = path;
    *strrchr(folder.text, '/') = '\0';
    hg_file_error error = is_inside(doc, path) ? hg_folder_make(folder.text) : HG_FILE_DENIED;
    size_t size = strlen(file->text);
    if (error || size == 0) {
        return error ? error : hg_file_remove(path.text);
    }
    if (!file->encoding) {
        return hg_file_write(path.text, file->text, size);
    }
    hg_file wide = convert(file->encoding, "UTF-8", file->text, size);
    error = wide.bytes ? hg_file_write(path.text, wide.bytes, wide.size) : HG_FILE_FAILED;
    hg_free(NULL, wide.bytes);
    return error;
}

hg_file_error document_save(document *doc)
{
    hg_file_error error = document_look(doc);
    error = !error && document_clash(doc) ? HG_FILE_BUSY : error;
    for (size_t i = 0; i < doc->file_count && !error; i++) {
        document_file *file = &doc->files[i];
        if (strcmp(file->text, file->saved) != 0) {
            char *copy = hg_copy_text(NULL, file->text);
            error = copy ? write_text(doc, file) : HG_FILE_OUT_OF_MEMORY;
            note_failure(doc, file, error);
            hg_free(NULL, error ? copy : file->saved);
            file->saved = error ? file->saved : copy;
        }
    }
    return error ? error : document_keep_rescue(doc);
}

/* ---- The rescue file: a path, its saved text and its text, each ending in a zero, and so on ----
 */

hg_file_error document_keep_rescue(const document *doc)
{
    hg_buffer out = {0};
    for (size_t i = 0; i < doc->file_count; i++) {
        const document_file *file = &doc->files[i];
        const char *parts[] = {file->path, file->saved, file->text};
        for (size_t k = 0; k < 3 && strcmp(file->text, file->saved) != 0; k++) {
            hg_buffer_add_bytes(&out, parts[k], strlen(parts[k]) + 1);
        }
    }
    hg_file_error error = out.failed ? HG_FILE_OUT_OF_MEMORY : HG_FILE_OK;
    if (!error && out.length == 0) {
        document_drop_rescue(doc);
    } else if (!error) {
        error = is_inside(doc, rescue_path(doc))
                    ? hg_file_write(rescue_path(doc).text, out.bytes, out.length)
                    : HG_FILE_DENIED;
    }
    hg_buffer_free(&out);
    return error;
}

bool document_has_rescue(const document *doc)
{
    return hg_file_inspect(rescue_path(doc).text).kind == HG_FILE_REGULAR;
}

void document_drop_rescue(const document *doc)
{
    hg_file_remove(rescue_path(doc).text);
}

/* With its old `saved`, a file that has been changed since is found to be a clash. */
void document_take_rescue(document *doc)
{
    hg_file read;
    hg_file_read(NULL, rescue_path(doc).text, FILE_LIMIT, &read);
    const char *parts[3];
    for (size_t at = 0, count = 0; at < read.size; at += strlen(read.bytes + at) + 1) {
        parts[count++ % 3] = read.bytes + at;
        document_file *file =
            count % 3 == 0 && is_table_file(parts[0]) ? document_file_at(doc, parts[0]) : NULL;
        char *saved = file ? hg_copy_text(NULL, parts[1]) : NULL;
        if (saved) {
            hg_free(NULL, file->saved);
            file->saved = saved;
            document_change_text(doc, file, hg_copy_text(NULL, parts[2]));
        }
    }
    hg_free(NULL, read.bytes);
    document_look(doc);
}
