/* Each frame mixes a little way ahead, and page/sound.js queues it. SDL's own device would ask on
 * this same thread, and so crackle whenever a frame took longer than a block lasts. */
#include "speaker.h"

#include <SDL.h>
#include <emscripten.h>

#include <stdlib.h>

// clang-format off
EM_JS(void, page_open_sound, (int rate), { Module.page.sound.open(rate); })
EM_JS(int, page_has_sound, (void), { return Module.page.sound.isRunning(); })
EM_JS(int, page_wants_sound, (void), { return Module.page.sound.wantsMore(); })
EM_JS(void, page_queue_sound, (const int16_t *samples, int frames), { Module.page.sound.queue(samples, frames); })
// clang-format on

struct hg_speaker {
    hg_speaker_desc desc;
    int size; /* of the block, in bytes */
    int16_t block[];
};

hg_speaker *hg_speaker_open(const hg_speaker_desc *desc)
{
    size_t size = (size_t)desc->block * 2 * sizeof(int16_t);
    hg_speaker *speaker = malloc(sizeof *speaker + size);
    /* No device of SDL's is opened, but this is when it takes up the better resampler. */
    if (!speaker || SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        free(speaker);
        return NULL;
    }
    *speaker = (hg_speaker){*desc, (int)size};
    page_open_sound(desc->rate);
    return speaker;
}

void hg_speaker_close(hg_speaker *speaker)
{
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    free(speaker);
}

bool hg_speaker_update(hg_speaker *speaker, double now)
{
    (void)now;
    while (page_wants_sound()) {
        speaker->desc.mix(speaker->desc.context, (uint8_t *)speaker->block, speaker->size);
        page_queue_sound(speaker->block, speaker->desc.block);
    }
    return page_has_sound();
}

bool hg_speaker_is_audible(const hg_speaker *speaker)
{
    (void)speaker;
    return page_has_sound();
}
