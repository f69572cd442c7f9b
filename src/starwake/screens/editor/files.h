/* The editor's dealings with the disk, and what it asks and tells the user about them. */
#ifndef STARWAKE_SCREENS_EDITOR_FILES_H
#define STARWAKE_SCREENS_EDITOR_FILES_H

#include "context.h"
#include "panels/state.h"

/* Opens the context's mod, over the game and the mods that it needs. False with a reason. */
bool files_open(editor *self, const editor_context *context, hg_reason *reason);

/* Each says how it went. */
bool files_save(editor *self);
void files_pack(editor *self);

/* Sets `is_leaving`, at once or after asking. */
void files_leave(editor *self);

void files_offer_rescue(editor *self);
void files_ask_about_clash(editor *self);

void files_report(const editor *self, const char *key, hg_file_error error);

/* The same after a look or a save, with the file at fault. */
void files_report_table(const editor *self, const char *key, hg_file_error error);

#endif
