/* Zips are read where they lie, by minizip. A file in one has a path as if the zip were a folder,
 * "mods/wasp.zip/assets/wasp.png", which hg_file_read follows. Any thread may call these. */
#ifndef HANGAR_CORE_FILES_ZIP_H
#define HANGAR_CORE_FILES_ZIP_H

#include "zip_names.h"

#include "hangar/core/arena.h"

#include <hangar/files.h>

enum {
    HG_ZIP_ENTRY_LIMIT = 20000,
    HG_ZIP_SIZE_LIMIT = 512 << 20 /* of the zip, and of all its files unpacked */
};

/* Two parts of the format that reading and writing share. */
enum {
    HG_ZIP_FLAG_UTF8 = 1 << 11,
    HG_ZIP_MADE_ON_UNIX = 3
};

typedef struct hg_zip_entry {
    const char *name; /* UTF-8, with one '/' between its parts */
    uint64_t size;
    uint32_t checksum;
    bool is_link;
    bool is_name_guessed; /* the zip does not say which encoding it is in */
} hg_zip_entry;

typedef struct hg_zip {
    hg_zip_entry *entries; /* the files, in byte order of name; a folder has none */
    size_t count;
    char fault[300]; /* why it cannot be used, as a whole sentence */
} hg_zip;

/* Lists a regular file into the arena. False with a `fault`, or with the arena failed. */
bool hg_zip_list(hg_arena *arena, const char *path, hg_zip *zip);

/* The index of the first entry whose name does not sort before `name`, or else `count`. */
size_t hg_zip_seek(const hg_zip *zip, const char *name);

#endif
