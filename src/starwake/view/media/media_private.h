/* Shared by the files that implement media.h. */
#ifndef STARWAKE_VIEW_MEDIA_MEDIA_PRIVATE_H
#define STARWAKE_VIEW_MEDIA_MEDIA_PRIVATE_H

#include "media.h"

#include <hangar/random.h>

/* A claim on one row's file. */
typedef struct media_slot {
    hg_ticket ticket;
    const hg_asset *asset; /* once it has arrived */
    uint64_t size;         /* of the file */
    int holds;
    bool is_kept; /* it was used while nobody held it */
} media_slot;

/* All that is replaced with the tables. */
typedef struct media_rows {
    const hg_tables *tables;
    const interface_row *interface;
    const strings_row *language;
    const music_row *music; /* the piece that is wanted */
    hg_font *fonts[FONT_ROLES];
    palette colours;
    media_slot *slots; /* by hg_row.number */
} media_rows;

struct media {
    media_rows rows;
    hg_audio *audio;
    hg_assets *assets;
    comfort strengths;
    hg_random random; /* for pitch */

    bool music_has_started;
    float music_level; /* below 1 under a jingle */
    double jingle_ends, last_update;
};

#endif
