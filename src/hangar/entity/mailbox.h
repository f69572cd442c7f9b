#ifndef HANGAR_ENTITY_MAILBOX_H
#define HANGAR_ENTITY_MAILBOX_H

#include "records.h"

/* Step 8 of a frame. */
hg_result hg_mailbox_deliver(hg_world *world);

#endif
