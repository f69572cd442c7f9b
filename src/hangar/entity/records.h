/* What a world is made of.
 *
 *     world -> groups -> pool of idle instances
 *           -> types  -> blocks -> slots, and a column for each component
 *
 * A block is a stretch of rows for one type. Row n of a block is a slot (the entity's bookkeeping
 * and, at the same time, the pooled instance) and item n of every column. Rows never move: an idle
 * instance stays parked in its row, and systems step over it with a bit set. Only an entity in
 * the tree has a node, and only a type with such entities has columns of joints or bases.
 *
 * A record is the world's own struct for what a user knows by a number or a name. A page is 64 rows
 * of a block. The era is a counter that lets work on unchanged blocks be skipped: a block notes it
 * when it changes, and whoever looks at the blocks notes it too, and then advances it.
 */
#ifndef HANGAR_ENTITY_RECORDS_H
#define HANGAR_ENTITY_RECORDS_H

#include "mask.h"
#include "stock.h"

#include <hangar/component.h>
#include <hangar/event.h>
#include <hangar/probe.h>
#include <hangar/system.h>
#include <hangar/tree.h>

typedef struct hg_slot hg_slot;
typedef struct hg_node hg_node;
typedef struct hg_type_record hg_type_record;
typedef struct hg_group_record hg_group_record;
typedef struct hg_system_record hg_system_record;

struct hg_slot {
    /* First, so that the pool's pointer is the slot's. A slot that is not idle borrows the link for
     * the vacant list, the queue of hides or the recycle queue: it is never in two of the four. */
    hg_pooled pooled;
    hg_entity handle; /* of the present or latest entity here */
    hg_state state;   /* stale when idle, vacant or cancelled */
    bool had_on_show; /* on_show has run, so on_hide will */
    uint16_t row;     /* in its block */
    uint64_t serial;
    hg_node *node; /* NULL for the many entities that need none */
};

/* A copy of a caller's data or name. */
typedef struct hg_parcel {
    _Alignas(max_align_t) unsigned char bytes[HG_DATA_MOST];
    size_t size;
} hg_parcel;

/* How far an attach has got. */
typedef enum hg_link {
    HG_LINK_NONE,
    HG_LINK_PENDING,  /* one side is loading */
    HG_LINK_PLACED,   /* the child follows the parent, and is in the middle of its show */
    HG_LINK_ANNOUNCED /* the attach callbacks have begun, so the detach callbacks will run */
} hg_link;

/* The rarest parts of an entity. */
typedef struct hg_extras {
    hg_parcel *name, *show_data, *attach_data, *hide_data;
    hg_handler handler;
} hg_extras;

/* An entity's place in the tree. */
struct hg_node {
    hg_slot *slot;
    hg_node *parent, *first_child, *last_child;
    hg_node *previous, *next; /* siblings */
    hg_extras *extras;
    uint32_t child_count;
    uint32_t cancelled_children; /* stale, but linked until their hide is finished */
    uint32_t detaches;           /* lets an attach see that a callback undid it */
    uint8_t link;                /* an hg_link */
    bool keeps_world;
    bool waits_for_parent;
};

/* Four floats that the processor adds or multiplies in one step. */
typedef float hg_lanes __attribute__((vector_size(16), aligned(4)));

/* A parent's transform in the world, in the form that is quickest to apply to its children. */
typedef struct hg_basis {
    hg_lanes base, factor;
} hg_basis;

/* How a child sits on its parent. */
typedef struct hg_joint {
    hg_transform local;
    hg_transform placed;   /* in the world */
    const hg_basis *basis; /* the parent's */
    const hg_point *point;
} hg_joint;

typedef struct hg_masks {
    hg_mask has, enabled;
} hg_masks;

/* For a kind with hooks, or that allows several: how many an entity has, and of how many the hooks
 * have been told. */
typedef struct hg_tally {
    uint8_t count, added, enabled;
    bool in_hook;
} hg_tally;

/* One of a type's starting values, and the column of a block that it goes to. */
typedef struct hg_start {
    unsigned char *column;
    size_t size;
    union {
        unsigned char bytes[8]; /* the value, if its size is 8 or 4 */
        const void *elsewhere;
    };
} hg_start;

typedef struct hg_block {
    hg_type_record *type;
    struct hg_block *next; /* of the same type */
    uint32_t first_index, rows;
    hg_slot *slots;
    void **states;    /* each instance's state block, if the logic has one */
    hg_masks *masks;  /* NULL until some row differs from its type */
    hg_joint *joints; /* NULL until some row is a child */
    hg_basis *bases;  /* NULL until some row is a parent */
    bool has_tallies;
    bool was_full;       /* every row was shown when this frame began */
    uint64_t changed_at; /* hg_world.era of the latest show, hide or change of components */
    unsigned char *columns[HG_COMPONENT_KINDS];
    hg_tally *tallies[HG_COMPONENT_KINDS];

    /* Worked out once, so that a show has only to copy. A component is plain if it has no tally and
     * is a few whole words. */
    bool is_plain;                           /* all of the type's components are */
    uint8_t plain_sizes[HG_COMPONENT_KINDS]; /* of those of them that have data; otherwise zero */
    hg_start starts[]; /* those of 8 bytes, those of 4, the rest, and then one of size zero */
} hg_block;

/* Leads from a handle's index to its block. A page's rows fit the bits of one word. */
#define HG_PAGE_ROWS 64

typedef struct hg_page {
    hg_block *block;
    hg_slot *slots;
    hg_type_record *type; /* the block's, and its group: here they are a step nearer */
    hg_group_record *group;
    uint64_t shown;
    uint64_t admitted;  /* `shown` as it was when this frame began */
    uint64_t following; /* children that are placed from their parents */
    uint64_t followed;  /* parents of such children */
} hg_page;

/* A kind of component. */
typedef struct hg_kind {
    hg_component_desc desc; /* the name is NULL until it is registered */
    size_t stride;          /* bytes for each row */
    bool is_tallied;        /* see hg_tally */
} hg_kind;

typedef enum hg_asset_state {
    HG_ASSET_COLD,
    HG_ASSET_LOADING,
    HG_ASSET_HELD
} hg_asset_state;

struct hg_type_record {
    hg_type_desc desc;
    hg_type id;
    hg_logic logic;
    hg_group_record *group;
    hg_pool *pool; /* its group's */
    struct hg_pool_kind *pool_kind;
    hg_masks masks;
    bool has_callbacks; /* it has logic, or a column with tallies */
    hg_block *blocks;
    hg_slot *vacant; /* rows with no instance */
    uint32_t rows;
    hg_type_record *next_in_bucket;

    hg_asset_state asset_state; /* always held, for a type that needs no asset */
    hg_ticket ticket;
    hg_load load;
    uint64_t polled_at;
    size_t holders; /* instances and loading entities */
};

struct hg_group_record {
    hg_group_desc desc;
    hg_group id;
    hg_pool *pool;
    size_t loading;
    uint64_t shows, hides, recycles; /* so far */
    hg_group_record *next;           /* in update order */
    hg_entity *updating;             /* those with an on_update, in show order */
    size_t updating_count, updating_capacity;
};

/* What has been asked for a system. */
typedef enum hg_wish {
    HG_WISH_NONE,
    HG_WISH_RUN,
    HG_WISH_REST,
    HG_WISH_LEAVE
} hg_wish;

struct hg_system_record {
    hg_system_desc desc;
    hg_system_record *next; /* in running order */
    hg_mask required, excluded;
    uint64_t *members; /* a word for each page */
    size_t members_capacity;
    uint64_t settled_at; /* hg_world.era */
    bool has_joined, enabled;
    hg_wish wish; /* the latest */
    hg_wish due;  /* what it was when this frame began */
};

/* See recycle_queue.h. */
typedef struct hg_queue {
    hg_slot *first, *last;
} hg_queue;

/* An entity with its serial, for sorting into show order. */
typedef struct hg_snapshot_item {
    hg_entity entity;
    uint64_t serial;
} hg_snapshot_item;

struct hg_world {
    hg_world_desc desc;
    hg_result error;
    uint64_t tick;
    uint64_t serial;      /* the latest given out */
    uint64_t era;         /* advances with each look at which blocks have changed */
    uint64_t admitted_at; /* the era in which this frame began */
    uint32_t entity_count;
    uint32_t operations; /* shows, hides and the like that are under way, one inside another */
    uint32_t sends;      /* handlers that are running, one inside another */
    bool is_in_frame, is_shutting_down;

    hg_page *pages;
    size_t page_count, page_capacity;
    /* For each slot, its entity's generation, or zero if it has none. Packed apart from the slots,
     * they stay in the cache, and checking a handle is quick. */
    uint32_t *generations;
    size_t generation_capacity;
    hg_type_record **types; /* from 1 */
    size_t type_count, type_capacity;
    hg_type_record **type_buckets; /* by name */
    size_t bucket_count;
    hg_group_record **groups; /* from 1 */
    size_t group_count, group_capacity;
    hg_group_record *first_group;
    hg_system_record *first_system;
    size_t watching_systems; /* those with match hooks */
    hg_component next_kind;
    hg_kind kinds[HG_COMPONENT_KINDS];

    hg_queue hides; /* asked for from callbacks, and waiting for the outer operation to end */
    hg_queue recycle_queue;
    hg_stock nodes, extras, parcels;

    struct hg_request *requests; /* shows that are loading */
    size_t request_count, request_capacity;
    struct hg_letter *letters; /* posted messages and events */
    size_t letter_count, letter_capacity;
    uint64_t letters_posted;
    struct hg_listener *listeners;
    size_t listener_count, listener_capacity;
    hg_subscription last_subscription;
    uint64_t heard; /* bit (event % 64) is set if such an event may have a listener */
    uint32_t deliveries;
    bool has_ended_listeners;
    hg_snapshot_item *snapshots; /* a stack of lists, for walks that run callbacks */
    size_t snapshot_count, snapshot_capacity;
    hg_probe probe;
};

#endif
