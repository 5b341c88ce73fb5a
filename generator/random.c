#include "family.h"

#include <Random123/philox.h>

void pivot_random_refill(random_stream *stream)
{
    const uint64_t *at = stream->counter;
    const philox4x64_ctr_t counter = {{at[0], at[1], at[2], at[3]}};
    const philox4x64_key_t key = {{stream->key[0], stream->key[1]}};
    const philox4x64_ctr_t block = philox4x64_R(10, counter, key);
    for (int i = 0; i < RANDOM_BLOCK_WORDS / 2; i++) {
        stream->words[2 * i] = (uint32_t)block.v[i];
        stream->words[2 * i + 1] = (uint32_t)(block.v[i] >> 32);
    }
    stream->counter[0]++;
    stream->unread = RANDOM_BLOCK_WORDS;
}

/* FNV-1a. Keying by name rather than by place lets the registry be reordered. */
static uint64_t name_hash(const char *name)
{
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (; *name; name++)
        hash = (hash ^ (unsigned char)*name) * UINT64_C(0x100000001b3);
    return hash;
}

random_stream pivot_random_stream(const board_request *request, int attempt)
{
    const uint64_t size = (uint64_t)request->rows << 32 | (uint64_t)request->cols;
    return (random_stream){
        .key = {request->seed, name_hash(request->workload.family->name)},
        .counter = {0, (uint64_t)attempt, request->index, size},
    };
}
