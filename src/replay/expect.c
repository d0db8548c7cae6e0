#include "replay/expect.h"

#include "base/nearest.h"

// The value that an expectation names; one without a name if there is none. The tick counts as one,
// so that a whole line of a trace can become an expectation.
static PerchObserved find(const PerchReplay *replay, const PerchCue *cue,
                          const PerchObservation *observation, PerchNearest *nearest) {
    PerchSpan name = perch_span_of(perch_replay_word(replay, cue->expect.name));
    if (perch_span_is(name, "tick")) {
        return (PerchObserved){"tick", NULL, (float)observation->tick};
    }
    int index = PERCH_FIND_IN(*observation, name, nearest);
    return index < 0 ? (PerchObserved){0} : observation->items[index];
}

bool perch_expectations_check(const PerchReplay *replay, const PerchObservation *observation,
                              PerchError *error) {
    for (int i = 0; i < replay->cue_count; i++) {
        const PerchCue *cue = &replay->cues[i];
        if (cue->kind != PERCH_CUE_EXPECT) {
            continue;
        }
        PerchPlace place = {replay->file.text, cue->line};
        PerchSpan name = perch_span_of(perch_replay_word(replay, cue->expect.name));
        PerchSpan value = perch_span_of(perch_replay_word(replay, cue->expect.value));
        PerchNearest nearest;
        PerchObserved observed = find(replay, cue, observation, &nearest);
        if (!observed.name) {
            perch_name_fail(error, place, "observed value", &nearest);
            return false;
        }
        bool is_word = observed.word;
        if (is_word && cue->expect.relation > PERCH_RELATION_UNEQUAL) {
            return PERCH_FAIL(error, place, "%.*s is a word, so it compares with = or != only",
                              PERCH_SHOW(name));
        }
        bool special = perch_span_is(value, "nan") || perch_span_is(value, "inf") ||
                       perch_span_is(value, "-inf");
        if (!is_word && !cue->expect.is_number && !special) {
            return PERCH_FAIL(error, place, "%.*s is a number, and \"%.*s\" is not",
                              PERCH_SHOW(name), PERCH_SHOW(value));
        }
    }
    return true;
}

static bool relation_holds(const PerchExpectation *expect, float actual) {
    float low = expect->low;
    float high = expect->high;
    switch (expect->relation) {
    case PERCH_RELATION_EQUAL: return actual >= low && actual <= high;
    case PERCH_RELATION_UNEQUAL: return !(actual >= low && actual <= high);
    case PERCH_RELATION_LESS: return actual < low;
    case PERCH_RELATION_AT_MOST: return actual <= high;
    case PERCH_RELATION_MORE: return actual > high;
    case PERCH_RELATION_AT_LEAST: return actual >= low;
    }
    return false;
}

bool perch_expectation_holds(const PerchReplay *replay, const PerchCue *cue,
                             const PerchObservation *observation, PerchObserved *actual) {
    *actual = find(replay, cue, observation, NULL);
    if (!actual->name) {
        *actual = (PerchObserved){perch_replay_word(replay, cue->expect.name), "missing", 0};
        return false;
    }
    if (!actual->word && cue->expect.is_number) {
        return relation_holds(&cue->expect, actual->number);
    }
    PerchNumberText number = perch_number_text(actual->number);
    bool same = perch_span_is(perch_span_of(perch_replay_word(replay, cue->expect.value)),
                              actual->word ? actual->word : number.text);
    return same == (cue->expect.relation == PERCH_RELATION_EQUAL);
}

void perch_miss_describe(const PerchReplay *replay, const PerchMiss *miss, PerchError *message) {
    PerchNumberText number = perch_number_text(miss->actual.number);
    perch_error_set(message, (PerchPlace){replay->file.text, miss->cue->line},
                    "tick %d: expected %s, actual %s=%s", miss->tick,
                    perch_replay_word(replay, miss->cue->expect.source), miss->actual.name,
                    miss->actual.word ? miss->actual.word : number.text);
    if (miss->changed_map) {
        perch_error_set(message, (PerchPlace){message->file, message->line},
                        "%s; the map \"%s\" has changed since the recording", message->cause,
                        miss->changed_map);
    }
}
