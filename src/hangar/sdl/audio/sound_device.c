#include "sound_device.h"

#include "mixer.h"

#include <SDL.h>
#include <SDL_mixer.h>

bool hg_sound_device_open(void)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    Mix_Init(MIX_INIT_OGG);
    /* SDL picks its converters on first use, with no lock. That must not be on two loaders. */
    SDL_AudioCVT unused;
    SDL_BuildAudioCVT(&unused, AUDIO_S16SYS, 1, HG_SAMPLE_RATE, AUDIO_S16SYS, 2, HG_SAMPLE_RATE);
    /* No changes are allowed: SDL converts, so that the mixer has only one format to know. */
    if (Mix_OpenAudioDevice(HG_SAMPLE_RATE, AUDIO_S16SYS, 2, HG_MIXER_BLOCK, NULL, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    return true;
}

bool hg_sound_device_open_silent(void)
{
    /* SDL would turn Ctrl-C into an event, which a program with no window never reads. */
    SDL_SetHintWithPriority(SDL_HINT_NO_SIGNAL_HANDLERS, "1", SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    bool opened = hg_sound_device_open();
    SDL_ResetHint(SDL_HINT_AUDIODRIVER);
    SDL_ResetHint(SDL_HINT_NO_SIGNAL_HANDLERS);
    return opened;
}

void hg_sound_device_close(void)
{
    Mix_CloseAudio();
    if (Mix_QuerySpec(NULL, NULL, NULL) == 0) {
        Mix_Quit();
    }
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}
