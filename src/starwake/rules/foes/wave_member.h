/* What a wave can send must tell of its end, or its formation never ends and it drops nothing. */
#ifndef STARWAKE_RULES_FOES_WAVE_MEMBER_H
#define STARWAKE_RULES_FOES_WAVE_MEMBER_H

#include "starwake/rules/scene/kind.h"

/* Gives a type the component, and an on_hide. */
void plan_wave_member(blueprint *plan);

/* For its logic to call on MESSAGE_EXPLODE. */
void wave_member_report_destroyed(const hg_call *call, const hg_message *explosion);

#endif
