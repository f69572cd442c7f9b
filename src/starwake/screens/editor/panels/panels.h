/* The parts of the editor that every view has. */
#ifndef STARWAKE_SCREENS_EDITOR_PANELS_PANELS_H
#define STARWAKE_SCREENS_EDITOR_PANELS_PANELS_H

#include "state.h"

/* form.c: whatever is chosen, from its field descriptions. */
void form_run(editor *self, hg_rect area);

/* controls.c: the control that suits one value, and a value in few words. */
void control_run(editor *self, hg_rect area, const char *path, table_value value, hg_colour colour);
phrase control_summary(const editor *self, table_value value);

/* dialogs.c: `asked`, over all else. */
void dialog_run(editor *self);

#endif
