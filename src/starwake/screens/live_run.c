#include "live_run.h"

#include <hangar/mods.h>

#include <string.h>

static const double catch_up_seconds = 0.05;
static const double hush_seconds = 0.15; /* a sound that is stopped still has to fade */

static bool open_run(flight *flown)
{
    media *all = flown->desc.all;
    flown->progress = 0;
    flown->warnings_said = 0;
    flown->look = view_create(all, &flown->desc.look);
    if (flown->look) {
        flown->game =
            run_create(&(run_desc){.tables = media_tables(all),
                                   .options = flown->desc.options,
                                   .loader = hg_assets_loader(media_assets(all)),
                                   .observers = {view_observer(flown->look), flown->desc.trace}});
    }
    if (!flown->game) {
        flight_end(flown);
    }
    return flown->game != NULL;
}

static void close_run(flight *flown)
{
    run_destroy(flown->game);
    view_destroy(flown->look);
    flown->game = NULL;
    flown->look = NULL;
}

static void forget_past(flight *flown)
{
    hg_free(NULL, flown->past);
    flown->past = NULL;
    flown->past_ticks = 0;
}

/* Otherwise each would go with the view and be decoded again, and the music would start over. */
static void keep_assets(flight *flown)
{
    const hg_tables *tables = media_tables(flown->desc.all);
    hg_assets *assets = media_assets(flown->desc.all);
    size_t count = 0;
    while (hg_tables_asset(tables, count)) {
        count++;
    }
    flown->kept = hg_allocate(NULL, count, sizeof *flown->kept);
    for (size_t i = 0; flown->kept && i < count; i++) {
        const char *path = hg_tables_asset(tables, i)->path;
        hg_ticket ticket = hg_assets_request(assets, path, HG_ASSET_BY_NAME, 0);
        if (hg_assets_get(assets, ticket)) {
            flown->kept[flown->kept_count++] = ticket;
        } else {
            hg_assets_release(assets, ticket);
        }
    }
}

static void release_kept_assets(flight *flown)
{
    while (flown->kept_count > 0) {
        hg_assets_release(media_assets(flown->desc.all), flown->kept[--flown->kept_count]);
    }
    hg_free(NULL, flown->kept);
    flown->kept = NULL;
}

static void end_hush(flight *flown)
{
    if (flown->hushed_until > 0) {
        hg_audio_mute(flown->desc.audio, HG_BUS_EFFECTS, false);
        flown->hushed_until = 0;
    }
}

bool flight_begin(flight *flown, const flight_desc *desc)
{
    *flown = (flight){.desc = *desc};
    return open_run(flown);
}

void flight_end(flight *flown)
{
    if (flown->game && flown->desc.on_end) {
        flown->desc.on_end(flown, flown->desc.user);
    }
    recording_free(&flown->notes);
    close_run(flown);
    forget_past(flown);
    release_kept_assets(flown);
    end_hush(flown);
    *flown = (flight){0};
}

void flight_suspend(flight *flown)
{
    uint64_t ticks = run_status_of(flown->game)->ticks;
    /* One that is still catching up has the longer record already. Out of memory, it starts over.
     */
    if (!flown->past && ticks > 0) {
        flown->past = hg_allocate(NULL, ticks, sizeof *flown->past);
        if (flown->past) {
            memcpy(flown->past, run_inputs(flown->game), ticks * sizeof *flown->past);
            flown->past_ticks = ticks;
        }
    }
    if (!flown->kept) {
        keep_assets(flown);
    }
    close_run(flown);
}

bool flight_resume(flight *flown, const run_options *options)
{
    flown->desc.options = *options;
    return open_run(flown);
}

static void say_warning(flight *flown)
{
    const run_status *status = run_status_of(flown->game);
    if (status->warnings != flown->warnings_said) {
        flown->warnings_said = status->warnings;
        fprintf(stderr, "starwake: warning: %s\n", status->warning);
    }
}

void flight_tick(flight *flown, player_input input)
{
    run_tick(flown->game, input);
    recording_note(&flown->notes, flown->game);
    view_tick(flown->look, flown->game);
    say_warning(flown);
}

static bool is_loaded(flight *flown, hg_canvas *canvas)
{
    flown->progress = view_prefetch(flown->look, flown->game, canvas);
    bool is_ready = flown->progress >= 1 && run_get_ready(flown->game);
    say_warning(flown);
    return is_ready;
}

static void catch_up(flight *flown)
{
    const run_status *status = run_status_of(flown->game);
    hg_audio_mute(flown->desc.audio, HG_BUS_EFFECTS, true);
    for (double end = hg_seconds() + catch_up_seconds;
         flown->past && hg_seconds() < end && is_loaded(flown, NULL);) {
        flight_tick(flown, flown->past[status->ticks]);
        if (status->ticks == flown->past_ticks || status->outcome != OUTCOME_RUNNING) {
            forget_past(flown);
        }
    }
    hg_audio_stop_sounds(flown->desc.audio, HG_BUS_EFFECTS);
    flown->hushed_until = hg_seconds() + hush_seconds;
}

bool flight_get_ready(flight *flown, hg_canvas *canvas)
{
    if (flown->past) {
        catch_up(flown);
    } else if (hg_seconds() > flown->hushed_until) {
        end_hush(flown);
    }
    if (flown->past) {
        flown->progress = (float)run_status_of(flown->game)->ticks / (float)flown->past_ticks;
        return false;
    }
    bool is_ready = is_loaded(flown, canvas);
    release_kept_assets(flown); /* the view has now claimed those that it wants */
    return is_ready;
}
