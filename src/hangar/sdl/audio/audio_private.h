/* What the asset store needs of the audio. */
#ifndef HANGAR_SDL_AUDIO_PRIVATE_H
#define HANGAR_SDL_AUDIO_PRIVATE_H

#include <hangar/sdl/audio.h>

/* SDL2_mixer has one device, whose opens are counted. This opens it on SDL's dummy driver, unless
 * it is open already. */
bool hg_sound_device_open_silent(void);
void hg_sound_device_close(void);

/* The store calls these before it frees an asset's content; both accept a NULL audio. Music that
 * was interrupted starts again at the next update, with the content that it has by then. */
void hg_audio_interrupt(hg_audio *audio, const hg_asset *asset);
void hg_audio_forget(hg_audio *audio, const hg_asset *asset);

#endif
