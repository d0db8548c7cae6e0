// Finding the libraries that a Linux program needs. The loader lists those that it links. Those
// that are opened while it runs, such as SDL3 by sdl2-compat, are found
// by looking for their names in its bytes, and in those of each library in turn.
#include "export/libraries.h"

#include "export/strip.h"
#include "platform/files.h"

#include <string.h>

typedef struct Search {
    const char *program, *log;
    PerchPath loader, system;
    PerchBytes unread; // The paths of the files to look for names in, a line each.
    Parcel *parcel;
    PerchError *error;
} Search;

static bool begins_with_any(PerchSpan name, const char *list) {
    for (PerchSpan rest = perch_span_of(list); rest.length;) {
        PerchSpan start = perch_span_take_word(&rest);
        if (name.length >= start.length && memcmp(name.start, start.start, start.length) == 0) {
            return true;
        }
    }
    return false;
}

// The parts of the C library work only with the loader that they came with.
static bool is_of_the_c_library(PerchSpan name) {
    return begins_with_any(name, "libc.so libm.so libmvec.so libpthread.so libdl.so libresolv.so "
                                 "librt.so libutil.so libanl.so libnss_ ld-");
}

// Drivers, and the clients of a desktop's services. SDL does without any that it cannot open, and a
// copy would be of no use on a machine that lacks the rest. libdw serves only developers.
static bool is_of_the_machine(PerchSpan name) {
    return begins_with_any(name, "libGL.so libGLES libGLX libEGL libOpenGL libvulkan libglapi "
                                 "libgallium libudev libpipewire libjack libsndio libgtk- libgdk- "
                                 "libappindicator libayatana libsteam_api libdw.so");
}

static PerchPath packed_name(PerchSpan name) {
    return perch_path_format("lib/%.*s", (int)name.length, name.start);
}

static void read_later(Search *search, const char *path) {
    perch_bytes_append(&search->unread, path, strlen(path));
    perch_bytes_append(&search->unread, "\n", 1);
}

// Takes a line such as "libz.so.1 => /lib/libz.so.1 (0x7f00)", or "/lib/ld.so (0x7f00)".
static bool add_listed(Search *search, const char *line) {
    PerchSpan rest = perch_span_of(line);
    PerchSpan name = perch_span_take_word(&rest);
    const char *end = strrchr(line, '(');
    if (!perch_span_skip(&rest, " => ") && !perch_span_skip(&rest, "=> ")) {
        PerchPath path = perch_path_of_span(name);
        if (begins_with_any(perch_span_of(perch_path_name(path.text)), "ld-")) {
            search->loader = path;
        }
        return true;
    }
    if (!end || end <= rest.start) {
        return PERCH_FAIL(search->error, PERCH_NOWHERE,
                          "the game needs %.*s, which this machine lacks", PERCH_SHOW(name));
    }
    PerchPath path = perch_path_format("%.*s", (int)(end - 1 - rest.start), rest.start);
    if (begins_with_any(name, "libc.so")) {
        search->system = perch_path_real(perch_path_folder(path.text).text);
    }
    if (name.start[0] == '/' || is_of_the_c_library(name) ||
        parcel_has(search->parcel, packed_name(name).text)) {
        return true;
    }
    ParcelFile *file =
        parcel_add_file(search->parcel, packed_name(name).text, path.text, search->error);
    if (file) {
        strip_elf(&file->data);
    }
    read_later(search, path.text);
    return file;
}

// Adds what a command lists. It fails for a static program, and for a library that would not open.
static bool add_listing(Search *search, const char *const *arguments) {
    PerchBytes listing;
    int code = run_program(arguments, search->log, &listing, search->error);
    bool done = code >= 0;
    for (PerchSpan rest = perch_bytes_span(listing); done && code == 0 && rest.length;) {
        done = add_listed(search, take_line(&rest).text);
    }
    perch_bytes_free(&listing);
    return done;
}

// Has the loader look for it where the file that names it would, and then where the program would.
static bool add_opened(Search *search, const char *name, const char *opener) {
    const char *openers[] = {opener, strcmp(opener, search->program) != 0 ? search->program : NULL};
    PerchSpan span = perch_span_of(name);
    bool done = true;
    for (int i = 0; done && i < 2 && openers[i]; i++) {
        const char *arguments[] = {search->loader.text, "--list", "--preload", name,
                                   openers[i],          NULL};
        done = is_of_the_c_library(span) || is_of_the_machine(span) ||
               parcel_has(search->parcel, packed_name(span).text) || add_listing(search, arguments);
    }
    return done;
}

static bool is_of_a_name(char letter) {
    int lower = perch_lower(letter);
    return (lower >= 'a' && lower <= 'z') || perch_is_digit(letter) ||
           (letter && strchr("_-+.", letter));
}

// The name, such as "libz.so.1", that a string ends with; or NULL.
static const char *name_at_end(PerchSpan text) {
    const char *name = text.start + text.length;
    while (name > text.start && is_of_a_name(name[-1])) {
        name--;
    }
    const char *suffix = strstr(name, ".so");
    return suffix && suffix > name && !suffix[3 + strspn(suffix + 3, ".0123456789")] ? name : NULL;
}

// A string need not follow a zero: the bytes of a number before it may look like letters.
static bool add_guesses(Search *search, const char *name, const char *opener) {
    const char *usual = strstr(name, "lib");
    const char *suffix = strstr(name, ".so");
    if (is_of_the_c_library(perch_span_of(name))) { // Most libraries name the loader.
        return true;
    }
    bool done = !usual || add_opened(search, usual, opener);
    for (const char *at = name; done && at != usual && at < suffix && at <= name + 4; at++) {
        done = add_opened(search, at, opener);
    }
    return done;
}

static bool add_named_in(Search *search, const char *path) {
    PerchBytes file;
    if (!perch_file_read(path, (size_t)1 << 30, &file, search->error)) {
        return false;
    }
    bool done = true;
    const char *end = file.data + file.size;
    for (const char *at = file.data; done && (at = memchr(at, '.', (size_t)(end - at))); at++) {
        if (at[1] == 's' && at[2] == 'o') {
            at += strlen(at) - 1;
            const char *name = name_at_end((PerchSpan){file.data, (size_t)(at + 1 - file.data)});
            done = !name || add_guesses(search, name, path);
        }
    }
    perch_bytes_free(&file);
    return done;
}

bool libraries_add_for_linux(const char *program, const char *log, Parcel *parcel,
                             PerchPath *system, PerchError *error) {
    Search search = {program, log, .system = {"/lib"}, .parcel = parcel, .error = error};
    read_later(&search, program);
    bool done = add_listing(&search, (const char *[]){"ldd", program, NULL});
    for (size_t at = 0; done && search.loader.text[0] && at < search.unread.size;) {
        PerchSpan rest = perch_span_of(search.unread.data + at);
        PerchPath path = take_line(&rest);
        at = search.unread.size - rest.length;
        done = add_named_in(&search, path.text);
    }
    perch_bytes_free(&search.unread);
    *system = search.system;
    return done;
}
