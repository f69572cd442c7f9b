/* The bar under a replay: where it has got to, and the buttons for a mouse or a finger. */
#ifndef STARWAKE_SCREENS_REPLAY_REPLAY_BAR_H
#define STARWAKE_SCREENS_REPLAY_REPLAY_BAR_H

#include "starwake/ui/ui.h"

/* What the viewer can be asked to do. The buttons are in this order. */
typedef enum replay_command {
    COMMAND_LEAVE,
    COMMAND_DOWNLOAD, /* only where file_tools_are_needed */
    COMMAND_SEEK_BACK,
    COMMAND_STEP_BACK,
    COMMAND_PAUSE,
    COMMAND_STEP,
    COMMAND_SEEK,
    COMMAND_SLOWER,
    COMMAND_FASTER,
    COMMAND_NONE
} replay_command;

typedef struct replay_bar {
    uint64_t place, length; /* in ticks */
    float progress;         /* of seeking that place; 1 when it is there */
    bool is_stopped;
    bool is_folded; /* to a thin line, while nobody is touching anything */
    const char *speed;
    const char *note;   /* goes above the bar; may be NULL */
    replay_command lit; /* the button under the pointer */
} replay_bar;

replay_command replay_bar_button_at(const ui *page, hg_vec2 point);
bool replay_bar_track_is_at(const ui *page, hg_vec2 point);

/* How far along the track that is, from 0 to 1. */
float replay_bar_share_at(const ui *page, hg_vec2 point);

void replay_bar_draw(const ui *page, const replay_bar *bar);

#endif
