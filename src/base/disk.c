#include "base/disk.h"

#include <string.h>

typedef struct Match {
    PerchSpan wanted;
    PerchPath found;
} Match;

// Of several spellings, the first in the alphabet, so that the folder's order does not matter.
static void offer(void *user, const char *name) {
    Match *match = user;
    if (perch_span_is(match->wanted, name) &&
        (!match->found.text[0] || strcmp(name, match->found.text) < 0)) {
        match->found = perch_path_of(name);
    }
}

// Gives each part of a path the letter case that it has on the disk. That keeps its length.
static bool mend_case(const PerchDisk *disk, PerchPath *path) {
    PerchPath mended = *path;
    for (PerchSpan rest = perch_span_of(mended.text); rest.length; perch_span_skip(&rest, "/")) {
        Match match = {perch_span_take_until(&rest, "/")};
        PerchPath part = perch_path_format("%.*s", (int)(rest.start - mended.text), mended.text);
        PerchError unused;
        if (!match.wanted.length || disk->kind(part.text) != PERCH_PATH_MISSING) {
            continue;
        }
        if (!disk->each(perch_path_folder(part.text).text, offer, &match, &unused) ||
            !match.found.text[0]) {
            return false;
        }
        memcpy(mended.text + (match.wanted.start - mended.text), match.found.text,
               match.wanted.length);
    }
    if (disk->kind(mended.text) != PERCH_PATH_FILE) {
        return false;
    }
    *path = mended;
    return true;
}

// Tries ever shorter ends of `reference` beside `holder`: a/b/c.png, b/c.png, c.png.
static bool find_beside(const PerchDisk *disk, const char *holder, const char *reference,
                        PerchPath *path) {
    enum { MOST_PARTS = 4 };
    const char *ends[MOST_PARTS];
    int count = 0;
    for (size_t at = strlen(reference); at > 0 && count < MOST_PARTS; at--) {
        if (reference[at - 1] == '/' && reference[at] != '/' &&
            strncmp(reference + at, "../", 3) != 0) {
            ends[count++] = reference + at;
        }
    }
    while (count--) {
        PerchPath tried = perch_path_beside(holder, ends[count]);
        if (mend_case(disk, &tried)) {
            *path = tried;
            return true;
        }
    }
    return false;
}

PerchPathLookup perch_disk_find(const PerchDisk *disk, const char *holder, const char *home,
                                const char *reference, PerchPath *path) {
    PerchSpan address = perch_span_of(reference);
    if (perch_span_skip(&address, "file://")) {
        reference = address.start + (address.length > 2 && address.start[2] == ':');
    }
    *path = perch_path_beside(holder, reference);
    if (disk->kind(path->text) == PERCH_PATH_FILE) {
        return PERCH_FOUND_AS_NAMED;
    }
    // Where the holder was reached through a link, ".." may mean the folder above its real place.
    PerchPath real = perch_path_beside(disk->real(holder).text, reference);
    if (disk->kind(real.text) == PERCH_PATH_FILE) {
        *path = real;
        return PERCH_FOUND_AS_NAMED;
    }
    if (mend_case(disk, path)) {
        return PERCH_FOUND_IN_OTHER_CASE;
    }
    // Tiled writes "../../Downloads/a.png" for a file outside the project, where it can.
    PerchPath clean = perch_path_clean(reference);
    bool foreign = perch_path_is_absolute(clean.text) || strncmp(clean.text, "../../", 6) == 0;
    return foreign && (find_beside(disk, holder, clean.text, path) ||
                       (home && find_beside(disk, home, clean.text, path)))
               ? PERCH_FOUND_BESIDE
               : PERCH_FOUND_NOTHING;
}

PerchPathLookup perch_disk_find_upward(const PerchDisk *disk, const char *holder,
                                       const char *reference, PerchPath *path) {
    PerchPathLookup finding = PERCH_FOUND_NOTHING;
    PerchPath place = disk->real(holder);
    for (size_t length = SIZE_MAX; !finding && strlen(place.text) < length;
         place = perch_path_folder(place.text)) {
        finding = perch_disk_find(disk, place.text, NULL, reference, path);
        length = strlen(place.text);
    }
    return finding;
}

void perch_finding_warn(PerchWarner warner, PerchPlace place, PerchPathLookup finding,
                        const char *reference, const char *path) {
    if (finding == PERCH_FOUND_IN_OTHER_CASE) {
        perch_warner_say(warner, place, "\"%s\" differs in letter case from the file \"%s\"",
                         reference, path);
    } else if (finding == PERCH_FOUND_BESIDE) {
        perch_warner_say(warner, place, "\"%s\" is not on this machine, so \"%s\" is used",
                         reference, path);
    }
}
