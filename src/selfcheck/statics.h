// The game's global and static variables, as one row of words, and images of them to compare with.
// The first blocks that its rules keep from malloc count as variables too.
#pragma once

#include "platform/module.h"

typedef enum PerchImageOfStatics {
    PERCH_STATICS_ORIGINAL, // Before any of the game's code.
    PERCH_STATICS_EARLY,    // With what its first `start` and `step` have set up.
    PERCH_STATICS_BEFORE,   // The present call.
    PERCH_STATICS_AFTER,
    PERCH_STATICS_SPARE,
    PERCH_STATICS_IMAGE_COUNT,
} PerchImageOfStatics;

typedef struct PerchStatics {
    PerchModule *module;
    PerchRange ranges[PERCH_MOST_RANGES + PERCH_MOST_BLOCKS]; // A freed block starts at NULL.
    bool is_picture[PERCH_MOST_RANGES + PERCH_MOST_BLOCKS];   // Since the engine has made it.
    int range_count, first_block;
    size_t count;
    uint64_t *images[PERCH_STATICS_IMAGE_COUNT];
    uint16_t *writers; // For each byte, the phases that have changed it.
    unsigned all_writers;
} PerchStatics;

// The words that are not as an image has them.
#define PERCH_EACH_CHANGED_WORD(word, statics, image)                                    \
    for (size_t word = perch_statics_next(statics, image, 0); (word) < (statics)->count; \
         (word) = perch_statics_next(statics, image, (word) + 1))

void perch_statics_open(PerchStatics *statics, PerchModule *module);
void perch_statics_close(PerchStatics *statics);
// After each call, before anything else: forgets the blocks that it has freed.
void perch_statics_drop_freed(PerchStatics *statics, const PerchTrap *trap);
void perch_statics_drop_blocks(PerchStatics *statics);
// Forgets the large blocks that `draw` has changed or the engine has made, which are slow to
// follow.
void perch_statics_drop_pictures(PerchStatics *statics);
// What the engine allocates while a level loads is the level's, and is left out. What the game does
// counts as a written variable, since any run can reach it through perch_level_data.
void perch_statics_add_blocks(PerchStatics *statics, const PerchTrap *trap, bool is_loading);

size_t perch_statics_next(const PerchStatics *statics, PerchImageOfStatics image, size_t from);
uint64_t perch_statics_get(const PerchStatics *statics, size_t word);
void perch_statics_set(const PerchStatics *statics, size_t word, uint64_t value);

void perch_statics_take(PerchStatics *statics, PerchImageOfStatics image);
void perch_statics_put(const PerchStatics *statics, PerchImageOfStatics image);
// The same for one variable, as perch_statics_name has given it.
void perch_statics_take_variable(PerchStatics *statics, PerchImageOfStatics image,
                                 PerchRange variable);
void perch_statics_put_variable(const PerchStatics *statics, PerchImageOfStatics image,
                                PerchRange variable);
// Lays what has changed since an image at a phase's door. Returns how many words that is.
size_t perch_statics_blame(PerchStatics *statics, PerchImageOfStatics image, unsigned phase);

// The bits of a word that lie in bytes which some of these phases have changed.
uint64_t perch_statics_written_by(const PerchStatics *statics, size_t word, unsigned phases);

// Whether a word holds the address of a block, a run or a state.
bool perch_statics_is_pointer(const PerchStatics *statics, size_t word);
// The variable in which a word differs from an image. With no symbols it is that word, with no
// name. A block `is_pointer`, and is named after a variable that points to it. False for one that a
// tool has added, such as a count of coverage.
bool perch_statics_name(const PerchStatics *statics, PerchImageOfStatics image, size_t word,
                        PerchSymbol *variable);
// The phases that have changed any part of it.
unsigned perch_statics_writers(const PerchStatics *statics, PerchRange variable);
