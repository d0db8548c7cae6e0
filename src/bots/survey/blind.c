// Harm that comes into view later than a person can react.
#include "bots/survey/survey.h"

#include <stdlib.h>

enum { MEMORY_MS = 2000 }; // What was in view so lately is still known.

static const float SAME_PLACE = 96;

// For how many ticks before the hit in a lead's move its cause had been known; 0 if it never was.
// The way is played from some seconds before.
static int warning_of(const PerchStateTree *tree, const PerchLead *lead) {
    PerchRoute route = {0};
    int node = lead->node;
    int memory = perch_ticks_in(perch_state_tree_run(tree), MEMORY_MS);
    for (int ticks = 0; node && ticks < memory; node = tree->nodes.items[node].parent) {
        PERCH_LIST_ADD(route, NULL, perch_node_move(&tree->nodes.items[node]));
        ticks += tree->nodes.items[node].ticks;
    }
    PerchRun *run = perch_state_tree_visit(tree, node);
    PerchBox view;
    int seen_at =
        perch_probe_view(run, &view) && perch_box_overlaps(view, lead->harm) ? -memory : 0;
    bool is_hit = false;
    for (int i = route.count; i--;) {
        PerchStepper stepper = perch_stepper_of(&route.items[i], 1);
        while (!is_hit && perch_stepper_step(&stepper, run)) {
            is_hit = stepper.seen & PERCH_SAW_HURT && !i;
            if (!seen_at && perch_probe_view(run, &view) && perch_box_overlaps(view, lead->harm)) {
                seen_at = run->tick;
            }
        }
    }
    free(route.items);
    return seen_at ? perch_int_max(run->tick - seen_at, 1) : 0;
}

void perch_blind_list(const PerchReach *reach, PerchSurvey *survey) {
    const PerchRun *run = perch_state_tree_run(&reach->tree);
    int reaction = perch_ticks_in(run, PERCH_REACTION_MS);
    for (int i = 0; run->camera_end && i < reach->harms.list.count; i++) {
        const PerchLead *lead = &reach->harms.list.items[i];
        // Harm with no size, such as the foot of a pit, is nothing that could be seen.
        if (lead->harm.width <= 0 || lead->harm.height <= 0 ||
            perch_survey_has_near(survey, PERCH_FINDING_BLIND, lead->position, SAME_PLACE)) {
            continue;
        }
        int warning = warning_of(&reach->tree, lead);
        if (warning && warning < reaction) {
            perch_survey_add(survey, perch_state_tree_route(&reach->tree, lead->node),
                             PERCH_FINDING_BLIND, lead->position, "%s",
                             perch_say_count(survey->language, warning,
                                             "What hurts here can come into view only %d tick "
                                             "before it does. A person needs %d to react.",
                                             "What hurts here can come into view only %d ticks "
                                             "before it does. A person needs %d to react.",
                                             warning, reaction)
                                 .text)
                ->area = lead->harm;
        }
    }
}
