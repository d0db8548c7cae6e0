// A fresh folder for a test, which is both its working folder and its XDG_DATA_HOME.
#ifndef TESTS_SCRATCH_H
#define TESTS_SCRATCH_H

#include <stdbool.h>

#define IN_SCRATCH(name) cmocka_unit_test_setup_teardown(name, scratch_enter, scratch_leave)

int scratch_enter(void **unused);
int scratch_leave(void **unused);

// Writes a file, making its folder if need be.
void scratch_write(const char *path, const char *text);
// The same for XML or JSON that has ' for ", which spares it backslashes.
void write_text(const char *path, const char *text);
// A file's text, good until the folder is left.
const char *scratch_read(const char *path);
bool scratch_has(const char *path);

#endif
