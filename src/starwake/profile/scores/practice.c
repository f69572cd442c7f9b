#include "practice.h"

#include <cjson/cJSON.h>

enum {
    FORMAT = 1,
    MAX_COUNT = 999999
};

typedef struct addition {
    const char *boss, *phase;
    phase_record more;
} addition;

static bool holds_only_objects(const cJSON *object)
{
    const cJSON *item = cJSON_IsObject(object) ? object->child : object;
    while (cJSON_IsObject(item)) {
        item = item->next;
    }
    return !item;
}

static bool fits(const cJSON *root)
{
    const cJSON *bosses = json_get(root, "bosses");
    bool is_sound = holds_only_objects(bosses);
    for (const cJSON *boss = bosses ? bosses->child : NULL; boss; boss = boss->next) {
        is_sound &= holds_only_objects(boss);
    }
    return is_sound;
}

static save_file file_of(const practice_log *log)
{
    return (save_file){log->folder, "practice.json", .format = FORMAT, .fits = fits};
}

save_report practice_load(practice_log *log, const char *user_folder)
{
    log->folder = user_folder;
    save_file file = file_of(log);
    save_report report;
    log->root = save_file_read(&file, &report);
    return report;
}

void practice_free(practice_log *log)
{
    cJSON_Delete(log->root);
    log->root = NULL;
}

static int count_at(const cJSON *record, const char *key)
{
    double number = json_number(json_get(record, key));
    return number > MAX_COUNT ? MAX_COUNT : number > 0 ? (int)number : 0;
}

phase_record practice_record(const practice_log *log, const char *boss, const char *phase)
{
    const cJSON *record = json_get(json_get(json_get(log->root, "bosses"), boss), phase);
    return (phase_record){count_at(record, "tries"), count_at(record, "wins")};
}

static bool add(cJSON *root, const void *user)
{
    const addition *given = user;
    cJSON *record =
        json_object_at(json_object_at(json_object_at(root, "bosses"), given->boss), given->phase);
    return record &&
           json_put(record, "tries",
                    cJSON_CreateNumber(count_at(record, "tries") + given->more.tries)) &&
           json_put(record, "wins",
                    cJSON_CreateNumber(count_at(record, "wins") + given->more.wins));
}

save_report practice_add(practice_log *log, const char *boss, const char *phase, phase_record more)
{
    addition given = {boss, phase, more};
    save_file file = file_of(log);
    add(log->root, &given);
    return save_file_change(&file, add, &given);
}
