// What lasts: through a retry, from one level to the next, and in a save.
#include "rules.h"

#include <string.h>

// The place of a number in a set, or else of the first free one; -1 if it is full.
static int place_in(const uint32_t *set, int room, uint32_t number) {
    for (int i = 0; i < room; i++) {
        if (set[i] == number || !set[i]) {
            return i;
        }
    }
    return -1;
}

static bool is_in(const uint32_t *set, int room, uint32_t number) {
    int place = place_in(set, room, number);
    return place >= 0 && set[place];
}

static void put_in(uint32_t *set, int room, uint32_t number, bool belongs) {
    int place = place_in(set, room, number);
    if (place >= 0 && belongs) {
        set[place] = number;
    } else if (place >= 0) {
        memmove(set + place, set + place + 1, (size_t)(room - place - 1) * sizeof *set);
        set[room - 1] = 0;
    }
}

bool progress_has_finished(const State *state, uint32_t level) {
    return is_in(state->finished, MOST_LEVELS, level);
}

const Result *progress_record(const State *state, uint32_t level) {
    for (int i = 0; i < MOST_LEVELS; i++) {
        if (state->records[i].level == level) {
            return &state->records[i];
        }
    }
    return NULL;
}

static KeptSignal *row_named(State *state, const char *name) {
    for (int i = 0; i < MOST_KEPT; i++) {
        if (strncmp(state->signals[i].name, name, NAME_ROOM) == 0) {
            return &state->signals[i];
        }
    }
    return NULL;
}

static void count_signal(State *state, const char *name, int change, bool is_key) {
    KeptSignal *row = row_named(state, name);
    row = row ? row : row_named(state, "");
    if (!row || !name[0] || strlen(name) >= NAME_ROOM) {
        return;
    }
    int count = (row->name[0] ? row->count : 0) + change;
    if (count > 0) {
        *row = (KeptSignal){.count = count, .keys = row->keys + is_key};
        memcpy(row->name, name, strlen(name));
    } else {
        *row = (KeptSignal){0};
    }
}

void progress_keep(PerchContext *context, const Plan *plan, bool is_done) {
    State *state = state_of(context);
    put_in(state->taken, MOST_TAKEN, plan->id, is_done);
    for (int i = 0; i < plan->send_count; i++) {
        count_signal(state, level_of(context)->signals[plan->sends[i]].name, is_done ? 1 : -1,
                     !i && plan->kind == KIND_KEY);
    }
    perch_emit_save(context);
}

static void look_up_abilities(State *state) {
    for (int i = 0; i < MOST_ABILITIES; i++) {
        state->ability_tunables[i] = 0;
        for (int at = 0; state->abilities[i].name[0] && at < TUNABLE_COUNT; at++) {
            const PerchField *field = &TUNABLES[at];
            float value = state->abilities[i].value;
            if (strncmp(field->name, state->abilities[i].name, NAME_ROOM) == 0 &&
                !field->is_scale && value >= field->min && value <= field->max) {
                state->ability_tunables[i] = at + 1;
            }
        }
    }
}

void progress_learn(State *state, const PerchOverride *overrides) {
    for (; overrides; overrides = overrides->next) {
        const char *name = TUNABLES[overrides->tunable].name;
        Ability *row = state->abilities;
        while (row < state->abilities + MOST_ABILITIES - 1 && row->name[0] &&
               strncmp(row->name, name, NAME_ROOM) != 0) {
            row++;
        }
        *row = (Ability){.value = overrides->value};
        memcpy(row->name, name, strlen(name));
    }
    look_up_abilities(state);
}

int progress_checkpoint(PerchContext *context) {
    const Mark *mark = &state_of(context)->mark;
    return mark->layout == level_of(context)->layout ? mark->checkpoint : 0;
}

void progress_begin(PerchContext *context, bool from_checkpoint) {
    State *state = state_of(context);
    const Level *level = level_of(context);
    Mark *mark = &state->mark;
    if (mark->layout == level->layout && (!from_checkpoint || level->count > MOST_SAVED)) {
        *mark = (Mark){0};
    }
    bool resumes = progress_checkpoint(context);
    for (int i = 0; i < level->count; i++) {
        bool is_done = resumes && mark->done[i / 32] >> i % 32 & 1;
        memories_of(context)[i].marked = is_done ? FATE_DONE : 0;
    }
    state->ticks = resumes ? mark->ticks : 0;
    state->deaths = resumes ? mark->deaths : 0;
    look_up_abilities(state);
}

void progress_add_power(State *state, int origin) {
    int place = 0;
    while (place < MOST_POWERS - 1 && state->powers[place] && state->powers[place] != origin + 1) {
        place++;
    }
    state->powers[place] = origin + 1;
}

void progress_rewind(PerchContext *context) {
    State *state = state_of(context);
    const Level *level = level_of(context);
    bool resumes = progress_checkpoint(context);
    for (int i = 0; i < MOST_POWERS; i++) {
        int power = resumes ? state->mark.powers[i] : 0;
        state->powers[i] = power <= level->count ? power : 0;
    }
    for (int i = 0; i < level->count; i++) {
        Memory *memory = &memories_of(context)[i];
        const Plan *plan = &level->plans[i];
        memory->fate = !plan->keeps                                ? memory->marked
                       : is_in(state->taken, MOST_TAKEN, plan->id) ? FATE_DONE
                                                                   : 0;
        bool goes =
            BEHAVIOURS[plan->kind]->traits & (IS_ITEM | IS_ENEMY) || plan->kind == KIND_TURRET;
        memory->fate |= memory->fate & FATE_DONE && goes ? FATE_GONE : 0;
        if (plan->kind == KIND_POWER && plan->is_for_level && memory->fate & FATE_DONE) {
            progress_add_power(state, i);
        }
    }
    state->points = resumes ? state->mark.points : state->score;
    signals_count(context);
}

void progress_mark(PerchContext *context, PerchEntity checkpoint, bool with_crates) {
    State *state = state_of(context);
    const PerchWorld *world = perch_world(context);
    const Level *level = level_of(context);
    Mark mark = {level->layout, perch_entity_origin(world, checkpoint) + 1, state->points,
                 state->mark.ticks, state->deaths};
    for (int i = 0; i < level->count; i++) {
        Memory *memory = &memories_of(context)[i];
        memory->marked = level->plans[i].latches ? memory->fate : 0;
        if (i < MOST_SAVED && memory->marked & FATE_DONE) {
            mark.done[i / 32] |= UINT32_C(1) << i % 32;
        }
    }
    memcpy(mark.powers, state->powers, sizeof mark.powers);
    memcpy(mark.crates, state->mark.crates, sizeof mark.crates);
    for (int i = 0; with_crates && i < level->crates.count && i < MOST_CRATES; i++) {
        PerchEntity crate = memories_of(context)[level->crates.origins[i]].entity;
        PerchVec2 place = crate_is_parked(context, crate) ? perch_entity_position(world, crate)
                                                          : thing_of(context, crate)->home;
        mark.crates[i][0] = place.x;
        mark.crates[i][1] = place.y;
    }
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): only whether anything has changed.
    if (memcmp(&mark, &state->mark, sizeof mark) != 0) {
        mark.ticks = state->ticks;
        state->mark = mark;
        perch_emit_save(context);
    }
}

static int lesser(int a, int b) {
    return a < b ? a : b;
}

static void note_result(State *state, Result result) {
    Result *record = (Result *)progress_record(state, result.level);
    state->last = result;
    if (record) {
        result.ms = lesser(result.ms, record->ms);
        result.deaths = lesser(result.deaths, record->deaths);
        result.gems = (uint16_t)lesser(result.gems > record->gems ? result.gems : record->gems,
                                       result.gem_count);
    }
    record = record ? record : (Result *)progress_record(state, 0);
    if (record) {
        *record = result;
    }
}

void progress_finish(PerchContext *context) {
    State *state = state_of(context);
    const Level *level = level_of(context);
    state->health = perch_health(perch_world(context), state->player.entity).current;
    state->score = state->points;
    put_in(state->finished, MOST_LEVELS, level->id, true);
    for (int i = 0; i < MOST_POWERS && state->powers[i]; i++) {
        const Plan *plan = &level->plans[state->powers[i] - 1];
        progress_learn(state, plan->is_for_level ? NULL : plan->overrides);
    }
    if (level->is_hub) {
        state->last = (Result){0};
    } else {
        note_result(state,
                    (Result){level->id,
                             perch_round((float)state->ticks / perch_tick_rate(context) * 1000),
                             state->deaths, (uint16_t)lesser(state->gems, UINT16_MAX),
                             (uint16_t)lesser(level->gem_count, UINT16_MAX)});
    }
    // A checkpoint in another level waits for the player who only passes through a hub.
    if (!level->is_hub || progress_checkpoint(context)) {
        state->mark = (Mark){0};
    }
}
