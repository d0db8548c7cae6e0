#include "app/last_run.h"

#include "app/report.h"

#include <string.h>

static const char CRASH_MARK[] = "# Here the game crashed.\n";

static PerchPath path_in(const PerchStore *store, const char *name) {
    return perch_path_format("%s/%s.replay", store->folder.text, name);
}

void perch_last_run_rescue(const PerchStore *store) {
    PerchPath path = path_in(store, "last-run");
    PerchBytes text;
    PerchError unused;
    if (!store->folder.text[0] || !perch_app_read_text(path.text, &text, &unused)) {
        return;
    }
    size_t length = strlen(CRASH_MARK);
    if (text.size >= length && strcmp(text.data + text.size - length, CRASH_MARK) == 0) {
        perch_file_rename(path.text, path_in(store, "crash").text, &unused);
    }
    perch_bytes_free(&text);
}

// Renaming also leaves another running copy of the game with a file of its own.
void perch_last_run_open(PerchOutput *output, const PerchStore *store) {
    PerchPath path = path_in(store, "last-run");
    PerchError unused;
    if (store->folder.text[0] && perch_folder_make(store->folder.text, &unused)) {
        perch_file_rename(path.text, path_in(store, "previous-run").text, &unused);
        perch_output_open(output, PERCH_FILE_REPLAY, path.text, &unused);
    }
}

void perch_last_run_note_crash(PerchOutput *output, const PerchGame *game) {
    PerchError news;
    if (!output->open) {
        return;
    }
    perch_write(&output->writer, CRASH_MARK);
    if (perch_output_close(output, &news)) {
        perch_error_set(&news, perch_place_of(output->path.text),
                        "the game has crashed, and this replay leads up to it");
        perch_report(game->name, "error", &news);
    }
}
