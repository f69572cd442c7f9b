/* Each program that writes zips spells the names in its own way. */
#ifndef HANGAR_CORE_FILES_ZIP_NAMES_H
#define HANGAR_CORE_FILES_ZIP_NAMES_H

#include "hangar/core/bytes.h"

enum {
    HG_ZIP_NAME_LIMIT = 1024 /* in bytes */
};

typedef struct hg_zip_name {
    char text[3 * HG_ZIP_NAME_LIMIT + 1]; /* UTF-8; one '/' follows each folder */
    bool is_guessed;
    bool leads_outside;
} hg_zip_name;

/* From an entry's name, of at most HG_ZIP_NAME_LIMIT bytes, and its extra fields. */
void hg_zip_name_read(const char *stored, hg_bytes extra, hg_zip_name *name);

#endif
