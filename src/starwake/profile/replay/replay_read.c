/* Replays come from strangers, so no size is believed until it is checked, and none of the file's
 * text goes into a message until it is known to be plain. */
#include "compress.h"
#include "replay_format.h"

#include <hangar/hash.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"
#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define DIGITS "0123456789"
#define ID_CHARACTERS SMALL_LETTERS DIGITS "_"

/* Bytes that are being read. Past their end it gives zeroes, and `is_bad` is set. */
typedef struct cursor {
    const uint8_t *next;
    size_t left;
    bool is_bad;
} cursor;

typedef struct section {
    char tag[TAG_SIZE + 1];
    size_t plain_size;
    cursor compressed;
} section;

static bool refuse(replay_problem *problem, replay_fault fault, const char *format, ...)
    HG_PRINTF(3);

static bool refuse(replay_problem *problem, replay_fault fault, const char *format, ...)
{
    const char *opening = fault == REPLAY_DAMAGED ? "the replay is damaged: "
                          : fault == REPLAY_NEWER ? "the replay needs a newer Starwake: "
                                                  : "";
    size_t length = (size_t)snprintf(problem->text, sizeof problem->text, "%s", opening);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->text + length, sizeof problem->text - length, format, arguments);
    va_end(arguments);
    problem->fault = fault;
    return false;
}

static bool refuse_for_error(replay_problem *problem, hg_file_error error)
{
    if (error == HG_FILE_TOO_LARGE) {
        return refuse(problem, REPLAY_UNREADABLE, "the file is over a replay's limit of %d MB",
                      MAX_REPLAY_SIZE >> 20);
    }
    replay_fault fault = error == HG_FILE_OUT_OF_MEMORY ? REPLAY_OUT_OF_MEMORY : REPLAY_UNREADABLE;
    return refuse(problem, fault, "%s", hg_file_error_text(error));
}

/* ---- Fields ---- */

static cursor take_bytes(cursor *from, size_t size)
{
    from->is_bad |= size > from->left;
    cursor part = {.next = from->next, .left = from->is_bad ? 0 : size};
    from->next += part.left;
    from->left -= part.left;
    return part;
}

static uint64_t take_number(cursor *from, size_t width)
{
    cursor part = take_bytes(from, width);
    uint64_t number = 0;
    for (size_t i = 0; i < part.left; i++) {
        number |= (uint64_t)part.next[i] << 8 * i;
    }
    return number;
}

/* `text` has room for `size` bytes and a zero. With no `characters`, any will do. */
static void take_text(cursor *from, size_t size, const char *characters, char *text)
{
    cursor part = take_bytes(from, size);
    memcpy(text, part.next, part.left);
    text[part.left] = '\0';
    from->is_bad |= (characters ? strspn(text, characters) : strlen(text)) != size;
}

static void take_name(cursor *from, const char *characters, char name[REPLAY_NAME_SIZE])
{
    size_t size = (size_t)take_number(from, 1);
    take_text(from, size, characters, name);
}

/* ---- Sections. Each reader marks its cursor bad, or refuses for a reason of its own. ---- */

static bool read_version(replay *recorded, cursor *from, replay_problem *problem)
{
    (void)problem;
    take_name(from, SMALL_LETTERS CAPITALS DIGITS ".-+~_", recorded->version);
    return true;
}

static bool read_options(replay *recorded, cursor *from, replay_problem *problem)
{
    replay_options *options = &recorded->options;
    options->seed = take_number(from, 8);
    uint32_t seconds = (uint32_t)take_number(from, 4);
    memcpy(&options->from, &seconds, sizeof seconds);
    take_name(from, ID_CHARACTERS, options->mode);
    take_name(from, ID_CHARACTERS, options->difficulty);
    take_name(from, ID_CHARACTERS, options->stage);
    take_name(from, ID_CHARACTERS, options->pattern);
    int players = (int)take_number(from, 1);
    take_name(from, ID_CHARACTERS, options->ship);
    if (players == 2) {
        take_name(from, ID_CHARACTERS, options->ship2);
        from->is_bad |= !options->ship2[0];
    }
    from->is_bad |= !(options->from >= 0 && options->from <= MAX_SECONDS) || players == 0 ||
                    !options->mode[0] || !options->difficulty[0] || !options->ship[0];
    return from->is_bad || players <= MAX_PLAYERS ||
           refuse(problem, REPLAY_NEWER, "it has %d players", players);
}

static bool read_level(replay *recorded, cursor *from, replay_problem *problem)
{
    int level = (int)take_number(from, 2);
    recorded->options.rules_level = level;
    from->is_bad |= level < FIRST_RULES_LEVEL;
    return level <= LATEST_RULES_LEVEL ||
           refuse(problem, REPLAY_NEWER, "its rules are of level %d, and this one has up to %d",
                  level, LATEST_RULES_LEVEL);
}

static bool read_practice(replay *recorded, cursor *from, replay_problem *problem)
{
    (void)problem;
    take_name(from, ID_CHARACTERS, recorded->options.phase);
    recorded->options.power = (int)take_number(from, 1);
    recorded->options.lives = (int)take_number(from, 1);
    return true;
}

static bool read_result(replay *recorded, cursor *from, replay_problem *problem)
{
    (void)problem;
    replay_result *result = &recorded->result;
    result->ticks = (uint32_t)take_number(from, 4);
    uint64_t outcome = take_number(from, 1);
    result->outcome = (run_outcome)outcome;
    result->score = (int64_t)take_number(from, 8);
    result->top_score = (int64_t)take_number(from, 8);
    result->state_hash = take_number(from, HASH_SIZE);
    result->data_hash = take_number(from, HASH_SIZE);
    from->is_bad |= result->ticks > MAX_REPLAY_TICKS || outcome > OUTCOME_GAME_OVER;
    return true;
}

static bool read_posting(replay *recorded, cursor *from, replay_problem *problem)
{
    (void)problem;
    replay_posting *posting = &recorded->posting;
    posting->score = (int64_t)take_number(from, 8);
    posting->unlocks_stages = take_number(from, 1);
    take_name(from, ID_CHARACTERS, posting->id);
    take_name(from, DIGITS "-", posting->date);
    take_name(from, ID_CHARACTERS, posting->no_score_reason);
    take_name(from, NULL, posting->mods);
    from->is_bad |= posting->score < 0;
    return true;
}

static bool read_tables(replay *recorded, cursor *from, replay_problem *problem)
{
    recorded->tables = hg_allocate(NULL, from->left + 1, 1);
    if (!recorded->tables) {
        return refuse_for_error(problem, HG_FILE_OUT_OF_MEMORY);
    }
    memcpy(recorded->tables, from->next, from->left);
    recorded->tables_size = from->left;
    return true;
}

static bool read_input(replay *recorded, cursor *from, replay_problem *problem)
{
    const unsigned known = BUTTON_FIRE | BUTTON_FOCUS | BUTTON_BOMB | BUTTON_CONTINUE |
                           BUTTON_GIVE_UP | BUTTON_SPECIAL;
    size_t count = replay_input_count(recorded);
    from->is_bad |= from->left != count * INPUT_SIZE;
    recorded->inputs = hg_allocate(NULL, count, sizeof *recorded->inputs);
    for (size_t i = 0; recorded->inputs && !from->is_bad && i < count; i++) {
        const uint8_t *bytes = take_bytes(from, INPUT_SIZE).next;
        recorded->inputs[i] = (player_input){(int8_t)bytes[0], (int8_t)bytes[1], bytes[2]};
        if (bytes[2] & ~known) {
            return refuse(problem, REPLAY_NEWER, "tick %zu has an unknown button",
                          i / replay_players(recorded) + 1);
        }
    }
    return recorded->inputs || refuse_for_error(problem, HG_FILE_OUT_OF_MEMORY);
}

static bool read_hashes(replay *recorded, cursor *from, replay_problem *problem)
{
    size_t count = recorded->result.ticks / TICKS_A_SECOND;
    from->is_bad |= from->left != count * HASH_SIZE;
    recorded->hashes = hg_allocate(NULL, count, sizeof *recorded->hashes);
    for (size_t i = 0; recorded->hashes && i < count; i++) {
        recorded->hashes[i] = take_number(from, HASH_SIZE);
    }
    return recorded->hashes || refuse_for_error(problem, HG_FILE_OUT_OF_MEMORY);
}

/* They are read in this order, whatever the file's: the input's length is in the result. */
static const struct section_kind {
    const char *tag;
    bool (*read)(replay *recorded, cursor *from, replay_problem *problem);
    bool is_in_label, is_optional;
} kinds[] = {
    {TAG_VERSION, read_version, .is_in_label = true, .is_optional = true},
    {TAG_LEVEL, read_level, .is_in_label = true, .is_optional = true},
    {TAG_OPTIONS, read_options, .is_in_label = true},
    {TAG_PRACTICE, read_practice, .is_in_label = true, .is_optional = true},
    {TAG_RESULT, read_result, .is_in_label = true},
    {TAG_POSTING, read_posting, .is_optional = true},
    {TAG_TABLES, read_tables, .is_in_label = false},
    {TAG_INPUT, read_input, .is_in_label = false},
    {TAG_HASHES, read_hashes, .is_in_label = false},
};

enum {
    KIND_COUNT = sizeof kinds / sizeof *kinds
};

static bool is_essential(const char *tag)
{
    return tag[0] >= 'A' && tag[0] <= 'Z';
}

static bool read_section(replay *recorded, const struct section_kind *kind, const section *found,
                         replay_problem *problem)
{
    if (!found->tag[0]) {
        return kind->is_optional ||
               refuse(problem, REPLAY_DAMAGED, "it has no section %s", kind->tag);
    }
    if (found->plain_size > MAX_SECTION_SIZE) {
        return refuse(problem, REPLAY_DAMAGED, "its section %s is over the limit of %d MB",
                      kind->tag, MAX_SECTION_SIZE >> 20);
    }
    uint8_t *plain = hg_allocate(NULL, found->plain_size, 1);
    if (!plain) {
        return refuse_for_error(problem, HG_FILE_OUT_OF_MEMORY);
    }
    cursor from = {.next = plain, .left = found->plain_size};
    from.is_bad =
        !decompress_bytes(found->compressed.next, found->compressed.left, plain, from.left);
    bool is_taken = from.is_bad || kind->read(recorded, &from, problem);
    hg_free(NULL, plain);
    return is_taken && (!from.is_bad || refuse(problem, REPLAY_DAMAGED,
                                               "its section %s makes no sense", kind->tag));
}

static bool find_sections(cursor body, section found[KIND_COUNT], replay_problem *problem)
{
    while (body.left > 0) {
        section next;
        take_text(&body, TAG_SIZE, SMALL_LETTERS CAPITALS DIGITS, next.tag);
        next.plain_size = (size_t)take_number(&body, 4);
        size_t stored_size = (size_t)take_number(&body, 4);
        next.compressed = take_bytes(&body, stored_size);
        if (body.is_bad) {
            return refuse(problem, REPLAY_DAMAGED, "a section's heading makes no sense");
        }
        size_t kind = 0;
        while (kind < KIND_COUNT && strcmp(kinds[kind].tag, next.tag) != 0) {
            kind++;
        }
        if (kind == KIND_COUNT && is_essential(next.tag)) {
            return refuse(problem, REPLAY_NEWER, "it has an unknown section, %s", next.tag);
        }
        if (kind < KIND_COUNT && found[kind].tag[0]) {
            return refuse(problem, REPLAY_DAMAGED, "it has two sections %s", next.tag);
        }
        if (kind < KIND_COUNT) {
            found[kind] = next;
        }
    }
    return true;
}

/* ---- The file ---- */

/* Finds what lies between the header and the checksum. */
static bool unwrap(const uint8_t *bytes, size_t size, cursor *body, replay_problem *problem)
{
    if (size < MAGIC_SIZE || memcmp(bytes, REPLAY_MAGIC, MAGIC_SIZE) != 0) {
        return refuse(problem, REPLAY_FOREIGN, "this is not a Starwake replay");
    }
    cursor from = {.next = bytes + MAGIC_SIZE, .left = size - MAGIC_SIZE};
    uint64_t format = take_number(&from, 4);
    uint64_t whole_size = take_number(&from, 4);
    if (format > REPLAY_FORMAT) {
        return refuse(problem, REPLAY_NEWER, "its format is %" PRIu64 ", and this one reads %d",
                      format, REPLAY_FORMAT);
    }
    if (size < HEADER_SIZE + CHECKSUM_SIZE || size < whole_size) {
        return refuse(problem, REPLAY_DAMAGED, "it is cut short, at %zu bytes", size);
    }
    *body = take_bytes(&from, from.left - CHECKSUM_SIZE);
    uint64_t checksum = hg_hash_bytes(HG_HASH_START, bytes, size - CHECKSUM_SIZE);
    if (format == 0 || size != whole_size || checksum != take_number(&from, CHECKSUM_SIZE)) {
        return refuse(problem, REPLAY_DAMAGED, "its bytes do not match their checksum");
    }
    return true;
}

bool replay_decode(replay *recorded, const uint8_t *bytes, size_t size, replay_extent extent,
                   replay_problem *problem)
{
    *recorded = (replay){.options.rules_level = FIRST_RULES_LEVEL};
    *problem = (replay_problem){0};
    cursor body = {0};
    section found[KIND_COUNT] = {0};
    bool is_valid = unwrap(bytes, size, &body, problem) && find_sections(body, found, problem);
    for (size_t i = 0; is_valid && i < KIND_COUNT; i++) {
        if (extent == REPLAY_WHOLE || kinds[i].is_in_label) {
            is_valid = read_section(recorded, &kinds[i], &found[i], problem);
        }
    }
    if (!is_valid) {
        replay_free(recorded);
    }
    return is_valid;
}

size_t replay_stated_size(const uint8_t *bytes, size_t size)
{
    cursor from = {.next = bytes, .left = size};
    take_bytes(&from, HEADER_SIZE - 4);
    uint64_t stated = take_number(&from, 4);
    return from.is_bad || stated > size ? size : (size_t)stated;
}

bool replay_read(replay *recorded, const char *path, replay_extent extent, replay_problem *problem)
{
    *recorded = (replay){0};
    hg_file file;
    hg_file_error error = hg_file_read(NULL, path, MAX_REPLAY_SIZE, &file);
    bool is_read = error
                       ? refuse_for_error(problem, error)
                       : replay_decode(recorded, (uint8_t *)file.bytes, file.size, extent, problem);
    hg_free(NULL, file.bytes);
    return is_read;
}

void replay_free(replay *recorded)
{
    hg_free(NULL, recorded->inputs);
    hg_free(NULL, recorded->hashes);
    hg_free(NULL, recorded->tables);
    *recorded = (replay){0};
}
