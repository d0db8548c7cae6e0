#include "run/replay_update.h"

#include "base/lines.h"
#include "run/clause.h"

#include <math.h>

static void write_condition(const PerchReplay *replay, const PerchCue *cue, PerchObserved actual,
                            PerchWriter *out) {
    perch_write(out, " ");
    if (!actual.name) {
        perch_write(out, perch_replay_word(replay, cue->expect.source));
        return;
    }
    perch_write_format(out, "%s=", actual.name);
    perch_clause_write_value(out, actual);
    if (cue->expect.tolerance > 0 && !actual.word && isfinite(actual.number)) {
        perch_write_format(out, "~%s", perch_number_text(cue->expect.tolerance).text);
    }
}

void perch_replay_update(const PerchReplay *replay, PerchSpan text, const PerchObserved *actual,
                         PerchWriter *out) {
    PerchLines lines;
    PerchError unused; // The text has been read once already.
    const char *copied = text.start;
    int next = 0;
    perch_lines_start(&lines, text, NULL);
    while (perch_lines_next(&lines, &unused)) {
        int first = next;
        bool changed = false;
        for (; next < replay->cue_count && replay->cues[next].line == lines.place.line; next++) {
            changed = changed || actual[next].name;
        }
        if (changed) {
            perch_write_span(out, (PerchSpan){copied, (size_t)(lines.source.start - copied)});
            perch_write_format(out, "%d expect", replay->cues[first].first);
            for (int i = first; i < next; i++) {
                write_condition(replay, &replay->cues[i], actual[i], out);
            }
            copied = lines.source.start + lines.source.length;
        }
    }
    perch_write_span(out, (PerchSpan){copied, (size_t)(text.start + text.length - copied)});
}
