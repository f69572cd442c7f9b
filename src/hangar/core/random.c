#include <hangar/random.h>

hg_random hg_random_seed(uint64_t seed)
{
    hg_random random = {0};
    hg_random_next(&random);
    random.state += seed;
    hg_random_next(&random);
    return random;
}

uint32_t hg_random_next(hg_random *random)
{
    uint64_t state = random->state;
    random->state = state * 6364136223846793005u + 1442695040888963407u;
    uint32_t mixed = (uint32_t)(((state >> 18) ^ state) >> 27);
    uint32_t turn = (uint32_t)(state >> 59);
    return (mixed >> turn) | (mixed << ((32 - turn) & 31));
}

uint32_t hg_random_below(hg_random *random, uint32_t limit)
{
    return (uint32_t)(((uint64_t)hg_random_next(random) * limit) >> 32);
}

float hg_random_between(hg_random *random, float low, float high)
{
    float fraction = (float)(hg_random_next(random) >> 8) / 16777216.0f;
    return low + (high - low) * fraction;
}
