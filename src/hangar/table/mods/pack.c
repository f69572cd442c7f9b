/* A mod as a zip. It is made in memory, so that hg_file_write can put it in place in one step. */
#include "mods.h"

#include "hangar/core/utf8.h"

#include <hangar/sort.h>

#include <minizip/zip.h>

#include <string.h>

static const unsigned long plain_file_attributes = 0100644UL << 16;

/* ---- A file in memory, for minizip, which goes back to fill in each heading ---- */

typedef struct memory_file {
    hg_buffer whole;
    size_t at;
} memory_file;

static void *open_memory(void *file, const void *path, int mode)
{
    (void)path;
    (void)mode;
    return file;
}

static uLong write_memory(void *context, void *stream, const void *bytes, uLong size)
{
    (void)context;
    memory_file *file = stream;
    size_t ahead = file->whole.length - file->at;
    size_t replaced = size < ahead ? size : ahead;
    if (replaced > 0) {
        memcpy(file->whole.bytes + file->at, bytes, replaced);
    }
    hg_buffer_add_bytes(&file->whole, (const char *)bytes + replaced, size - replaced);
    file->at += file->whole.failed ? 0 : size;
    return size; /* even so: minizip leaks if a write fails, and the buffer remembers */
}

static ZPOS64_T tell_memory(void *context, void *stream)
{
    (void)context;
    return ((const memory_file *)stream)->at;
}

static long seek_memory(void *context, void *stream, ZPOS64_T offset, int origin)
{
    (void)context;
    memory_file *file = stream;
    bool is_inside = origin == ZLIB_FILEFUNC_SEEK_SET && offset <= file->whole.length;
    file->at = is_inside ? (size_t)offset : file->at;
    return is_inside ? 0 : -1;
}

static int succeed(void *context, void *stream)
{
    (void)context;
    (void)stream;
    return 0;
}

/* ---- Choosing the files ---- */

typedef struct packing {
    hg_arena arena;
    hg_diagnostics *diagnostics;
    hg_site whole; /* for what is wrong with the mod as a whole */
    hg_file_list files;
    memory_file output;
} packing;

static hg_site site_of(const packing *p, const hg_mod_file *found)
{
    return hg_site_moved(&p->whole, (hg_spot){&found->file, 0});
}

/* Or packing into the mod's own folder would put each release inside the next. */
static bool is_a_release(const hg_mod_file *found, const char *real_output)
{
    const char *dot = strrchr(found->relative, '.');
    return (real_output && strcmp(found->real, real_output) == 0) ||
           (dot && !strchr(found->relative, '/') && strcmp(hg_name_fold(dot).text, ".zip") == 0);
}

/* The same on every system, whichever Unicode form that keeps its names in. */
static void settle_name(packing *p, hg_mod_file *found)
{
    char name[HG_ZIP_NAME_LIMIT + 1];
    if (!hg_utf8_compose(found->relative, name, sizeof name) || strchr(name, '\\')) {
        hg_site site = site_of(p, found);
        hg_site_error(&site,
                      "a name in a zip must be UTF-8, of at most %d bytes, with no backslash; "
                      "rename this file",
                      HG_ZIP_NAME_LIMIT);
    } else {
        found->relative = hg_arena_copy(&p->arena, name);
    }
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const hg_mod_file *)a)->relative, ((const hg_mod_file *)b)->relative);
}

static void choose_files(packing *p, const hg_layer *layer, const char *path)
{
    hg_file_list all = hg_layer_list(&p->arena, layer, NULL, p->diagnostics);
    char *real_output = NULL;
    p->arena.failed |=
        hg_path_real(&p->arena.allocator, path, &real_output) == HG_FILE_OUT_OF_MEMORY;
    hg_mod_file *files = p->files.files = all.files;
    uint64_t size = 0;
    for (size_t i = 0; i < all.count; i++) {
        if (!is_a_release(&files[i], real_output)) {
            size += hg_layer_inspect(layer, files[i].real).size;
            settle_name(p, &files[i]);
            files[p->files.count++] = files[i];
        }
    }
    hg_free(&p->arena.allocator, real_output);
    if (p->arena.failed) {
        return;
    }
    if (p->files.count > HG_ZIP_ENTRY_LIMIT || size > HG_ZIP_SIZE_LIMIT) {
        hg_site_error(
            &p->whole,
            "this mod has %zu files of %.0f MB in all; the limits for a zip are %d files and %d MB",
            p->files.count, (double)size / (1 << 20), HG_ZIP_ENTRY_LIMIT, HG_ZIP_SIZE_LIMIT >> 20);
    }
    hg_sort(files, p->files.count, sizeof *files, compare_names);
    for (size_t i = 1; i < p->files.count; i++) {
        if (compare_names(&files[i - 1], &files[i]) == 0) {
            hg_site site = site_of(p, &files[i]);
            hg_site_error(&site, "another file has this name in the other Unicode form; keep one");
        }
    }
}

/* ---- Writing ---- */

static bool add_file(packing *p, zipFile zip, const hg_mod_file *found)
{
    hg_file file;
    hg_file_error error = hg_file_read(&p->arena.allocator, found->real, HG_ZIP_SIZE_LIMIT, &file);
    if (error) {
        hg_site site = site_of(p, found);
        hg_site_error(&site, "cannot read this: %s", hg_file_error_text(error));
        return false;
    }
    /* The earliest date that a zip can hold: the bytes depend on names and contents alone. */
    zip_fileinfo info = {.tmz_date = {.tm_mday = 1, .tm_year = 1980},
                         .external_fa = plain_file_attributes};
    p->arena.failed |= zipOpenNewFileInZip4(zip, found->relative, &info, NULL, 0, NULL, 0, NULL,
                                            Z_DEFLATED, Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS,
                                            DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY, NULL, 0,
                                            HG_ZIP_MADE_ON_UNIX << 8, HG_ZIP_FLAG_UTF8) != ZIP_OK ||
                       zipWriteInFileInZip(zip, file.bytes, (unsigned)file.size) != ZIP_OK ||
                       zipCloseFileInZip(zip) != ZIP_OK || p->output.whole.failed;
    hg_free(&p->arena.allocator, file.bytes);
    return !p->arena.failed;
}

static bool compress_files(packing *p)
{
    zlib_filefunc64_def calls = {.zopen64_file = open_memory,
                                 .zwrite_file = write_memory,
                                 .ztell64_file = tell_memory,
                                 .zseek64_file = seek_memory,
                                 .zclose_file = succeed,
                                 .zerror_file = succeed,
                                 .opaque = &p->output};
    zipFile zip = zipOpen2_64("", APPEND_STATUS_CREATE, NULL, &calls);
    bool is_whole = zip != NULL;
    for (size_t i = 0; is_whole && i < p->files.count; i++) {
        is_whole = add_file(p, zip, &p->files.files[i]);
    }
    p->arena.failed |= !zip || zipClose(zip, NULL) != ZIP_OK || p->output.whole.failed;
    return is_whole && !p->arena.failed;
}

static void write_zip(packing *p, const char *path)
{
    const hg_buffer *zip = &p->output.whole;
    if (zip->length > HG_ZIP_SIZE_LIMIT) {
        hg_site_error(&p->whole, "the zip would be larger than the limit of %d MB",
                      HG_ZIP_SIZE_LIMIT >> 20);
        return;
    }
    hg_file_error error = hg_file_write(path, zip->bytes, zip->length);
    if (error) {
        hg_site nowhere = {.diagnostics = p->diagnostics};
        hg_site_error(&nowhere, "cannot write %s: %s", path, hg_file_error_text(error));
    }
}

bool hg_mod_pack(const hg_allocator *allocator, const char *folder, const char *path,
                 hg_diagnostics *diagnostics)
{
    size_t errors = diagnostics->errors;
    hg_mod *mod = hg_mod_read(allocator, folder, diagnostics);
    if (!mod) {
        return false;
    }
    hg_source source = {.mod = mod, .name = folder};
    packing p = {.diagnostics = diagnostics,
                 .whole = {.diagnostics = diagnostics, .spot = {&source, 0}}};
    p.arena.allocator = p.output.whole.allocator = allocator ? *allocator : (hg_allocator){0};
    choose_files(&p, (const hg_layer *)mod, path);
    if (diagnostics->errors == errors && !p.arena.failed && compress_files(&p)) {
        write_zip(&p, path);
    }
    if (p.arena.failed) {
        hg_diagnostics_note_out_of_memory(diagnostics);
    }
    hg_buffer_free(&p.output.whole);
    hg_arena_free(&p.arena);
    hg_mod_free(mod);
    return diagnostics->errors == errors;
}
