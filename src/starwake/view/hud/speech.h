/* The line that a `say` step puts on the field. A new one takes the place of the last. */
#ifndef STARWAKE_VIEW_HUD_SPEECH_H
#define STARWAKE_VIEW_HUD_SPEECH_H

#include "starwake/rules/scene/cues.h"
#include "starwake/view/field/frame.h"

/* It starts zeroed. */
typedef struct speech {
    saying_cue line;
    uint64_t said_at; /* in the run's ticks */
    uint32_t age;     /* of the line, in ticks */
    float openness;   /* of its box, which stays open from one line to the next */
} speech;

/* To one of the rules' worlds, whose lines it then shows. It must outlive that. */
void speech_subscribe(speech *own, hg_world *field);

void speech_tick(speech *own);
void speech_jump(speech *own, uint64_t tick);
void speech_draw(const speech *own, const frame *now, const control_labels *controls, float top);

#endif
