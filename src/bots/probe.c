#include "bots/probe.h"

#include <perch/effects.h>

#include <assert.h>
#include <string.h>

static PerchProbe *probe_of(PerchContext *context) {
    assert(context->phase == PERCH_PHASE_BOT && context->probe && "this is for the bots' hooks");
    return context->probe;
}

static void call(PerchProbe *probe, void (*hook)(PerchContext *context)) {
    probe->run->phase = PERCH_PHASE_BOT;
    probe->run->probe = probe;
    hook(probe->run);
    probe->run->probe = NULL;
}

void perch_bot_offer(PerchContext *context, PerchMove move) {
    PerchProbe *probe = probe_of(context);
    assert(probe->move_count < PERCH_MAX_MOVES && "too many moves on offer");
    assert((uint64_t)(move.held | move.pressed) >> context->game->actions.count == 0 &&
           "no such action in .actions");
    move.ticks = perch_int_max(perch_int_min(move.ticks, 1 << 14) >> probe->resolution.halvings, 1);
    probe->moves[probe->move_count++] = move;
}

static void describe(PerchProbe *probe, const char *name, float step) {
    for (int i = 0; i < probe->described_count; i++) {
        if (strcmp(probe->described[i], name) == 0) {
            return;
        }
    }
    if (probe->described_count < (int)(sizeof probe->described / sizeof probe->described[0])) {
        perch_write_format(probe->steps, "%s%s%s%s", probe->described_count ? ", " : "", name,
                           step > 0 ? " to " : "", step > 0 ? perch_number_text(step).text : "");
        probe->described[probe->described_count++] = name;
    }
}

void perch_bot_key(PerchContext *context, const char *name, float value, float step) {
    PerchProbe *probe = probe_of(context);
    uint32_t bits;
    step /= (float)(1 << probe->resolution.halvings);
    value += 0.0f; // Turns -0 into 0.
    memcpy(&bits, &value, sizeof bits);
    // Toward 0, so that left and right are alike, and a top speed is a step of its own both ways.
    int size = step > 0 ? perch_floor((value < 0 ? -value : value) / step) : 0;
    probe->key = perch_key_mix(probe->key, step > 0 ? (uint32_t)(value < 0 ? ~size : size) : bits);
    if (probe->steps) {
        describe(probe, name, step);
    }
}

void perch_bot_key_phase(PerchContext *context, const char *name, float value, float step) {
    PerchProbe *probe = probe_of(context);
    perch_bot_key(context, name, value, step);
    probe->phase =
        perch_key_mix(~probe->phase, (uint32_t)perch_floor(step > 0 ? value / step / 2 : value));
}

void perch_bot_key_merit(PerchContext *context, const char *name, float value, float step) {
    PerchProbe *probe = probe_of(context);
    assert(probe->merit_count < 2 && "a key can have two merits");
    unsigned steps = (unsigned)perch_clamp(step > 0 ? value / step : value, 0, 255);
    probe->merit |= probe->merit_count++ ? steps : steps << 8;
    if (probe->steps) {
        describe(probe, name, step);
    }
}

void perch_bot_gate(PerchContext *context, int first_tick, int last_tick, float top, float bottom) {
    PerchProbe *probe = probe_of(context);
    if (probe->gate_count < PERCH_MAX_GATES) {
        probe->gates[probe->gate_count++] =
            (PerchGate){context->tick + perch_floor((float)first_tick),
                        context->tick + perch_floor((float)last_tick), top, bottom};
    }
}

void perch_probe_gates(PerchProbe *probe) {
    probe->gate_count = 0;
    call(probe, probe->run->game->bots.gates);
}

// Each is one more action on top of a move before it, so pairs come before threes.
static void add_chords(PerchProbe *probe) {
    int singles = probe->move_count;
    for (int from = 1; from < probe->move_count; from++) {
        for (int i = 1; i < singles && probe->move_count < PERCH_MAX_MOVES; i++) {
            PerchMove base = probe->moves[from];
            if (probe->moves[i].held > base.held && !probe->moves[i].pressed && !base.pressed) {
                probe->moves[probe->move_count++] =
                    (PerchMove){base.held | probe->moves[i].held, 0, 1};
            }
        }
    }
}

void perch_probe_moves(PerchProbe *probe) {
    const PerchGame *game = probe->run->game;
    probe->move_count = 0;
    if (game->bots.moves) {
        call(probe, game->bots.moves);
        return;
    }
    probe->moves[probe->move_count++] = (PerchMove){.ticks = 1};
    for (int i = 0; i < game->actions.count; i++) {
        if (game->actions.items[i].dev_only || game->actions.items[i].pause_label) {
            continue;
        }
        probe->moves[probe->move_count++] = (PerchMove){PERCH_BIT(i), 0, 1};
        if (probe->run->input.of[0].held ==
            PERCH_BIT(i)) { // One that is down can be pressed afresh.
            probe->moves[probe->move_count++] = (PerchMove){PERCH_BIT(i), PERCH_BIT(i), 1};
        }
    }
    if (probe->resolution.chords) {
        add_chords(probe);
    }
}

static void (*key_hook(const PerchProbe *probe))(PerchContext *context) {
    const PerchBots *bots = &probe->run->game->bots;
    return probe->resolution.coarse && bots->coarse_key ? bots->coarse_key : bots->key;
}

static uint32_t stage_of(PerchRun *run) {
    run->phase = PERCH_PHASE_BOT;
    return run->game->bots.stage ? run->game->bots.stage(run) : 0;
}

uint64_t perch_probe_key(PerchProbe *probe) {
    probe->key = 1 + (uint64_t)stage_of(probe->run);
    probe->phase = probe->merit = 0;
    probe->merit_count = 0;
    if (key_hook(probe)) {
        call(probe, key_hook(probe));
    } else {
        probe->key = perch_state_key(probe->run, probe->resolution.timed);
    }
    // Its top bit is set, so that no key is 0.
    return (probe->key | UINT64_C(1) << 47) << PERCH_MERIT_BITS | probe->merit;
}

void perch_probe_describe(PerchProbe *probe, char *text, size_t size) {
    PerchWriter out;
    int shortest = INT32_MAX;
    perch_writer_start(&out, NULL, NULL);
    perch_probe_moves(probe);
    for (int i = 0; i < probe->move_count; i++) {
        shortest = perch_int_min(shortest, probe->moves[i].ticks);
    }
    probe->steps = probe->resolution.coarse ? NULL : &out;
    probe->described_count = 0;
    perch_write(&out, probe->resolution.coarse ? "the survey's coarse steps"
                      : key_hook(probe)        ? ""
                                               : "every byte of the state");
    perch_probe_key(probe);
    probe->steps = NULL;
    if (probe->move_count) {
        perch_write_format(
            &out, shortest > 1 ? "; a choice every %d ticks" : "; a choice every tick", shortest);
    }
    perch_span_copy((PerchSpan){out.buffer, out.used}, text, size);
}

// In one pass and not by perch_observation_number, since the bots ask in nearly every tick.
PerchBotView perch_probe_sight(PerchRun *run) {
    PerchObservation observation;
    PerchBotView sighting = {.stage = stage_of(run)};
    perch_run_observe(run, &observation);
    for (int i = 0; i < observation.count; i++) {
        const char *name = observation.items[i].name;
        float number = observation.items[i].number;
        if (!name[1]) {
            sighting.position.x = name[0] == 'x' ? number : sighting.position.x;
            sighting.position.y = name[0] == 'y' ? number : sighting.position.y;
        } else if (name[0] == 's' && name[1] == 'c' && strcmp(name, "score") == 0) {
            sighting.score = number;
        } else if (name[0] == 'v' && !name[2]) {
            sighting.velocity.x = name[1] == 'x' ? number : sighting.velocity.x;
            sighting.velocity.y = name[1] == 'y' ? number : sighting.velocity.y;
        }
    }
    return sighting;
}

float perch_probe_ask(PerchRun *run, float (*hook)(PerchContext *context), float fallback) {
    run->phase = PERCH_PHASE_BOT;
    return hook ? perch_clamp(hook(run), -1e30f, 1e30f) : fallback;
}

bool perch_probe_is_at_rest(PerchRun *run) {
    run->phase = PERCH_PHASE_BOT;
    return !run->game->bots.is_at_rest || run->game->bots.is_at_rest(run);
}

int perch_probe_checkpoint(PerchRun *run) {
    run->phase = PERCH_PHASE_BOT;
    return run->game->bots.checkpoint ? run->game->bots.checkpoint(run) : 0;
}

bool perch_probe_view(const PerchRun *run, PerchBox *view) {
    PerchFollower camera;
    if (!run->camera_end) {
        return false;
    }
    memcpy(&camera, (const char *)run->state + run->camera_end - sizeof camera, sizeof camera);
    *view = (PerchBox){camera.corner.x, camera.corner.y, camera.view.x, camera.view.y};
    return true;
}

const PerchEvent *perch_probe_harm(const PerchRun *run) {
    for (int i = run->event_count; i--;) {
        if (run->events[i].type == PERCH_EVENT_HURT) {
            return &run->events[i];
        }
    }
    return NULL;
}

PerchInput perch_probe_input(const PerchRun *run, uint32_t held, uint32_t pressed) {
    return (PerchInput){{{held | pressed, pressed | (held & ~run->input.of[0].held),
                          .is_in = run->game->players > 1}}};
}

static unsigned meaning_of(PerchEventType type) {
    switch (type) {
    case PERCH_EVENT_WON: return PERCH_SAW_WON;
    case PERCH_EVENT_LEVEL: return PERCH_SAW_LEVEL;
    case PERCH_EVENT_LOST: return PERCH_SAW_LOST;
    case PERCH_EVENT_HURT: return PERCH_SAW_HURT;
    case PERCH_EVENT_COLLECTED: return PERCH_SAW_ITEM;
    default: return 0;
    }
}

unsigned perch_probe_step(PerchRun *run, uint32_t held, uint32_t pressed) {
    PerchInput input = perch_probe_input(run, held, pressed);
    unsigned seen = 0;
    perch_run_step(run, &input);
    for (int i = 0; i < run->event_count; i++) {
        seen |= meaning_of(run->events[i].type);
    }
    return seen;
}
