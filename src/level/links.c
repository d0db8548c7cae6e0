// What levels need of one another: see perch_level_need and perch_level_claim.
#include "base/memory.h"
#include "base/nearest.h"
#include "base/sort.h"
#include "level/levels.h"

#include <string.h>

// The levels of a game as a player comes to them.
typedef struct Campaign {
    PerchLevels all;
    bool *is_open; // For each: no lock keeps the player from it for good.
    int own;       // The one that is being checked.
} Campaign;

static int count_given(const PerchLevel *level, PerchNearest *nearest) {
    int count = 0;
    for (const PerchLink *link = level->links; link; link = link->next) {
        if (!link->needer && perch_span_is(nearest->typed, link->name)) {
            count++;
        } else if (!link->needer) {
            perch_nearest_offer(nearest, link->name);
        }
    }
    return count;
}

static bool stays_locked(const Campaign *campaign, const PerchLink *link) {
    int given = link->at_hand;
    for (int i = 0; link->is_lock && given < link->count && i < campaign->all.count; i++) {
        for (const PerchLink *gift = perch_levels_at(&campaign->all, i)->links; gift;
             gift = gift->next) {
            given += campaign->is_open[i] && !gift->needer &&
                     perch_span_is(perch_span_of(link->name), gift->name);
        }
    }
    return link->is_lock && given < link->count;
}

// Its index, or -1. What is wrong with a level is said elsewhere.
static int load(PerchLevels *all, const char *path) {
    const PerchLevel *level = perch_levels_get(all, path, 0, &(PerchError){0});
    return level ? level->index : -1;
}

// With all that it leads to.
static int load_from(PerchLevels *all, const char *path) {
    int next = all->count;
    int first = load(all, path);
    for (; next < all->count; next++) {
        for (const PerchLevelExit *exit = perch_levels_at(all, next)->exits; exit;
             exit = exit->next) {
            if (exit->found) {
                load(all, exit->path);
            }
        }
    }
    return first;
}

// Returns whether it has opened any.
static bool open_from(Campaign *campaign, const PerchLevel *level) {
    bool has_opened = false;
    for (const PerchLevelExit *exit = level->exits; exit; exit = exit->next) {
        int next = exit->found ? load(&campaign->all, exit->path) : -1;
        bool opens = next >= 0 && !campaign->is_open[next];
        for (const PerchLink *link = level->links; opens && link; link = link->next) {
            opens = link->needer != exit->object || !stays_locked(campaign, link);
        }
        if (opens) {
            campaign->is_open[next] = has_opened = true;
        }
    }
    return has_opened;
}

// The levels of the game, if this is one of them; else those that it leads to.
static Campaign campaign_of(const PerchLevels *levels, const PerchLevel *level) {
    Campaign campaign = {perch_levels_like(levels)};
    const char *names[] = {levels->game->first_level, levels->game->level_select};
    int starts[] = {-1, -1, -1};
    PerchPath path;
    for (int i = 0; level->shipped_name[0] && i < 2; i++) {
        if (names[i] && perch_levels_find_saved(&campaign.all, names[i], &path)) {
            starts[i] = load_from(&campaign.all, path.text);
        }
    }
    int known = campaign.all.count;
    campaign.own = load_from(&campaign.all, level->path);
    starts[2] = campaign.own < known ? -1 : campaign.own;
    campaign.is_open = perch_allocate((size_t)campaign.all.count + 1, sizeof(bool));
    for (int i = 0; i < campaign.all.count; i++) {
        campaign.is_open[i] = i == starts[0] || i == starts[1] || i == starts[2];
    }
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int i = 0; i < campaign.all.count; i++) {
            has_grown |=
                campaign.is_open[i] && open_from(&campaign, perch_levels_at(&campaign.all, i));
        }
    }
    return campaign;
}

static void check_link(const PerchLevels *levels, const PerchLevel *level, const Campaign *campaign,
                       const PerchLink *link) {
    PerchNearest nearest = {perch_span_of(link->name)};
    int given = link->at_hand;
    for (int i = 0; i < campaign->all.count; i++) {
        given += count_given(perch_levels_at(&campaign->all, i), &nearest);
    }
    if (given && given < link->count) {
        perch_object_say(levels->faults, level->map, link->needer,
                         "it needs %d of \"%s\", but only %d can be sent here or kept elsewhere",
                         link->count, link->name, given);
    } else if (given < link->count) {
        perch_object_say(levels->faults, level->map, link->needer,
                         "it needs \"%s\", which nothing here sends and no other level keeps%s%s",
                         link->name, nearest.name[0] ? "; " : "",
                         nearest.name[0] ? perch_nearest_hint(&nearest).text : "");
    } else if (campaign->own >= 0 && campaign->is_open[campaign->own] &&
               stays_locked(campaign, link)) {
        perch_object_say(levels->faults, level->map, link->needer,
                         "it needs \"%s\", which lies beyond an exit that never unlocks",
                         link->name);
    }
}

void perch_level_check_links(const PerchLevels *levels, const PerchLevel *level) {
    Campaign campaign = {0};
    for (const PerchLink *link = level->links; link; link = link->next) {
        if (link->needer) {
            campaign = campaign.all.game ? campaign : campaign_of(levels, level);
            check_link(levels, level, &campaign, link);
        }
    }
    perch_levels_clear(&campaign.all);
    free(campaign.is_open);
}

typedef struct Claimant {
    const PerchClaim *claim;
    const PerchLevel *level;
} Claimant;

static bool comes_before(const void *a, const void *b) {
    const Claimant *first = a;
    const Claimant *second = b;
    int order = strcmp(first->claim->what, second->claim->what);
    return order                                   ? order < 0
           : first->claim->id != second->claim->id ? first->claim->id < second->claim->id
                                                   : first->level->index < second->level->index;
}

static void check_names(const PerchLevels *levels) {
    for (int i = 0; i < levels->count; i++) {
        const PerchLevel *level = perch_levels_at(levels, i);
        for (int earlier = 0; level->claims && earlier < i; earlier++) {
            const PerchLevel *other = perch_levels_at(levels, earlier);
            if (perch_span_is(perch_span_of(level->name), other->name)) {
                perch_warner_say(perch_levels_flaws(levels), perch_place_of(level->path),
                                 "it has the name of %s, so the two share their results and what "
                                 "is kept; rename one",
                                 other->path);
                break;
            }
        }
    }
}

void perch_levels_check_claims(const PerchLevels *levels) {
    PerchBytes list = {0};
    for (int i = 0; i < levels->count; i++) {
        const PerchLevel *level = perch_levels_at(levels, i);
        for (const PerchClaim *claim = level->claims; claim; claim = claim->next) {
            perch_bytes_append(&list, &(Claimant){claim, level}, sizeof(Claimant));
        }
    }
    Claimant *all = (void *)list.data;
    size_t count = list.size / sizeof *all;
    perch_sort(all, count, sizeof *all, comes_before);
    for (size_t i = 0, taken = 0; i < count; i++) {
        const PerchClaim *claim = all[i].claim;
        bool is_first = !i || strcmp(claim->what, all[i - 1].claim->what) != 0;
        bool is_new = is_first || claim->id != all[i - 1].claim->id;
        taken = is_first ? 1 : taken + is_new;
        if (is_new && taken == (size_t)claim->room + 1) {
            perch_warner_say(levels->faults, perch_place_of(all[i].level->path),
                             "the game has more %s than the %d that a save has room for",
                             claim->what, claim->room);
        }
    }
    perch_bytes_free(&list);
    check_names(levels);
}
