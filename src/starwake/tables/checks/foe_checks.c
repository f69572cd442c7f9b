/* What `check` refuses in a foe's tree of parts. */
#include "starwake/tables/foes.h"

#include <string.h>

/* One walk over everything that can come to be attached under a foe. */
typedef struct survey {
    const foe_row *top;
    int count;
    bool holds_itself;
    hg_suggestion *guess; /* if not NULL, offered the id of each part */
    bool has_guessed_word;
} survey;

static void survey_foe(survey *s, const foe_row *foe);

static void survey_child(survey *s, const foe_row *child)
{
    if (!child || s->holds_itself || ++s->count > MAX_PARTS) {
        return;
    }
    s->holds_itself = child == s->top;
    if (s->guess) {
        s->has_guessed_word |= strcmp(child->entity.row.id, s->guess->word) == 0;
        hg_suggestion_offer(s->guess, child->entity.row.id);
    }
    survey_foe(s, child);
}

static void survey_parts(survey *s, const part_entry *parts, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        survey_child(s, parts[i].part);
    }
}

static void survey_foe(survey *s, const foe_row *foe)
{
    survey_parts(s, foe->parts.items, foe->parts.count);
    for (size_t i = 0; i < foe->phases.count; i++) {
        survey_parts(s, foe->phases.items[i].parts.items, foe->phases.items[i].parts.count);
    }
    for (int i = 0; foe->chain.link && i < foe->chain.count; i++) {
        survey_child(s, foe->chain.link);
    }
    survey_child(s, foe->chain.tail);
    survey_child(s, foe->wreck);
}

static void check_points(const hg_check *check, const foe_row *foe, const part_entry *parts,
                         size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (parts[i].point[0]) {
            check_point(check, HG_AT(parts[i].point), &foe->entity, parts[i].point);
        }
    }
}

static void check_guns(const hg_check *check, const foe_row *foe, const phase_entry *phase)
{
    for (size_t i = 0; i < phase->guns.count; i++) {
        const gun_entry *gun = &phase->guns.items[i];
        hg_suggestion guess = {.word = gun->id};
        survey s = {.top = foe, .guess = &guess};
        survey_foe(&s, foe);
        if (!s.has_guessed_word && !may_name_nothing(check->tables, HG_AT(gun->pattern))) {
            hg_check_error(check, HG_AT(gun->pattern),
                           "none of this foe's parts is the row \"%s\"%s", gun->id, guess.text);
        }
    }
}

void check_foe(const hg_check *check, const void *row)
{
    const foe_row *foe = row;
    check_entity(check, row);
    check_immunity(check, &foe->body.immune_to);
    check_points(check, foe, foe->parts.items, foe->parts.count);
    if (foe->chain.tail && !foe->chain.link) {
        hg_check_error(check, HG_AT(foe->chain.tail), "a chain with a tail needs a \"link\" too");
    }
    survey s = {.top = foe};
    survey_foe(&s, foe);
    if (s.holds_itself) {
        hg_check_error(check, HG_AT(*foe),
                       "it is among its own parts, links or wrecks, so it would never end");
        return;
    }
    if (s.count > MAX_PARTS) {
        hg_check_error(check, HG_AT(*foe),
                       "expected at most %d parts, links and wrecks in its whole tree", MAX_PARTS);
        return;
    }
    for (size_t i = 0; i < foe->phases.count; i++) {
        const phase_entry *phase = &foe->phases.items[i];
        check_points(check, foe, phase->parts.items, phase->parts.count);
        check_guns(check, foe, phase);
        check_reactions(check, &foe->entity, phase->on.items, phase->on.count);
    }
}
