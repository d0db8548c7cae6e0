#include "saves/store.h"

#include "base/lines.h"
#include "base/number.h"
#include "content/home.h"
#include "language/language.h"
#include "platform/files.h"
#include "platform/system.h"
#include "platform/text.h"
#include "platform/web/page.h"
#include "run/carry.h"

#include <stdio.h>
#include <string.h>

enum { SPARE_ROOM = 32 << 10, LARGEST_FILE = 64 << 20 };
enum { PATIENCE_MS = 200, LAST_PATIENCE_MS = 10000 }; // With a copy that holds the lock.

static const char *const NOT_SAVED = PERCH_WORDS("Your game cannot be saved.");

typedef enum Verdict { WHOLE, DAMAGED, UNTOUCHABLE } Verdict;

// A copy of the game that is killed while it saves leaves its draft behind.
static void remove_draft(void *folder, const char *name) {
    if (strstr(name, ".txt.") && strcmp(perch_path_extension(name), ".new") == 0) {
        perch_file_remove(perch_path_join(folder, name).text);
    }
}

PerchStore perch_store_open(const PerchGame *game, PerchWarner warner) {
    PerchStore store = {perch_home_data_folder(game), warner,
                        .own_size = SPARE_ROOM + perch_carry_text_size(game->carry)};
    if (store.folder.text[0]) {
        PerchFile lock = perch_folder_lock(store.folder.text, PATIENCE_MS);
        PerchError unused;
        if (!lock.fault) {
            perch_folder_each(store.folder.text, remove_draft, store.folder.text, &unused);
        }
        perch_folder_unlock(&lock);
    }
    return store;
}

void perch_store_close(PerchStore *store) {
    perch_bytes_free(&store->bytes);
    perch_bytes_free(&store->text);
    perch_bytes_free(&store->draft);
}

static void warn_once(PerchStore *store, const PerchError *trouble, const char *outcome,
                      const char *notice) {
    unsigned said = store->said.count;
    perch_warner_say(perch_warner_once(&store->said, store->warner),
                     (PerchPlace){trouble->file, trouble->line}, "%s; %s", trouble->cause, outcome);
    store->notice = store->said.count != said ? notice : store->notice;
}

static void make_room(PerchStore *store, size_t size) {
    store->bytes.size = store->text.size = store->draft.size = 0;
    perch_bytes_reserve(&store->bytes, size);
    perch_bytes_reserve(&store->text, store->bytes.capacity);
    perch_bytes_reserve(&store->draft, store->text.capacity + store->own_size);
}

// Reads a file into `bytes`. One that is not there is empty.
static bool read_bytes(PerchStore *store, const char *path, PerchError *error) {
    bool is_there = perch_path_kind(path) != PERCH_PATH_MISSING;
    for (size_t room = store->own_size; room <= LARGEST_FILE; room = 2 * store->bytes.capacity) {
        make_room(store, room);
        size_t size = is_there ? store->bytes.capacity : 0;
        if (is_there && !perch_file_read_start(path, store->bytes.data, &size, error)) {
            return false;
        }
        if (size < store->bytes.capacity) {
            store->bytes.size = size;
            return true;
        }
    }
    return PERCH_FAIL(error, perch_place_of(path), "the file is too large");
}

static uint32_t hash_of_bytes(PerchStore *store) {
    store->bytes.data[store->bytes.size] = '\0';
    return perch_hash_text((uint32_t)store->bytes.size + PERCH_HASH_START, store->bytes.data);
}

uint32_t perch_store_glance(PerchStore *store, const char *name) {
    PerchError unused;
    return read_bytes(store, perch_path_join(store->folder.text, name).text, &unused)
               ? hash_of_bytes(store)
               : 0;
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
            return format > PERCH_STORE_FORMAT ? UNTOUCHABLE : WHOLE;
        }
    }
    if (!lines.failed) {
        perch_error_set(error, (PerchPlace){path, 1}, "the line \"format = %d\" is missing",
                        PERCH_STORE_FORMAT);
    }
    return DAMAGED;
}

// Goes on after a damaged line, and reports the first.
static Verdict take_lines(PerchSpan text, const char *path, PerchStoreFile file, PerchWriter *out,
                          PerchError *error) {
    Verdict verdict = WHOLE;
    PerchError later;
    PerchLines lines;
    perch_lines_start(&lines, text, path);
    while (lines.rest.length) {
        PerchError *damage = verdict == WHOLE ? error : &later;
        PerchSpan key;
        PerchSpan value;
        lines.failed = false;
        PerchLineFate fate = !perch_lines_next_pair(&lines, &key, &value, damage)
                                 ? (lines.failed ? PERCH_LINE_DAMAGED : PERCH_LINE_GOES)
                             : perch_span_is(key, "format")
                                 ? PERCH_LINE_GOES
                                 : file.take(file.user, key, value, lines.place, damage);
        verdict = fate == PERCH_LINE_DAMAGED ? DAMAGED : verdict;
        if (fate == PERCH_LINE_STAYS) {
            perch_write_span(out, lines.source);
            perch_write(out, "\n");
        }
    }
    return verdict;
}

static Verdict read_file(PerchStore *store, const char *path, PerchStoreFile file, PerchWriter *out,
                         PerchError *error) {
    if (!read_bytes(store, path, error)) {
        return UNTOUCHABLE;
    }
    if (!store->bytes.size && perch_path_kind(path) == PERCH_PATH_MISSING) {
        return WHOLE;
    }
    perch_bytes_append(&store->text, store->bytes.data, store->bytes.size);
    PerchError trouble;
    bool is_text = perch_text_decode(&store->text, path, &trouble);
    PerchSpan text = perch_bytes_span(store->text);
    Verdict verdict = check_format(text, path, error);
    verdict = verdict == WHOLE ? take_lines(text, path, file, out, error) : verdict;
    if (verdict == WHOLE && !is_text) { // Its lines have counted as far as they could be read.
        *error = trouble;
        return DAMAGED;
    }
    return verdict;
}

// A copy, so that the file keeps its good lines whatever happens next.
static bool set_aside(PerchStore *store, const char *path, const PerchError *damage) {
    uint32_t hash = perch_hash_text(hash_of_bytes(store), path);
    if (hash == store->last_set_aside) {
        return true;
    }
    PerchPath aside = perch_path_format("%s.damaged", path);
    for (int number = 2; perch_path_kind(aside.text) != PERCH_PATH_MISSING; number++) {
        aside = perch_path_format("%s.damaged-%d", path, number);
    }
    PerchError unused;
    bool kept = perch_file_replace(aside.text, store->bytes.data, store->bytes.size, &unused);
    char outcome[256];
    snprintf(outcome, sizeof outcome, "the damaged file is set aside as %.200s",
             perch_path_name(aside.text));
    warn_once(store, damage,
              kept ? outcome : "the damaged file is left as it is, and not saved over",
              PERCH_WORDS("Some saved data was damaged."));
    store->last_set_aside = kept ? hash : 0;
    return kept;
}

static bool replace(PerchStore *store, const char *path, PerchWriter *out, PerchError *error) {
    perch_writer_flush(out);
    return (store->draft.size == store->bytes.size &&
            memcmp(store->draft.data, store->bytes.data, store->draft.size) == 0) ||
           perch_file_replace(path, store->draft.data, store->draft.size, error);
}

bool perch_store_sync(PerchStore *store, PerchStoreFile file, bool has_changes) {
    PerchPath path = perch_path_join(store->folder.text, file.name);
    PerchError error;
    PerchError trouble;
    PerchWriter out;
    bool agrees =
        !has_changes || (path.text[0] ? perch_folder_make(store->folder.text, &error)
                                      : PERCH_FAIL(&error, PERCH_NOWHERE,
                                                   "XDG_DATA_HOME, HOME or APPDATA must be set"));
    PerchFile lock =
        perch_folder_lock(store->folder.text, store->is_closing ? LAST_PATIENCE_MS : PATIENCE_MS);
    perch_writer_start(&out, perch_sink_bytes, &store->draft);
    perch_write_format(&out, "format = %d\n", PERCH_STORE_FORMAT);
    Verdict verdict = read_file(store, path.text, file, &out, &trouble);
    store->was_whole = verdict == WHOLE && store->bytes.size;
    bool is_writable = verdict == DAMAGED ? !lock.fault && set_aside(store, path.text, &trouble)
                                          : verdict == WHOLE && !(lock.fault && has_changes);
    if (has_changes || verdict == DAMAGED) {
        file.write(file.user, &out);
        agrees = agrees && (!is_writable || replace(store, path.text, &out, &error));
    }
    perch_folder_unlock(&lock);
    if (verdict == UNTOUCHABLE) {
        warn_once(store, &trouble, "the file is left as it is, and not saved over", NOT_SAVED);
    } else if (lock.fault && store->is_closing) {
        perch_error_set(&error, perch_place_of(path.text), "another copy of the game holds it");
        warn_once(store, &error, "the latest changes are not saved", NOT_SAVED);
    } else if (!agrees) {
        warn_once(store, &error, "play goes on, but nothing is saved", NOT_SAVED);
    }
    return agrees && is_writable;
}

bool perch_store_catch_up(PerchStore *store, const char *name, void (*redo)(void *user),
                          void *user) {
    bool found = false;
#if PERCH_IN_PAGE
    for (PerchPath path = perch_path_join(store->folder.text, name); page_redo_begin(path.text);) {
        redo(user);
        page_redo_end(path.text);
        found = true;
    }
#endif
    return found;
}

uint32_t perch_store_read_side(PerchStore *store, PerchStoreFile file, PerchStoreSide side) {
    PerchPath path = perch_path_format("%s/%s.%s", store->folder.text, file.name,
                                       side == PERCH_STORE_BEFORE ? "before" : "after");
    PerchWriter unused;
    perch_writer_start(&unused, perch_sink_bytes, &store->draft);
    store->was_whole = read_file(store, path.text, file, &unused, &(PerchError){0}) == WHOLE;
    return hash_of_bytes(store);
}
