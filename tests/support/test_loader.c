#include "test_loader.h"

#include "test.h"

#include <stdio.h>
#include <string.h>

static hg_ticket request(void *context, const char *name, int priority)
{
    test_loader *loader = context;
    if (loader->is_out_of_memory) {
        return 0;
    }
    assert_true(loader->requests < MAX_TEST_LOADS);
    test_load *load = &loader->loads[loader->requests];
    snprintf(load->name, sizeof load->name, "%s", name);
    load->priority = priority;
    return ++loader->requests;
}

static test_load *load_of(test_loader *loader, hg_ticket ticket)
{
    assert_true(ticket >= 1 && ticket <= loader->requests);
    assert_false(loader->loads[ticket - 1].is_released);
    return &loader->loads[ticket - 1];
}

static hg_load poll_load(void *context, hg_ticket ticket)
{
    return load_of(context, ticket)->status;
}

static void release(void *context, hg_ticket ticket)
{
    test_loader *loader = context;
    load_of(loader, ticket)->is_released = true;
    loader->releases++;
}

hg_loader test_loader_interface(test_loader *loader)
{
    return (hg_loader){request, poll_load, release, loader};
}

static void set_status(test_loader *loader, const char *name, hg_load status)
{
    for (size_t i = 0; i < loader->requests; i++) {
        test_load *load = &loader->loads[i];
        if (load->status.state == HG_LOAD_PENDING && strcmp(load->name, name) == 0) {
            load->status = status;
            load->status.asset = status.state == HG_LOAD_READY ? load->name : NULL;
        }
    }
}

void test_loader_progress(test_loader *loader, const char *name, float progress)
{
    set_status(loader, name, (hg_load){.progress = progress});
}

void test_loader_finish(test_loader *loader, const char *name)
{
    set_status(loader, name, (hg_load){.state = HG_LOAD_READY, .progress = 1});
}

void test_loader_fail(test_loader *loader, const char *name, const char *reason)
{
    set_status(loader, name, (hg_load){.state = HG_LOAD_FAILED, .reason = reason});
}
