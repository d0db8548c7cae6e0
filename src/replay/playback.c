#include "replay/playback.h"
#include "base/memory.h"
#include "base/sort.h"

#include <string.h>

enum { KIND_SHIFT = 32, TICK_SHIFT = 37 };
_Static_assert(PERCH_CUE_EXPECT < 1 << (TICK_SHIFT - KIND_SHIFT), "a key has no room for the kind");

// Keys sort by tick, then kind, then place in the file.
static uint64_t key_of(int tick, PerchCueKind kind, uint32_t index) {
    return (uint64_t)tick << TICK_SHIFT | (uint64_t)kind << KIND_SHIFT | index;
}

void perch_playback_open(PerchPlayback *playback, const PerchReplay *replay) {
    *playback = (PerchPlayback){.replay = replay};
    playback->queue = perch_allocate((size_t)replay->cue_count, sizeof *playback->queue);
    perch_playback_rewind(playback);
}

void perch_playback_close(PerchPlayback *playback) {
    free(playback->queue);
    *playback = (PerchPlayback){0};
}

void perch_playback_rewind(PerchPlayback *playback) {
    const PerchReplay *replay = playback->replay;
    playback->input = (PerchInput){0};
    memset(playback->tapped, 0, sizeof playback->tapped);
    playback->waiting = replay->cue_count;
    for (int i = replay->cue_count - 1; i >= 0; i--) {
        playback->queue[i] = key_of(replay->cues[i].first, replay->cues[i].kind, (uint32_t)i);
        perch_heap_sink(playback->queue, (size_t)playback->waiting, (size_t)i);
    }
}

// Takes the next cue that is due no later than the cues of `kind` in `tick`. Expectations of
// earlier ticks that nobody asked for are passed over.
static const PerchCue *take(PerchPlayback *playback, int tick, PerchCueKind kind) {
    while (playback->waiting && playback->queue[0] <= key_of(tick, kind, UINT32_MAX)) {
        uint32_t index = (uint32_t)playback->queue[0];
        int due = (int)(playback->queue[0] >> TICK_SHIFT);
        const PerchCue *cue = &playback->replay->cues[index];
        playback->queue[0] = due < cue->last ? key_of(due + cue->every, cue->kind, index)
                                             : playback->queue[--playback->waiting];
        perch_heap_sink(playback->queue, (size_t)playback->waiting, 0);
        if (due == tick) {
            return cue;
        }
    }
    return NULL;
}

const PerchCue *perch_playback_next_set(PerchPlayback *playback, int tick) {
    return take(playback, tick, PERCH_CUE_SET);
}

// Whoever does anything but let go has joined.
static void play_for_player(PerchPlayback *playback, const PerchCue *cue) {
    PerchPlayerInput *input = &playback->input.of[cue->player];
    uint32_t *tapped = &playback->tapped[cue->player];
    uint32_t bit = PERCH_BIT(cue->index & 31);
    switch (cue->kind) {
    case PERCH_CUE_AXIS:
        input->axes[cue->index] = cue->with.x;
        input->is_in |= cue->with.x != 0;
        break;
    case PERCH_CUE_RELEASE: input->held &= ~bit; break;
    case PERCH_CUE_KEEP: input->held |= bit; break;
    case PERCH_CUE_TAP:
    case PERCH_CUE_HOLD:
        input->held |= bit;
        input->pressed |= bit;
        input->is_in = true;
        *tapped = cue->kind == PERCH_CUE_TAP ? *tapped | bit : *tapped & ~bit;
        break;
    case PERCH_CUE_LEAVE: *input = (PerchPlayerInput){input->pressed, input->pressed}; break;
    default: input->is_in = true; break;
    }
}

PerchInput perch_playback_input(PerchPlayback *playback, int tick) {
    PerchInput *input = &playback->input;
    perch_input_go_on(input);
    for (int player = 0; player < PERCH_MAX_PLAYERS; player++) {
        input->of[player].held &= ~playback->tapped[player];
        playback->tapped[player] = 0;
    }
    for (const PerchCue *cue; (cue = take(playback, tick, PERCH_CUE_LEAVE));) {
        switch (cue->kind) {
        case PERCH_CUE_FROM_SAVE:
            input->from_save = perch_replay_word(playback->replay, cue->text);
            break;
        case PERCH_CUE_POINTER: input->pointer = cue->with; break;
        case PERCH_CUE_WHEEL: input->wheel = perch_round(cue->with.x); break;
        case PERCH_CUE_TYPE:
            perch_typed_add(input->typed, sizeof input->typed,
                            perch_span_of(perch_replay_word(playback->replay, cue->text)));
            break;
        case PERCH_CUE_SET:
        case PERCH_CUE_EXPECT: break;
        default: play_for_player(playback, cue); break;
        }
    }
    input->of[0].is_in &= playback->replay->has_players;
    return *input;
}

const PerchCue *perch_playback_next_expectation(PerchPlayback *playback, int tick) {
    return take(playback, tick, PERCH_CUE_EXPECT);
}
