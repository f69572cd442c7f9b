#include "arguments.h"

#include "output.h"

#include "starwake/commands/command.h"

#include <hangar/files.h>

#include <stdio.h>
#include <string.h>

bool has_option(const arguments *given, option_id id)
{
    return (given->options & OPTION_BIT(id)) != 0;
}

static const char *name_of(const command *chosen)
{
    return chosen->name[0] ? chosen->name : "the game";
}

/* OPTION_COUNT, with a complaint, if there is none. `word` may go on with "=VALUE". */
static option_id find_option(const char *word)
{
    if (strcmp(word, "-h") == 0) {
        return OPTION_HELP;
    }
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);
    hg_suggestion guess = {.word = name};
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        if (strcmp(name, all_options[id].name) == 0) {
            return id;
        }
        hg_suggestion_offer(&guess, all_options[id].name);
    }
    complain("there is no option \"%s\"%s", name, guess.text);
    return OPTION_COUNT;
}

/* Takes the option at words[0], and returns how many words that used: 0 if it is bad. */
static int take_option(arguments *given, char **words)
{
    option_id id = find_option(words[0]);
    if (id == OPTION_COUNT) {
        return 0;
    }
    given->options |= OPTION_BIT(id);
    const option *found = &all_options[id];
    const char *equals = strchr(words[0], '=');
    if (!found->value) {
        if (equals) {
            complain("%s takes no value", found->name);
        }
        return equals ? 0 : 1;
    }
    const char *value = equals ? equals + 1 : words[1];
    if (!value || !value[0] || (!equals && strncmp(value, "--", 2) == 0)) {
        complain("%s needs a value: %s %s", found->name, found->name, found->value);
        return 0;
    }
    if (!option_store(given, id, value)) {
        return 0;
    }
    return equals ? 1 : 2;
}

static bool take_command(arguments *given, const char *word)
{
    if (strcmp(word, "help") == 0) {
        given->options |= OPTION_BIT(OPTION_HELP);
        return true;
    }
    hg_suggestion guess = {.word = word};
    for (const command *const *each = all_commands + 1; *each; each++) {
        if (strcmp(word, (*each)->name) == 0) {
            given->command = *each;
            return true;
        }
        hg_suggestion_offer(&guess, (*each)->name);
    }
    complain("there is no command \"%s\"%s", word, guess.text);
    return false;
}

static bool take_word(arguments *given, const char *word)
{
    const command *chosen = given->command;
    if (chosen == all_commands[0]) {
        return take_command(given, word);
    }
    if (given->operand_count == chosen->max_operands) {
        complain("%s takes only %s, but \"%s\" follows%s", chosen->name,
                 chosen->operands ? chosen->operands : "options", word,
                 hg_file_inspect(word).kind == HG_FILE_FOLDER ? "; for a mod, put --mod before it"
                                                              : "");
        return false;
    }
    given->operands[given->operand_count++] = word;
    return true;
}

static bool take_all(arguments *given, char **words)
{
    bool options_ended = false;
    while (*words) {
        int used = 1;
        if (options_ended || (*words)[0] != '-') {
            used = take_word(given, *words) ? 1 : 0;
        } else if (strcmp(*words, "--") == 0) {
            options_ended = true;
        } else {
            used = take_option(given, words);
        }
        if (used == 0) {
            return false;
        }
        words += used;
    }
    return true;
}

static void refuse_option(const command *chosen, option_id id)
{
    const command *const *other = all_commands;
    while (*other && !((*other)->options & OPTION_BIT(id))) {
        other++;
    }
    complain("%s is not an option of %s%s%s", all_options[id].name, name_of(chosen),
             *other ? ", but of " : "", *other ? name_of(*other) : "");
}

static bool suits_command(const arguments *given)
{
    const command *chosen = given->command;
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        if (has_option(given, id) && !((chosen->options | COMMON_OPTIONS) & OPTION_BIT(id))) {
            refuse_option(chosen, id);
            return false;
        }
    }
    if (given->operand_count < chosen->min_operands) {
        complain("%s needs %s, as in: starwake %s", chosen->name, chosen->operands,
                 chosen->example);
        return false;
    }
    return true;
}

int arguments_parse(arguments *given, int argc, char **argv)
{
    *given = (arguments){.program = argc > 0 ? argv[0] : "starwake",
                         .command = all_commands[0],
                         .mods = hg_allocate(NULL, (size_t)argc, sizeof *given->mods)};
    if (!given->mods) {
        return complain_of_memory();
    }
    bool is_good = argc < 2 || take_all(given, argv + 1);
    bool only_asks = has_option(given, OPTION_HELP) || has_option(given, OPTION_VERSION);
    if (!is_good || (!only_asks && !suits_command(given))) {
        const char *name = given->command->name;
        fprintf(stderr, "Try: starwake %s%s--help\n", name, name[0] ? " " : "");
        return STATUS_USAGE;
    }
    run_request *request = &given->request;
    request->is_practice = request->stage || request->pattern || has_option(given, OPTION_FROM);
    return STATUS_OK;
}

void arguments_free(arguments *given)
{
    hg_free(NULL, given->mods);
}
