/* Each test gets a scratch folder with three empty mods, "base", "one" and "two", and an allocator
 * that must be empty again at the end. In JSON and in expected text, ' stands for ". */
#ifndef TESTS_TABLE_FIXTURE_H
#define TESTS_TABLE_FIXTURE_H

#include "sample.h"
#include "scratch.h"
#include "support/test.h"
#include "support/test_allocator.h"

typedef struct fixture {
    scratch folder;
    test_heap heap;
    const char *folders[4];
    hg_tables_desc desc;
    hg_diagnostics diagnostics;
    hg_tables *tables;
    hg_buffer out;
} fixture;

int fixture_set_up(void **state);
int fixture_tear_down(void **state);

#define TABLE_TEST(test) cmocka_unit_test_setup_teardown(test, fixture_set_up, fixture_tear_down)

void put(const char *path, const char *text);

/* Drops the last load and loads `desc`. */
void load(fixture *f);

/* Loads, and asserts exactly so many errors and warnings. */
void load_expecting(fixture *f, size_t errors, size_t warnings);

/* Asserts that one diagnostic starts with `start` and holds `part`. */
void expect_told(const fixture *f, const char *start, const char *part);

/* Asserts that `out` holds the text, or is exactly it. */
void expect_output(const fixture *f, const char *part);
void expect_whole_output(const fixture *f, const char *text);

/* A row that must exist. */
const void *row_of(const fixture *f, const hg_table *table, const char *id);
const weapon *gun(const fixture *f, const char *id);

#endif
