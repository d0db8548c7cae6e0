#include "content/places.h"

#include "content/home.h"
#include "platform/files.h"

#include <string.h>

enum { MARK_LENGTH = sizeof "@1a2b3c4d" - 1 };

static PerchPath note_for(const PerchGame *game, const char *name) {
    PerchPath note = perch_path_format("places/%.*s", MARK_LENGTH - 1, name + 1);
    return perch_path_join(perch_home_data_folder(game).text, note.text);
}

PerchPath perch_place_hide(const PerchGame *game, const char *path) {
    PerchPath folder = perch_path_folder(path);
    PerchPath name =
        perch_path_format("@%08x/%s", (unsigned)perch_hash_text(PERCH_HASH_START, folder.text),
                          perch_path_name(path));
    PerchPath note = note_for(game, name.text);
    PerchError unused; // The replay is as good without it, once the map lies beside it.
    if (note.text[0] && !perch_path_kind(note.text) &&
        perch_folder_make(perch_path_folder(note.text).text, &unused)) {
        perch_file_replace(note.text, folder.text, strlen(folder.text), &unused);
    }
    return name;
}

PerchPath perch_place_reveal(const PerchGame *game, const char *name) {
    if (name[0] != '@' || strspn(name + 1, "0123456789abcdef") != MARK_LENGTH - 1 ||
        name[MARK_LENGTH] != '/') {
        return perch_path_of(name);
    }
    const char *file = name + MARK_LENGTH + 1;
    PerchPath path = perch_path_join(perch_home_follow(note_for(game, name).text).text, file);
    return perch_path_kind(path.text) ? path : perch_path_of(file);
}
