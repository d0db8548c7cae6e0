#include "app/store.h"

#include "base/encoding.h"
#include "base/lines.h"
#include "base/nearest.h"
#include "platform/files.h"
#include "platform/system.h"

#include <stdio.h>
#include <string.h>

enum { LARGEST_FILE = PERCH_MAX_ENTRIES * (sizeof(PerchEntry) + 4) + 64 };

typedef enum Verdict { SOUND, DAMAGED, NEWER } Verdict;

// A copy of the game that is killed while it saves leaves its draft behind.
static void remove_draft(void *folder, const char *name) {
    if (strstr(name, ".txt.") && strcmp(perch_path_extension(name), ".new") == 0) {
        perch_file_remove(perch_path_join(folder, name).text);
    }
}

PerchStore perch_store_open(const PerchGame *game, PerchWarner warner) {
    PerchStore store = {.folder = perch_system_data_folder(), .warner = warner};
    if (store.folder.text[0]) {
        store.folder = perch_path_format("%s/perch/%s", store.folder.text, game->name);
        PerchFile lock = perch_folder_lock(store.folder.text);
        PerchError unused;
        perch_folder_each(store.folder.text, remove_draft, store.folder.text, &unused);
        perch_folder_unlock(&lock);
    }
    return store;
}

static void warn_once(PerchStore *store, const PerchError *trouble, const char *outcome) {
    enum { KEPT = sizeof store->warned / sizeof store->warned[0] };
    uint32_t hash = perch_hash_text(perch_hash_text(PERCH_HASH_START, trouble->file), outcome);
    for (unsigned i = 0; i < KEPT; i++) {
        if (store->warned[i] == hash) {
            return;
        }
    }
    store->warned[store->warning_count++ % KEPT] = hash;
    perch_warner_say(store->warner, (PerchPlace){trouble->file, trouble->line}, "%s; %s",
                     trouble->cause, outcome);
}

static int find_entry(const PerchRecord *record, PerchSpan key) {
    int index = 0;
    while (index < record->count && !perch_span_is(key, record->entries[index].key)) {
        index++;
    }
    return index;
}

const PerchEntry *perch_record_find(const PerchRecord *record, const char *key) {
    int index = find_entry(record, perch_span_of(key));
    return index < record->count ? &record->entries[index] : NULL;
}

const char *perch_record_get(const PerchRecord *record, const char *key) {
    const PerchEntry *entry = perch_record_find(record, key);
    return entry ? entry->value : NULL;
}

// An entry's line, with the first choice of quotes under which it reads back the same. A comment's
// sign needs them, and so does a full-width bracket. Empty if none will do.
static PerchPath line_of(const PerchEntry *entry) {
    static const char *const QUOTES[] = {"", "\"", "'"};
    for (int i = 0; i < 9; i++) {
        const char *first = QUOTES[i / 3];
        const char *second = QUOTES[i % 3];
        PerchPath line = perch_path_format("%s%s%s = %s%s%s\n", first, entry->key, first, second,
                                           entry->value, second);
        PerchLines lines;
        PerchSpan key;
        PerchSpan value;
        PerchError unused;
        PerchEntry read;
        perch_lines_start(&lines, perch_span_of(line.text), NULL);
        if (perch_lines_next_pair(&lines, &key, &value, &unused) &&
            perch_span_copy(key, read.key, sizeof read.key) &&
            perch_span_copy(value, read.value, sizeof read.value) &&
            strcmp(read.key, entry->key) == 0 && strcmp(read.value, entry->value) == 0) {
            return line;
        }
    }
    return (PerchPath){{0}};
}

static bool put(PerchRecord *record, PerchSpan key, PerchSpan value, int line) {
    int index = find_entry(record, key);
    PerchEntry entry = {.line = line};
    if (index == PERCH_MAX_ENTRIES || !perch_span_copy(key, entry.key, sizeof entry.key) ||
        !perch_span_copy(value, entry.value, sizeof entry.value) || !line_of(&entry).text[0]) {
        return false;
    }
    record->entries[index] = entry;
    record->count += index == record->count;
    return true;
}

bool perch_record_put(PerchRecord *record, PerchSpan key, PerchSpan value) {
    return put(record, key, value, 0);
}

// Looks for the format before anything else, because a newer one may have lines that are new too.
static Verdict check_format(PerchSpan text, const char *path, PerchError *error) {
    PerchLines lines;
    perch_lines_start(&lines, text, path);
    while (perch_lines_next(&lines, error)) {
        PerchSpan key;
        PerchSpan value;
        uint64_t format;
        if (perch_pair_split(lines.line, &key, &value) && perch_span_is(key, "format") &&
            perch_number_read_whole(value, UINT64_MAX, &format) && format > 0) {
            perch_error_set(error, lines.place, "format %.*s is from a newer version",
                            PERCH_SHOW(value));
            return format > PERCH_STORE_FORMAT ? NEWER : SOUND;
        }
    }
    if (!lines.failed) {
        perch_error_set(error, (PerchPlace){path, 1}, "the line \"format = %d\" is missing",
                        PERCH_STORE_FORMAT);
    }
    return DAMAGED;
}

static bool parse(PerchSpan text, const char *path, PerchFields fields, PerchRecord *record,
                  PerchValues *values, PerchError *error) {
    PerchLines lines;
    PerchSpan key;
    PerchSpan value;
    perch_lines_start(&lines, text, path);
    while (perch_lines_next_pair(&lines, &key, &value, error)) {
        int index = PERCH_FIND_IN(fields, key, NULL);
        if (index >= 0 && !perch_field_read(&fields.items[index], value, lines.place,
                                            &values->of[index], error)) {
            return false;
        }
        if (!perch_span_is(key, "format") && !put(record, key, value, lines.place.line)) {
            return PERCH_FAIL(error, lines.place,
                              "the line is too long, oddly quoted, or one too many");
        }
    }
    return !lines.failed;
}

static bool set_aside(PerchStore *store, const char *path, const PerchError *damage) {
    PerchPath aside = perch_path_format("%s.damaged", path);
    for (int number = 2; perch_path_kind(aside.text) != PERCH_PATH_MISSING; number++) {
        aside = perch_path_format("%s.damaged-%d", path, number);
    }
    PerchError unused;
    bool moved = perch_file_rename(path, aside.text, &unused);
    PerchPath outcome =
        moved
            ? perch_path_format("the damaged file is set aside as %s", perch_path_name(aside.text))
            : perch_path_format("the damaged file is left as it is, and not saved over");
    warn_once(store, damage, outcome.text);
    return moved;
}

static Verdict understand(PerchSpan bytes, const char *path, PerchFields fields,
                          PerchRecord *record, PerchValues *values, PerchError *error) {
    char room[PERCH_DECODED_SIZE(LARGEST_FILE + 1)];
    PerchSpan text = perch_text_as_utf8(bytes, room);
    Verdict verdict = check_format(text, path, error);
    if (verdict != SOUND) {
        return verdict;
    }
    if (bytes.length > LARGEST_FILE) {
        perch_error_set(error, perch_place_of(path), "the file is too large");
        return DAMAGED;
    }
    return parse(text, path, fields, record, values, error) ? SOUND : DAMAGED;
}

static void read_locked(PerchStore *store, const char *name, PerchFields fields,
                        PerchRecord *record, PerchValues *values) {
    PerchPath path = perch_path_join(store->folder.text, name);
    record->count = 0;
    record->protected = false;
    if (!store->folder.text[0] || perch_path_kind(path.text) == PERCH_PATH_MISSING) {
        return;
    }
    char bytes[LARGEST_FILE + 1];
    size_t size = sizeof bytes;
    PerchValues read = *values;
    PerchError error;
    Verdict verdict =
        perch_file_read_start(path.text, bytes, &size, &error)
            ? understand((PerchSpan){bytes, size}, path.text, fields, record, &read, &error)
            : NEWER;
    if (verdict == SOUND) {
        *values = read;
        return;
    }
    record->count = 0;
    record->protected = verdict == NEWER || !set_aside(store, path.text, &error);
    if (verdict == NEWER) {
        warn_once(store, &error, "the file is left as it is, and not saved over");
    }
}

// Reading takes the lock too: a damaged file must not be replaced between judging and moving it.
void perch_store_read(PerchStore *store, const char *name, PerchFields fields, PerchRecord *record,
                      PerchValues *values) {
    PerchFile lock = perch_folder_lock(store->folder.text);
    read_locked(store, name, fields, record, values);
    perch_folder_unlock(&lock);
}

static bool write_locked(const char *path, PerchFields fields, PerchRecord *record,
                         const PerchValues *values, PerchError *error) {
    for (int i = 0; i < fields.count; i++) {
        PerchNumberText value = perch_field_text(&fields.items[i], values->of[i]);
        if (!perch_record_put(record, perch_span_of(fields.items[i].name),
                              perch_span_of(value.text))) {
            return PERCH_FAIL(error, perch_place_of(path), "it has no room for \"%s\"",
                              fields.items[i].name);
        }
    }
    char text[LARGEST_FILE];
    size_t size = (size_t)snprintf(text, sizeof text, "format = %d\n", PERCH_STORE_FORMAT);
    for (int i = 0; i < record->count; i++) {
        size += (size_t)snprintf(text + size, sizeof text - size, "%s",
                                 line_of(&record->entries[i]).text);
    }
    return perch_file_replace(path, text, size, error);
}

void perch_store_change(PerchStore *store, const char *name, PerchFields fields, PerchValues values,
                        PerchStoreChange *change, void *user) {
    PerchError error;
    bool done = (store->folder.text[0] ||
                 PERCH_FAIL(&error, PERCH_NOWHERE, "XDG_DATA_HOME, HOME or APPDATA must be set")) &&
                perch_folder_make(store->folder.text, &error);
    if (done) {
        PerchRecord record;
        PerchFile lock = perch_folder_lock(store->folder.text);
        read_locked(store, name, fields, &record, &values);
        change(user, &record, &values);
        done = record.protected || write_locked(perch_path_join(store->folder.text, name).text,
                                                fields, &record, &values, &error);
        perch_folder_unlock(&lock);
    }
    if (!done) {
        warn_once(store, &error, "play goes on, but nothing is saved");
    }
}
