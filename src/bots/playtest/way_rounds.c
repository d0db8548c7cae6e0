// Rounds along a way. Each leg is played in the real simulation, with the round's own errors and
// health. One that begins in a jump follows on the last as that was played. Any other begins at the
// place and moment that the way has for it: on the ground, the player lines up without fail. A slip
// goes on from the leg that it fell back to, and a death from its checkpoint.
#include "bots/playtest/playtest.h"

#include "base/memory.h"
#include "base/sort.h"

#include <stdatomic.h>
#include <string.h>

enum { MOST_DEATHS = 50, MOST_SLIPS = 50, LONGEST_DEATH_MS = 5000, ROUNDS_AT_ONCE = 64 };

typedef struct Leg {
    char *start; // A delta.
    float x;
    int checkpoint; // Then.
    int passed_at;  // The tick in which the next checkpoint is touched, or 0.
    atomic_int tries, mishaps, deaths;
} Leg;

typedef struct Job {
    const PerchStudy *study;
    PerchSeries *series;
    const PerchWay *way;
    PerchWorkers workers;
    Leg *legs;
    int health; // At the start; 0 if the hero has none.
    float pace; // Ticks for each pixel.
    int first;  // Of the rounds that are being played.
} Job;

typedef struct Progress {
    PerchRound *round;
    uint64_t seed;
    int leg, health, slips;
    int attempts;
    bool follows_on;       // The worker's run is where the leg begins.
    PerchRoute moves;      // Those of the last leg.
    PerchFailure *failure; // If it is set, the round is played to fill in its route.
} Progress;

static int health_of(PerchRun *run) {
    PerchEntity hero = perch_run_hero(run);
    return hero ? perch_health(&run->world, hero).current : 0;
}

// The draws depend on the leg and not on the size of the error, so a worse player misses the same
// presses by more.
static PerchManoeuvre as_played(const Job *job, const Progress *progress) {
    PerchRandom random = perch_random_start(
        progress->seed,
        (uint32_t)perch_key_mix((uint32_t)progress->leg + 1, (uint64_t)progress->attempts << 32));
    float size = job->study->model.error_ms * job->series->tick_rate / 1000;
    int errors[PERCH_MOST_EDGES];
    for (int i = 0; i < PERCH_MOST_EDGES; i++) {
        errors[i] = perch_round(perch_random_gaussian(&random) * size);
    }
    return perch_manoeuvre_missed(&job->way->legs.items[progress->leg].aim, errors);
}

// Lets a death run its course, and returns how long that took.
static int wait_for_the_loss(PerchRun *run) {
    int ticks = 0;
    while (!perch_run_emitted(run, PERCH_EVENT_LOST) && !run->next_level &&
           ticks < perch_ticks_in(run, LONGEST_DEATH_MS)) {
        perch_probe_step(run, 0, 0);
        ticks++;
    }
    return ticks;
}

// The leg that touches the checkpoint, unless its obstacle lies before that.
static int leg_after_retry(const Job *job, int checkpoint, int latest) {
    for (int i = 1; checkpoint && i <= latest + 1 && i < job->way->legs.count; i++) {
        if (job->legs[i].checkpoint == checkpoint) {
            const PerchMargin *margin = &job->way->legs.items[i - 1].margin;
            return margin->tick >= job->legs[i - 1].passed_at ? i - 1 : i;
        }
    }
    return checkpoint ? latest : 0;
}

static void die(const Job *job, PerchRun *run, Progress *progress, PerchVec2 position,
                const char *cause) {
    PerchRound *round = progress->round;
    uint32_t retry = run->game->bots.retry;
    if (run->level) { // One who falls out of the map is shown at its edge.
        PerchBox bounds = run->level->map->bounds;
        position.y = perch_min(position.y, bounds.y + bounds.height);
    }
    perch_round_add_death(round, position, cause, progress->leg);
    progress->leg = retry ? leg_after_retry(job, perch_probe_checkpoint(run), progress->leg) : 0;
    while (job->way->legs.items[progress->leg].begins_aloft) {
        progress->leg--;
    }
    progress->health = job->health;
    progress->slips = 0;
    if (retry && !run->next_level) {
        perch_probe_step(run, 0, retry);
        progress->health = health_of(run);
    }
    round->ticks += perch_ticks_in(run, job->study->model.reaction_ms);
}

// Goes on from the last leg that begins no nearer to the goal. Returns the cause if it cannot.
static const char *slip(const Job *job, Progress *progress, const PerchOutcome *end) {
    const PerchLeg *legs = job->way->legs.items;
    float distance = perch_distance_at(&job->series->survey.distances, end->stage, end->position,
                                       legs[progress->leg].distance);
    if (distance >= PERCH_DOOMED || ++progress->slips > MOST_SLIPS) {
        return distance >= PERCH_TRAPPED ? "trap" : distance >= PERCH_DOOMED ? "dead end" : "stuck";
    }
    while (progress->leg &&
           (legs[progress->leg].distance < distance - 16 || legs[progress->leg].begins_aloft)) {
        progress->leg--;
    }
    float way = legs[progress->leg].distance - distance;
    progress->round->ticks += perch_round(perch_max(way, -way) * job->pace);
    return NULL;
}

// Returns the route that is to get its moves, or NULL.
static PerchRoute *begin_leg(const Job *job, PerchWorker *worker, Progress *progress) {
    PerchRun *run = worker->probe.run;
    PerchFailure *failure = progress->failure;
    failure = failure && progress->round->deaths.count == failure->number ? failure : NULL;
    if (!progress->follows_on) {
        perch_worker_unpack(&job->workers, worker, job->legs[progress->leg].start);
        if (failure) {
            free(failure->route.items);
            failure->route = perch_way_route(job->way, progress->leg);
            failure->health = progress->health < health_of(run) ? progress->health : 0;
        }
        if (progress->health) {
            perch_health_set(&run->world, perch_run_hero(run), progress->health);
        }
    }
    perch_worker_pack(&job->workers, worker, worker->saved);
    progress->follows_on = false;
    progress->moves.count = 0;
    return failure ? &failure->route : NULL;
}

// Goes back to where the next leg begins in the one that has just been played.
static void follow_on(const Job *job, PerchWorker *worker, Progress *progress, int spare) {
    PerchRun *run = worker->probe.run;
    perch_route_cut(&progress->moves, spare);
    perch_worker_unpack(&job->workers, worker, worker->saved);
    perch_route_step(&progress->moves, run);
    float off = perch_probe_sight(run).position.x - job->legs[progress->leg].x;
    progress->follows_on = perch_max(off, -off) <= PERCH_IN_STEP;
    progress->health = progress->follows_on && progress->health ? health_of(run) : progress->health;
}

// Returns the cause if the round's try ends with this outcome.
static const char *judge(const Job *job, Progress *progress, const PerchOutcome *outcome) {
    int leg = progress->leg;
    PerchOutcome meant = job->way->legs.items[leg].end;
    bool is_hurt = outcome->hurts > meant.hurts;
    meant.hurts = outcome->hurts; // That leaves only where it ended.
    PerchMishap mishap = perch_mishap_of(&job->series->survey.distances, outcome, &meant);
    const char *cause = mishap == PERCH_MISHAP_SLIP ? slip(job, progress, outcome)
                        : !outcome->is_lost         ? NULL
                        : outcome->cause            ? outcome->cause
                                                    : "unknown";
    if (!progress->failure) {
        job->legs[leg].tries++;
        job->legs[leg].mishaps += mishap || is_hurt;
        job->legs[leg].deaths += cause != NULL;
    }
    progress->attempts += mishap != PERCH_MISHAP_NONE;
    progress->leg += !mishap;
    return cause;
}

// True if it reaches the goal.
static bool play_leg(const Job *job, PerchWorker *worker, Progress *progress) {
    PerchRun *run = worker->probe.run;
    PerchRound *round = progress->round;
    int index = progress->leg;
    const PerchLeg *leg = &job->way->legs.items[index];
    PerchManoeuvre played = as_played(job, progress);
    PerchRoute *route = begin_leg(job, worker, progress);
    int ticks = leg->ticks + played.holds[0].on - leg->aim.holds[0].on;
    played.length =
        perch_manoeuvre_runs_on(&played) ? perch_int_max(played.length, ticks) : played.length;
    PerchOutcome outcome =
        perch_manoeuvre_play(worker, &job->series->survey.goals, &played, &progress->moves);
    int dying = outcome.is_lost ? wait_for_the_loss(run) : 0;
    PERCH_LIST_ADD(progress->moves, NULL, (PerchMove){.ticks = dying});
    round->ticks += outcome.ticks - played.lead_in.ticks + dying;
    progress->health = progress->health ? health_of(run) : 0;
    round->score = round->deaths.count ? round->score : perch_floor(perch_probe_sight(run).score);
    const char *cause = judge(job, progress, &outcome);
    bool finishes = outcome.finishes || progress->leg == job->way->legs.count;
    if (cause) {
        progress->leg = index;
        die(job, run, progress,
            outcome.is_lost && outcome.hurts ? outcome.hurt_at : outcome.position, cause);
    } else if (!finishes && progress->leg > index && leg[1].aim.lead_in.is_airborne &&
               outcome.hurts <= leg->end.hurts) {
        follow_on(job, worker, progress, outcome.ticks - ticks);
    }
    for (int i = 0; route && i < progress->moves.count; i++) {
        PERCH_LIST_ADD(*route, NULL, progress->moves.items[i]);
    }
    return finishes;
}

static void play_round(const Job *job, PerchWorker *worker, int index, PerchRound *round,
                       PerchFailure *failure) {
    Progress progress = {round, job->study->seed + (uint64_t)index, .health = job->health,
                         .failure = failure};
    int most_deaths = failure ? failure->number + 1 : MOST_DEATHS;
    bool finished = false;
    while (!finished && round->deaths.count < most_deaths) {
        finished = play_leg(job, worker, &progress);
    }
    round->gave_up = !finished;
    free(progress.moves.items);
}

static void play_task(void *user, PerchWorker *worker, int index) {
    const Job *job = user;
    play_round(job, worker, job->first + index, &job->series->rounds[job->first + index], NULL);
}

// Plays the way once, for the state in which each leg begins.
static void lay_out(Job *job) {
    const PerchWay *way = job->way;
    PerchWorker *worker = job->workers.items;
    PerchRun *run = worker->probe.run;
    job->legs = perch_allocate((size_t)way->legs.count, sizeof *job->legs);
    job->health = health_of(run);
    for (int i = 0; i < way->legs.count; i++) {
        Leg *leg = &job->legs[i];
        size_t size = perch_worker_pack(&job->workers, worker, worker->delta);
        int first = way->legs.items[i].first_move;
        int end = i + 1 < way->legs.count ? way->legs.items[i + 1].first_move : way->route.count;
        leg->start = memcpy(perch_allocate(1, size), worker->delta, size);
        leg->x = perch_probe_sight(run).position.x;
        leg->checkpoint = perch_probe_checkpoint(run);
        PerchStepper stepper = perch_stepper_of(way->route.items + first, end - first);
        for (int ticks = 1; perch_stepper_step(&stepper, run); ticks++) {
            bool is_new = !leg->passed_at && perch_probe_checkpoint(run) != leg->checkpoint;
            leg->passed_at = is_new ? ticks : leg->passed_at;
        }
    }
    job->pace = (float)run->tick / perch_max(way->legs.items[0].distance, 64);
}

static bool is_narrower(const void *a, const void *b) {
    const PerchObstacle *first = a;
    const PerchObstacle *second = b;
    return first->margin.window != second->margin.window
               ? first->margin.window < second->margin.window
               : first->leg < second->leg;
}

static void list_obstacles(const Job *job) {
    PerchSeries *series = job->series;
    for (int i = 0; i < job->way->legs.count; i++) {
        PerchMargin margin = job->way->legs.items[i].margin;
        if (margin.window < PERCH_HELD_ON) {
            PERCH_LIST_ADD(series->obstacles, NULL,
                           (PerchObstacle){margin, i, job->legs[i].tries, job->legs[i].mishaps,
                                           job->legs[i].deaths});
        }
    }
    perch_sort(series->obstacles.items, (size_t)series->obstacles.count, sizeof(PerchObstacle),
               is_narrower);
}

void perch_way_rounds_play(const PerchStudy *study, PerchSeries *series) {
    Job job = {study, series, &series->survey.way};
    perch_run_restart(study->run, &series->setup);
    perch_workers_open(&job.workers, study->run, &study->allowance);
    lay_out(&job);
    series->count = study->runs;
    series->rounds = perch_allocate((size_t)series->count, sizeof *series->rounds);
    for (int count; job.first < series->count &&
                    perch_workers_go_on(&job.workers, "playing rounds", job.first);
         job.first += count) {
        count = perch_int_min(job.first ? ROUNDS_AT_ONCE : 1, series->count - job.first);
        perch_workers_run(&job.workers, count, play_task, &job);
    }
    series->plays_on = !job.workers.stopped;
    if (series->plays_on) {
        perch_series_sum_up(series, study->game);
        list_obstacles(&job);
    } else {
        perch_series_abandon(series);
    }
    for (int i = 0; i < series->failures.count; i++) {
        PerchFailure *failure = &series->failures.items[i];
        PerchRound again = {0};
        play_round(&job, job.workers.items, failure->round, &again, failure);
        free(again.deaths.items);
    }
    for (int i = 0; i < job.way->legs.count; i++) {
        free(job.legs[i].start);
    }
    free(job.legs);
    perch_workers_close(&job.workers);
}
