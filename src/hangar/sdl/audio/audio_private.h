/* What the asset store needs of the audio. */
#ifndef HANGAR_SDL_AUDIO_PRIVATE_H
#define HANGAR_SDL_AUDIO_PRIVATE_H

#include <hangar/sdl/audio.h>

/* The store calls these before it frees an asset's content; both accept a NULL audio. Music that
 * was interrupted starts again at the next update, with the content that it has by then. */
void hg_audio_interrupt(hg_audio *audio, const hg_asset *asset);
void hg_audio_forget(hg_audio *audio, const hg_asset *asset);

#endif
