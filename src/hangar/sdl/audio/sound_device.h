/* SDL2_mixer's one device, which the audio and the asset store both need. Opens are counted. */
#ifndef HANGAR_SDL_SOUND_DEVICE_H
#define HANGAR_SDL_SOUND_DEVICE_H

#include <hangar/sdl/audio.h>

bool hg_sound_device_open(void);

/* On SDL's dummy driver, unless a device is open already. */
bool hg_sound_device_open_silent(void);

void hg_sound_device_close(void);

/* The store calls these before it frees an asset's content; both accept a NULL audio. Music that
 * was interrupted starts again at the next update, with the content that it has by then. */
void hg_audio_interrupt(hg_audio *audio, const hg_asset *asset);
void hg_audio_forget(hg_audio *audio, const hg_asset *asset);

#endif
