#include "replay/replay_update.h"

#include "base/lines.h"
#include "replay/recorder.h"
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

// The level that the checksum on a line is of, if it has changed.
static const PerchLevel *changed_on(const PerchReplay *replay, const PerchLevels *levels,
                                    int line) {
    for (int i = 0; i < replay->checksum_count; i++) {
        if (replay->checksums[i].line == line) {
            return perch_checksum_outdated_by(&replay->checksums[i], levels);
        }
    }
    return NULL;
}

void perch_replay_update(const PerchReplay *replay, PerchSpan text, const PerchObserved *actual,
                         const PerchLevels *levels, PerchWriter *out) {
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
        const PerchLevel *level = changed_on(replay, levels, lines.place.line);
        if (changed || level) {
            perch_write_span(out, (PerchSpan){copied, (size_t)(lines.source.start - copied)});
            copied = lines.source.start + lines.source.length;
        }
        if (level) {
            perch_record_checksum(out, level);
        } else if (changed) {
            perch_write_format(out, "%d expect", replay->cues[first].first);
            for (int i = first; i < next; i++) {
                write_condition(replay, &replay->cues[i], actual[i], out);
            }
        }
    }
    perch_write_span(out, (PerchSpan){copied, (size_t)(text.start + text.length - copied)});
}
