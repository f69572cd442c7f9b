#include "camera.h"

#include "output.h"

bool camera_open(camera *viewer, const hg_tables *tables, double load_delay)
{
    hg_reason reason;
    media_desc desc = {.tables = tables, .load_delay = load_delay};
    *viewer = (camera){.media = media_create(&desc, &reason)};
    if (!viewer->media) {
        print_error("%s", reason.text);
        return false;
    }
    viewer->view = view_create(viewer->media, &(view_desc){.silent = true});
    viewer->inspector = hg_inspector_create(NULL);
    if (!viewer->view || !viewer->inspector) {
        print_out_of_memory();
        return false;
    }
    return true;
}

void camera_close(camera *viewer)
{
    hg_inspector_destroy(viewer->inspector);
    view_destroy(viewer->view);
    media_destroy(viewer->media);
}

void camera_prefetch(camera *viewer, const run *game)
{
    inspection_update(viewer->inspector, viewer->media, viewer->view, game, (hg_view){0}, NULL);
    while (view_prefetch(viewer->view, game, NULL) < 1) {
        hg_assets_wait(media_assets(viewer->media));
    }
}

bool camera_save(camera *viewer, const run *game, const char *path, int width, int height)
{
    camera_prefetch(viewer, game);
    hg_reason reason;
    hg_canvas *canvas = hg_canvas_create(width, height, &reason);
    if (canvas) {
        hg_canvas_begin(canvas, hg_rgb(0));
        inspection_draw(viewer->inspector, viewer->media, viewer->view, game, canvas, 1, false);
    }
    bool saved = canvas && hg_canvas_save_png(canvas, path, &reason);
    if (!saved) {
        print_error("cannot write the screenshot: %s", reason.text);
    }
    hg_canvas_destroy(canvas);
    return saved;
}
