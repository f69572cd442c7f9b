/* Reaches SDL and each of its three companions through Hangar. It is both C and C++. */
#include <hangar/sdl/assets.h>
#include <hangar/sdl/text.h>

#include <stdio.h>

int main(void)
{
    static hg_assets_desc assets_desc;
    static hg_font_desc font_desc;
    static const char *const files[] = {"Play-Regular.ttf", "DejaVuSans.ttf"};
    font_desc.files = files;
    font_desc.file_count = 2;
    hg_assets *assets = hg_assets_create(&assets_desc, NULL);
    hg_font *font = hg_font_create(&font_desc, NULL);
    hg_canvas *canvas = hg_canvas_create(1, 1, NULL);
    if (!assets || !font || !canvas) {
        return 1;
    }
    hg_colour pixel;
    hg_canvas_begin(canvas, hg_rgb(0x123456));
    hg_canvas_read(canvas, &pixel);
    printf("%02x%02x%02x\n", pixel.r, pixel.g, pixel.b);
    hg_canvas_destroy(canvas);
    hg_font_destroy(font);
    hg_assets_destroy(assets);
    return 0;
}
