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
    lens->inspector = hg_inspector_create(NULL);
    if (!lens->look || !lens->inspector) {
        complain_of_memory();
        return false;
    }
    return true;
}

void camera_close(camera *lens)
{
    hg_inspector_destroy(lens->inspector);
    if (lens->look) {
        view_destroy(lens->look);
    }
    if (lens->all) {
        media_destroy(lens->all);
    }
}

void camera_prefetch(camera *lens, const run *game)
{
    inspection_update(lens->inspector, lens->all, lens->look, game, (hg_view){0}, NULL);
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
        inspection_draw(lens->inspector, lens->all, lens->look, game, canvas, 1);
    }
    bool saved = canvas && hg_canvas_save_png(canvas, path, &reason);
    if (!saved) {
        complain("cannot write the screenshot: %s", reason.text);
    }
    hg_canvas_destroy(canvas);
    return saved;
}
