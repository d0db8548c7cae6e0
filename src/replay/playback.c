#include "replay/playback.h"
#include "base/memory.h"

enum { KIND_SHIFT = 32, TICK_SHIFT = 37 };
_Static_assert(PERCH_CUE_EXPECT < 1 << (TICK_SHIFT - KIND_SHIFT), "a key has no room for the kind");

// Keys sort by tick, then kind, then place in the file.
static uint64_t key_of(int tick, PerchCueKind kind, uint32_t index) {
    return (uint64_t)tick << TICK_SHIFT | (uint64_t)kind << KIND_SHIFT | index;
}

static void sink(PerchPlayback *playback, int at) {
    uint64_t *queue = playback->queue;
    uint64_t key = queue[at];
    for (int child; (child = 2 * at + 1) < playback->waiting; at = child) {
        child += child + 1 < playback->waiting && queue[child + 1] < queue[child];
        if (key <= queue[child]) {
            break;
        }
        queue[at] = queue[child];
    }
    queue[at] = key;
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
    playback->tapped = 0;
    playback->waiting = replay->cue_count;
    for (int i = replay->cue_count - 1; i >= 0; i--) {
        playback->queue[i] = key_of(replay->cues[i].first, replay->cues[i].kind, (uint32_t)i);
        sink(playback, i);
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
        sink(playback, 0);
        if (due == tick) {
            return cue;
        }
    }
    return NULL;
}

const PerchCue *perch_playback_next_set(PerchPlayback *playback, int tick) {
    return take(playback, tick, PERCH_CUE_SET);
}

PerchInput perch_playback_input(PerchPlayback *playback, int tick) {
    PerchInput *input = &playback->input;
    input->held &= ~playback->tapped;
    input->pressed = 0;
    input->from_save = NULL;
    playback->tapped = 0;
    for (const PerchCue *cue; (cue = take(playback, tick, PERCH_CUE_HOLD));) {
        uint32_t bit = UINT32_C(1) << (cue->index & 31);
        switch (cue->kind) {
        case PERCH_CUE_FROM_SAVE:
            input->from_save = perch_replay_word(playback->replay, cue->from_save);
            break;
        case PERCH_CUE_POINTER: input->pointer = cue->with; break;
        case PERCH_CUE_AXIS: input->axes[cue->index] = cue->with.x; break;
        case PERCH_CUE_RELEASE: input->held &= ~bit; break;
        case PERCH_CUE_TAP:
        case PERCH_CUE_HOLD:
            input->held |= bit;
            input->pressed |= bit;
            playback->tapped =
                cue->kind == PERCH_CUE_TAP ? playback->tapped | bit : playback->tapped & ~bit;
            break;
        case PERCH_CUE_SET:
        case PERCH_CUE_EXPECT: break;
        }
    }
    return *input;
}

const PerchCue *perch_playback_next_expectation(PerchPlayback *playback, int tick) {
    return take(playback, tick, PERCH_CUE_EXPECT);
}
