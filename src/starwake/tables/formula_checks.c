#include "formula_checks.h"

#include <hangar/mods.h>

#include <string.h>

#define COMPLAIN(result, ...) snprintf((result)->problem, sizeof(result)->problem, __VA_ARGS__)

/* ---- Rows and tags ---- */

/* NULL unless that row is a thing on the field. */
static const entity_row *field_row(const hg_tables *tables, size_t number)
{
    const hg_row *row = hg_tables_row(tables, number);
    return is_field_table(row->table) ? (const entity_row *)row : NULL;
}

static void offer_words(hg_suggestion *guess, word_list words)
{
    for (size_t i = 0; i < words.count; i++) {
        hg_suggestion_offer(guess, words.items[i]);
    }
}

static void complain_of_rows(const hg_tables *tables, const char *name, formula_result *result)
{
    hg_suggestion guess = {.word = strchr(name, '.') ? strchr(name, '.') + 1 : name};
    for (size_t i = 0; i < hg_tables_total(tables); i++) {
        const entity_row *row = field_row(tables, i);
        if (row) {
            hg_suggestion_offer(&guess, row->row.id);
            hg_suggestion_offer(&guess, row->row.table->name);
            offer_words(&guess, row->tags);
            offer_words(&guess, row->ancestors);
        }
    }
    COMPLAIN(result, "nothing on the field has the id or the tag \"%.60s\"%s", name, guess.text);
}

static const entity_row *vet_rows(const hg_tables *tables, const char *name, formula_result *result)
{
    const entity_row *found = NULL;
    const char *meaning = NULL;
    for (size_t i = 0; i < hg_tables_total(tables); i++) {
        const entity_row *row = field_row(tables, i);
        if (!row || !row_is(row, name)) {
            continue;
        }
        const char *own = word_list_has(row->tags, name) ? "tags" : row->row.table->name;
        if (found && own != meaning && strcmp(own, meaning) != 0 && !strchr(name, '.')) {
            COMPLAIN(result, "\"%.50s\" is ambiguous; write \"%s.%.50s\" or \"%s.%.50s\"", name,
                     meaning, name, own, name);
            return NULL;
        }
        found = row;
        meaning = own;
    }
    if (!found) {
        complain_of_rows(tables, name, result);
    }
    return found;
}

bool may_name_nothing(const hg_tables *tables, hg_place place)
{
    const char *author = hg_tables_origin(tables, place).mod;
    return author &&
           (strcmp(author, "dump") == 0 ||
            (hg_tables_mod(tables, 1) && strcmp(author, hg_tables_mod(tables, 0)->id) == 0));
}

const entity_row *check_rows(const hg_check *check, const char *const *field)
{
    formula_result result = {0};
    const entity_row *found = vet_rows(check->tables, *field, &result);
    if (!found && !may_name_nothing(check->tables, HG_AT(*field))) {
        hg_check_error(check, HG_AT(*field), "%s", result.problem);
    }
    return found;
}

/* Only a warning: the tag may be another mod's. */
static void check_tag(const hg_check *check, const char *const *tag)
{
    hg_suggestion guess = {.word = *tag};
    for (size_t i = 0; i < hg_tables_total(check->tables); i++) {
        const entity_row *row = field_row(check->tables, i);
        if (row && word_list_has(row->tags, *tag)) {
            return;
        }
        offer_words(&guess, row ? row->tags : (word_list){0});
    }
    hg_check_warning(check, HG_AT(*tag), "no row has \"%s\" among its \"tags\"%s", *tag,
                     guess.text);
}

void check_immunity(const hg_check *check, const word_list *tags)
{
    for (size_t i = 0; i < tags->count; i++) {
        check_tag(check, &tags->items[i]);
    }
}

/* ---- Variables ---- */

static bool belongs_to(const variable_row *variable, formula_subject subject)
{
    static const formula_subject owners[] = {
        [SCOPE_RUN] = SUBJECT_RUN, [SCOPE_STAGE] = SUBJECT_STAGE, [SCOPE_PLAYER] = SUBJECT_PLAYER};
    return subject == NO_SUBJECT ||
           (variable->scope == SCOPE_ENTITY ? subject <= SUBJECT_PLAYER
                                            : subject == owners[variable->scope]);
}

static void complain_of_variable(const formula_site *site, formula_subject subject,
                                 const char *name, formula_result *result)
{
    const hg_tables *tables = site->check->tables;
    const variable_row *variables = hg_tables_rows(tables, &variables_table);
    hg_suggestion guess = {.word = name};
    for (size_t i = 0; subject == NO_SUBJECT && i < site->parameter_count; i++) {
        hg_suggestion_offer(&guess, site->parameters[i].id);
    }
    for (size_t i = 0; i < hg_tables_count(tables, &variables_table); i++) {
        if (belongs_to(&variables[i], subject)) {
            hg_suggestion_offer(&guess, variables[i].row.id);
        }
    }
    formula_offer_values(&guess, subject);
    for (formula_subject owner = 0; subject == NO_SUBJECT && owner < NO_SUBJECT; owner++) {
        if (formula_fact_of(owner, spelling_of(name)) != NO_FACT && !guess.text[0]) {
            snprintf(guess.text, sizeof guess.text, "; did you mean \"%s.%.20s\"?",
                     formula_subject_name(owner), name);
        }
    }
    if (subject != NO_SUBJECT) {
        hg_buffer facts = {0};
        formula_list_facts(&facts, subject);
        COMPLAIN(result, "%s has no \"%.60s\"%s%s", formula_subject_name(subject), name,
                 guess.text[0] ? "" : "; it has ",
                 guess.text[0] ? guess.text : hg_buffer_text(&facts));
        hg_buffer_free(&facts);
    } else {
        COMPLAIN(result, "\"%.60s\" is not %sa row of variables%s", name,
                 site->parameter_count != 0 ? "a parameter of this pattern, nor " : "", guess.text);
    }
}

static void vet_subject(const formula_site *site, formula_subject subject, formula_result *result)
{
    if (subject <= SUBJECT_OTHER && !site->has_self) {
        COMPLAIN(result, "no entity reads this formula, so it has no \"%s\"",
                 formula_subject_name(subject));
    } else if (subject == SUBJECT_OTHER && !site->has_other) {
        COMPLAIN(result, "there is no \"other\" here: only an event between two parties has one");
    }
}

static void vet_variable(const formula_site *site, formula_subject subject, const char *name,
                         formula_result *result)
{
    const variable_row *variable = hg_tables_find(site->check->tables, &variables_table, name);
    if (!variable) {
        complain_of_variable(site, subject, name, result);
    } else if (!belongs_to(variable, subject)) {
        COMPLAIN(result, "variables.%.60s has the scope \"%s\", so write it without \"%s.\"", name,
                 variable_scope_name(variable->scope), formula_subject_name(subject));
    } else {
        bool is_own = subject == NO_SUBJECT && variable->scope == SCOPE_ENTITY;
        vet_subject(site, is_own ? SUBJECT_SELF : subject, result);
    }
}

static void vet(const formula_scope *scope, const formula_question *question,
                formula_result *result)
{
    const formula_site *site = scope->context;
    if (question->kind == QUESTION_VARIABLE) {
        vet_variable(site, question->subject, question->name, result);
    } else if (question->kind == QUESTION_FACT || site->takes_any_rows ||
               vet_rows(site->check->tables, question->name, result)) {
        vet_subject(site, question->subject, result);
    }
}

formula_result check_formula(const formula_site *site, const char *const *field)
{
    formula_site own = *site;
    own.takes_any_rows =
        strchr(*field, '(') && may_name_nothing(site->check->tables, HG_AT(*field));
    formula_result result =
        formula_check(*field, &(formula_scope){.parameters = site->parameters,
                                               .parameter_count = site->parameter_count,
                                               .vet = vet,
                                               .context = &own});
    if (result.problem[0]) {
        hg_check_error(site->check, HG_AT(*field), "%s", result.problem);
    } else if (result.divides_by_zero) {
        hg_check_warning(site->check, HG_AT(*field), "this divides by zero, which gives 0");
    }
    return result;
}

const variable_row *assignment_target(const hg_tables *tables, const char *key,
                                      formula_subject *subject)
{
    const char *dot = strchr(key, '.');
    *subject = dot ? formula_subject_of((spelling){key, (size_t)(dot - key)}) : NO_SUBJECT;
    return hg_tables_find(tables, &variables_table, dot ? dot + 1 : key);
}

void check_assignment(const formula_site *site, const hg_text_entry *assignment)
{
    const char *key = assignment->id;
    const char *name = strchr(key, '.') ? strchr(key, '.') + 1 : key;
    formula_subject subject;
    const variable_row *variable = assignment_target(site->check->tables, key, &subject);
    formula_result result = {0};
    if (name != key && subject == NO_SUBJECT) {
        COMPLAIN(&result, "a key may start with \"parent.\" or \"other.\"");
    } else if (formula_fact_of(subject, spelling_of(name)) != NO_FACT ||
               (!variable && formula_word_of(spelling_of(name)) != NO_WORD)) {
        COMPLAIN(&result, "\"%.60s\" can only be read; a step can set only a row of variables",
                 key);
    } else {
        formula_site bare = {site->check, .has_self = true, .has_other = site->has_other};
        vet_variable(&bare, subject, name, &result);
    }
    if (result.problem[0]) {
        hg_check_error(site->check, HG_AT(assignment->value), "%s", result.problem);
    }
    check_formula(site, &assignment->value);
}
