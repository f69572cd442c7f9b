/* The scores in memory. */
#include "scores.h"

#include <stdio.h>
#include <string.h>

void scores_free(scores *board)
{
    hg_free(NULL, board->entries);
    hg_free(NULL, board->reached);
    *board = (scores){0};
}

/* `count` if it is not there. */
static size_t find_entry(const scores *board, const char *id)
{
    size_t index = 0;
    while (index < board->count && strcmp(board->entries[index].id, id) != 0) {
        index++;
    }
    return index;
}

bool scores_post(scores *board, const score_entry *entry)
{
    size_t index = find_entry(board, entry->id);
    score_entry *entries =
        hg_grow(NULL, board->entries, &board->capacity, index + 1, sizeof *entries);
    if (!entries) {
        return false;
    }
    board->entries = entries;
    board->count += index == board->count;
    entries[index] = *entry;
    entries[index].is_unsaved = board->is_unsaved = true;
    return true;
}

bool scores_has_reached(const scores *board, const char *stage)
{
    for (size_t i = 0; i < board->reached_count; i++) {
        if (strcmp(board->reached[i].id, stage) == 0) {
            return true;
        }
    }
    return false;
}

bool scores_reach(scores *board, const char *stage)
{
    if (scores_has_reached(board, stage)) {
        return true;
    }
    reached_stage *reached = hg_grow(NULL, board->reached, &board->reached_capacity,
                                     board->reached_count + 1, sizeof *reached);
    if (!reached) {
        return false;
    }
    board->reached = reached;
    snprintf(reached[board->reached_count++].id, sizeof reached->id, "%s", stage);
    board->is_unsaved = true;
    return true;
}

void scores_remember_name(scores *board, const char *name)
{
    snprintf(board->last_name, sizeof board->last_name, "%s", name);
    board->is_name_unsaved = board->is_unsaved = true;
}

bool score_tables_share_rules(const score_table *a, const score_table *b)
{
    return strcmp(a->data_hash, b->data_hash) == 0 && a->rules_level == b->rules_level;
}

bool score_tables_match(const score_table *a, const score_table *b)
{
    return score_tables_share_rules(a, b) && strcmp(a->mode, b->mode) == 0 &&
           strcmp(a->stage, b->stage) == 0 && a->from_boss == b->from_boss &&
           a->is_for_two == b->is_for_two && strcmp(a->difficulty, b->difficulty) == 0;
}

size_t scores_top(const scores *board, const score_table *table,
                  const score_entry *top[SCORES_IN_A_TABLE])
{
    size_t count = 0;
    for (size_t i = 0; i < board->count; i++) {
        const score_entry *entry = &board->entries[i];
        if (!score_tables_match(&entry->table, table)) {
            continue;
        }
        size_t place = count;
        for (; place > 0 && top[place - 1]->score < entry->score; place--) {
            if (place < SCORES_IN_A_TABLE) {
                top[place] = top[place - 1];
            }
        }
        if (place < SCORES_IN_A_TABLE) {
            top[place] = entry;
            count += count < SCORES_IN_A_TABLE;
        }
    }
    return count;
}

int scores_rank(const scores *board, const score_entry *entry)
{
    size_t own = find_entry(board, entry->id);
    int rank = 1;
    for (size_t i = 0; i < board->count; i++) {
        const score_entry *other = &board->entries[i];
        bool is_ahead = other->score > entry->score || (other->score == entry->score && i < own);
        rank += i != own && is_ahead && score_tables_match(&other->table, &entry->table);
    }
    return rank <= SCORES_IN_A_TABLE && entry->score > 0 ? rank : 0;
}
