/* Where a world's entities lie in memory, and how a handle leads to one.
 *
 *     handle's index -> page of 64 rows -> block -> one item in each column
 *
 * A block is a stretch of rows for one type, and an instance is one row of it. Rows never move: an
 * idle instance stays in its row, and systems step over it. Nothing in this folder runs a callback.
 */
#ifndef HANGAR_STORAGE_STORAGE_H
#define HANGAR_STORAGE_STORAGE_H

#include "mask.h"

#define HG_NO_ENTITY ((hg_entity){0, 0})
#define HG_NO_DATA ((hg_data){NULL, 0})

enum {
    HG_PAGE_ROWS = 64,  /* the bits of a word */
    HG_BLOCK_SIZES = 7, /* a block has 1, 2, 4 ... pages */
    HG_MAX_BLOCK_PAGES = 1 << (HG_BLOCK_SIZES - 1)
};

/* entity/world.h says what the members mean. */
typedef struct hg_instance {
    hg_pooled pooled; /* a vacant row borrows the link, for its block's list */
    hg_entity entity;
    uint64_t serial;
    struct hg_block *block;
    hg_type type;
    uint16_t row;
    uint8_t state;
    bool had_on_show;
} hg_instance;

/* A block has a column for each kind of component, under the kind's number, and then these. A type
 * gets each of the last six when one of its entities first needs it. */
typedef enum hg_column {
    HG_INSTANCES = HG_COMPONENT_KINDS,
    HG_GENERATIONS, /* of the row's entity, or zero. Apart from the instances, they stay cached */
    HG_LOGIC,       /* a pointer that the storage does not look at */
    HG_MASKS,       /* for rows whose components differ from their type's */
    HG_NODES,
    HG_JOINTS,
    HG_BASES,
    HG_EXTRAS,
    HG_COLUMNS
} hg_column;

/* One of a type's starting components, with all that it takes to copy it into a block's row. */
typedef struct hg_start {
    unsigned char *place; /* in the first row */
    size_t stride, size;
    const void *bytes;
    hg_component kind;
    uint8_t count; /* of the kind, with this one */
} hg_start;

typedef struct hg_block {
    struct hg_type_layout *layout; /* NULL while it is spare, and has no columns */
    struct hg_block *next;         /* of the same type or, if spare, the same size */
    uint32_t first_index, rows, rows_taken;
    uint32_t last_generation; /* the highest given out before it became spare */
    hg_instance *vacant;
    /* Most components have 8 or 4 bytes, and a copy of a known size is one instruction. So those
     * of 8 come first, up to ends[0]; then those of 4, up to ends[1]; then the rest. */
    hg_start *starts, *ends[3];
    uint64_t changed_at; /* hg_storage.clock at the latest show, hide or change of components */
    void *columns[HG_COLUMNS];
} hg_block;

/* How one type's instances are stored. */
typedef struct hg_type_layout {
    hg_type type;
    hg_values values;
    hg_masks masks;
    hg_block *blocks;
    hg_block *roomy; /* the last that had a vacant row */
    uint32_t rows;
    bool may_have_hooks; /* some component of its has an hg_tally */
    bool has_column[HG_COLUMNS];
} hg_type_layout;

/* A set of rows: a word for each page. */
typedef struct hg_row_set {
    uint64_t *words;
    size_t capacity;
    struct hg_row_set *next;
} hg_row_set;

typedef struct hg_storage {
    hg_allocator allocator;
    hg_block **pages;
    size_t page_count, page_capacity;
    size_t rows; /* in the blocks that are not spare */
    hg_block *spare_blocks[HG_BLOCK_SIZES];
    uint64_t clock; /* whoever looks for changed blocks notes it, and advances it */
    uint64_t serial;
    uint32_t entity_count;

    hg_row_set *sets; /* all of them, to lengthen as pages are added */
    hg_row_set shown;
    hg_row_set following, followed; /* children that are placed from their parents; the parents */
    bool has_tree;                  /* there have been some */
    struct hg_extras *spare_extras;
    hg_entity *list; /* see handle_list.h */
    size_t list_count, list_capacity;

    hg_component next_kind;
    size_t strides[HG_COLUMNS];                  /* bytes for each row */
    bool is_tallied[HG_COLUMNS];                 /* see hg_tally */
    hg_component_desc kinds[HG_COMPONENT_KINDS]; /* a name is NULL until it is registered */
    struct hg_log *log;
} hg_storage;

/* ---- Finding ---- */

static inline hg_block *hg_block_at(const hg_storage *storage, uint32_t index)
{
    return storage->pages[index / HG_PAGE_ROWS];
}

static inline hg_instance *hg_instance_at(const hg_storage *storage, uint32_t index)
{
    const hg_block *block = hg_block_at(storage, index);
    return (hg_instance *)block->columns[HG_INSTANCES] + (index - block->first_index);
}

static inline uint32_t *hg_generation_at(const hg_block *block, uint32_t index)
{
    return (uint32_t *)block->columns[HG_GENERATIONS] + (index - block->first_index);
}

/* The entity's block, or NULL if the handle is stale. */
static inline const hg_block *hg_block_find(const hg_storage *storage, hg_entity entity)
{
    if (hg_entity_is_none(entity) || entity.index / HG_PAGE_ROWS >= storage->page_count) {
        return NULL;
    }
    const hg_block *block = hg_block_at(storage, entity.index);
    bool is_current = block->layout && *hg_generation_at(block, entity.index) == entity.generation;
    return is_current ? block : NULL;
}

static inline hg_instance *hg_storage_find(const hg_storage *storage, hg_entity entity)
{
    return hg_block_find(storage, entity) ? hg_instance_at(storage, entity.index) : NULL;
}

/* The first block in use after `block` or, with NULL, of all. */
static inline hg_block *hg_next_block(const hg_storage *storage, const hg_block *block)
{
    size_t page = block ? (block->first_index + block->rows) / HG_PAGE_ROWS : 0;
    while (page < storage->page_count && !storage->pages[page]->layout) {
        page += storage->pages[page]->rows / HG_PAGE_ROWS;
    }
    return page < storage->page_count ? storage->pages[page] : NULL;
}

/* Where the instance keeps its pointer for the logic. Its type must have that column. */
static inline void **hg_storage_logic(const hg_instance *instance)
{
    return (void **)instance->block->columns[HG_LOGIC] + instance->row;
}

/* ---- Changing ---- */

static inline void hg_row_set_put(const hg_row_set *set, uint32_t index, bool is_in)
{
    uint64_t bit = UINT64_C(1) << (index % HG_PAGE_ROWS);
    uint64_t *word = &set->words[index / HG_PAGE_ROWS];
    *word = is_in ? *word | bit : *word & ~bit;
}

/* Gives the instance a new handle, which none of its earlier ones can be mistaken for. */
static inline hg_entity hg_handle_begin(hg_storage *storage, hg_instance *instance)
{
    hg_entity entity = {instance->entity.index, instance->entity.generation + 1};
    ((uint32_t *)instance->block->columns[HG_GENERATIONS])[instance->row] = entity.generation;
    storage->entity_count++;
    instance->entity = entity;
    return entity;
}

/* Makes the instance's handle stale. */
static inline void hg_handle_end(hg_storage *storage, hg_instance *instance)
{
    ((uint32_t *)instance->block->columns[HG_GENERATIONS])[instance->row] = 0;
    storage->entity_count--;
    instance->state = HG_STATE_STALE;
}

/* One more life would wrap the generation round, and revive the row's oldest handles. */
static inline bool hg_handles_are_used_up(const hg_instance *instance)
{
    return instance->entity.generation == UINT32_MAX;
}

/* Loading and shown entities go to the end of the show order. Systems see only the shown. */
static inline void hg_set_state(hg_storage *storage, hg_instance *instance, hg_state state)
{
    instance->block->changed_at = storage->clock;
    hg_row_set_put(&storage->shown, instance->entity.index, state == HG_STATE_SHOWN);
    if (state != HG_STATE_HIDDEN) {
        instance->serial = ++storage->serial;
    }
    instance->state = (uint8_t)state;
}

#endif
