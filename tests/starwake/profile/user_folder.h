/* A scratch user folder with an awkward name, as each test's state. */
#ifndef TESTS_STARWAKE_PROFILE_USER_FOLDER_H
#define TESTS_STARWAKE_PROFILE_USER_FOLDER_H

#include <stdbool.h>

int user_folder_make(void **state);
int user_folder_remove(void **state);

#define IN_USER_FOLDER(test)                                                                       \
    cmocka_unit_test_setup_teardown(test, user_folder_make, user_folder_remove)

typedef struct file_text {
    char text[8192];
} file_text;

file_text path_in(const char *folder, const char *name);
file_text read_in(const char *folder, const char *name);
void write_in(const char *folder, const char *name, const char *text);
bool holds_in(const char *folder, const char *name, const char *part);

#endif
