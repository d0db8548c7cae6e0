#include "workbench/history/history.h"

#include "base/integers.h"
#include "base/memory.h"
#include "run/delta.h"
#include "run/snapshot.h"
#include "workbench/history/tweaks.h"

#include <string.h>

enum { FIRST_INTERVAL = 32, RECENT = 16 }; // So many of the last keyframes are not thinned out.

static size_t front_size(const PerchRun *run) {
    return sizeof run->tuning + run->game->cosmetics_size;
}

// The most that a keyframe may take.
static size_t size_of(const PerchRun *run) {
    return front_size(run) + perch_delta_bound(run);
}

static size_t pool_used(const PerchHistory *history) {
    const PerchKeyframe *end = history->keyframes + history->keyframe_count;
    return history->keyframe_count ? end[-1].start + end[-1].size : 0;
}

static bool has_room(const PerchHistory *history, size_t size) {
    return history->keyframe_count < PERCH_MOST_KEYFRAMES &&
           size <= history->pool_room - pool_used(history);
}

// Keeps those at the interval, the most `recent`, and the bases of both.
static void thin_out(PerchHistory *history, int recent) {
    PerchKeyframe *keyframes = history->keyframes;
    int count = history->keyframe_count;
    bool is_kept[PERCH_MOST_KEYFRAMES] = {0};
    int places[PERCH_MOST_KEYFRAMES];
    for (int i = count - 1; i >= 0; i--) {
        is_kept[i] |= i >= count - recent || i == history->base ||
                      (keyframes[i].tick - history->first) % history->interval == 0;
        is_kept[keyframes[i].base] |= is_kept[i];
    }
    history->keyframe_count = 0;
    for (int i = 0; i < count; i++) {
        PerchKeyframe keyframe = keyframes[i];
        places[i] = history->keyframe_count;
        if (is_kept[i]) {
            size_t start = pool_used(history);
            memmove(history->pool + start, history->pool + keyframe.start, keyframe.size);
            keyframe.start = start;
            keyframe.base = places[keyframe.base];
            keyframes[history->keyframe_count++] = keyframe;
        }
    }
    history->base = history->base < 0 ? -1 : places[history->base];
}

// Only a level that is larger than all before it makes the pool grow.
static void fit_pool(PerchHistory *history, size_t size) {
    size_t room = size > PERCH_KEYFRAME_ROOM / 16 ? 16 * size : PERCH_KEYFRAME_ROOM;
    if (room > history->pool_room) {
        history->pool = perch_reallocate(history->pool, room);
        history->pool_room = room;
    }
}

// It frees an eighth of all, to do this seldom.
static bool make_room(PerchHistory *history, size_t size) {
    fit_pool(history, size);
    for (int recent = RECENT; !has_room(history, size); recent /= 2) {
        if (history->interval > PERCH_LAST_TICK) {
            return false;
        }
        thin_out(history, recent);
        if (history->keyframe_count > PERCH_MOST_KEYFRAMES / 8 * 7 ||
            !has_room(history, size + history->pool_room / 8)) {
            history->interval *= 2;
            thin_out(history, recent);
        }
    }
    return true;
}

static const char *state_of(const PerchHistory *history, const PerchRun *run, int keyframe) {
    return history->pool + history->keyframes[keyframe].start + front_size(run);
}

// The snapshot from which the keyframes of the present visit to a level come; or -1.
static int root_of(const PerchHistory *history, const PerchRun *run) {
    int root = history->keyframe_count - 1;
    while (root >= 0 && history->keyframes[root].base != root) {
        root = history->keyframes[root].base;
    }
    return root >= 0 && history->keyframes[root].tick >= run->level_tick ? root : -1;
}

// Writes the run as a snapshot, or as a delta from the visit's, and has the next ones go by that.
static size_t keep_base(PerchHistory *history, PerchRun *run, PerchKeyframe *keyframe,
                        char *bytes) {
    int root = root_of(history, run);
    size_t size = perch_snapshot_size(run);
    perch_bytes_reserve(&history->base_snapshot, size);
    perch_snapshot_take(run, history->base_snapshot.data);
    history->base = history->keyframe_count;
    history->usual_size = 0;
    keyframe->base = root < 0 ? history->base : root;
    if (root < 0) {
        memcpy(bytes, history->base_snapshot.data, size);
        return size;
    }
    if (run->level) {
        perch_world_touch_all(&run->world);
    }
    return perch_delta_take(state_of(history, run, root), run, bytes);
}

// Most are deltas from a base. When those have grown, as they do at a retry, there is a new base.
static void keep(PerchHistory *history, PerchRun *run, PerchBookmark bookmark) {
    PerchKeyframe keyframe = {run->tick, history->base, pool_used(history), front_size(run),
                              bookmark};
    char *bytes = history->pool + keyframe.start;
    memcpy(bytes, &run->tuning, sizeof run->tuning);
    memcpy(bytes + sizeof run->tuning, run->cosmetics, run->game->cosmetics_size);
    bytes += front_size(run);
    size_t size = history->base >= 0 && root_of(history, run) >= 0
                      ? perch_delta_take(history->base_snapshot.data, run, bytes)
                      : 0;
    history->usual_size = history->usual_size ? history->usual_size : size;
    keyframe.size +=
        size && size <= 2 * history->usual_size ? size : keep_base(history, run, &keyframe, bytes);
    history->keyframes[history->keyframe_count++] = keyframe;
}

static void restore_state(const PerchHistory *history, PerchRun *run, int index) {
    if (history->keyframes[index].base == index) {
        perch_snapshot_restore(run, state_of(history, run, index));
    } else {
        restore_state(history, run, history->keyframes[index].base);
        perch_delta_apply(run, state_of(history, run, index));
    }
}

// The run has been in this level before, so it has the room.
static void restore(const PerchHistory *history, PerchRun *run, int index) {
    PerchKeyframe keyframe = history->keyframes[index];
    size_t cosmetics_size = run->game->cosmetics_size;
    const char *bytes = history->pool + keyframe.start;
    PerchValues tuning;
    memcpy(&tuning, bytes, sizeof tuning);
    bytes += sizeof tuning;
    perch_run_retune(run, &tuning);
    restore_state(history, run, index);
    memcpy(run->cosmetics, bytes, cosmetics_size);
    memcpy(run->previous_cosmetics, bytes, cosmetics_size);
    memcpy(run->previous_state, run->state, run->game->state_size);
}

void perch_history_anchor(PerchHistory *history, PerchRun *run, PerchBookmark bookmark) {
    history->keyframe_count = history->hurt_count = 0;
    history->interval = FIRST_INTERVAL;
    history->base = -1;
    fit_pool(history, size_of(run));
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

void perch_history_mark(PerchHistory *history, PerchRun *run, PerchBookmark bookmark) {
    for (int i = 0; i < run->event_count; i++) {
        if (run->events[i].type == PERCH_EVENT_HURT) {
            add_hurt(history, run->tick, &run->events[i]);
        } else if (run->events[i].type == PERCH_EVENT_LOST) {
            add_loss(history, run, &run->events[i]);
        }
    }
    if ((run->tick - history->first) % FIRST_INTERVAL == 0 && make_room(history, size_of(run))) {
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
    history->base = history->base < history->keyframe_count ? history->base : -1;
    PerchKeyframe keyframe = history->keyframes[history->keyframe_count - 1];
    const PerchHurt *hurt = perch_history_hurt_by(history, keyframe.tick);
    history->hurt_count = hurt ? (int)(hurt - history->hurts) + 1 : 0;
    if (hurt && hurt->lost_tick > keyframe.tick) {
        history->hurts[history->hurt_count - 1].lost_tick = 0;
    }
    restore(history, run, history->keyframe_count - 1);
    return keyframe;
}

void perch_history_seek(const PerchHistory *history, PerchRun *run, int tick) {
    tick = perch_int_max(history->first, perch_int_min(tick, history->last));
    if (!history->keyframe_count || tick == run->tick) {
        return;
    }
    // From before the tick, since only stepping into it gives its events.
    int keyframe = keyframe_by(history, tick - 1);
    if (run->tick > tick || run->tick < history->keyframes[keyframe].tick) {
        restore(history, run, keyframe);
    }
    PerchSession silent = {run};
    while (run->tick < tick && !run->failed) {
        PerchInput input = perch_history_cue(history, &silent);
        perch_session_tick(&silent, &input);
    }
}

void perch_history_begin(PerchHistory *history, PerchRun *run, PerchBookmark bookmark) {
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
