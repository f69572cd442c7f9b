#include "zip.h"

#include "disk.h"

#include <hangar/buffer.h>
#include <hangar/hash.h>
#include <hangar/sort.h>

#include <minizip/unzip.h>

#include <stdatomic.h>
#include <string.h>

enum {
    FLAG_ENCRYPTED = 1,
    UNIX_KIND_OF_LINK = 0xa, /* the top four bits of the attributes */
    BOOKMARK_COUNT = 1 << 16,
    BOOKMARK_TRIES = 16
};

typedef struct reader {
    FILE *stream;
    unzFile archive;
    uint64_t stamp; /* of the zip's size and time */
    /* The entry that it is at: */
    unz_file_info64 info;
    hg_zip_name name;
} reader;

/* ---- Opening ---- */

static void *give_stream(void *stream, const void *path, int mode)
{
    (void)path;
    (void)mode;
    return stream;
}

static int keep_stream(void *context, void *stream)
{
    (void)context;
    (void)stream;
    return 0;
}

/* With no error, call close_zip; `archive` is still NULL if the file is no zip. */
static hg_file_error open_zip(reader *zip, const char *path, hg_file_info info)
{
    hg_file_error error = hg_disk_open(path, &zip->stream);
    if (!error) {
        zlib_filefunc64_def calls;
        fill_fopen64_filefunc(&calls);
        calls.zopen64_file = give_stream; /* minizip's own takes no UTF-8 on Windows */
        calls.zclose_file = keep_stream;
        calls.opaque = zip->stream;
        zip->archive = unzOpen2_64(path, &calls);
        zip->stamp =
            hg_hash_integer(hg_hash_integer(HG_HASH_START, info.size), (uint64_t)info.modified);
    }
    return error;
}

static void close_zip(reader *zip)
{
    if (zip->archive) {
        unzClose(zip->archive);
    }
    fclose(zip->stream);
}

static bool read_heading(reader *zip)
{
    char stored[HG_ZIP_NAME_LIMIT + 1] = {0};
    unsigned char extra[2 * HG_ZIP_NAME_LIMIT];
    if (unzGetCurrentFileInfo64(zip->archive, &zip->info, stored, HG_ZIP_NAME_LIMIT, extra,
                                sizeof extra, NULL, 0) != UNZ_OK) {
        return false;
    }
    hg_bytes fields = hg_bytes_slice((hg_bytes){extra, sizeof extra}, 0, zip->info.size_file_extra);
    hg_zip_name_read(stored, fields, &zip->name);
    return true;
}

/* ---- Bookmarks ----
 * A zip has no index, so to read each of its files by a search would take quadratic time. Listing
 * leaves a bookmark for each instead: half a hash of the name, and where its heading is. Threads
 * share them with no lock, since a reader checks where one leads and can do without it. */

static _Atomic uint64_t bookmarks[BOOKMARK_COUNT];

/* The name's own place, or else a free one, or else another's. */
static _Atomic uint64_t *bookmark_of(uint64_t hash)
{
    for (uint64_t i = 0; i < BOOKMARK_TRIES; i++) {
        _Atomic uint64_t *place = &bookmarks[(hash + i) % BOOKMARK_COUNT];
        uint64_t held = atomic_load(place);
        if (held == 0 || held >> 32 == hash >> 32) {
            return place;
        }
    }
    return &bookmarks[hash % BOOKMARK_COUNT];
}

static void leave_bookmark(const reader *zip)
{
    uint64_t hash = hg_hash_text(zip->stamp, zip->name.text);
    atomic_store(bookmark_of(hash), hash >> 32 << 32 | (uint32_t)unzGetOffset64(zip->archive));
}

static bool go_to(reader *zip, const char *name)
{
    uint32_t offset = (uint32_t)atomic_load(bookmark_of(hg_hash_text(zip->stamp, name)));
    if (offset && unzSetOffset64(zip->archive, offset) == UNZ_OK && read_heading(zip) &&
        strcmp(zip->name.text, name) == 0) {
        return true;
    }
    int status = unzGoToFirstFile(zip->archive);
    for (int i = 0; i < HG_ZIP_ENTRY_LIMIT && status == UNZ_OK && read_heading(zip); i++) {
        if (strcmp(zip->name.text, name) == 0) {
            return true;
        }
        status = unzGoToNextFile(zip->archive);
    }
    return false;
}

/* ---- Listing ---- */

HG_PRINTF(2) static bool refuse(hg_zip *listed, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(listed->fault, sizeof listed->fault, format, arguments);
    va_end(arguments);
    return false;
}

static bool refuse_as_damaged(hg_zip *listed)
{
    return refuse(listed, "this zip is damaged or cut short; download or make it again");
}

static bool refuse_as_no_zip(hg_zip *listed, FILE *stream)
{
    static const char *const others[][2] = {
        {"7z\xbc\xaf", "7z"}, {"Rar!", "RAR"}, {"\x1f\x8b", "gzip"}};
    char start[5] = {0};
    if (fseek(stream, 0, SEEK_SET) != 0 || fread(start, 1, 4, stream) == 0) {
        return refuse(listed, "expected a mod's folder or a zip, but this file is empty");
    }
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        if (strncmp(start, others[i][0], strlen(others[i][0])) == 0) {
            return refuse(listed, "this is a %s archive, not a zip; unpack it, and use the folder",
                          others[i][1]);
        }
    }
    if (strcmp(start, "PK\5\6") == 0) {
        return refuse(listed, "this zip is empty");
    }
    return strncmp(start, "PK", 2) == 0
               ? refuse_as_damaged(listed)
               : refuse(listed, "expected a mod's folder or a zip, but this file is neither");
}

static const char *method_name(unsigned long method)
{
    static const char *const names[] = {[9] = "Deflate64",  [12] = "BZip2", [14] = "LZMA",
                                        [93] = "Zstandard", [95] = "XZ",    [98] = "PPMd"};
    return method < sizeof names / sizeof *names && names[method] ? names[method] : "a rare method";
}

static bool is_readable(const reader *zip, hg_zip *listed)
{
    const char *name = zip->name.text;
    unsigned long method = zip->info.compression_method;
    if (zip->info.size_filename > HG_ZIP_NAME_LIMIT) {
        return refuse(listed, "this zip has a name longer than the limit of %d bytes",
                      HG_ZIP_NAME_LIMIT);
    }
    if (zip->name.leads_outside) {
        return refuse(listed, "the name \"%.100s\" leads outside the zip", name);
    }
    /* minizip 1.1 leaves in place the mark that says to look in the Zip64 field. */
    if (zip->info.uncompressed_size == UINT32_MAX || zip->info.compressed_size == UINT32_MAX) {
        return refuse(listed,
                      "this zip keeps its sizes in Zip64 fields, which this system's minizip "
                      "cannot read; make it again without Zip64, or unpack it and use the folder");
    }
    if (zip->info.flag & FLAG_ENCRYPTED) {
        return refuse(listed, "this zip needs a password; make it again without one");
    }
    if (method != 0 && method != Z_DEFLATED) {
        return refuse(listed,
                      "\"%.100s\" is compressed with %s; make the zip again with Deflate, or "
                      "unpack it and use the folder",
                      name, method_name(method));
    }
    return true;
}

static hg_zip_entry entry_of(hg_arena *arena, const reader *zip)
{
    const unz_file_info64 *info = &zip->info;
    return (hg_zip_entry){.name = hg_arena_copy(arena, zip->name.text),
                          .size = info->uncompressed_size,
                          .checksum = (uint32_t)info->crc,
                          .is_link = info->version >> 8 == HG_ZIP_MADE_ON_UNIX &&
                                     info->external_fa >> 28 == UNIX_KIND_OF_LINK,
                          .is_name_guessed = zip->name.is_guessed};
}

static bool list_entries(hg_arena *arena, reader *zip, hg_zip *listed)
{
    unz_global_info64 whole = {0};
    unzGetGlobalInfo64(zip->archive, &whole);
    if (whole.number_entry > HG_ZIP_ENTRY_LIMIT) {
        return refuse(listed, "this zip has too many files and folders: the limit is %d",
                      HG_ZIP_ENTRY_LIMIT);
    }
    listed->entries = hg_arena_allocate(arena, (size_t)whole.number_entry, sizeof *listed->entries);
    uint64_t room = HG_ZIP_SIZE_LIMIT;
    for (uint64_t i = 0; i < whole.number_entry && !arena->failed; i++) {
        if ((i > 0 && unzGoToNextFile(zip->archive) != UNZ_OK) || !read_heading(zip)) {
            return refuse_as_damaged(listed);
        }
        size_t length = strlen(zip->name.text);
        if (length == 0 || zip->name.text[length - 1] == '/') {
            continue;
        }
        if (!is_readable(zip, listed)) {
            return false;
        }
        if (zip->info.uncompressed_size > room) {
            return refuse(listed, "unpacked, this zip is larger than the limit of %d MB",
                          HG_ZIP_SIZE_LIMIT >> 20);
        }
        room -= zip->info.uncompressed_size;
        listed->entries[listed->count++] = entry_of(arena, zip);
        leave_bookmark(zip);
    }
    return !arena->failed;
}

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const hg_zip_entry *)a)->name, ((const hg_zip_entry *)b)->name);
}

static bool sort_entries(hg_zip *listed)
{
    hg_sort(listed->entries, listed->count, sizeof *listed->entries, compare_entries);
    for (size_t i = 1; i < listed->count; i++) {
        if (compare_entries(&listed->entries[i - 1], &listed->entries[i]) == 0) {
            return refuse(listed, "this zip holds \"%.100s\" twice; make it again from a folder",
                          listed->entries[i].name);
        }
    }
    return true;
}

bool hg_zip_list(hg_arena *arena, const char *path, hg_zip *zip)
{
    *zip = (hg_zip){0};
    hg_file_info info = hg_file_inspect(path);
    if (info.size > HG_ZIP_SIZE_LIMIT) {
        return refuse(zip, "this file is larger than the limit for a zip, %d MB",
                      HG_ZIP_SIZE_LIMIT >> 20);
    }
    reader opened;
    hg_file_error error = open_zip(&opened, path, info);
    if (error) {
        return refuse(zip, "cannot read this: %s", hg_file_error_text(error));
    }
    bool is_listed = opened.archive ? list_entries(arena, &opened, zip) && sort_entries(zip)
                                    : refuse_as_no_zip(zip, opened.stream);
    close_zip(&opened);
    return is_listed;
}

size_t hg_zip_seek(const hg_zip *zip, const char *name)
{
    size_t low = 0;
    for (size_t high = zip->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (strcmp(zip->entries[middle].name, name) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* ---- Reading ---- */

static hg_file_error unpack(const hg_allocator *allocator, reader *zip, size_t limit, hg_file *file)
{
    uint64_t size = zip->info.uncompressed_size;
    if (size > limit || size > HG_ZIP_SIZE_LIMIT) {
        return HG_FILE_TOO_LARGE;
    }
    char *bytes = hg_allocate(allocator, (size_t)size + 1, 1);
    if (!bytes) {
        return HG_FILE_OUT_OF_MEMORY;
    }
    /* Closing compares the checksum. */
    if (unzOpenCurrentFile(zip->archive) != UNZ_OK ||
        unzReadCurrentFile(zip->archive, bytes, (unsigned)size) != (int)size ||
        unzCloseCurrentFile(zip->archive) != UNZ_OK) {
        hg_free(allocator, bytes);
        return HG_FILE_DAMAGED;
    }
    *file = (hg_file){bytes, (size_t)size};
    return HG_FILE_OK;
}

/* Cuts the path back to the longest start of it that exists. */
static hg_file_info cut_to_what_exists(char *path)
{
    hg_file_info info = {0};
    for (char *slash = strrchr(path, '/'); slash && info.kind == HG_FILE_MISSING;
         slash = strrchr(path, '/')) {
        *slash = '\0';
        info = hg_file_inspect(path);
    }
    return info;
}

hg_file_error hg_file_read(const hg_allocator *allocator, const char *path, size_t limit,
                           hg_file *file)
{
    /* Systems differ in what they say of a path that goes on past a file. */
    hg_file_error error = hg_disk_read(allocator, path, limit, file);
    if (error != HG_FILE_NOT_A_FOLDER && error != HG_FILE_NOT_FOUND && error != HG_FILE_BAD_PATH) {
        return error;
    }
    char *outer = hg_copy_text(allocator, path);
    if (!outer) {
        return HG_FILE_OUT_OF_MEMORY;
    }
    hg_file_info info = cut_to_what_exists(outer);
    reader zip;
    if (info.kind == HG_FILE_REGULAR && open_zip(&zip, outer, info) == HG_FILE_OK) {
        if (zip.archive) {
            error = go_to(&zip, path + strlen(outer) + 1) ? unpack(allocator, &zip, limit, file)
                                                          : HG_FILE_NOT_FOUND;
        }
        close_zip(&zip);
    }
    hg_free(allocator, outer);
    return error;
}
