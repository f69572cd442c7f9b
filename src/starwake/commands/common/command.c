#include "command.h"

#include "build_info.h"

#include "starwake/profile/file_names.h"

#include <hangar/files.h>

#include <stdio.h>
#include <string.h>

enum {
    HELP_COLUMN = 24
};

typedef struct parser {
    const command *const *commands;
    const command *chosen;
    arguments given;
} parser;

/* ---- Help ---- */

static void add_entry(hg_buffer *out, const char *name, const char *follower, const char *help)
{
    size_t start = out->length;
    hg_buffer_format(out, "  %s %s", name, follower ? follower : "");
    hg_buffer_format(out, "%*s%s\n", HELP_COLUMN - (int)(out->length - start), "", help);
}

static void add_commands(hg_buffer *out, const command *const *commands)
{
    hg_buffer_add(out, "\nCommands, each with a --help of its own:\n");
    for (const command *const *each = commands + 1; *each; each++) {
        add_entry(out, (*each)->name, (*each)->operands, (*each)->summary);
    }
}

static void add_options(hg_buffer *out, option_set options)
{
    hg_buffer_add(out, "\nOptions:\n");
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        if (options & OPTION_BIT(id)) {
            add_entry(out, all_options[id].name, all_options[id].value, all_options[id].help);
        }
    }
}

static int print_help(const command *const *commands, const command *chosen)
{
    hg_buffer out = {0};
    hg_buffer_format(&out, "Usage: starwake %s %s%s[OPTIONS]\n\n%s\n",
                     chosen->name[0] ? chosen->name : "[COMMAND]",
                     chosen->operands ? chosen->operands : "", chosen->operands ? " " : "",
                     chosen->summary);
    if (chosen == commands[0]) {
        add_commands(&out, commands);
    }
    add_options(&out, chosen->options | COMMON_OPTIONS);
    hg_buffer_format(&out, "\nExample: starwake %s\n", chosen->example);
    return print_result(&out);
}

static int print_version(void)
{
    hg_buffer out = {0};
    hg_buffer_add(&out, "starwake " STARWAKE_VERSION "\n");
    return print_result(&out);
}

/* ---- Parsing ---- */

static const char *name_of(const command *chosen)
{
    return chosen->name[0] ? chosen->name : "the game";
}

/* OPTION_COUNT, having said so, if there is none. `word` may go on with "=VALUE". */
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
    print_error("there is no option \"%s\"%s", name, guess.text);
    return OPTION_COUNT;
}

/* Takes the option at words[0], and returns how many words that used: 0 if it is bad. */
static int take_option(arguments *given, char **words)
{
    option_id id = find_option(words[0]);
    if (id == OPTION_COUNT) {
        return 0;
    }
    given->values[id] = "";
    const option *found = &all_options[id];
    const char *equals = strchr(words[0], '=');
    if (!found->value) {
        if (equals) {
            print_error("%s takes no value", found->name);
        }
        return equals ? 0 : 1;
    }
    const char *value = equals ? equals + 1 : words[1];
    if (!value || !value[0] || (!equals && strncmp(value, "--", 2) == 0)) {
        print_error("%s needs a value: %s %s", found->name, found->name, found->value);
        return 0;
    }
    if (!option_store(given, id, value)) {
        return 0;
    }
    return equals ? 1 : 2;
}

static const char *advice_for(const char *word)
{
    bool may_be_mod = hg_file_inspect(word).kind == HG_FILE_FOLDER || path_has_ending(word, ".zip");
    return may_be_mod ? "; for a mod, put --mod before it" : "";
}

static bool take_command(parser *line, const char *word)
{
    if (strcmp(word, "help") == 0) {
        line->given.values[OPTION_HELP] = "";
        return true;
    }
    hg_suggestion guess = {.word = word};
    for (const command *const *each = line->commands + 1; *each; each++) {
        if (strcmp(word, (*each)->name) == 0) {
            line->chosen = *each;
            return true;
        }
        hg_suggestion_offer(&guess, (*each)->name);
    }
    print_error("there is no command \"%s\"%s", word,
                guess.text[0] ? guess.text : advice_for(word));
    return false;
}

static bool take_word(parser *line, const char *word)
{
    const command *chosen = line->chosen;
    arguments *given = &line->given;
    if (chosen == line->commands[0]) {
        return take_command(line, word);
    }
    if (given->operand_count == chosen->max_operands) {
        print_error("%s takes only %s, but \"%s\" follows%s", chosen->name,
                    chosen->operands ? chosen->operands : "options", word, advice_for(word));
        return false;
    }
    given->operands[given->operand_count++] = word;
    return true;
}

static bool take_all(parser *line, char **words)
{
    bool options_ended = false;
    while (*words) {
        int used = 1;
        if (options_ended || (*words)[0] != '-') {
            used = take_word(line, *words) ? 1 : 0;
        } else if (strcmp(*words, "--") == 0) {
            options_ended = true;
        } else {
            used = take_option(&line->given, words);
        }
        if (used == 0) {
            return false;
        }
        words += used;
    }
    return true;
}

static void refuse_option(const parser *line, option_id id)
{
    const command *const *other = line->commands;
    while (*other && !((*other)->options & OPTION_BIT(id))) {
        other++;
    }
    print_error("%s is not an option of %s%s%s", all_options[id].name, name_of(line->chosen),
                *other ? ", but of " : "", *other ? name_of(*other) : "");
}

static bool suits_command(const parser *line)
{
    const arguments *given = &line->given;
    const command *chosen = line->chosen;
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        if (has_option(given, id) && !((chosen->options | COMMON_OPTIONS) & OPTION_BIT(id))) {
            refuse_option(line, id);
            return false;
        }
    }
    if (given->operand_count < chosen->min_operands) {
        print_error("%s needs %s, as in: starwake %s", chosen->name, chosen->operands,
                    chosen->example);
        return false;
    }
    return true;
}

static int parse_and_run(parser *line, int argc, char **argv)
{
    arguments *given = &line->given;
    bool is_good = argc < 2 || take_all(line, argv + 1);
    if (is_good && has_option(given, OPTION_HELP)) {
        return print_help(line->commands, line->chosen);
    }
    if (is_good && has_option(given, OPTION_VERSION)) {
        return print_version();
    }
    if (!is_good || !suits_command(line)) {
        const char *name = line->chosen->name;
        fprintf(stderr, "Try: starwake %s%s--help\n", name, name[0] ? " " : "");
        return STATUS_USAGE;
    }
    return line->chosen->run(given);
}

int command_line_run(const command *const *commands, int argc, char **argv)
{
    const char **mods = hg_allocate(NULL, (size_t)argc, sizeof *mods);
    parser line = {commands,
                   commands[0],
                   {.program = argc > 0 ? argv[0] : "starwake",
                    .mods = mods,
                    .width = DEFAULT_WIDTH,
                    .height = DEFAULT_HEIGHT}};
    int status = mods ? parse_and_run(&line, argc, argv) : print_out_of_memory();
    hg_free(NULL, mods);
    return status;
}
