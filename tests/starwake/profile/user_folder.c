#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): for mkdtemp */

#include "user_folder.h"

#include "support/test.h"

#include <hangar/files.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

int user_folder_make(void **state)
{
    *state = hg_copy_text(NULL, "-점수 é\xff %s%n \"$*'\\\n.tmp XXXXXX");
    return mkdtemp(*state) ? 0 : 1;
}

int user_folder_remove(void **state)
{
    hg_folder listing;
    chmod(*state, 0700);
    hg_folder_list(NULL, *state, &listing);
    for (size_t i = 0; i < listing.count; i++) {
        hg_file_remove(path_in(*state, listing.names[i]).text);
    }
    hg_folder_free(NULL, &listing);
    int failure = remove(*state);
    hg_free(NULL, *state);
    return failure;
}

file_text path_in(const char *folder, const char *name)
{
    file_text path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
}

file_text read_in(const char *folder, const char *name)
{
    file_text content;
    hg_file file;
    assert_int_equal(hg_file_read(NULL, path_in(folder, name).text, sizeof content.text - 1, &file),
                     HG_FILE_OK);
    memcpy(content.text, file.bytes, file.size + 1);
    hg_free(NULL, file.bytes);
    return content;
}

void write_in(const char *folder, const char *name, const char *text)
{
    assert_int_equal(hg_file_write(path_in(folder, name).text, text, strlen(text)), HG_FILE_OK);
}

bool holds_in(const char *folder, const char *name, const char *part)
{
    return strstr(read_in(folder, name).text, part) != NULL;
}
