/* The last step of a load: which rows are in use, and the program's own checks of them. */
#include "bind.h"

static void push(hg_draft **stack, hg_draft *draft, bool *mark)
{
    if (!*mark) {
        *mark = true;
        draft->next_waiting = *stack;
        *stack = draft;
    }
}

static hg_draft *pop(hg_draft **stack)
{
    hg_draft *top = *stack;
    *stack = top->next_waiting;
    return top;
}

/* A row that leads to an unsound one is not safe for a check to follow either. */
static void spread_unsoundness(const hg_tables *tables)
{
    hg_draft *stack = NULL;
    for (size_t i = 0; i < tables->row_count; i++) {
        if (tables->rows[i]->unsound) {
            tables->rows[i]->next_waiting = stack;
            stack = tables->rows[i];
        }
    }
    while (stack) {
        for (const hg_row_link *link = pop(&stack)->used_by; link; link = link->next) {
            push(&stack, link->row, &link->row->unsound);
        }
    }
}

static void reach(hg_draft *start)
{
    hg_draft *stack = NULL;
    push(&stack, start, &start->reached);
    while (stack) {
        const hg_draft *draft = pop(&stack);
        if (draft->parent) {
            push(&stack, draft->parent, &draft->parent->reached);
        }
        for (const hg_row_link *link = draft->uses; link; link = link->next) {
            push(&stack, link->row, &link->row->reached);
        }
    }
}

static void reach_needed_rows(hg_tables *tables, const hg_sheet *sheet)
{
    hg_name id;
    for (const char *list = sheet->table->needed; hg_next_word(&list, &id);) {
        hg_draft *draft = hg_map_get(&sheet->by_id, id.text);
        if (hg_draft_is_row(draft)) {
            reach(draft);
        } else if (!sheet->damaged_by) {
            hg_spot base = tables->layer_count ? tables->layers[0]->manifest->spot : (hg_spot){0};
            hg_site site = hg_site_moved(&sheet->site, draft ? draft->last->key : base);
            hg_site_error(&site, "the game needs the row \"%s\", which is %s", id.text,
                          !draft         ? "missing"
                          : draft->first ? "abstract"
                                         : "deleted");
        }
    }
}

static void mark_reached(hg_tables *tables)
{
    for (size_t i = 0; i < tables->sheet_count; i++) {
        const hg_sheet *sheet = &tables->sheets[i];
        reach_needed_rows(tables, sheet);
        if (sheet->table == tables->desc->used_table && tables->desc->used_id) {
            hg_draft *used = hg_map_get(&sheet->by_id, tables->desc->used_id);
            if (hg_draft_is_row(used)) {
                reach(used);
            }
        }
        for (size_t k = 0; sheet->table->root && k < sheet->draft_count; k++) {
            if (sheet->drafts[k]->row) {
                reach(sheet->drafts[k]);
            }
        }
    }
}

static void warn_of_unreached(const hg_tables *tables, const hg_draft *draft)
{
    /* A mod that stops using one of the base game's rows has done nothing wrong. */
    const hg_layer *author = (const hg_layer *)draft->last->key.source->mod;
    if (draft->reached || (author->rank == 0 && tables->layer_count > 1)) {
        return;
    }
    hg_site site = hg_site_member(&draft->sheet->site, draft->id, draft->last->key);
    hg_site_warning(&site,
                    "nothing can reach this row, so it is never used; name it in a row that is");
}

void hg_verify(hg_tables *tables, size_t errors_before)
{
    mark_reached(tables);
    bool has_errors = tables->diagnostics->errors > errors_before;
    if (has_errors) {
        spread_unsoundness(tables);
    }
    hg_check check = {tables, tables->diagnostics, tables->desc->context};
    for (size_t i = 0; i < tables->sheet_count; i++) {
        const hg_sheet *sheet = &tables->sheets[i];
        for (size_t k = 0; sheet->table->check && k < sheet->row_count; k++) {
            const char *row = sheet->rows + k * sheet->table->size;
            if (!has_errors || hg_check_can_follow(&check, row)) {
                sheet->table->check(&check, row);
            }
        }
        /* A broken reference may be all that keeps a row from being reached. */
        bool can_tell = !has_errors && !tables->desc->dump && !sheet->table->root;
        for (size_t k = 0; can_tell && k < sheet->row_count; k++) {
            warn_of_unreached(tables, tables->rows[sheet->first_number + k]);
        }
    }
}

bool hg_check_can_follow(const hg_check *check, const void *row)
{
    return row && !check->tables->rows[((const hg_row *)row)->number]->unsound;
}

bool hg_check_is_reached(const hg_check *check, const void *row)
{
    return row && check->tables->rows[((const hg_row *)row)->number]->reached;
}
