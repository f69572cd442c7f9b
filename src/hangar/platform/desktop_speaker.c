/* SDL2_mixer opens the device, whose thread asks for each block as it needs it. */
#include "speaker.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include <stdlib.h>

static const double seconds_between_tries = 1;

struct hg_speaker {
    hg_speaker_desc desc;
    bool has_device;
    SDL_atomic_t has_lost_device;
    int devices_tried; /* how many there were when none would open; 0 after a loss */
    double next_try;
};

static void open_device(hg_speaker *speaker)
{
    /* No changes are allowed: SDL converts, so that the mixer has only one format to know. */
    const hg_speaker_desc *desc = &speaker->desc;
    speaker->has_device =
        Mix_OpenAudioDevice(desc->rate, AUDIO_S16SYS, 2, desc->block, NULL, 0) == 0;
    if (speaker->has_device) {
        Mix_HookMusic(desc->mix, desc->context);
    }
}

static void close_device(hg_speaker *speaker)
{
    if (speaker->has_device) {
        Mix_HookMusic(NULL, NULL);
        Mix_CloseAudio();
    }
    speaker->has_device = false;
}

/* On any thread. */
static int watch_for_loss(void *context, SDL_Event *event)
{
    if (event->type == SDL_AUDIODEVICEREMOVED && !event->adevice.iscapture) {
        SDL_AtomicSet(&((hg_speaker *)context)->has_lost_device, 1);
    }
    return 0;
}

hg_speaker *hg_speaker_open(const hg_speaker_desc *desc)
{
    hg_speaker *speaker = calloc(1, sizeof *speaker);
    if (!speaker || SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        free(speaker);
        return NULL;
    }
    speaker->desc = *desc;
    SDL_AddEventWatch(watch_for_loss, speaker);
    open_device(speaker);
    speaker->devices_tried = SDL_GetNumAudioDevices(0);
    return speaker;
}

void hg_speaker_close(hg_speaker *speaker)
{
    close_device(speaker);
    SDL_DelEventWatch(watch_for_loss, speaker);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    free(speaker);
}

/* A device that is unplugged stays silent for good, so whichever is now the default replaces it.
 * If there never was one, it is tried for only when the list changes: drivers print each failure.
 */
bool hg_speaker_update(hg_speaker *speaker, double now)
{
    if (SDL_AtomicSet(&speaker->has_lost_device, 0)) {
        close_device(speaker);
        speaker->devices_tried = 0;
    }
    if (!speaker->has_device && now >= speaker->next_try) {
        speaker->next_try = now + seconds_between_tries;
        if (SDL_GetNumAudioDevices(0) != speaker->devices_tried) {
            open_device(speaker);
        }
    }
    return speaker->has_device;
}

bool hg_speaker_is_audible(const hg_speaker *speaker)
{
    return speaker->has_device && SDL_strcmp(SDL_GetCurrentAudioDriver(), "dummy") != 0;
}
