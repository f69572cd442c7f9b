/* Draws the primitives as triangles through SDL's renderer. Small copies share one atlas, and with
 * premultiplied colour one blend mode both covers and adds, so most of a frame is one batch. */
#ifndef HANGAR_SDL_GPU_H
#define HANGAR_SDL_GPU_H

#include "primitives.h"

typedef struct hg_gpu hg_gpu;

/* The renderer and the copies must outlive it, and it must be told of no other copies. NULL, with
 * SDL's error set, if the renderer is not up to it. */
hg_gpu *hg_gpu_create(SDL_Renderer *renderer, hg_copies *copies);
void hg_gpu_destroy(hg_gpu *gpu);

/* After a renderer reset: every texture is made again when next needed. */
void hg_gpu_forget_textures(hg_gpu *gpu);

void hg_gpu_begin(hg_gpu *gpu, hg_colour background);
void hg_gpu_set_clip(hg_gpu *gpu, SDL_Rect clip);
void hg_gpu_flush(hg_gpu *gpu);
size_t hg_gpu_batches(const hg_gpu *gpu);

bool hg_gpu_upload(hg_gpu *gpu, hg_copy *copy);

/* A quad's `white` needs a second copy, so this may invalidate the quad's own. */
void hg_gpu_quad(hg_gpu *gpu, const hg_quad *quad);
void hg_gpu_fill(hg_gpu *gpu, const hg_fill *fill);
void hg_gpu_shape(hg_gpu *gpu, const hg_rounded_box *shape);

#endif
