/* How a member of a wave tells its formation of its end. */
#ifndef STARWAKE_RULES_FOES_WAVE_MEMBER_H
#define STARWAKE_RULES_FOES_WAVE_MEMBER_H

#include "starwake/rules/scene/scene.h"

/* For a member's logic: on MESSAGE_EXPLODE, and as its on_hide. */
void wave_member_report_destroyed(const hg_call *call, const hg_message *explosion);
void wave_member_report_gone(const hg_call *call);

#endif
