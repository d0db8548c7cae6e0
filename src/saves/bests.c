#include "saves/bests.h"

#include "base/number.h"
#include "platform/files.h"

#include <stdio.h>
#include <string.h>

// A file's first line is this, and then the seed, the ticks, the score, and 1 if it was finished.
static const char MARK[] = "# best lap:";

PerchPath perch_best_path(const char *data_folder, uint32_t course, bool is_daily) {
    return perch_path_format("%s/ghosts/%s-%08x.replay", data_folder, is_daily ? "daily" : "best",
                             (unsigned)course);
}

bool perch_best_read(const char *path, PerchLapResult *result) {
    char start[PERCH_LAP_HEADING];
    size_t size = sizeof start;
    bool is_there = perch_file_read_start(path, start, &size, &(PerchError){0});
    PerchSpan rest = {start, is_there ? size : 0};
    uint64_t ticks = 0;
    *result = (PerchLapResult){0};
    bool ok = perch_span_skip(&rest, MARK) &&
              perch_number_read_whole(perch_span_take_word(&rest), UINT64_MAX, &result->seed) &&
              perch_number_read_whole(perch_span_take_word(&rest), PERCH_LAST_TICK, &ticks) &&
              perch_number_read_typed(perch_span_take_word(&rest), &result->score) &&
              perch_number_read_switch(perch_span_take_word(&rest), &result->is_finished);
    result->ticks = (int)ticks;
    return ok;
}

bool perch_best_offer(const char *data_folder, const PerchLap *lap, bool is_daily,
                      PerchError *error) {
    PerchPath path = perch_best_path(data_folder, lap->course, is_daily);
    PerchLapResult best;
    PerchLapResult own = lap->result;
    if (!perch_best_read(path.text, &best) || (is_daily && best.seed != own.seed)) {
        best = (PerchLapResult){0};
    }
    if (!lap->text.size || !perch_lap_beats(own, best)) {
        return true;
    }
    char line[PERCH_LAP_HEADING];
    int length =
        snprintf(line, sizeof line, "%s %llu %d %s %d", MARK, (unsigned long long)own.seed,
                 own.ticks - own.waited, perch_number_text(own.score).text, own.is_finished);
    memcpy(lap->text.data, line, (size_t)length);
    return perch_folder_make(perch_path_folder(path.text).text, error) &&
           perch_file_replace(path.text, lap->text.data, lap->text.size, error);
}
