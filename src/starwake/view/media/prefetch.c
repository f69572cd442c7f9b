#include "prefetch.h"

void prefetch_release(prefetch *loading, media *library)
{
    for (size_t i = 0; i < loading->held.count; i++) {
        media_drop(library, loading->held.items[i].row);
    }
    hg_free(NULL, loading->held.items);
    *loading = (prefetch){0};
}

void prefetch_follow(prefetch *loading, media *library, const run_status *status, bool with_audio)
{
    if (loading->is_current) {
        return;
    }
    /* Out of memory, this is empty, and each file loads when it is first wanted. */
    reached_rows wanted = reach_from_stage(media_tables(library), status, with_audio);
    for (size_t i = 0; i < wanted.count; i++) {
        media_hold(library, wanted.items[i].row, wanted.items[i].priority);
    }
    prefetch_release(loading, library); /* only now, so that what two stages share stays loaded */
    *loading = (prefetch){.held = wanted, .is_current = true};
}

static size_t count_loaded(const prefetch *loading, const media *library)
{
    size_t loaded = 0;
    for (size_t i = 0; i < loading->held.count; i++) {
        loaded += !media_is_loading(library, loading->held.items[i].row);
    }
    return loaded;
}

/* False if it must wait for the file, or for another frame. */
static bool prepare(media *library, hg_canvas *canvas, const hg_row *row)
{
    if (row->table != &sprites_table) {
        return true;
    }
    if (media_is_loading(library, row)) {
        return false;
    }
    hg_sprite sprite = media_sprite(library, (const sprite_row *)row, (hg_vec2){0, 0}, 0);
    return hg_canvas_prepare(canvas, &sprite);
}

float prefetch_progress(prefetch *loading, media *library, hg_canvas *canvas)
{
    size_t count = loading->held.count;
    size_t loaded = loading->has_loaded ? count : count_loaded(loading, library);
    loading->has_loaded = loaded == count;
    while (canvas && loading->prepared < count &&
           prepare(library, canvas, loading->held.items[loading->prepared].row)) {
        loading->prepared++;
    }
    size_t steps = loaded + (canvas ? loading->prepared : loaded);
    return steps == 2 * count ? 1 : (float)steps / (float)(2 * count);
}
