/* The editor: docs/editor.md says what it does. In document/ the mod is text, and an edit is a
 * splice of it; panels/ has the form and what else all views share; views/ has one for each tab. */
#ifndef STARWAKE_SCREENS_EDITOR_EDITOR_H
#define STARWAKE_SCREENS_EDITOR_EDITOR_H

#include "context.h"

#include "starwake/screens/screen.h"

/* Its context is an editor_context. */
extern const screen_kind editor_screen;

#endif
