#include "selfcheck/statics.h"

#include "base/memory.h"
#include "run/run.h"

#include <string.h>

// AddressSanitizer keeps gaps between variables, and objects to memcmp's reading them.
#define UNSEEN __attribute__((no_sanitize("address", "undefined"), noinline))

enum { WORD = sizeof(uint64_t), STRIDE = 32, PICTURE_SIZE = 1 << 14 };

typedef uint64_t Word __attribute__((may_alias));

static Word *address_of(const PerchStatics *statics, size_t word) {
    const PerchRange *range = statics->ranges;
    for (; word >= range->size / WORD; range++) {
        word -= range->size / WORD;
    }
    return (Word *)(void *)range->start + word;
}

static size_t word_at(const PerchStatics *statics, const char *address) {
    size_t word = 0;
    for (int i = 0; i < statics->range_count; i++) {
        size_t offset = (uintptr_t)address - (uintptr_t)statics->ranges[i].start;
        if (statics->ranges[i].start && offset < statics->ranges[i].size) {
            return word + offset / WORD;
        }
        word += statics->ranges[i].size / WORD;
    }
    return word;
}

UNSEEN uint64_t perch_statics_get(const PerchStatics *statics, size_t word) {
    return *address_of(statics, word);
}

UNSEEN void perch_statics_set(const PerchStatics *statics, size_t word, uint64_t value) {
    *address_of(statics, word) = value;
}

UNSEEN static size_t count_equal(const Word *live, const uint64_t *image, size_t count) {
    size_t same = 0;
    for (uint64_t other = 0; same + STRIDE <= count && live[same] == image[same]; same += STRIDE) {
        for (size_t i = same; i < same + STRIDE; i++) {
            other |= live[i] ^ image[i];
        }
        if (other) {
            break;
        }
    }
    while (same < count && live[same] == image[same]) {
        same++;
    }
    return same;
}

size_t perch_statics_next(const PerchStatics *statics, PerchImageOfStatics image, size_t from) {
    size_t end = 0;
    for (int i = 0; i < statics->range_count; i++) {
        size_t first = end;
        end += statics->ranges[i].size / WORD;
        if (from < end && !statics->ranges[i].start) {
            from = end;
        } else if (from < end) {
            const Word *live = (const void *)statics->ranges[i].start;
            from += count_equal(live + (from - first), statics->images[image] + from, end - from);
        }
        if (from < end) {
            break;
        }
    }
    return from;
}

void perch_statics_take(PerchStatics *statics, PerchImageOfStatics image) {
    PERCH_EACH_CHANGED_WORD(word, statics, image) {
        statics->images[image][word] = perch_statics_get(statics, word);
    }
}

void perch_statics_put(const PerchStatics *statics, PerchImageOfStatics image) {
    PERCH_EACH_CHANGED_WORD(word, statics, image) {
        perch_statics_set(statics, word, statics->images[image][word]);
    }
}

static char *byte_in(const PerchStatics *statics, PerchImageOfStatics image, const char *address) {
    return (char *)&statics->images[image][word_at(statics, address)] + (uintptr_t)address % WORD;
}

UNSEEN void perch_statics_take_variable(PerchStatics *statics, PerchImageOfStatics image,
                                        PerchRange variable) {
    for (const char *byte = variable.start; byte < variable.start + variable.size; byte++) {
        *byte_in(statics, image, byte) = *byte;
    }
}

UNSEEN void perch_statics_put_variable(const PerchStatics *statics, PerchImageOfStatics image,
                                       PerchRange variable) {
    for (char *byte = variable.start; byte < variable.start + variable.size; byte++) {
        *byte = *byte_in(statics, image, byte);
    }
}

// Each image gets it as it is now.
static void add_range(PerchStatics *statics, PerchRange range) {
    size_t skipped = -(uintptr_t)range.start % WORD;
    size_t first = statics->count;
    size_t count = (range.size + WORD - 1 - skipped) / WORD;
    statics->ranges[statics->range_count++] = (PerchRange){range.start + skipped, count * WORD};
    statics->count += count;
    statics->writers =
        perch_reallocate(statics->writers, (statics->count + 1) * WORD * sizeof *statics->writers);
    memset(statics->writers + first * WORD, 0, count * WORD * sizeof *statics->writers);
    for (int image = 0; image < PERCH_STATICS_IMAGE_COUNT; image++) {
        statics->images[image] =
            perch_reallocate(statics->images[image], (statics->count + 1) * WORD);
        for (size_t word = first; word < statics->count; word++) {
            statics->images[image][word] =
                image ? statics->images[0][word] : perch_statics_get(statics, word);
        }
    }
}

void perch_statics_open(PerchStatics *statics, PerchModule *module) {
    PerchRange ranges[PERCH_MOST_RANGES];
    *statics = (PerchStatics){module, .first_block = perch_module_variables(module, ranges)};
    for (int i = 0; i < statics->first_block; i++) {
        add_range(statics, ranges[i]);
    }
}

void perch_statics_add_blocks(PerchStatics *statics, const PerchTrap *trap, bool is_loading) {
    for (int i = 0;
         i < trap->kept_count && statics->range_count < statics->first_block + PERCH_MOST_BLOCKS;
         i++) {
        PerchKeptBlock block = trap->kept[i];
        if (block.range.size && !(block.is_engines && is_loading)) {
            statics->is_picture[statics->range_count] = block.is_engines;
            statics->all_writers |= is_loading ? PERCH_PHASE_PREPARE : 0;
            add_range(statics, block.range);
        }
    }
}

// Its words stay, so that later blocks keep theirs, until those are gone too.
static void drop_block(PerchStatics *statics, int index) {
    statics->ranges[index].start = NULL;
    while (statics->range_count > statics->first_block &&
           !statics->ranges[statics->range_count - 1].start) {
        statics->count -= statics->ranges[--statics->range_count].size / WORD;
    }
}

void perch_statics_drop_blocks(PerchStatics *statics) {
    for (int i = statics->first_block; i < statics->range_count; i++) {
        drop_block(statics, i);
    }
}

void perch_statics_drop_pictures(PerchStatics *statics) {
    for (int i = statics->first_block; i < statics->range_count; i++) {
        PerchRange block = statics->ranges[i];
        if (block.start && block.size >= PICTURE_SIZE &&
            (statics->is_picture[i] || perch_statics_writers(statics, block) & PERCH_PHASE_DRAW)) {
            drop_block(statics, i);
        }
    }
}

void perch_statics_drop_freed(PerchStatics *statics, const PerchTrap *trap) {
    if (trap->freed_count > PERCH_MOST_BLOCKS) { // It is not known which they were.
        perch_statics_drop_blocks(statics);
    }
    for (int i = statics->first_block; i < statics->range_count; i++) {
        for (int j = 0; j < trap->freed_count; j++) {
            if (trap->freed[j] == statics->ranges[i].start) {
                drop_block(statics, i);
            }
        }
    }
}

void perch_statics_close(PerchStatics *statics) {
    for (int image = 0; image < PERCH_STATICS_IMAGE_COUNT; image++) {
        free(statics->images[image]);
    }
    free(statics->writers);
}

size_t perch_statics_blame(PerchStatics *statics, PerchImageOfStatics image, unsigned phase) {
    size_t count = 0;
    PERCH_EACH_CHANGED_WORD(word, statics, image) {
        uint64_t changed = perch_statics_get(statics, word) ^ statics->images[image][word];
        for (size_t byte = 0; byte < WORD; byte++) {
            statics->writers[word * WORD + byte] |=
                ((const char *)&changed)[byte] ? (uint16_t)phase : 0;
        }
        statics->all_writers |= phase;
        count++;
    }
    return count;
}

uint64_t perch_statics_written_by(const PerchStatics *statics, size_t word, unsigned phases) {
    uint64_t bits = 0;
    for (size_t byte = 0; byte < WORD; byte++) {
        ((uint8_t *)&bits)[byte] = statics->writers[word * WORD + byte] & phases ? UINT8_MAX : 0;
    }
    return bits;
}

bool perch_statics_is_pointer(const PerchStatics *statics, size_t word) {
    return perch_module_locate(statics->module, (uintptr_t)perch_statics_get(statics, word)) ==
           PERCH_ADDRESS_ELSEWHERE;
}

static void name_block(const PerchStatics *statics, PerchRange block, PerchSymbol *variable) {
    *variable = (PerchSymbol){0};
    PERCH_EACH_CHANGED_WORD(word, statics, PERCH_STATICS_ORIGINAL) {
        if (!variable->name[0] && perch_statics_get(statics, word) == (uintptr_t)block.start) {
            perch_module_name_variable(statics->module, address_of(statics, word), variable);
        }
    }
    variable->range = block;
    variable->is_pointer = true;
}

bool perch_statics_name(const PerchStatics *statics, PerchImageOfStatics image, size_t word,
                        PerchSymbol *variable) {
    char *start = (char *)address_of(statics, word);
    for (int i = statics->first_block; i < statics->range_count; i++) {
        PerchRange block = statics->ranges[i];
        if (block.start && (uintptr_t)start - (uintptr_t)block.start < block.size) {
            name_block(statics, block, variable);
            return true;
        }
    }
    uint64_t other = perch_statics_get(statics, word) ^ statics->images[image][word];
    size_t byte = 0;
    while (byte < WORD - 1 && !((const char *)&other)[byte]) {
        byte++;
    }
    if (!perch_module_name_variable(statics->module, start + byte, variable)) {
        *variable = (PerchSymbol){.range = {start, WORD}};
    }
    return strncmp(variable->name, "__", 2) != 0;
}

unsigned perch_statics_writers(const PerchStatics *statics, PerchRange variable) {
    unsigned writers = 0;
    size_t first = word_at(statics, variable.start) * WORD + (uintptr_t)variable.start % WORD;
    for (size_t byte = first; byte < first + variable.size && byte < statics->count * WORD;
         byte++) {
        writers |= statics->writers[byte];
    }
    return writers;
}
