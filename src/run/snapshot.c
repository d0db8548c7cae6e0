#include "run/snapshot.h"

#include <string.h>

typedef struct Head {
    const char *next_level; // Constant text, or text of the level.
    PerchInput input;
    int level;
    int tick, level_tick;
    uint32_t held_before;
} Head;

size_t perch_snapshot_size(const PerchRun *run) {
    return sizeof(Head) + run->state_size;
}

void perch_snapshot_take(const PerchRun *run, void *snapshot) {
    Head head;
    memset(&head, 0, sizeof head); // With its padding, so that equal runs give equal bytes.
    head.next_level = run->next_level;
    head.input = run->input;
    head.level = run->level ? run->level->index : -1;
    head.tick = run->tick;
    head.level_tick = run->level_tick;
    head.held_before = run->held_before;
    memcpy(snapshot, &head, sizeof head);
    memcpy((char *)snapshot + sizeof head, run->state, run->state_size);
}

void perch_snapshot_restore(PerchRun *run, const void *snapshot) {
    Head head;
    memcpy(&head, snapshot, sizeof head);
    run->failed = false;
    if (head.level >= 0 && (!run->level || run->level->index != head.level)) {
        perch_run_reset_state(run, perch_levels_at(run->setup.levels, head.level));
    }
    memcpy(run->state, (const char *)snapshot + sizeof head, run->state_size);
    run->next_level = head.next_level;
    run->input = head.input;
    run->tick = head.tick;
    run->level_tick = head.level_tick;
    run->held_before = head.held_before;
    run->event_count = 0;
    run->world.overlap_count = 0;
    run->world.listed = false;
}
