/* Shared by the files that call the operating system. */
#ifndef HANGAR_CORE_FILES_SYSTEM_ERROR_H
#define HANGAR_CORE_FILES_SYSTEM_ERROR_H

#include <hangar/files.h>

/* What errno now means. */
hg_file_error hg_last_file_error(void);

#endif
