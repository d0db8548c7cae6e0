// Putting a parcel on the disk without harm to what is there.
#include "parcel.h"

#include "base/memory.h"
#include "platform/files.h"
#include "tool.h"

#include <string.h>
#include <zip.h>

static const char LIST_NAME[] = ".perch-export";
static const char DRAFTS_NAME[] = ".perch-export-drafts";
static const char ZIP_MARK[] = "Made by perch export";

enum { MOST_MIRRORED = 10000 }; // A folder with more is mostly something other than an export.
enum { PATIENCE_MS = 120000 };

static bool is_listed(PerchSpan list, const char *name) {
    while (list.length) {
        if (strcmp(take_line(&list).text, name) == 0) {
            return true;
        }
    }
    return false;
}

// Checks that nothing stands where a file or its folders go, unless the file is among `ours`.
static bool check_room(const Parcel *parcel, const char *folder, PerchSpan ours, const char *why,
                       PerchError *error) {
    for (size_t i = 0; i < parcel->count; i++) {
        PerchPath path = perch_path_join(folder, parcel->files[i].name);
        PerchPathKind kind = perch_path_kind(path.text);
        bool blocked = kind && !(kind == PERCH_PATH_FILE && is_listed(ours, parcel->files[i].name));
        while (!kind && strlen(path.text) > strlen(folder)) {
            *strrchr(path.text, '/') = '\0';
            kind = perch_path_kind(path.text);
            blocked = kind && kind != PERCH_PATH_FOLDER;
        }
        if (blocked) {
            return PERCH_FAIL(error, perch_place_of(path.text), "this is there already, and %s",
                              why);
        }
    }
    return true;
}

static bool write_file(const ParcelFile *source, const char *folder, PerchError *error) {
    PerchPath path = perch_path_join(folder, source->name);
    PerchFile file;
    if (!perch_folder_make(perch_path_folder(path.text).text, error) ||
        !perch_file_create(path.text, &file, error)) {
        return false;
    }
    perch_file_write(&file, source->data.data, source->data.size);
    return perch_file_close(&file, path.text, error) &&
           (!source->runnable || perch_file_make_runnable(path.text, error));
}

static bool write_files(const Parcel *parcel, const char *folder, PerchError *error) {
    bool done = true;
    for (size_t i = 0; done && i < parcel->count; i++) {
        done = write_file(&parcel->files[i], folder, error);
    }
    return done;
}

bool parcel_write_new(const Parcel *parcel, const char *folder, PerchError *error) {
    return check_room(parcel, folder, perch_span_of(""),
                      "perch new never overwrites; name another folder", error) &&
           write_files(parcel, folder, error);
}

static void remove_entry(void *folder, const char *name) {
    parcel_remove_folder(perch_path_join(folder, name).text);
}

// A file, a link or an empty folder goes at once, so no link is followed.
void parcel_remove_folder(const char *folder) {
    if (!perch_file_remove(folder)) {
        perch_folder_each(folder, remove_entry, (void *)folder, &(PerchError){0});
        perch_file_remove(folder);
    }
}

// An export is written in full among drafts, and only then are files renamed: the old ones out and
// the new ones in. That needs no room on the disk, and can be undone.
typedef struct Swap {
    PerchPath root, old_drafts, new_drafts;
    Parcel old, fresh; // Only the names count, in the order in which they move.
    size_t moved_out, moved_in;
    bool needs_drafts; // It has failed, and some old files are still among them.
} Swap;

static bool move(const char *from_folder, const char *to_folder, const char *name,
                 PerchError *error) {
    PerchPath from = perch_path_join(from_folder, name);
    PerchPath to = perch_path_join(to_folder, name);
    if (!perch_folder_make(perch_path_folder(to.text).text, error) ||
        !perch_file_rename(from.text, to.text, error)) {
        return false;
    }
    // The folders that this has emptied go too.
    do {
        from = perch_path_folder(from.text);
    } while (strlen(from.text) > strlen(from_folder) && perch_file_remove(from.text));
    return true;
}

// The list may have been edited, so nothing that it names outside the folder is believed.
static void find_old(Swap *swap, PerchSpan list) {
    while (list.length) {
        PerchPath name = take_line(&list);
        PerchPath path = perch_path_join(swap->root.text, name.text);
        PerchPath way = perch_path_from(swap->root.text, perch_path_real(path.text).text);
        if (strcmp(way.text, name.text) == 0 && strncmp(name.text, "../", 3) != 0 &&
            perch_path_kind(path.text) == PERCH_PATH_FILE) {
            parcel_add(&swap->old, name.text, perch_span_of(""));
        }
    }
}

// `also` may be empty.
static bool write_list(const Parcel *parcel, PerchSpan also, const char *path, PerchError *error) {
    PerchBytes list = {0};
    for (size_t i = 0; i < parcel->count; i++) {
        perch_bytes_append(&list, parcel->files[i].name, strlen(parcel->files[i].name));
        perch_bytes_append(&list, "\n", 1);
    }
    perch_bytes_append(&list, also.start, also.length);
    bool done = perch_file_replace(path, list.data, list.size, error);
    perch_bytes_free(&list);
    return done;
}

static bool swap_files(Swap *swap, PerchError *error) {
    const char *root = swap->root.text;
    while (swap->moved_out < swap->old.count &&
           move(root, swap->old_drafts.text, swap->old.files[swap->moved_out].name, error)) {
        swap->moved_out++;
    }
    while (swap->moved_out == swap->old.count && swap->moved_in < swap->fresh.count &&
           move(swap->new_drafts.text, root, swap->fresh.files[swap->moved_in].name, error)) {
        swap->moved_in++;
    }
    return swap->moved_in == swap->fresh.count;
}

// False if some of the old files are still among the drafts.
static bool swap_back(Swap *swap) {
    PerchError unused;
    bool done = true;
    while (swap->moved_in) {
        move(swap->root.text, swap->new_drafts.text, swap->fresh.files[--swap->moved_in].name,
             &unused);
    }
    while (swap->moved_out) {
        done &= move(swap->old_drafts.text, swap->root.text,
                     swap->old.files[--swap->moved_out].name, &unused);
    }
    return done;
}

// Has the files at the top, the program or page among them, come first or last.
static void move_top_files(Parcel *names, bool to_front) {
    for (size_t i = 0, front = 0; i < names->count; i++) {
        if (!strchr(names->files[i].name, '/') == to_front) {
            ParcelFile file = names->files[i];
            names->files[i] = names->files[front];
            names->files[front++] = file;
        }
    }
}

// An export that is killed in here cannot be started, since what starts it leaves first and comes
// last. It can be made again, since the list names both sets of files meanwhile.
static bool rename_files(Swap *swap, const Parcel *parcel, PerchSpan old_list, PerchError *error) {
    PerchPath list = perch_path_join(swap->root.text, LIST_NAME);
    if (!write_list(parcel, old_list, list.text, error)) {
        return false;
    }
    find_old(swap, old_list);
    for (size_t i = 0; i < parcel->count; i++) {
        parcel_add(&swap->fresh, parcel->files[i].name, perch_span_of(""));
    }
    move_top_files(&swap->old, true);
    move_top_files(&swap->fresh, false);
    bool done = swap_files(swap, error);
    swap->needs_drafts = !done && !swap_back(swap);
    write_list(done ? parcel : &swap->old, perch_span_of(""), list.text, &(PerchError){0});
    parcel_free(&swap->old);
    parcel_free(&swap->fresh);
    return done;
}

// Where the system can exchange two folders, a mirror of the old export stands in while the files
// are renamed, so nobody ever sees a part of one. The folder itself then comes back, since a shell
// or a server may be in it, and so may files of the user's.
static bool replace_export(const Parcel *parcel, const char *folder, PerchSpan old_list,
                           PerchError *error) {
    PerchPath place = perch_path_real(folder);
    PerchPath inside = perch_path_join(place.text, DRAFTS_NAME);
    PerchPath beside = perch_path_beside(
        place.text, perch_path_format(".%s%s", perch_path_name(place.text), LIST_NAME).text);
    PerchPath mirror = perch_path_join(beside.text, "mirror");
    parcel_remove_folder(inside.text);
    parcel_remove_folder(beside.text);
    bool has_mirror = old_list.length && perch_folder_make(beside.text, &(PerchError){0}) &&
                      perch_folder_mirror(place.text, mirror.text, MOST_MIRRORED);
    const char *drafts = has_mirror ? beside.text : inside.text;
    Swap swap = {place, perch_path_join(drafts, "old"), perch_path_join(drafts, "new")};
    bool done = write_files(parcel, swap.new_drafts.text, error);
    bool is_away = done && has_mirror && perch_folder_exchange(place.text, mirror.text);
    swap.root = is_away ? mirror : place;
    done = done && rename_files(&swap, parcel, old_list, error);
    if (is_away && !perch_folder_exchange(place.text, mirror.text)) {
        return PERCH_FAIL(error, perch_place_of(folder), "cannot replace it; the new one is %s",
                          mirror.text);
    }
    if (!swap.needs_drafts) {
        parcel_remove_folder(inside.text);
        parcel_remove_folder(beside.text);
    }
    return done;
}

// Exports take turns, or one would clear away as drafts the folder that another has moved aside.
bool parcel_write_folder(const Parcel *parcel, const char *folder, PerchError *error) {
    PerchFile lock =
        perch_folder_lock(perch_path_folder(perch_path_real(folder).text).text, PATIENCE_MS);
    PerchPath list_path = perch_path_join(folder, LIST_NAME);
    PerchBytes old = {0};
    bool done =
        (!lock.fault ||
         PERCH_FAIL(error, perch_place_of(folder),
                    "another export is being written beside it; try again once that has ended")) &&
        (!perch_path_kind(list_path.text) ||
         perch_file_read(list_path.text, (size_t)64 << 20, &old, error)) &&
        check_room(parcel, folder, perch_bytes_span(old),
                   "no export made it; move it, or name another place with --out", error) &&
        perch_folder_make(folder, error) &&
        replace_export(parcel, folder, perch_bytes_span(old), error);
    perch_folder_unlock(&lock);
    perch_bytes_free(&old);
    return done;
}

// An empty file is what mktemp leaves, and holds nothing to lose.
static bool may_replace(const char *path) {
    PerchBytes old = {0};
    PerchError unused;
    size_t length = strlen(ZIP_MARK);
    bool ours = perch_path_kind(path) == PERCH_PATH_FILE &&
                perch_file_read(path, SIZE_MAX / 2, &old, &unused) &&
                (!old.size || (old.size > length &&
                               memcmp(old.data + old.size - length, ZIP_MARK, length) == 0));
    perch_bytes_free(&old);
    return ours;
}

// With one date for all, the same files give the same bytes.
static bool add_to_zip(zip_t *zip, const ParcelFile *file, const char *top) {
    enum { LEVEL = 6, FIRST_DAY = 1 << 5 | 1 }; // Of 1980, where the format's calendar begins.
    PerchPath name = perch_path_format("%s%s%s", top, top[0] ? "/" : "", file->name);
    zip_source_t *data =
        perch_allocated(zip_source_buffer(zip, file->data.data, file->data.size, 0));
    zip_int64_t added = zip_file_add(zip, name.text, data, ZIP_FL_ENC_GUESS);
    if (added < 0) {
        zip_source_free(data);
        return false;
    }
    zip_uint64_t index = (zip_uint64_t)added;
    zip_uint32_t mode = file->runnable ? 0100755 : 0100644;
    return zip_set_file_compression(zip, index, ZIP_CM_DEFLATE, LEVEL) == 0 &&
           zip_file_set_dostime(zip, index, 0, FIRST_DAY, 0) == 0 &&
           zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, mode << 16) == 0;
}

static bool make_zip(const Parcel *parcel, const char *top, PerchBytes *out, PerchPlace place,
                     PerchError *error) {
    zip_source_t *memory = perch_allocated(zip_source_buffer_create(NULL, 0, 0, NULL));
    zip_t *zip = perch_allocated(zip_open_from_source(memory, ZIP_TRUNCATE, NULL));
    zip_source_keep(memory);
    bool done = zip_set_archive_comment(zip, ZIP_MARK, sizeof ZIP_MARK - 1) == 0;
    for (size_t i = 0; done && i < parcel->count; i++) {
        done = add_to_zip(zip, &parcel->files[i], top);
    }
    done = done && zip_close(zip) == 0;
    if (done) {
        char part[4096];
        zip_source_open(memory);
        for (zip_int64_t size; (size = zip_source_read(memory, part, sizeof part)) > 0;) {
            perch_bytes_append(out, part, (size_t)size);
        }
    } else {
        perch_error_set(error, place, "cannot make the zip: %s", zip_strerror(zip));
        zip_discard(zip);
    }
    zip_source_free(memory);
    return done;
}

bool parcel_write_zip(const Parcel *parcel, const char *path, const char *top, PerchError *error) {
    if (perch_path_kind(path) && !may_replace(path)) {
        return PERCH_FAIL(error, perch_place_of(path),
                          "this is there already, and no export made it; move it, or name another "
                          "place with --out");
    }
    PerchBytes zip = {0};
    bool done = make_zip(parcel, top, &zip, perch_place_of(path), error) &&
                perch_folder_make(perch_path_folder(path).text, error) &&
                perch_file_replace(path, zip.data, zip.size, error);
    perch_bytes_free(&zip);
    return done;
}
