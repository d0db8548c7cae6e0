// The key of a game that names none: every byte of its state, and what is held. The engine's own
// clocks are left out, or no two moments would be alike and waiting would never end.
#include "bots/probe.h"

#include <perch/effects.h>

#include <string.h>

static uint64_t mix_bytes(uint64_t key, const void *from, const void *to) {
    const char *at = from;
    uint64_t word;
    for (; (const char *)to - at >= (ptrdiff_t)sizeof word; at += sizeof word) {
        memcpy(&word, at, sizeof word);
        key = perch_key_mix(key, word);
    }
    word = 0;
    memcpy(&word, at, (size_t)((const char *)to - at));
    return perch_key_mix(key, word);
}

static uint64_t mix_world(uint64_t key, const PerchWorld *world) {
    PerchWorldHead head;
    memcpy(&head, world->head, sizeof head);
    head.tick = head.moved_tick = 0;
    key = mix_bytes(key, &head, &head + 1);
    key = mix_bytes(key, world->movers, world->movers + head.end);
    key = mix_bytes(key, world->physics, world->physics + head.end);
    for (int i = 0; i < head.end; i++) {
        PerchEntityData details;
        memcpy(&details, &world->details[i], sizeof details);
        details.invincible_until = perch_int_max(details.invincible_until - world->head->tick, 0);
        details.state_since = details.clip_since = 0;
        key = mix_bytes(key, &details, &details + 1);
    }
    return key;
}

uint64_t perch_state_key(PerchRun *run, bool timed) {
    char *state = run->state;
    uint64_t key = perch_key_mix(1, run->input.of[0].held);
    if (timed || !run->level) {
        key = perch_key_mix(key, timed ? (uint64_t)run->tick : 0);
        return mix_bytes(key, state, state + run->state_size);
    }
    // The camera is put aside meanwhile, since it may lie in any part of the state.
    PerchFollower camera = {0};
    size_t size = run->camera_end ? sizeof camera : 0;
    memcpy(&camera, state + run->camera_end - size, size);
    memset(state + run->camera_end - size, 0, size);
    key = mix_bytes(key, state, state + run->game->state_size);
    key = mix_bytes(mix_world(key, &run->world), run->world.data, state + run->state_size);
    memcpy(state + run->camera_end - size, &camera, size);
    return key;
}
