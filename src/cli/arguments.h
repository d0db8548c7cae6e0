// Reading a command line by a table of options, for games and for `perch` alike.
#pragma once

#include "base/error.h"
#include "output/file_kinds.h"

#include <stddef.h>

typedef enum PerchExit {
    PERCH_EXIT_DONE = 0,
    PERCH_EXIT_NO = 1,
    PERCH_EXIT_BAD_INPUT = 2,
    PERCH_EXIT_UNKNOWN = 3,
} PerchExit;

typedef enum PerchOptionKind {
    PERCH_OPTION_TEXT,   // Into a pointer to the argument.
    PERCH_OPTION_SWITCH, // Into a bool.
    PERCH_OPTION_OWN,    // Its `take` reads it.
    PERCH_OPTION_WHOLE,  // These two go into a double, which is -1 if they are not given.
    PERCH_OPTION_NUMBER,
} PerchOptionKind;

typedef struct PerchOption {
    const char *name;
    const char *value; // What the help calls it; NULL for a switch.
    size_t offset;     // In the struct that is filled in.
    PerchOptionKind kind;
    unsigned commands; // A bit for each that takes it.
    const char *help;
    float least, most;
    PerchFileKind file; // That its value names.
    bool (*take)(void *target, const char *text, PerchPlace place, PerchError *error);
} PerchOption;

typedef struct PerchArguments {
    const PerchOption *options; // At most 64. The caller sets these two.
    int option_count;

    char **words; // All that is no option, in order.
    int word_count;
    int plain_count; // How many of them stood before a "--".
    uint64_t given;  // A bit for each option.
} PerchArguments;

// `arguments` are those after the program's name. The words among them are moved to the front.
bool perch_arguments_read(PerchArguments *line, int count, char **arguments, void *target,
                          PerchError *error);
// Takes off the first words, which name a command. False if an option does not go with that one.
bool perch_arguments_take_command(PerchArguments *line, int word_count, const char *name,
                                  unsigned bit, PerchError *error);

// The value of an option of the kind TEXT, or NULL.
static inline const char *perch_option_text(const PerchOption *option, const void *target) {
    return *(const char *const *)(const void *)((const char *)target + option->offset);
}
