#include "lab_loader.h"

#include <hangar/allocator.h>

static const uint64_t delay_ticks[LOADS_KINDS] = {[LOADS_SLOW] = 240, [LOADS_FAILING] = 90};

typedef struct lab_load {
    hg_ticket real; /* zero for a place that is free */
    lab_loads kind;
    uint64_t began;
} lab_load;

static hg_ticket request(void *context, const char *name, int priority)
{
    lab_loader *loader = context;
    size_t place = 1;
    while (place < loader->capacity && loader->loads[place].real) {
        place++;
    }
    lab_load *loads = hg_grow(NULL, loader->loads, &loader->capacity, place + 1, sizeof *loads);
    if (!loads) {
        return 0;
    }
    loader->loads = loads;
    hg_ticket real = loader->real.request(loader->real.context, name, priority);
    loads[place] = (lab_load){real, loader->kind, loader->tick};
    return real ? place : 0;
}

static hg_load poll(void *context, hg_ticket ticket)
{
    const lab_loader *loader = context;
    const lab_load *load = &loader->loads[ticket];
    uint64_t waited = loader->tick - load->began;
    if (waited < delay_ticks[load->kind]) {
        return (hg_load){.progress = (float)waited / (float)delay_ticks[load->kind]};
    }
    if (load->kind == LOADS_FAILING) {
        return (hg_load){.state = HG_LOAD_FAILED, .reason = "The Lab made this load fail."};
    }
    return loader->real.poll(loader->real.context, load->real);
}

static void release(void *context, hg_ticket ticket)
{
    lab_loader *loader = context;
    loader->real.release(loader->real.context, loader->loads[ticket].real);
    loader->loads[ticket].real = 0;
}

hg_loader lab_loader_interface(lab_loader *loader)
{
    return (hg_loader){request, poll, release, loader};
}

void lab_loader_free(lab_loader *loader)
{
    hg_free(NULL, loader->loads);
    loader->loads = NULL;
    loader->capacity = 0;
}
