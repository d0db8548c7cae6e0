#include "workbench/history/history.h"

#include "base/integers.h"
#include "base/memory.h"
#include "run/snapshot.h"
#include "workbench/history/tweaks.h"

#include <string.h>

enum { FIRST_INTERVAL = 32 };

static size_t size_of(const PerchRun *run) {
    return sizeof run->tuning + run->game->cosmetics_size + perch_snapshot_size(run);
}

static size_t pool_used(const PerchHistory *history) {
    const PerchKeyframe *end = history->keyframes + history->keyframe_count;
    return history->keyframe_count ? end[-1].start + end[-1].size : 0;
}

static bool is_due(const PerchHistory *history, int tick) {
    return (tick - history->first) % history->interval == 0;
}

static bool has_room(const PerchHistory *history, size_t size) {
    return history->keyframe_count < PERCH_MOST_KEYFRAMES &&
           size <= history->pool_room - pool_used(history);
}

static void thin_out(PerchHistory *history) {
    int count = history->keyframe_count;
    history->interval *= 2;
    history->keyframe_count = 0;
    for (int i = 0; i < count; i++) {
        PerchKeyframe keyframe = history->keyframes[i];
        if (is_due(history, keyframe.tick)) {
            size_t start = pool_used(history);
            memmove(history->pool + start, history->pool + keyframe.start, keyframe.size);
            keyframe.start = start;
            history->keyframes[history->keyframe_count++] = keyframe;
        }
    }
}

static void keep(PerchHistory *history, const PerchRun *run, PerchBookmark bookmark) {
    PerchKeyframe keyframe = {run->tick, pool_used(history), size_of(run), bookmark};
    char *bytes = history->pool + keyframe.start;
    memcpy(bytes, &run->tuning, sizeof run->tuning);
    bytes += sizeof run->tuning;
    memcpy(bytes, run->cosmetics, run->game->cosmetics_size);
    perch_snapshot_take(run, bytes + run->game->cosmetics_size);
    history->keyframes[history->keyframe_count++] = keyframe;
}

// The run has been in this level before, so it has the room.
static void restore(const PerchHistory *history, PerchRun *run, PerchKeyframe keyframe) {
    size_t cosmetics_size = run->game->cosmetics_size;
    const char *bytes = history->pool + keyframe.start;
    PerchValues tuning;
    memcpy(&tuning, bytes, sizeof tuning);
    bytes += sizeof tuning;
    perch_run_retune(run, &tuning);
    perch_snapshot_restore(run, bytes + cosmetics_size);
    memcpy(run->cosmetics, bytes, cosmetics_size);
    memcpy(run->previous_cosmetics, bytes, cosmetics_size);
    memcpy(run->previous_state, run->state, run->game->state_size);
}

void perch_history_anchor(PerchHistory *history, const PerchRun *run, PerchBookmark bookmark) {
    size_t room = size_of(run) > PERCH_KEYFRAME_ROOM / 8 ? 8 * size_of(run) : PERCH_KEYFRAME_ROOM;
    history->keyframe_count = history->hurt_count = 0;
    history->interval = FIRST_INTERVAL;
    if (room > history->pool_room) {
        free(history->pool);
        history->pool = perch_allocate(1, room);
        history->pool_room = room;
    }
    keep(history, run, bookmark);
}

static void add_hurt(PerchHistory *history, int tick, const PerchEvent *event) {
    if (history->hurt_count == PERCH_MOST_HURTS) {
        history->hurt_count--;
        memmove(history->hurts, history->hurts + 1, sizeof history->hurts - sizeof(PerchHurt));
    }
    PerchHurt *hurt = &history->hurts[history->hurt_count++];
    *hurt = (PerchHurt){tick, .amount = event->amount, .box = event->box, .other = event->other};
    perch_span_copy(perch_span_of(event->name), hurt->cause, sizeof hurt->cause);
}

// A loss often comes a little after its cause, once the dead have fallen off the screen.
static void add_loss(PerchHistory *history, const PerchRun *run, const PerchEvent *event) {
    const PerchHurt *cause = perch_history_hurt_by(history, run->tick);
    if (!cause || cause->lost_tick || run->tick - cause->tick > perch_ticks_in(run, 3000)) {
        add_hurt(history, run->tick, event);
    }
    history->hurts[history->hurt_count - 1].lost_tick = run->tick;
}

void perch_history_mark(PerchHistory *history, const PerchRun *run, PerchBookmark bookmark) {
    for (int i = 0; i < run->event_count; i++) {
        if (run->events[i].type == PERCH_EVENT_HURT) {
            add_hurt(history, run->tick, &run->events[i]);
        } else if (run->events[i].type == PERCH_EVENT_LOST) {
            add_loss(history, run, &run->events[i]);
        }
    }
    while (is_due(history, run->tick) && !has_room(history, size_of(run))) {
        thin_out(history);
    }
    if (is_due(history, run->tick)) {
        keep(history, run, bookmark);
    }
}

// The last up to a tick, or else the first.
static int keyframe_by(const PerchHistory *history, int tick) {
    int index = history->keyframe_count - 1;
    while (index > 0 && history->keyframes[index].tick > tick) {
        index--;
    }
    return index;
}

const PerchHurt *perch_history_hurt_by(const PerchHistory *history, int tick) {
    int count = history->hurt_count;
    while (count && history->hurts[count - 1].tick > tick) {
        count--;
    }
    return count ? &history->hurts[count - 1] : NULL;
}

PerchKeyframe perch_history_fall_back(PerchHistory *history, PerchRun *run, int tick) {
    history->keyframe_count = keyframe_by(history, tick) + 1;
    PerchKeyframe keyframe = history->keyframes[history->keyframe_count - 1];
    const PerchHurt *hurt = perch_history_hurt_by(history, keyframe.tick);
    history->hurt_count = hurt ? (int)(hurt - history->hurts) + 1 : 0;
    if (hurt && hurt->lost_tick > keyframe.tick) {
        history->hurts[history->hurt_count - 1].lost_tick = 0;
    }
    restore(history, run, keyframe);
    return keyframe;
}

void perch_history_seek(const PerchHistory *history, PerchRun *run, int tick) {
    tick = perch_int_max(history->first, perch_int_min(tick, history->last));
    if (!history->keyframe_count || tick == run->tick) {
        return;
    }
    // From before the tick, since only stepping into it gives its events.
    PerchKeyframe keyframe = history->keyframes[keyframe_by(history, tick - 1)];
    if (run->tick > tick || run->tick < keyframe.tick) {
        restore(history, run, keyframe);
    }
    PerchSession silent = {run};
    while (run->tick < tick && !run->failed) {
        PerchInput input = perch_history_cue(history, &silent);
        perch_session_tick(&silent, &input);
    }
}

void perch_history_begin(PerchHistory *history, const PerchRun *run, PerchBookmark bookmark) {
    if (!history->inputs) {
        history->inputs = perch_allocate(PERCH_MOST_INPUT_CHANGES, sizeof *history->inputs);
        history->tunings = perch_allocate(PERCH_MOST_TUNING_CHANGES, sizeof *history->tunings);
    }
    perch_history_clear(history);
    history->first = history->last = run->tick;
    history->tuning = run->tuning;
    history->inputs[history->input_count++] = (PerchInputChange){run->tick, run->input};
    perch_history_anchor(history, run, bookmark);
}
