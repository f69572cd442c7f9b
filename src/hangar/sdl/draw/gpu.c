#include "gpu.h"

#include <stdlib.h>

enum {
    ATLAS_SIDE = 2048,
    ATLAS_ITEM_SIDE = 384, /* a larger copy has a texture to itself */
    ROW_ROUNDING = 8,
    WHITE_SIDE = 4, /* a patch in the atlas's corner, for what has no picture */
    BATCH_QUADS = 4096,
    CORNER_STEP_LIMIT = 32
};

/* A row of the atlas, which fills from the left with copies of about one height. */
typedef struct atlas_row {
    int x, y;
    bool open;
} atlas_row;

struct hg_gpu {
    SDL_Renderer *renderer;
    hg_copies *copies;

    SDL_Texture *atlas;
    uint64_t atlas_generation;
    atlas_row rows[ATLAS_ITEM_SIDE / ROW_ROUNDING + 1]; /* by height */
    int next_row_y;

    SDL_Texture *batch_texture;
    SDL_Vertex vertices[4 * BATCH_QUADS];
    int indices[6 * BATCH_QUADS];
    int quad_count;
    size_t batches;
};

void hg_gpu_flush(hg_gpu *gpu)
{
    if (gpu->quad_count > 0) {
        SDL_RenderGeometry(gpu->renderer, gpu->batch_texture, gpu->vertices, 4 * gpu->quad_count,
                           gpu->indices, 6 * gpu->quad_count);
        gpu->quad_count = 0;
        gpu->batches++;
    }
}

/* Room for four corners, in order round the edge. */
static SDL_Vertex *add_quad(hg_gpu *gpu, SDL_Texture *texture)
{
    if (texture != gpu->batch_texture || gpu->quad_count == BATCH_QUADS) {
        hg_gpu_flush(gpu);
        gpu->batch_texture = texture;
    }
    return &gpu->vertices[4 * gpu->quad_count++];
}

/* Textures */

static SDL_Texture *create_texture(hg_gpu *gpu, int width, int height)
{
    SDL_BlendMode premultiplied = SDL_ComposeCustomBlendMode(
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
    SDL_Texture *texture = SDL_CreateTexture(gpu->renderer, SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_STATIC, width, height);
    if (texture && (SDL_SetTextureBlendMode(texture, premultiplied) != 0 ||
                    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear) != 0)) {
        SDL_DestroyTexture(texture);
        return NULL;
    }
    return texture;
}

/* A full atlas starts afresh: what is still wanted comes back as it is drawn. */
static void empty_atlas(hg_gpu *gpu)
{
    hg_gpu_flush(gpu);
    gpu->atlas_generation++;
    SDL_zeroa(gpu->rows);
    gpu->next_row_y = WHITE_SIDE;
}

static bool have_atlas(hg_gpu *gpu)
{
    if (!gpu->atlas && (gpu->atlas = create_texture(gpu, ATLAS_SIDE, ATLAS_SIDE))) {
        uint32_t white[WHITE_SIDE * WHITE_SIDE];
        SDL_memset(white, 0xff, sizeof white);
        SDL_UpdateTexture(gpu->atlas, &(SDL_Rect){0, 0, WHITE_SIDE, WHITE_SIDE}, white,
                          WHITE_SIDE * 4);
        empty_atlas(gpu);
    }
    return gpu->atlas != NULL;
}

static SDL_Point find_place(hg_gpu *gpu, int width, int height)
{
    int steps = (height + ROW_ROUNDING - 1) / ROW_ROUNDING;
    atlas_row *row = &gpu->rows[steps];
    if (!row->open || row->x + width > ATLAS_SIDE) {
        if (gpu->next_row_y + steps * ROW_ROUNDING > ATLAS_SIDE) {
            empty_atlas(gpu);
        }
        *row = (atlas_row){0, gpu->next_row_y, true};
        gpu->next_row_y += steps * ROW_ROUNDING;
    }
    row->x += width;
    return (SDL_Point){row->x - width, row->y};
}

bool hg_gpu_upload(hg_gpu *gpu, hg_copy *copy)
{
    int width = hg_copy_stride(copy);
    int height = copy->key.height + 2;
    if (width > ATLAS_ITEM_SIDE || height > ATLAS_ITEM_SIDE) {
        if (!copy->texture && (copy->texture = create_texture(gpu, width, height))) {
            SDL_UpdateTexture(copy->texture, NULL, copy->pixels, width * 4);
        }
        return copy->texture != NULL;
    }
    if (!have_atlas(gpu)) {
        return false;
    }
    if (copy->atlas_generation != gpu->atlas_generation) {
        SDL_Point place = find_place(gpu, width, height);
        SDL_UpdateTexture(gpu->atlas, &(SDL_Rect){place.x, place.y, width, height}, copy->pixels,
                          width * 4);
        copy->atlas_place = place;
        copy->atlas_generation = gpu->atlas_generation;
    }
    return true;
}

static void destroy_texture(void *gpu, SDL_Texture **texture)
{
    if (*texture) {
        hg_gpu_flush(gpu);
        SDL_DestroyTexture(*texture);
        *texture = NULL;
    }
}

void hg_gpu_forget_textures(hg_gpu *gpu)
{
    gpu->quad_count = 0;
    destroy_texture(gpu, &gpu->atlas);
    for (hg_copy *copy = gpu->copies->newest; copy; copy = copy->older) {
        destroy_texture(gpu, &copy->texture);
    }
}

hg_gpu *hg_gpu_create(SDL_Renderer *renderer, hg_copies *copies)
{
    hg_gpu *gpu = calloc(1, sizeof *gpu);
    if (!gpu) {
        SDL_OutOfMemory();
        return NULL;
    }
    gpu->renderer = renderer;
    gpu->copies = copies;
    if (!have_atlas(gpu)) {
        free(gpu);
        return NULL;
    }
    static const int two_triangles[6] = {0, 1, 2, 0, 2, 3};
    for (int i = 0; i < 6 * BATCH_QUADS; i++) {
        gpu->indices[i] = i / 6 * 4 + two_triangles[i % 6];
    }
    copies->destroy_texture = destroy_texture;
    copies->context = gpu;
    return gpu;
}

void hg_gpu_destroy(hg_gpu *gpu)
{
    if (gpu) {
        hg_gpu_forget_textures(gpu);
        free(gpu);
    }
}

/* Drawing */

void hg_gpu_begin(hg_gpu *gpu, hg_colour background)
{
    gpu->quad_count = 0;
    gpu->batches = 0;
    SDL_SetRenderDrawColor(gpu->renderer, background.r, background.g, background.b, 255);
    SDL_RenderClear(gpu->renderer);
}

void hg_gpu_set_clip(hg_gpu *gpu, SDL_Rect clip)
{
    hg_gpu_flush(gpu);
    /* Some versions of SDL take an empty rectangle to mean no clipping. */
    SDL_Rect outside = {-2, -2, 1, 1};
    SDL_RenderSetClipRect(gpu->renderer, SDL_RectEmpty(&clip) ? &outside : &clip);
}

size_t hg_gpu_batches(const hg_gpu *gpu)
{
    return gpu->batches + (gpu->quad_count > 0);
}

static SDL_Color colour_of(hg_ink ink)
{
    return (SDL_Color){hg_byte_of(ink.r), hg_byte_of(ink.g), hg_byte_of(ink.b), hg_byte_of(ink.a)};
}

static void add_copy(hg_gpu *gpu, const hg_quad *quad, hg_copy *copy, hg_ink ink)
{
    if (!copy || !hg_gpu_upload(gpu, copy)) {
        return;
    }
    hg_vec2 corner = {(float)copy->atlas_place.x + 1, (float)copy->atlas_place.y + 1};
    hg_vec2 size = {ATLAS_SIDE, ATLAS_SIDE};
    if (copy->texture) {
        size = (hg_vec2){(float)copy->key.width + 2, (float)copy->key.height + 2};
    }
    SDL_Color colour = colour_of(ink);
    SDL_Vertex *vertices = add_quad(gpu, copy->texture ? copy->texture : gpu->atlas);
    for (int i = 0; i < 4; i++) {
        float s = i == 1 || i == 2 ? quad->last.x : quad->first.x;
        float t = i >= 2 ? quad->last.y : quad->first.y;
        hg_vec2 point = hg_quad_point(quad, s, t);
        vertices[i] = (SDL_Vertex){
            {point.x, point.y}, colour, {(corner.x + s) / size.x, (corner.y + t) / size.y}};
    }
}

void hg_gpu_quad(hg_gpu *gpu, const hg_quad *quad)
{
    add_copy(gpu, quad, quad->copy, quad->ink);
    if (quad->white > 0) {
        hg_copy_key key = quad->copy->key;
        key.silhouette = true;
        add_copy(gpu, quad, hg_copies_get(gpu->copies, &key),
                 (hg_ink){quad->white, quad->white, quad->white, 0});
    }
}

static SDL_Vertex plain_vertex(float x, float y, hg_ink ink)
{
    const float white = WHITE_SIDE / 2.0F / ATLAS_SIDE;
    return (SDL_Vertex){{x, y}, colour_of(ink), {white, white}};
}

void hg_gpu_fill(hg_gpu *gpu, const hg_fill *fill)
{
    if (!have_atlas(gpu)) {
        return;
    }
    float left = (float)fill->area.x;
    float top = (float)fill->area.y;
    float right = left + (float)fill->area.w;
    float bottom = top + (float)fill->area.h;
    bool sideways = fill->direction == HG_LEFT_TO_RIGHT;
    SDL_Vertex *vertices = add_quad(gpu, gpu->atlas);
    vertices[0] = plain_vertex(left, top, fill->from);
    vertices[1] = plain_vertex(right, top, sideways ? fill->to : fill->from);
    vertices[2] = plain_vertex(right, bottom, fill->to);
    vertices[3] = plain_vertex(left, bottom, sideways ? fill->from : fill->to);
}

/* A line round a shape, some pixels outside its edge. */
typedef struct contour {
    float offset;
    float coverage;
} contour;

/* `outward` is the direction from the middle of a corner's arc, and `side` is which corner. */
static SDL_Vertex contour_vertex(const hg_rounded_box *shape, contour line, hg_vec2 side,
                                 hg_vec2 outward)
{
    float radius = fmaxf(shape->radius + line.offset, 0);
    float x = side.x * fmaxf(shape->half_size.x + line.offset - radius, 0) + outward.x * radius;
    float y = side.y * fmaxf(shape->half_size.y + line.offset - radius, 0) + outward.y * radius;
    return plain_vertex(shape->centre.x + x * shape->axis.x - y * shape->axis.y,
                        shape->centre.y + x * shape->axis.y + y * shape->axis.x,
                        hg_ink_scale(shape->ink, line.coverage));
}

static void add_band(hg_gpu *gpu, const hg_rounded_box *shape, contour outer, contour inner)
{
    static const hg_vec2 sides[4] = {{1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    int steps = (int)fminf(2 + 2 * sqrtf(shape->radius), CORNER_STEP_LIMIT);
    SDL_Vertex last_outer = contour_vertex(shape, outer, sides[3], hg_heading(0));
    SDL_Vertex last_inner = contour_vertex(shape, inner, sides[3], hg_heading(0));
    for (int corner = 0; corner < 4; corner++) {
        for (int step = 0; step <= steps; step++) {
            hg_vec2 outward = hg_heading(90 * ((float)corner + (float)step / (float)steps));
            SDL_Vertex *vertices = add_quad(gpu, gpu->atlas);
            vertices[0] = last_inner;
            vertices[1] = last_outer;
            vertices[2] = last_outer = contour_vertex(shape, outer, sides[corner], outward);
            vertices[3] = last_inner = contour_vertex(shape, inner, sides[corner], outward);
        }
    }
}

/* An edge is smoothed by a band one pixel wide that fades to nothing. */
void hg_gpu_shape(hg_gpu *gpu, const hg_rounded_box *shape)
{
    if (!have_atlas(gpu)) {
        return;
    }
    contour solid = {-0.5F, 1};
    add_band(gpu, shape, (contour){0.5F, 0}, solid);
    if (shape->outline > 0) {
        contour inside = {0.5F - shape->outline, 1};
        add_band(gpu, shape, solid, inside);
        add_band(gpu, shape, inside, (contour){inside.offset - 1, 0});
    } else {
        add_band(gpu, shape, solid, (contour){-fminf(shape->half_size.x, shape->half_size.y), 1});
    }
}
