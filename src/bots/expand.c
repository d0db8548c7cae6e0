// Trying the moves of several states side by side. Nothing here changes the search or its tree.
#include "base/memory.h"
#include "bots/search.h"

#include <math.h>
#include <stdatomic.h>
#include <string.h>

enum {
    LONGEST_WAIT_MS = 2500,
    SHORT_WAIT_MS = 400,
    STEADY_HALVINGS = 4,
    LONGEST_LEAP_MS = 1200,
    ROOM_FOR_DELTAS = 8 << 20,
    MOVE_COST = 2, // In ticks, for its snapshots and keys.
};

typedef struct PerchBatch {
    PerchExpansion expansions[PERCH_MOST_PARENTS];
    atomic_size_t used;
    char deltas[ROOM_FOR_DELTAS];
} Batch;

PerchExpansion *perch_expansions(PerchStateTree *tree) {
    tree->batch = tree->batch ? tree->batch : perch_allocate(1, sizeof(Batch));
    return tree->batch->expansions;
}

static void add_taken(PerchArrival *arrival, int origin) {
    if (origin >= 0 && arrival->taken_count < arrival->taken_room) {
        arrival->taken[arrival->taken_count++] = origin;
    }
}

static void note_taken(const PerchRun *run, PerchArrival *arrival) {
    for (int i = 0; run->level && i < run->event_count; i++) {
        if (run->events[i].type == PERCH_EVENT_COLLECTED) {
            add_taken(arrival, perch_entity_origin(&run->world, run->events[i].entity));
        }
    }
}

// With no event to say so, an item that goes within a tile of the hero has been taken.
static bool is_taken_unsaid(PerchRun *run, int index) {
    const PerchWorld *world = &run->world;
    PerchPhase phase = run->phase;
    run->phase = PERCH_PHASE_BOT;
    bool is_item =
        run->game->bots.is_item && run->game->bots.is_item(run, perch_handle_of(world, index));
    run->phase = phase;
    PerchEntity hero = is_item ? perch_run_hero(run) : 0;
    PerchFixed tile = perch_fixed((float)perch_world_map(world)->tile_width);
    return hero && perch_aabbs_overlap(perch_aabb_grown(world->movers[index].box, tile, tile),
                                       perch_aabb_of(perch_entity_box(world, hero)));
}

static void note_removed(PerchRun *run, PerchArrival *arrival) {
    const PerchWorld *world = &run->world;
    PERCH_EACH_AWAKE(i, world) {
        int origin = world->movers[i].flags & PERCH_IS_LEAVING ? world->details[i].origin - 1 : -1;
        for (int j = 0; j < arrival->taken_count; j++) {
            origin = origin == arrival->taken[j] ? -1 : origin;
        }
        if (origin >= 0 && is_taken_unsaid(run, i)) {
            add_taken(arrival, origin);
        } else if (origin >= 0) {
            arrival->removed = origin;
        }
    }
}

// Plays a move once more, unless the try ends first.
static void play(PerchProbe *probe, PerchMove move, PerchArrival *arrival) {
    PerchRun *run = probe->run;
    for (int i = 0; i < move.ticks && !(arrival->seen & PERCH_SAW_END); i++) {
        unsigned seen = perch_probe_step(run, move.held, arrival->move.ticks++ ? 0 : move.pressed);
        if (seen & PERCH_SAW_ITEM) {
            note_taken(run, arrival);
        }
        if (run->level && run->world.head->leaving) {
            note_removed(run, arrival);
        }
        if (seen & PERCH_SAW_HURT) {
            arrival->harm = perch_probe_harm(run)->other;
            perch_probe_moves(probe);
            seen |= probe->move_count ? 0 : PERCH_SAW_LOST;
        }
        arrival->seen |= seen | (run->tick >= PERCH_LAST_TICK - 1 ? PERCH_SAW_LOST : 0);
    }
}

static uint64_t place_of(PerchProbe *probe, uint64_t key) {
    PerchResolution own = probe->resolution;
    if (own.coarse && !own.halvings) {
        return key;
    }
    probe->resolution = (PerchResolution){.coarse = true, .timed = own.timed};
    key = perch_probe_key(probe);
    probe->resolution = own;
    return key;
}

// With no room left, the state is played again when it is needed.
static const char *pack(PerchStateTree *tree, PerchWorker *worker) {
    size_t size = perch_worker_pack(&tree->workers, worker, worker->delta);
    size_t at = atomic_fetch_add(&tree->batch->used, size);
    return at + size <= ROOM_FOR_DELTAS ? memcpy(tree->batch->deltas + at, worker->delta, size)
                                        : NULL;
}

static void look(const PerchSearch *search, PerchWorker *worker, PerchArrival *arrival) {
    PerchRun *run = worker->probe.run;
    arrival->tick = run->tick;
    arrival->view = perch_probe_sight(run);
    arrival->checkpoint = perch_probe_checkpoint(run);
    arrival->exit = run->next_level;
    arrival->is_at_rest = !(arrival->seen & PERCH_SAW_END) && perch_probe_is_at_rest(run);
    if (arrival->seen & PERCH_SAW_END) {
        return;
    }
    arrival->phase = worker->probe.phase;
    if (arrival->is_at_rest && search->wants_places) {
        arrival->place = place_of(&worker->probe, arrival->key);
    }
    if (!perch_key_set_covers(&search->seen, arrival->key)) {
        arrival->delta = arrival->node < 0 ? pack(search->tree, worker) : NULL;
        if (search->wants_distances) {
            arrival->distance =
                perch_probe_ask(run, run->game->bots.distance, -arrival->view.score);
        }
    }
}

static bool adds_nothing(uint64_t key, uint64_t before) {
    return key && key <= before && key >= (before & ~(uint64_t)PERCH_MERIT_MASK);
}

static void note_key(PerchProbe *probe, PerchArrival *arrival) {
    arrival->key = arrival->seen & PERCH_SAW_END ? 0 : perch_probe_key(probe);
}

static void stride(PerchProbe *probe, PerchMove move, PerchArrival *arrival) {
    play(probe, move, arrival);
    note_key(probe, arrival);
}

// A move that changes too little to show in the key is kept up until it does. That is how the
// search waits for a platform, and how it gets going from rest.
static void keep_up(const PerchSearch *search, PerchProbe *probe, PerchMove move,
                    PerchArrival *arrival) {
    PerchRun *run = probe->run;
    uint64_t before = arrival->key;
    bool is_patient = arrival->phase || !search->resolution.coarse;
    int longest = perch_ticks_in(run, is_patient ? LONGEST_WAIT_MS : SHORT_WAIT_MS);
    do {
        stride(probe, move, arrival);
    } while (adds_nothing(arrival->key, before) && arrival->move.ticks < longest &&
             (run->game->bots.key || run->world.told_time));
}

static void leap(PerchProbe *probe, PerchMove move, PerchArrival *arrival) {
    do {
        play(probe, move, arrival);
    } while (!(arrival->seen & (PERCH_SAW_END | PERCH_SAW_HURT)) &&
             !perch_probe_is_at_rest(probe->run) &&
             arrival->move.ticks < perch_ticks_in(probe->run, LONGEST_LEAP_MS));
    note_key(probe, arrival);
}

typedef enum Manner { KEPT_UP, LEAP, STEADY, RETRY } Manner;

static void try_move(const PerchSearch *search, PerchWorker *worker, PerchMove move, Manner manner,
                     const PerchArrival *from, PerchExpansion *expansion) {
    PerchRun *run = worker->probe.run;
    if (expansion->count) {
        perch_worker_unpack(&search->tree->workers, worker, expansion->start);
    }
    PerchArrival *arrival = &expansion->arrivals[expansion->count++];
    *arrival = *from;
    arrival->move = (PerchMove){move.held, move.pressed};
    arrival->is_retry = manner == RETRY;
    arrival->taken = expansion->taken + expansion->taken_count;
    arrival->taken_room = PERCH_MOST_TAKEN - expansion->taken_count;
    arrival->key = manner == RETRY ? 0 : from->key;
    run->world.told_time = false;
    arrival->is_steady = manner == STEADY;
    if (manner == STEADY) {
        worker->probe.resolution.halvings += STEADY_HALVINGS;
        (move.pressed ? leap : stride)(&worker->probe, move, arrival);
        worker->probe.resolution = search->resolution;
    } else if (manner == LEAP) {
        leap(&worker->probe, move, arrival);
    } else {
        keep_up(search, &worker->probe, move, arrival);
    }
    expansion->told_time |= run->world.told_time && !(arrival->seen & PERCH_SAW_WON);
    expansion->taken_count += arrival->taken_count;
    worker->ticks += arrival->move.ticks + MOVE_COST;
    look(search, worker, arrival);
    arrival->at_new_checkpoint = arrival->checkpoint != from->checkpoint;
    arrival->is_launched = !arrival->is_at_rest && !move.pressed && arrival->view.velocity.y < 0 &&
                           from->view.velocity.y >= 0 && !(arrival->seen & PERCH_SAW_HURT);
}

static bool is_jump(PerchMove move, uint32_t way) {
    return move.pressed && move.held == (way | move.pressed);
}

// States in the air count as one so readily that the longest jump, or the one that meets a
// platform, is easily lost among them. So some flights are also played through in one piece: each
// way off a spring, and each jump over a brink. Where time matters, so are the hop and the step
// over it.
static void try_leaps(const PerchSearch *search, PerchWorker *worker, const PerchMove *moves,
                      int count, const PerchArrival *from, PerchExpansion *expansion) {
    bool is_launched = search->tree->nodes.items[from->parent].is_launched;
    PerchMove leaps[3 * PERCH_MAX_MOVES];
    for (int walk = 0; walk < count; walk++) {
        uint32_t way = moves[walk].pressed ? 0 : moves[walk].held;
        bool goes_over =
            from->is_at_rest ? !expansion->arrivals[walk].is_at_rest : way == from->move.held;
        bool is_timed = goes_over && from->phase && from->is_at_rest;
        int leap_count = 0;
        if (way && (is_launched || is_timed)) {
            leaps[leap_count++] = moves[walk];
        }
        for (int i = 0; way && goes_over && i < count; i++) {
            if (is_jump(moves[i], way)) {
                leaps[leap_count++] = moves[i];
                leaps[leap_count] = (PerchMove){way, moves[i].pressed, moves[i].ticks};
                leap_count += is_timed;
            }
        }
        for (int i = 0; i < leap_count && expansion->count < PERCH_MAX_MOVES; i++) {
            try_move(search, worker, leaps[i], LEAP, from, expansion);
        }
    }
}

// The highest jump is lost in the same way, and with it a ledge that is only just in reach. So each
// jump from rest is played in one piece too, and counts if it lands higher up. One that
// removes something does not, since the survey wants the state just after that.
static void try_climbs(const PerchSearch *search, PerchWorker *worker, const PerchMove *moves,
                       int count, const PerchArrival *from, PerchExpansion *expansion) {
    for (int i = 0; i < count && expansion->count < PERCH_MAX_MOVES; i++) {
        if (!(moves[i].held & moves[i].pressed)) {
            continue;
        }
        const PerchArrival *landing = &expansion->arrivals[expansion->count];
        try_move(search, worker, moves[i], LEAP, from, expansion);
        if (!landing->is_at_rest || landing->removed >= 0 ||
            landing->view.position.y >= from->view.position.y - 1) {
            expansion->count--;
            expansion->taken_count -= landing->taken_count;
        }
    }
}

// Even the finest key loses the last pixel of the longest jump. So a run that holds one direction
// since the hero let go is kept apart by a far finer one, and jumps in one piece from each of its
// ticks.
static void try_steadily(const PerchSearch *search, PerchWorker *worker, const PerchMove *moves,
                         int count, const PerchArrival *from, PerchExpansion *expansion) {
    bool is_still = from->is_at_rest && (from->speed == 0 || !from->move.held);
    if (!is_still && !search->tree->nodes.items[from->parent].is_steady) {
        return;
    }
    for (int walk = 0; walk < count; walk++) {
        uint32_t way = moves[walk].pressed ? 0 : moves[walk].held;
        int before = expansion->count;
        for (int i = 0; way && (is_still || way & from->move.held) && i < count; i++) {
            if (is_jump(moves[i], way) && expansion->count < PERCH_MAX_MOVES - 1) {
                try_move(search, worker, moves[i], STEADY, from, expansion);
            }
        }
        if (expansion->count > before) {
            try_move(search, worker, moves[walk], STEADY, from, expansion);
        }
    }
}

static void expand(void *user, PerchWorker *worker, int index) {
    const PerchSearch *search = user;
    PerchExpansion *expansion = &search->tree->batch->expansions[index];
    PerchProbe *probe = &worker->probe;
    PerchRun *run = probe->run;
    int node = expansion->parent.node;
    probe->resolution = search->resolution;
    expansion->start = perch_state_tree_load(search->tree, worker, node);
    PerchArrival from = {node, .node = -1, .distance = INFINITY, .removed = -1,
                         .tag = expansion->parent.tag};
    from.key = perch_probe_key(probe);
    from.phase = probe->phase;
    from.checkpoint = perch_probe_checkpoint(run);
    if (expansion->is_seed) {
        from.node = node;
        look(search, worker, &from);
        expansion->arrivals[expansion->count++] = from;
        return;
    }
    from.view = perch_probe_sight(run);
    PerchVec2 velocity = from.view.velocity;
    from.is_at_rest = perch_probe_is_at_rest(run);
    from.move.held = run->input.of[0].held;
    from.speed = fabsf(velocity.x) + fabsf(velocity.y);
    perch_probe_moves(probe);
    PerchMove moves[PERCH_MAX_MOVES];
    int count = probe->move_count;
    memcpy(moves, probe->moves, (size_t)count * sizeof *moves);
    for (int i = 0; i < count; i++) {
        try_move(search, worker, moves[i], KEPT_UP, &from, expansion);
    }
    if (search->resolution.coarse && run->game->bots.is_at_rest) {
        try_leaps(search, worker, moves, count, &from, expansion);
        // Where time matters, each place is rested in too often for that.
        if (search->climbs && from.is_at_rest && !from.phase) {
            try_climbs(search, worker, moves, count, &from, expansion);
        }
    }
    if (search->resolution.steady) {
        try_steadily(search, worker, moves, count, &from, expansion);
    }
    if (search->retries && run->game->bots.retry &&
        search->tree->nodes.items[node].at_new_checkpoint) {
        try_move(search, worker, (PerchMove){0, run->game->bots.retry, 1}, RETRY, &from, expansion);
    }
}

void perch_expand(PerchSearch *search, int count) {
    atomic_store(&search->tree->batch->used, 0);
    perch_workers_run(&search->tree->workers, count, expand, search);
}
