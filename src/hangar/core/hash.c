#include <hangar/hash.h>

#include <string.h>

uint64_t hg_hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001b3);
    }
    return hash;
}

uint64_t hg_hash_integer(uint64_t hash, uint64_t value)
{
    unsigned char bytes[8];
    for (int i = 0; i < 8; i++) {
        bytes[i] = (unsigned char)(value >> (8 * i));
    }
    return hg_hash_bytes(hash, bytes, sizeof bytes);
}

uint64_t hg_hash_float(uint64_t hash, float value)
{
    uint32_t bits = 0;
    if (value != 0) {
        memcpy(&bits, &value, sizeof bits);
    }
    return hg_hash_integer(hash, bits);
}

uint64_t hg_hash_text(uint64_t hash, const char *text)
{
    return hg_hash_bytes(hash, text, strlen(text) + 1);
}
