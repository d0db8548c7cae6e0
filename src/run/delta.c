// A delta is its size, a snapshot's head, and then a patch for each chunk of the state that
// differs: the words that have become something other than 0. An entity that is gone is all zeros,
// and so takes little room.
#include "run/delta.h"

#include "run/snapshot.h"

#include <string.h>

typedef struct Patch {
    uint32_t word;            // Where it begins. In one that changes nothing: an entity's index.
    uint16_t changed, stored; // A bit for each word.
} Patch;

typedef uint32_t Words __attribute__((vector_size(4 * sizeof(uint32_t)), aligned(1), may_alias));
typedef uint64_t Halves __attribute__((vector_size(sizeof(Words))));

enum { CHUNK = 4 * sizeof(Words), SHARED_PARTS = 3, OWN_PARTS = 4 };
_Static_assert((int)CHUNK <= PERCH_STATE_MARGIN, "a part's last chunk reaches past its end");

typedef struct Part {
    size_t start, size;
} Part;

static size_t offset_of(const PerchRun *run, const void *place) {
    return (size_t)((const char *)place - (const char *)run->state);
}

// All of the state that is no one entity's. Returns how many parts that is.
static int shared_parts(const PerchRun *run, Part parts[SHARED_PARTS]) {
    const PerchWorld *world = &run->world;
    parts[0] = (Part){0, run->game->state_size};
    if (!run->level) {
        return 1;
    }
    size_t head = offset_of(run, world->head);
    size_t edits = offset_of(run, world->edits);
    parts[1] = (Part){head, offset_of(run, world->physics) - head};
    parts[2] = (Part){edits, run->state_size - edits};
    return SHARED_PARTS;
}

static inline void own_parts(const PerchRun *run, int index, Part parts[OWN_PARTS]) {
    const PerchWorld *world = &run->world;
    parts[0] = (Part){offset_of(run, world->movers + index), sizeof *world->movers};
    parts[1] = (Part){offset_of(run, world->physics + index), sizeof *world->physics};
    parts[2] = (Part){offset_of(run, world->details + index), sizeof *world->details};
    parts[3] = (Part){offset_of(run, world->data + (size_t)index * world->data_stride),
                      world->data_stride};
}

size_t perch_delta_bound(const PerchRun *run) {
    size_t entities = run->level ? (size_t)run->world.def->capacity : 0;
    size_t patches = run->state_size / CHUNK + SHARED_PARTS + entities * (OWN_PARTS + 1);
    return 2 * sizeof(uint32_t) + perch_snapshot_size(run) + patches * sizeof(Patch);
}

// A bit for each word of a chunk.
static inline unsigned changes_in(const char *base, const char *state) {
    const Words *before = (const Words *)base;
    const Words *after = (const Words *)state;
    const Words bits = {1, 2, 4, 8};
    Halves any = (Halves)((before[0] ^ after[0]) | (before[1] ^ after[1]) | (before[2] ^ after[2]) |
                          (before[3] ^ after[3]));
    if (!(any[0] | any[1])) {
        return 0;
    }
    Words all = ((Words)(before[0] != after[0]) & bits) |
                ((Words)(before[1] != after[1]) & bits << 4) |
                ((Words)(before[2] != after[2]) & bits << 8) |
                ((Words)(before[3] != after[3]) & bits << 12);
    return all[0] | all[1] | all[2] | all[3];
}

static char *add_patch(const char *state, size_t at, unsigned changed, char *out) {
    unsigned stored = 0;
    char *end = out + sizeof(Patch);
    for (unsigned left = changed; left; left &= left - 1) {
        int i = __builtin_ctz(left);
        uint32_t word;
        memcpy(&word, state + at + (size_t)i * sizeof word, sizeof word);
        memcpy(end, &word, sizeof word);
        stored |= (unsigned)(word != 0) << i;
        end += word ? sizeof word : 0;
    }
    Patch patch = {(uint32_t)(at / sizeof(uint32_t)), (uint16_t)changed, (uint16_t)stored};
    memcpy(out, &patch, sizeof patch);
    return changed ? end : out;
}

static char *add_parts(const char *base, const char *state, const Part *parts, int count,
                       char *out) {
    for (const Part *part = parts; part < parts + count; part++) {
        for (size_t at = part->start, end = at + part->size; at < end; at += CHUNK) {
            unsigned changed = changes_in(base + at, state + at);
            if (changed) {
                changed &= end - at < CHUNK ? (1u << (end - at + 3) / 4) - 1 : ~0u;
                out = add_patch(state, at, changed, out);
            }
        }
    }
    return out;
}

// Entities that turn out to be as in the base no longer count as touched.
static char *add_entities(const char *base, PerchRun *run, char *out) {
    PerchWorld *world = &run->world;
    PERCH_EACH_BIT(index, world->touched, world->def->capacity) {
        Part parts[OWN_PARTS];
        own_parts(run, index, parts);
        char *end = add_parts(base, run->state, parts, OWN_PARTS, out);
        if (end > out) {
            memcpy(end, &(Patch){(uint32_t)index}, sizeof(Patch));
            out = end + sizeof(Patch);
        } else if (!perch_bits_has(world->awake, (size_t)index)) {
            perch_bits_put(world->touched, (size_t)index, false);
        }
    }
    return out;
}

size_t perch_delta_take(const void *base, PerchRun *run, char *delta) {
    size_t head_size = perch_snapshot_head_size(run);
    const char *before = (const char *)base + head_size;
    Part parts[SHARED_PARTS];
    perch_snapshot_take_head(run, delta + sizeof(uint32_t));
    char *end = add_parts(before, run->state, parts, shared_parts(run, parts),
                          delta + sizeof(uint32_t) + head_size);
    end = run->level ? add_entities(before, run, end) : end;
    uint32_t used = (uint32_t)(end - delta);
    memcpy(delta, &used, sizeof used);
    return used;
}

size_t perch_delta_size(const char *delta) {
    uint32_t used;
    memcpy(&used, delta, sizeof used);
    return used;
}

static inline void put_back(const char *base, char *state, const Part *parts, int count) {
    for (int i = 0; i < count; i++) {
        memcpy(state + parts[i].start, base + parts[i].start, parts[i].size);
    }
}

static void apply(PerchRun *run, const char *at, const char *end) {
    while (at < end) {
        Patch patch;
        memcpy(&patch, at, sizeof patch);
        at += sizeof patch;
        if (!patch.changed) {
            perch_world_touch(&run->world, (int)patch.word);
        }
        char *chunk = (char *)run->state + patch.word * sizeof(uint32_t);
        for (unsigned left = patch.changed; left; left &= left - 1) {
            int i = __builtin_ctz(left);
            uint32_t word = 0;
            if (patch.stored >> i & 1) {
                memcpy(&word, at, sizeof word);
                at += sizeof word;
            }
            memcpy(chunk + (size_t)i * sizeof word, &word, sizeof word);
        }
    }
}

void perch_delta_apply(PerchRun *run, const char *delta) {
    perch_snapshot_restore_head(run, delta + sizeof(uint32_t));
    apply(run, delta + sizeof(uint32_t) + perch_snapshot_head_size(run),
          delta + perch_delta_size(delta));
}

void perch_delta_restore(const void *base, PerchRun *run, const char *delta) {
    size_t head_size = perch_snapshot_head_size(run);
    const char *before = (const char *)base + head_size;
    PerchWorld *world = &run->world;
    Part parts[OWN_PARTS];
    perch_snapshot_restore_head(run, delta + sizeof(uint32_t));
    put_back(before, run->state, parts, shared_parts(run, parts));
    size_t words = run->level ? perch_bits_words((size_t)world->def->capacity) : 0;
    if (run->level) {
        PERCH_EACH_BIT(index, world->touched, world->def->capacity) {
            own_parts(run, index, parts);
            put_back(before, run->state, parts, OWN_PARTS);
        }
        memset(world->touched, 0, words * sizeof *world->touched);
    }
    apply(run, delta + sizeof(uint32_t) + head_size, delta + perch_delta_size(delta));
    for (size_t word = 0; word < words; word++) {
        world->touched[word] |= world->awake[word];
    }
}
