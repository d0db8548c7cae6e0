#include "saves/last_run.h"

#include "output/messages.h"
#include "platform/text.h"

#include <string.h>

static const char CRASH_MARK[] = "# Here the game crashed.\n";

static PerchPath path_in(const char *folder, const char *name) {
    return perch_path_format("%s/%s.replay", folder, name);
}

void perch_last_run_rescue(const char *folder) {
    PerchPath path = path_in(folder, "last-run");
    PerchBytes text;
    PerchError unused;
    if (!folder[0] || !perch_file_read_text(path.text, &text, &unused)) {
        return;
    }
    size_t length = strlen(CRASH_MARK);
    if (text.size >= length && strcmp(text.data + text.size - length, CRASH_MARK) == 0) {
        perch_file_rename(path.text, path_in(folder, "crash").text, &unused);
    }
    perch_bytes_free(&text);
}

// Renaming also leaves another running copy of the game with a file of its own.
void perch_last_run_open(PerchOutput *output, const char *folder) {
    PerchPath path = path_in(folder, "last-run");
    PerchError unused;
    if (folder[0] && perch_folder_make(folder, &unused)) {
        perch_file_rename(path.text, path_in(folder, "previous-run").text, &unused);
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
