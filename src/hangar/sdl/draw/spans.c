#include "spans.h"

#include <SDL_stdinc.h>

#include <stdbool.h>
#include <stddef.h>

#if defined(__SSE2__) || defined(_M_X64)
#define USE_SSE2
#include <emmintrin.h>
#endif

/* The plain forms spread a pixel over four 16-bit lanes, so that one multiply does all channels:
 * from the low end, blue, red, green and alpha. */
static const uint64_t lane_ones = 0x0001000100010001;
static const uint64_t lane_bytes = 0x00ff00ff00ff00ff;

static uint64_t spread(uint32_t pixel)
{
    return (pixel | (uint64_t)pixel << 24) & lane_bytes;
}

static uint32_t gather(uint64_t lanes)
{
    return (uint32_t)(lanes | lanes >> 24);
}

static uint64_t divide_by_256(uint64_t lanes)
{
    return (lanes + 128 * lane_ones) >> 8 & lane_bytes;
}

static uint64_t mix(uint64_t from, uint64_t to, uint32_t weight)
{
    return divide_by_256(from * (256 - weight) + to * weight);
}

static uint64_t apply_paint(uint32_t pixel, const hg_paint *paint)
{
    uint64_t alpha = pixel >> 24;
    uint64_t tinted =
        (uint64_t)(pixel & 255) * paint->blue | (uint64_t)(pixel >> 16 & 255) * paint->red << 16 |
        (uint64_t)(pixel >> 8 & 255) * paint->green << 32 | alpha * paint->alpha << 48;
    return divide_by_256(tinted + alpha * paint->white * (lane_ones >> 16));
}

static uint32_t blend_one(uint32_t target, uint64_t source)
{
    uint64_t alpha = source >> 48;
    uint64_t sum = source + divide_by_256(spread(target) * (256 - alpha - (alpha >> 7)));
    uint64_t overflow = (sum >> 8 & lane_ones) * 255;
    return gather((sum | overflow) & lane_bytes);
}

static inline const uint32_t *take_step(hg_walk *walk)
{
    const uint32_t *top = walk->pixels + ((walk->v >> 16) * walk->stride + (walk->u >> 16));
    walk->u += walk->u_step;
    walk->v += walk->v_step;
    return top;
}

static uint32_t sample_one(hg_walk *walk)
{
    uint32_t across = (uint32_t)walk->u >> 8 & 255;
    uint32_t down = (uint32_t)walk->v >> 8 & 255;
    const uint32_t *top = take_step(walk);
    const uint32_t *bottom = top + walk->stride;
    return gather(mix(mix(spread(top[0]), spread(bottom[0]), down),
                      mix(spread(top[1]), spread(bottom[1]), down), across));
}

static void lay_one(uint32_t *target, uint32_t pixel, const hg_paint *paint)
{
    if (pixel != 0) {
        *target = blend_one(*target, paint ? apply_paint(pixel, paint) : spread(pixel));
    }
}

#ifdef USE_SSE2

/* Here a register holds two pixels in eight lanes: blue, green, red, alpha, and again. Each wide
 * function returns how many pixels it did, and leaves the rest to the plain form. */

enum {
    LONG_RUN = 48 /* in a shorter one, testing for clear pixels costs more than it saves */
};

typedef struct wide_paint {
    __m128i factors, white;
} wide_paint;

static inline __m128i twice(int a, int b, int c, int d)
{
    uint64_t lanes = (uint64_t)a | (uint64_t)b << 16 | (uint64_t)c << 32 | (uint64_t)d << 48;
    return _mm_set1_epi64x((int64_t)lanes);
}

static inline wide_paint widen(const hg_paint *paint)
{
    if (!paint) {
        return (wide_paint){_mm_setzero_si128(), _mm_setzero_si128()};
    }
    return (wide_paint){twice(paint->blue, paint->green, paint->red, paint->alpha),
                        twice(paint->white, paint->white, paint->white, 0)};
}

static inline __m128i low_two(__m128i pixels)
{
    return _mm_unpacklo_epi8(pixels, _mm_setzero_si128());
}

static inline __m128i high_two(__m128i pixels)
{
    return _mm_unpackhi_epi8(pixels, _mm_setzero_si128());
}

static inline bool is_clear(__m128i pixels)
{
    return _mm_movemask_epi8(_mm_cmpeq_epi8(pixels, _mm_setzero_si128())) == 0xffff;
}

static inline __m128i divide_two(__m128i lanes)
{
    return _mm_srli_epi16(_mm_add_epi16(lanes, _mm_set1_epi16(128)), 8);
}

static inline __m128i alphas(__m128i lanes)
{
    return _mm_shufflehi_epi16(_mm_shufflelo_epi16(lanes, 0xff), 0xff);
}

static inline __m128i paint_two(__m128i source, wide_paint paint)
{
    return divide_two(_mm_add_epi16(_mm_mullo_epi16(source, paint.factors),
                                    _mm_mullo_epi16(alphas(source), paint.white)));
}

static inline __m128i blend_two(__m128i target, __m128i source)
{
    __m128i alpha = alphas(source);
    __m128i keep =
        _mm_sub_epi16(_mm_set1_epi16(256), _mm_add_epi16(alpha, _mm_srli_epi16(alpha, 7)));
    return _mm_add_epi16(source, divide_two(_mm_mullo_epi16(target, keep)));
}

static inline void lay_four(uint32_t *target, __m128i low, __m128i high)
{
    __m128i under = _mm_loadu_si128((const void *)target);
    _mm_storeu_si128((void *)target, _mm_packus_epi16(blend_two(low_two(under), low),
                                                      blend_two(high_two(under), high)));
}

static int fill_wide(uint32_t *target, uint32_t pixel, int count)
{
    __m128i source = low_two(_mm_set1_epi32((int)pixel));
    int done = 0;
    for (; done + 4 <= count; done += 4) {
        lay_four(target + done, source, source);
    }
    return done;
}

static int blend_wide(uint32_t *target, const uint32_t *source, int count, const hg_paint *paint)
{
    wide_paint wide = widen(paint);
    int done = 0;
    for (; done + 4 <= count; done += 4) {
        __m128i four = _mm_loadu_si128((const void *)(source + done));
        if (!is_clear(four)) {
            lay_four(target + done, paint ? paint_two(low_two(four), wide) : low_two(four),
                     paint ? paint_two(high_two(four), wide) : high_two(four));
        }
    }
    return done;
}

/* The fractions of two steps, each in its pixel's four lanes. They wrap as the lanes do. */
static inline __m128i fractions(int32_t start, int32_t step)
{
    return _mm_unpacklo_epi64(_mm_set1_epi16((short)start), _mm_set1_epi16((short)(start + step)));
}

/* The left neighbours of two samples, and then their right neighbours. */
static inline __m128i load_pairs(const uint32_t *first, const uint32_t *second)
{
    return _mm_unpacklo_epi32(_mm_loadl_epi64((const void *)first),
                              _mm_loadl_epi64((const void *)second));
}

/* As `mix`, rounding down. A difference below zero wraps, and the sum of bytes wraps back. */
static inline __m128i mix_two(__m128i from, __m128i to, __m128i weight)
{
    return _mm_add_epi8(from, _mm_srli_epi16(_mm_mullo_epi16(_mm_sub_epi16(to, from), weight), 8));
}

/* Only the low halves of products are used: WebAssembly takes five steps to get the high ones. */
static inline __m128i sample_two(__m128i top, __m128i bottom, __m128i u, __m128i v)
{
    __m128i down = _mm_srli_epi16(v, 8);
    return mix_two(mix_two(low_two(top), low_two(bottom), down),
                   mix_two(high_two(top), high_two(bottom), down), _mm_srli_epi16(u, 8));
}

static inline int sample_wide(uint32_t *target, hg_walk *walk, int count, const hg_paint *paint)
{
    wide_paint wide = widen(paint);
    const __m128i u_step = _mm_set1_epi16((short)(2 * walk->u_step));
    const __m128i v_step = _mm_set1_epi16((short)(2 * walk->v_step));
    __m128i u = fractions(walk->u, walk->u_step);
    __m128i v = fractions(walk->v, walk->v_step);
    int done = 0;
    for (; done + 2 <= count; done += 2) {
        const uint32_t *first = take_step(walk);
        const uint32_t *second = take_step(walk);
        __m128i top = load_pairs(first, second);
        __m128i bottom = load_pairs(first + walk->stride, second + walk->stride);
        if (count < LONG_RUN || !is_clear(_mm_or_si128(top, bottom))) {
            __m128i source = sample_two(top, bottom, u, v);
            __m128i under = low_two(_mm_loadl_epi64((const void *)(target + done)));
            __m128i both = blend_two(under, paint ? paint_two(source, wide) : source);
            _mm_storel_epi64((void *)(target + done), _mm_packus_epi16(both, both));
        }
        u = _mm_add_epi16(u, u_step);
        v = _mm_add_epi16(v, v_step);
    }
    return done;
}

#endif

void hg_span_fill(uint32_t *target, uint32_t pixel, int count)
{
    if (pixel >> 24 == 255) {
        for (int i = 0; i < count; i++) {
            target[i] = pixel;
        }
        return;
    }
    int done = 0;
#ifdef USE_SSE2
    done = fill_wide(target, pixel, count);
#endif
    for (; done < count; done++) {
        lay_one(target + done, pixel, NULL);
    }
}

void hg_span_blend(uint32_t *target, const uint32_t *source, int count, const hg_paint *paint)
{
    int done = 0;
#ifdef USE_SSE2
    done = blend_wide(target, source, count, paint);
#endif
    for (; done < count; done++) {
        lay_one(target + done, source[done], paint);
    }
}

void hg_span_sample(uint32_t *target, const hg_walk *start, int count, const hg_paint *paint)
{
    hg_walk walk = *start;
    int done = 0;
#ifdef USE_SSE2
    done = sample_wide(target, &walk, count, paint);
#endif
    for (; done < count; done++) {
        lay_one(target + done, sample_one(&walk), paint);
    }
}

void hg_span_prefetch(const uint32_t *target, int count)
{
#ifdef USE_SSE2
    const int cache_line = 16;
    for (int i = 0; i < count + cache_line - 1; i += cache_line) {
        _mm_prefetch((const char *)(target + SDL_min(i, count - 1)), _MM_HINT_T0);
    }
#else
    (void)target, (void)count;
#endif
}
