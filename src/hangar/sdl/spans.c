#include "spans.h"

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

static uint32_t sample_one(const hg_walk *walk)
{
    const uint32_t *top =
        walk->pixels + (ptrdiff_t)(walk->v >> 16) * walk->stride + (walk->u >> 16);
    const uint32_t *bottom = top + walk->stride;
    uint32_t down = (uint32_t)walk->v >> 8 & 255;
    return gather(mix(mix(spread(top[0]), spread(bottom[0]), down),
                      mix(spread(top[1]), spread(bottom[1]), down), (uint32_t)walk->u >> 8 & 255));
}

#ifdef USE_SSE2

/* Here a register holds two pixels in eight lanes: blue, green, red, alpha, and again. */
static inline __m128i wide_divide_by_256(__m128i lanes)
{
    return _mm_srli_epi16(_mm_add_epi16(lanes, _mm_set1_epi16(128)), 8);
}

static inline __m128i wide_alpha(__m128i lanes)
{
    return _mm_shufflehi_epi16(_mm_shufflelo_epi16(lanes, 0xff), 0xff);
}

static inline __m128i wide_mix(__m128i from, __m128i to, __m128i weight)
{
    __m128i change = _mm_mullo_epi16(_mm_sub_epi16(to, from), weight);
    return wide_divide_by_256(_mm_add_epi16(_mm_slli_epi16(from, 8), change));
}

static inline __m128i wide_paint(__m128i source, __m128i factors, __m128i white)
{
    return wide_divide_by_256(_mm_add_epi16(_mm_mullo_epi16(source, factors),
                                            _mm_mullo_epi16(wide_alpha(source), white)));
}

static inline __m128i wide_blend(__m128i target, __m128i source)
{
    __m128i alpha = wide_alpha(source);
    __m128i keep =
        _mm_sub_epi16(_mm_set1_epi16(256), _mm_add_epi16(alpha, _mm_srli_epi16(alpha, 7)));
    return _mm_add_epi16(source, wide_divide_by_256(_mm_mullo_epi16(target, keep)));
}

static inline __m128i twice(int a, int b, int c, int d)
{
    return _mm_setr_epi16((short)a, (short)b, (short)c, (short)d, (short)a, (short)b, (short)c,
                          (short)d);
}

/* Four pixels at a time; returns how many it did. */
static int blend_wide(uint32_t *target, const uint32_t *source, int count, const hg_paint *paint)
{
    const __m128i zero = _mm_setzero_si128();
    __m128i factors = paint ? twice(paint->blue, paint->green, paint->red, paint->alpha) : zero;
    __m128i white = paint ? twice(paint->white, paint->white, paint->white, 0) : zero;
    int done = 0;
    for (; done + 4 <= count; done += 4) {
        __m128i four = _mm_loadu_si128((const void *)(source + done));
        if (_mm_movemask_epi8(_mm_cmpeq_epi8(four, zero)) == 0xffff) {
            continue;
        }
        __m128i low = _mm_unpacklo_epi8(four, zero);
        __m128i high = _mm_unpackhi_epi8(four, zero);
        if (paint) {
            low = wide_paint(low, factors, white);
            high = wide_paint(high, factors, white);
        }
        __m128i under = _mm_loadu_si128((const void *)(target + done));
        _mm_storeu_si128((void *)(target + done),
                         _mm_packus_epi16(wide_blend(_mm_unpacklo_epi8(under, zero), low),
                                          wide_blend(_mm_unpackhi_epi8(under, zero), high)));
    }
    return done;
}

/* The fractions of two steps, each in its pixel's four lanes. They wrap as the lanes do. */
static inline __m128i fractions(int32_t start, int32_t step)
{
    return _mm_unpacklo_epi64(_mm_set1_epi16((short)start), _mm_set1_epi16((short)(start + step)));
}

static inline const uint32_t *take_step(hg_walk *walk)
{
    const uint32_t *top =
        walk->pixels + (ptrdiff_t)(walk->v >> 16) * walk->stride + (walk->u >> 16);
    walk->u += walk->u_step;
    walk->v += walk->v_step;
    return top;
}

/* The left neighbours of two samples, and then their right neighbours. */
static inline __m128i load_pairs(const uint32_t *first, const uint32_t *second)
{
    return _mm_unpacklo_epi32(_mm_loadl_epi64((const void *)first),
                              _mm_loadl_epi64((const void *)second));
}

/* Two pixels at a time; returns how many it did. */
static int sample_wide(uint32_t *out, hg_walk walk, int count)
{
    const __m128i zero = _mm_setzero_si128();
    const __m128i u_step = _mm_set1_epi16((short)(2 * walk.u_step));
    const __m128i v_step = _mm_set1_epi16((short)(2 * walk.v_step));
    __m128i u = fractions(walk.u, walk.u_step);
    __m128i v = fractions(walk.v, walk.v_step);
    int done = 0;
    for (; done + 2 <= count; done += 2) {
        const uint32_t *first = take_step(&walk);
        const uint32_t *second = take_step(&walk);
        __m128i top = load_pairs(first, second);
        __m128i bottom = load_pairs(first + walk.stride, second + walk.stride);
        __m128i down = _mm_srli_epi16(v, 8);
        __m128i left =
            wide_mix(_mm_unpacklo_epi8(top, zero), _mm_unpacklo_epi8(bottom, zero), down);
        __m128i right =
            wide_mix(_mm_unpackhi_epi8(top, zero), _mm_unpackhi_epi8(bottom, zero), down);
        __m128i both = wide_mix(left, right, _mm_srli_epi16(u, 8));
        _mm_storel_epi64((void *)(out + done), _mm_packus_epi16(both, both));
        u = _mm_add_epi16(u, u_step);
        v = _mm_add_epi16(v, v_step);
    }
    return done;
}

#endif

void hg_span_blend(uint32_t *target, const uint32_t *source, int count, const hg_paint *paint)
{
    int done = 0;
#ifdef USE_SSE2
    done = blend_wide(target, source, count, paint);
#endif
    for (; done < count; done++) {
        uint32_t pixel = source[done];
        if (pixel != 0) {
            target[done] =
                blend_one(target[done], paint ? apply_paint(pixel, paint) : spread(pixel));
        }
    }
}

void hg_span_sample(uint32_t *out, hg_walk walk, int count)
{
    int done = 0;
#ifdef USE_SSE2
    done = sample_wide(out, walk, count);
    walk.u += done * walk.u_step;
    walk.v += done * walk.v_step;
#endif
    for (; done < count; done++) {
        out[done] = sample_one(&walk);
        walk.u += walk.u_step;
        walk.v += walk.v_step;
    }
}
