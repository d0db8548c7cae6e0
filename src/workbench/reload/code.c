// `perch dev` builds a game as a shared library with a private copy of the engine, which keeps no
// globals, and a small program that loads it. cmake/PerchDev.cmake lays out the two.
#include "workbench/workbench.h"

#include "platform/system.h"
#include "platform/text.h"
#include "platform/threads.h"
#include "platform/timer.h"

#include <string.h>

enum { DEEPEST_FOLDER = 8, MOST_ERROR_LINES = 8 };

static PerchPath built_path(const PerchCode *code, const char *name) {
    return perch_path_format("%s/bin/%s", code->build.text, name);
}

static void read_description(PerchCode *code, const char *folder) {
    PerchPath *paths[] = {&code->cmake, &code->source, &code->build};
    PerchBytes text;
    PerchError unused;
    if (!perch_file_read_text(perch_path_join(folder, "perch-dev.txt").text, &text, &unused)) {
        return;
    }
    PerchSpan rest = perch_bytes_span(text);
    for (int i = 0; i < 3; i++) {
        perch_span_copy(perch_span_take_until(&rest, "\r\n"), paths[i]->text,
                        sizeof paths[i]->text);
        rest = perch_span_trim(rest);
    }
    perch_bytes_free(&text);
}

void perch_code_open(PerchCode *code) {
    read_description(code, perch_system_program_folder("").text);
    code->stamp = perch_file_stamp(built_path(code, "game.code").text);
}

static void unload(PerchLibrary *library, const PerchPath *copy) {
    if (!perch_background_any_left()) { // A survey that has hung or crashed may still be in it.
        perch_library_close(library);
    }
    perch_file_remove(copy->text);
}

// From a copy under a new name: the next build must be free to write the file, and a loader hands
// back what it has if it knows the name.
static const PerchGame *load(const PerchCode *code, PerchLibrary **library, PerchPath *copy,
                             PerchError *error) {
    PerchPath built = built_path(code, "game.code");
    PerchBytes bytes;
    *copy = perch_path_format("%s.%lld", built.text, (long long)perch_timer_now());
    *library = NULL;
    if (!perch_file_read(built.text, (size_t)1 << 30, &bytes, error)) {
        return NULL;
    }
    if (perch_file_replace(copy->text, bytes.data, bytes.size, error)) {
        *library = perch_library_open(copy->text, error);
    }
    perch_bytes_free(&bytes);
    const PerchGame *game = *library ? perch_library_find(*library, "perch_game") : NULL;
    if (*library && !game) {
        perch_error_set(error, PERCH_NOWHERE, "no source of the game has a PERCH_GAME");
    }
    if (!game) {
        unload(*library, copy);
    }
    return game;
}

// A game that crashed could not remove its copy.
static void remove_copy(void *folder, const char *name) {
    if (strncmp(name, "game.code.", strlen("game.code.")) == 0) {
        perch_file_remove(perch_path_join((const char *)folder, name).text);
    }
}

const PerchGame *perch_code_load_first(PerchCode *code, const char *folder, PerchError *error) {
    read_description(code, folder);
    perch_folder_each(folder, remove_copy, (void *)folder, error);
    return load(code, &code->library, &code->copy, error);
}

void perch_code_close(PerchCode *code) {
    if (code->builder) {
        perch_process_stop(code->builder);
        perch_process_finish(code->builder);
    }
    perch_selfcheck_free(code->check);
    if (code->library) {
        unload(code->library, &code->copy);
    }
}

typedef struct Folder {
    const char *folder;
    int depth;
    uint64_t *sum;
} Folder;

static bool is_among(const char *word, const char *list) {
    bool found = false;
    for (PerchSpan rest = perch_span_of(list); rest.length && !found;) {
        found = perch_span_is(perch_span_take_item(&rest), word);
    }
    return found;
}

static void add_stamps(void *user, const char *name) {
    const Folder *walk = user;
    PerchPath path = perch_path_join(walk->folder, name);
    const char *extension = perch_path_extension(name);
    PerchError unused;
    if (name[0] == '.' || name[0] == '#') { // Editors' drafts, too.
        return;
    }
    if (is_among(extension, ".c, .h, .inc, .def, .cmake") || strcmp(name, "CMakeLists.txt") == 0) {
        *walk->sum += perch_file_stamp(path.text);
    } else if (!extension[0] && walk->depth < DEEPEST_FOLDER &&
               !is_among(name, "build, export, assets") &&
               perch_path_kind(path.text) == PERCH_PATH_FOLDER) {
        perch_folder_each(path.text, add_stamps, &(Folder){path.text, walk->depth + 1, walk->sum},
                          &unused);
    }
}

static bool is_about_an_error(PerchSpan line) {
    PerchPath text = perch_path_of_span(line);
    return strstr(text.text, "error: ") || strstr(text.text, "undefined reference") ||
           strstr(text.text, "multiple definition") || strstr(text.text, "CMake Error");
}

// Each error and the line after it, which quotes the source.
static PerchDevText digest(const PerchDevTools *dev, PerchSpan log, const char *folder) {
    PerchWriter out;
    PerchDevText text;
    PerchPath prefix = perch_path_join(folder, "");
    bool follows = false;
    int count = 0;
    perch_writer_start(&out, NULL, NULL);
    perch_write(&out,
                perch_say(dev->news.language, "It does not compile, so the old code goes on."));
    while (log.length && count < MOST_ERROR_LINES) {
        PerchSpan line = perch_span_trim(perch_span_take_until(&log, "\n"));
        bool is_error = is_about_an_error(line) && !perch_span_skip(&line, "collect2");
        perch_span_skip(&log, "\n");
        perch_span_skip(&line, prefix.text);
        if (is_error || (follows && line.length && perch_is_digit(line.start[0]))) {
            perch_write_format(&out, "\n%.*s", line.length < 200 ? (int)line.length : 200,
                               line.start);
            count++;
        }
        follows = is_error;
    }
    perch_span_copy((PerchSpan){out.buffer, out.used}, text.text, sizeof text.text);
    return text;
}

// A file that is saved while it is being compiled ends up older than its object, so the next build
// would take it for done.
static void remove_objects(const PerchCode *code) {
    PerchBytes list;
    PerchError unused;
    if (!perch_file_read_text(built_path(code, "objects.txt").text, &list, &unused)) {
        return;
    }
    for (PerchSpan rest = perch_bytes_span(list); rest.length; rest = perch_span_trim(rest)) {
        PerchSpan path = perch_span_take_until(&rest, "\r\n");
        perch_file_remove(perch_path_of_span(path).text);
    }
    perch_bytes_free(&list);
}

static void finish_build(PerchDevTools *dev) {
    PerchCode *code = &dev->code;
    PerchFile errors = perch_file_standard_error();
    PerchBytes log = {0};
    PerchError unused;
    code->built = perch_process_finish(code->builder) == 0;
    code->builder = NULL;
    perch_file_read(built_path(code, "build.log").text, 1 << 24, &log, &unused);
    if (!code->built || strstr(perch_bytes_span(log).start, "warning: ")) {
        perch_file_write(&errors, log.data, log.size);
    }
    perch_dev_trouble(dev, PERCH_TROUBLE_CODE, NULL);
    if (!code->built) {
        dev->ui.troubles[PERCH_TROUBLE_CODE] =
            digest(dev, perch_bytes_span(log), code->source.text);
    }
    perch_notice_show(&dev->news, "%s", "");
    perch_bytes_free(&log);
}

static void take_in(PerchDevTools *dev) {
    PerchCode *code = &dev->code;
    uint64_t stamp = perch_file_stamp(built_path(code, "game.code").text);
    PerchLibrary *library;
    PerchPath copy;
    PerchError error;
    if (stamp == code->stamp) {
        code->built = false;
        return;
    }
    const PerchGame *game = load(code, &library, &copy, &error);
    PerchSelfcheck *check = game ? perch_selfcheck_new(game) : NULL;
    if (!game || !perch_dev_change_game(dev, check, &error)) {
        if (check && check->crash.kind) { // While it loaded a level. No asset will mend that.
            perch_dev_show_fault(dev, PERCH_TROUBLE_CODE, &check->crash,
                                 PERCH_WORDS("The old code goes on."));
            code->built = false;
        } else {
            perch_dev_trouble(dev, PERCH_TROUBLE_CODE, &error);
        }
        perch_selfcheck_free(check);
        if (game) {
            unload(library, &copy);
        }
        return;
    }
    perch_dev_halt_survey(dev);
    perch_code_close(code);
    code->library = library;
    perch_system_explain_crashes(perch_crash_report, game);
    code->check = check;
    code->copy = copy;
    code->stamp = stamp;
    code->built = false;
    perch_dev_trouble(dev, PERCH_TROUBLE_CODE, NULL);
    perch_notice_show(&dev->news, "Reloaded the code, and ran %d ticks again",
                      dev->ui.history.last);
    perch_write_format(dev->shell->plan.out, "%s\n", dev->news.text);
    perch_writer_flush(dev->shell->plan.out);
    if (dev->surveyor.has_subject) {
        perch_dev_survey(dev);
    }
}

static void start_build(PerchDevTools *dev) {
    PerchCode *code = &dev->code;
    PerchError error;
    const char *arguments[] = {
        code->cmake.text, "--build", code->build.text, "--target", "perch_reloaded",
        "--parallel",     NULL};
    code->edited = code->built = false;
    code->builder = perch_process_start(arguments, built_path(code, "build.log").text, &error);
    if (code->builder) {
        perch_notice_show(&dev->news, "Compiling…");
    } else {
        perch_dev_trouble(dev, PERCH_TROUBLE_CODE, &error);
    }
}

void perch_dev_follow_code(PerchDevTools *dev, bool retrying) {
    PerchCode *code = &dev->code;
    PerchError unused;
    uint64_t sum = 0;
    if (!code->source.text[0]) {
        return;
    }
    perch_folder_each(code->source.text, add_stamps, &(Folder){code->source.text, 0, &sum},
                      &unused);
    code->edited |= perch_watch_stamp(&dev->watch, "the sources", sum);
    if (code->builder && perch_process_is_done(code->builder)) {
        finish_build(dev);
        retrying = true;
        if (sum != code->sources) {
            remove_objects(code);
        }
    }
    if (code->edited && !code->builder) {
        code->sources = sum;
        start_build(dev);
    } else if (code->built && retrying) { // It may be waiting for an asset that it names.
        take_in(dev);
    }
}
