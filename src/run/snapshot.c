#include "run/snapshot.h"

#include <string.h>

typedef struct Head {
    const char *next_level; // Constant text, or text of the level.
    PerchVec2 pointer;
    int level;
    int tick, level_tick;
} Head;

// Between the head and the state: as much of the last input as the next tick goes on from.
static size_t players_size(const PerchRun *run) {
    return ((size_t)perch_game_players(run->game) * sizeof(PerchPlayerInput) + 7) / 8 * 8;
}

size_t perch_snapshot_head_size(const PerchRun *run) {
    return sizeof(Head) + players_size(run);
}

size_t perch_snapshot_size(const PerchRun *run) {
    return perch_snapshot_head_size(run) + run->state_size + PERCH_STATE_MARGIN;
}

void perch_snapshot_take_head(const PerchRun *run, void *snapshot) {
    Head head;
    memset(&head, 0, sizeof head); // With its padding, so that equal runs give equal bytes.
    head.next_level = run->next_level;
    head.pointer = run->input.pointer;
    head.level = run->level ? run->level->index : -1;
    head.tick = run->tick;
    head.level_tick = run->level_tick;
    memcpy(snapshot, &head, sizeof head);
    memcpy((char *)snapshot + sizeof head, run->input.of, players_size(run));
}

void perch_snapshot_restore_head(PerchRun *run, const void *snapshot) {
    Head head;
    memcpy(&head, snapshot, sizeof head);
    run->failed = false;
    if (head.level >= 0 && (!run->level || run->level->index != head.level)) {
        perch_run_reset_state(run, perch_levels_at(run->setup.levels, head.level));
    }
    memcpy(run->input.of, (const char *)snapshot + sizeof head, players_size(run));
    run->next_level = head.next_level;
    run->input.pointer = head.pointer;
    run->tick = head.tick;
    run->level_tick = head.level_tick;
    run->event_count = 0;
    perch_world_forget(&run->world);
}

void perch_snapshot_take(const PerchRun *run, void *snapshot) {
    perch_snapshot_take_head(run, snapshot);
    memcpy((char *)snapshot + perch_snapshot_head_size(run), run->state,
           run->state_size + PERCH_STATE_MARGIN);
}

void perch_snapshot_restore(PerchRun *run, const void *snapshot) {
    perch_snapshot_restore_head(run, snapshot);
    memcpy(run->state, (const char *)snapshot + perch_snapshot_head_size(run), run->state_size);
    if (run->level) {
        perch_world_touch_all(&run->world);
    }
}
