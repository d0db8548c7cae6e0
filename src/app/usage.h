// The commands and options that every game has, as tables.
#ifndef PERCH_APP_USAGE_H
#define PERCH_APP_USAGE_H

#include "app/options.h"

typedef enum PerchOptionKind {
    PERCH_OPTION_TEXT,
    PERCH_OPTION_SWITCH,
    PERCH_OPTION_SEED,
    PERCH_OPTION_TICKS,
    PERCH_OPTION_SET,
    PERCH_OPTION_WHOLE, // These two go into a double.
    PERCH_OPTION_NUMBER,
} PerchOptionKind;

typedef struct PerchOption {
    const char *name;
    const char *value; // What the help calls it; NULL for a switch.
    size_t offset;
    PerchOptionKind kind;
    unsigned commands;
    const char *help;
    float least, most;
    PerchFileKind file; // That its value names.
} PerchOption;

typedef struct PerchUsage {
    const char *name;
    PerchCommand command;
    const char *usage, *usage_with_maps;
    const char *help;
} PerchUsage;

enum { PERCH_OPTION_COUNT = 40, PERCH_USAGE_COUNT = 8 };

extern const PerchOption PERCH_OPTIONS[PERCH_OPTION_COUNT];
extern const PerchUsage PERCH_USAGES[PERCH_USAGE_COUNT]; // Playing is the first.

// The value of an option of the kind TEXT, or NULL.
static inline const char *perch_option_text(const PerchOptions *options, int index) {
    return *(const char *const *)(const void *)((const char *)options +
                                                PERCH_OPTIONS[index].offset);
}

static inline bool perch_usage_has_maps(const PerchGame *game) {
    return game->maps || game->make_map;
}

#endif
