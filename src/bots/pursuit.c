#include "bots/pursuit.h"

enum {
    MOST_HALVINGS = 4,
    HEAD_START = 8000000, // In effort, of each resolution over the next.
    FINER_WEIGHT = 2,     // A finer one gets the smaller share.
    SURE = 2,             // So many resolutions must try everything, whatever the `doubt`.
    LOOK_BACK_MS = 5000,
};

PerchResolutions perch_resolutions_of(PerchProbe *probe, int refinements) {
    const PerchBots *bots = &probe->run->game->bots;
    PerchResolutions all = {0};
    probe->resolution = (PerchResolution){0};
    perch_probe_moves(probe);
    int halvings = refinements >= 0 ? refinements : bots->refinements;
    for (int i = 0; refinements < 0 && i < probe->move_count; i++) {
        while (probe->moves[i].ticks >> halvings > 1 && halvings < MOST_HALVINGS) {
            halvings++;
        }
    }
    for (int i = 0; bots->coarse_key && i <= perch_int_min(halvings, 1); i++) {
        all.items[all.count++] = (PerchResolution){
            .coarse = true, .steady = i && bots->is_at_rest && refinements < 0, .halvings = i};
    }
    for (int i = 0; i <= halvings && all.count < PERCH_MOST_RESOLUTIONS - 2; i++) {
        all.items[all.count++] = (PerchResolution){
            .steady = i == halvings && bots->is_at_rest && refinements < 0, .halvings = i};
    }
    if (!bots->moves) {
        all.items[all.count++] = (PerchResolution){.chords = true, .halvings = halvings};
    }
    if (!bots->key) {
        all.items[all.count++] =
            (PerchResolution){.chords = true, .timed = true, .halvings = halvings};
    }
    return all;
}

typedef struct Rung {
    PerchSearch search;
    bool has_begun;
    int best;        // The pursuit's, when this one last heard of it.
    long long stuck; // Effort since that changed.
} Rung;

// The states at rest on the way to the best, or for a coarser search only that one.
static void seed_near_best(PerchPursuit *pursuit, PerchSearch *search, bool looks_back) {
    const PerchStateTree *tree = pursuit->tree;
    int left = looks_back ? perch_ticks_in(perch_state_tree_run(tree), LOOK_BACK_MS) : 1;
    for (int node = pursuit->best; node && left > 0; node = tree->nodes.items[node].parent) {
        if (perch_probe_is_at_rest(perch_state_tree_visit(tree, node))) {
            perch_search_seed(search, node, 0);
        }
        left -= tree->nodes.items[node].ticks;
    }
}

static void catch_up(PerchPursuit *pursuit, Rung *rung) {
    for (int i = 0; !rung->has_begun && i < pursuit->seed_count; i++) {
        perch_search_seed(&rung->search, pursuit->seeds[i].node, pursuit->seeds[i].tag);
    }
    if (rung->best != pursuit->best) {
        seed_near_best(pursuit, &rung->search, true);
    }
    rung->has_begun = true;
    rung->best = pursuit->best;
}

// -1 if none has anything left to try. Actions together are tried last, and then time if the game
// asks for it.
static int next_turn(const PerchPursuit *pursuit, const Rung *rungs, int count) {
    int next = -1;
    long long least = 0;
    for (int i = pursuit->first; i < count; i++) {
        bool has_work =
            rungs[i].search.open.count || (!rungs[i].has_begun && i > pursuit->exhausted);
        if (pursuit->resolutions.items[i].chords) {
            has_work = has_work && next < 0 &&
                       (pursuit->told_time || !pursuit->resolutions.items[i].timed);
        }
        long long wait = rungs[i].stuck * (next < 0 ? 1 : FINER_WEIGHT) + (long long)i * HEAD_START;
        if (has_work && (next < 0 || wait < least)) {
            next = i;
            least = wait;
        }
    }
    return next;
}

static void pass_on_progress(PerchPursuit *pursuit, Rung *rungs, int finder) {
    for (int i = pursuit->first; i < pursuit->resolutions.count; i++) {
        rungs[i].stuck = rungs[i].search.stalled = 0;
        if (i < finder && rungs[i].has_begun) {
            seed_near_best(pursuit, &rungs[i].search, false);
        }
        rungs[i].best = i <= finder ? pursuit->best : rungs[i].best;
    }
}

static PerchVerdict take_turns(PerchPursuit *pursuit, Rung *rungs) {
    const PerchWorkers *workers = &pursuit->tree->workers;
    long long began = workers->effort;
    long long doubted = 0;
    int count = pursuit->resolutions.count;
    for (int turn; (turn = next_turn(pursuit, rungs, count)) >= 0;) {
        PerchSearch *search = &rungs[turn].search;
        long long before = workers->effort;
        int best = pursuit->best;
        catch_up(pursuit, &rungs[turn]);
        bool went_on = perch_search_advance(search, pursuit->doing);
        pursuit->told_time |= search->told_time;
        rungs[turn].stuck += workers->effort - before;
        doubted += turn >= SURE ? workers->effort - before : 0;
        if (search->is_done) {
            return PERCH_SOLVED;
        }
        if (pursuit->best != best) {
            pass_on_progress(pursuit, rungs, turn);
            doubted = 0;
        } else if (!search->open.count) {
            pursuit->exhausted = perch_int_max(pursuit->exhausted, turn);
            for (int i = pursuit->first; i <= turn; i++) {
                perch_search_close(&rungs[i].search);
            }
        } else if (!went_on || (pursuit->most_effort && before - began > pursuit->most_effort)) {
            break;
        }
        count = pursuit->doubt && doubted > pursuit->doubt ? SURE : pursuit->resolutions.count;
    }
    return next_turn(pursuit, rungs, count) < 0 ? PERCH_NO_ROUTE : PERCH_UNKNOWN;
}

PerchVerdict perch_pursue(PerchPursuit *pursuit) {
    Rung rungs[PERCH_MOST_RESOLUTIONS] = {0};
    pursuit->exhausted = -1;
    for (int i = 0; i < pursuit->resolutions.count; i++) {
        rungs[i].search = pursuit->model;
        rungs[i].search.tree = pursuit->tree;
        rungs[i].search.resolution = pursuit->resolutions.items[i];
    }
    PerchVerdict verdict = take_turns(pursuit, rungs);
    for (int i = 0; i < pursuit->resolutions.count; i++) {
        perch_search_close(&rungs[i].search);
    }
    return verdict;
}
