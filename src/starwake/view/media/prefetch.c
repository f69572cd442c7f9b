#include "prefetch.h"

static const float share_for_preparing = 0.25F;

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

/* Notes when all has arrived. */
static float share_loaded(prefetch *loading, const media *library)
{
    media_work sum = {0, 0};
    bool is_loading = false;
    for (size_t i = 0; i < loading->held.count && !loading->has_loaded; i++) {
        const hg_row *row = loading->held.items[i].row;
        media_work work = media_work_of(library, row);
        sum = (media_work){sum.done + work.done, sum.total + work.total};
        is_loading |= media_is_loading(library, row);
    }
    loading->has_loaded = !is_loading;
    return is_loading ? (float)(sum.done / sum.total) : 1;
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
    float loaded = share_loaded(loading, library);
    while (canvas && loading->prepared < count &&
           prepare(library, canvas, loading->held.items[loading->prepared].row)) {
        loading->prepared++;
    }
    if (loading->has_loaded && (!canvas || loading->prepared == count)) {
        return 1;
    }
    float prepared = canvas ? (float)loading->prepared / (float)count : loaded;
    return fminf(share_for_preparing * prepared + (1 - share_for_preparing) * loaded, 0.99F);
}
