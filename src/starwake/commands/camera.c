#include "camera.h"

#include "output.h"

bool camera_open(camera *lens, const hg_tables *tables, double load_delay)
{
    hg_reason reason;
    media_desc desc = {.tables = tables, .load_delay = load_delay};
    *lens = (camera){.all = media_create(&desc, &reason)};
    if (!lens->all) {
        complain("%s", reason.text);
        return false;
    }
    lens->look = view_create(lens->all, &(view_desc){.silent = true});
    if (!lens->look) {
        complain_of_memory();
    }
    return lens->look != NULL;
}

void camera_close(camera *lens)
{
    if (lens->look) {
        view_destroy(lens->look);
    }
    if (lens->all) {
        media_destroy(lens->all);
    }
}

void camera_prefetch(camera *lens, const run *game)
{
    while (view_prefetch(lens->look, game, NULL) < 1) {
        hg_assets_wait(media_assets(lens->all));
    }
}

bool camera_save(camera *lens, const run *game, const char *path, int width, int height)
{
    camera_prefetch(lens, game);
    hg_reason reason;
    hg_canvas *canvas = hg_canvas_create(width, height, &reason);
    if (canvas) {
        hg_canvas_begin(canvas, hg_rgb(0));
        view_draw(lens->look, game, canvas, 1);
    }
    bool saved = canvas && hg_canvas_save_png(canvas, path, &reason);
    if (!saved) {
        complain("cannot write the screenshot: %s", reason.text);
    }
    hg_canvas_destroy(canvas);
    return saved;
}
