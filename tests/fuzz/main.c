// Stands in for libFuzzer in the ordinary tests: gives the target each file of a folder once.
#include "fuzz/harness.h"
#include "platform/files.h"

#include <stdio.h>

static int count;

static void try_file(void *folder, const char *name) {
    PerchPath path = perch_path_join((const char *)folder, name);
    PerchBytes bytes;
    PerchError error;
    fprintf(stderr, "%s\n", path.text);
    REQUIRE(perch_file_read(path.text, 1 << 24, &bytes, &error));
    fuzz_one(perch_bytes_span(bytes));
    perch_bytes_free(&bytes);
    count++;
}

int main(int argument_count, char **arguments) {
    PerchError error;
    fuzz_start();
    REQUIRE(argument_count == 2 && perch_folder_each(arguments[1], try_file, arguments[1], &error));
    REQUIRE(count > 0);
    return 0;
}
