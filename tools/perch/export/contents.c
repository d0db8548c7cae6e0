#include "export/contents.h"

#include "bake/bake.h"
#include "base/lines.h"
#include "codecs/codecs.h"
#include "content/folders.h"
#include "content/home.h"
#include "platform/files.h"
#include "run/clause.h"

#include <string.h>

static PerchPath in_build(const Contents *contents, const char *name) {
    return perch_path_format("%s/build/%s", contents->project->folder.text, name);
}

// `trouble` says what is wrong with the game if this fails.
static bool run_check(Contents *contents, const char *const *arguments, bool shows_warnings,
                      const char *trouble, PerchError *error) {
    PerchBytes printed;
    int code = run_program(arguments, in_build(contents, "export.log").text, &printed, error);
    if (code > 0 || shows_warnings) {
        PerchFile errors = perch_file_standard_error();
        perch_file_write(&errors, printed.data, printed.size);
    }
    if (code > 0) {
        perch_error_set(error, perch_place_of(contents->project->folder.text),
                        "the game %s, so nothing is exported; the reason is above", trouble);
    }
    perch_bytes_free(&printed);
    contents->has_faults = code == PERCH_EXIT_NO;
    return code == PERCH_EXIT_DONE;
}

static bool read_entry(Contents *contents, const PerchLines *lines, PerchError *error) {
    PerchSpan rest = lines->line;
    Entry entry = {perch_arena_copy(&contents->arena, perch_span_take_word(&rest)),
                   "",
                   "",
                   "",
                   "",
                   "",
                   "",
                   "",
                   ""};
    while ((rest = perch_span_trim(rest)).length) {
        PerchClause clause;
        PerchPath text;
        if (!perch_clause_take(&rest, lines->place, &clause, error)) {
            return false;
        }
        const char **slot = perch_span_is(clause.name, "name")       ? &entry.name
                            : perch_span_is(clause.name, "path")     ? &entry.path
                            : perch_span_is(clause.name, "in")       ? &entry.holder
                            : perch_span_is(clause.name, "property") ? &entry.property
                            : perch_span_is(clause.name, "why")      ? &entry.why
                            : perch_span_is(clause.name, "role")     ? &entry.role
                            : perch_span_is(clause.name, "size")     ? &entry.size
                                                                     : &entry.typed;
        *slot = perch_arena_copy(&contents->arena,
                                 perch_span_unescape(clause.value, text.text, sizeof text.text));
    }
    entry.real =
        perch_arena_copy(&contents->arena, perch_span_of(perch_path_real(entry.path).text));
    perch_bytes_append(&contents->entries, &entry, sizeof entry);
    contents->count++;
    return true;
}

static bool read_list(Contents *contents, const char *path, PerchError *error) {
    PerchBytes text;
    PerchLines lines;
    bool done = perch_file_read_text(path, &text, error);
    perch_lines_start(&lines, perch_bytes_span(text), path);
    while (done && perch_lines_next(&lines, error)) {
        done = read_entry(contents, &lines, error);
    }
    perch_bytes_free(&text);
    return done && !lines.failed;
}

static bool is_kind(const Entry *entry, const char *kind) {
    return strcmp(entry->kind, kind) == 0;
}

// Of several links to one file, the one that is meant comes first.
const Entry *contents_find(const Contents *contents, const char *path) {
    PerchPath real = perch_path_real(path);
    const Entry *found = NULL;
    for (int i = 0; path[0] && i < contents->count; i++) {
        const Entry *entry = contents_entry(contents, i);
        if (is_kind(entry, "unused")) {
            continue;
        }
        if (strcmp(entry->path, path) == 0) {
            return entry;
        }
        found = !found && strcmp(entry->real, real.text) == 0 ? entry : found;
    }
    return found;
}

bool contents_leads_away(const char *typed) {
    return (typed[0] && strchr("/\\~", typed[0])) || strstr(typed, "../") ||
           strstr(typed, "..\\") || strstr(typed, ":/") || strstr(typed, ":\\") ||
           strstr(typed, "\"/");
}

// The file may also hold a camera's position, or the paths of a painting program.
bool contents_add_picture(Contents *contents, const Entry *picture, PerchError *error) {
    ParcelFile *file = parcel_add_file(&contents->parcel, picture->name, picture->path, error);
    PerchBytes stripped = {0};
    if (file && strcmp(contents->target, "desktop") == 0 &&
        perch_image_strip(perch_bytes_span(file->data), &stripped)) {
        perch_bytes_free(&file->data);
        file->data = stripped;
        return true;
    }
    size_t size = file ? file->data.size : 0;
    bool done = file && bake_picture(file, error);
    if (done && file->data.size > size + 1000000) {
        perch_warner_say(
            contents->call->warner, perch_place_of(picture->path),
            "without loss this takes %zu KB; scale it to the size at which it is shown",
            file->data.size / 1000);
    }
    return done;
}

// A map that the game's own code opens needs baking only where there are no Tiled readers.
static bool add_entry(Contents *contents, const Entry *entry, PerchError *error) {
    if (is_kind(entry, "image")) { // Even if it has gone in as it is, among the game's `files`.
        return contents_add_picture(contents, entry, error);
    }
    if (is_kind(entry, "part") || is_kind(entry, "unused") ||
        parcel_has(&contents->parcel, entry->name)) {
        return true;
    }
    if (is_kind(entry, "words")) {
        return contents_add_words(contents, entry, error);
    }
    if (contents_is_script(entry)) {
        return contents_add_script(contents, entry, error);
    }
    return is_kind(entry, "map") ||
                   (strcmp(contents->target, "web") == 0 && perch_file_is_map(entry->path))
               ? contents_add_map(contents, entry, error)
               : parcel_add_file(&contents->parcel, entry->name, entry->path, error) != NULL;
}

bool contents_gather(Contents *contents, PerchError *error) {
    static const char MARK[] = "These files were packed by Perch. Its maps are not Tiled's now.\n";
    const Project *project = contents->project;
    PerchPath list = in_build(contents, "export.list");
    const char *check[] = {project->program.text,
                           "check",
                           "--target",
                           contents->target,
                           "--list",
                           list.text,
                           project->has_code ? NULL : "--project",
                           project->folder.text,
                           NULL};
    PerchPath replay = in_build(contents, "fault.replay");
    const char *selfcheck[] = {project->program.text, "selfcheck", "--ticks", "1200", "--record",
                               replay.text,           NULL};
    perch_file_remove(list.text);
    bool done = run_check(contents, check, true, "is broken", error) &&
                (!project->has_code ||
                 run_check(contents, selfcheck, false, "has a fault in its code", error)) &&
                read_list(contents, list.text, error);
    // Maps first: one that is also among the game's `files` is still a level.
    for (int i = 0; done && i < 2 * contents->count; i++) {
        const Entry *entry = contents_entry(contents, i % contents->count);
        done = (i < contents->count && !is_kind(entry, "map")) || add_entry(contents, entry, error);
    }
    parcel_add(&contents->parcel, PERCH_EXPORT_MARK, perch_span_of(MARK));
    return done && (project->has_code || contents_add_ini(contents, error));
}

bool contents_prove(Contents *contents, PerchError *error) {
    const Project *project = contents->project;
    PerchPath folder = in_build(contents, "export-trial");
    PerchPath name = perch_path_format("%s" PERCH_PROGRAM_SUFFIX, project->name.text);
    PerchPath copy = perch_path_join(folder.text, name.text);
    const char *check[] = {copy.text, "check", "--target", contents->target, NULL};
    Parcel program = {0};
    ParcelFile *file = parcel_add_file(&program, name.text, project->program.text, error);
    if (file) {
        file->runnable = true;
    }
    parcel_remove_folder(folder.text);
    bool done = file && parcel_write_new(&contents->parcel, folder.text, error) &&
                parcel_write_new(&program, folder.text, error) &&
                run_check(contents, check, false, "would not work once it is exported", error);
    parcel_remove_folder(folder.text);
    parcel_free(&program);
    return done;
}

static void write_unused(const Contents *contents, PerchWriter *out) {
    PerchPath last = {{0}};
    size_t width = 0;
    for (int i = 0; i < contents->count; i++) {
        const Entry *entry = contents_entry(contents, i);
        PerchPath folder = perch_path_folder(entry->name);
        const char *name = perch_path_name(entry->name);
        if (!is_kind(entry, "unused") || entry->why[0] ||
            strcmp(perch_path_extension(name), ".pot") == 0) {
            continue;
        }
        bool is_new = strcmp(folder.text, last.text) != 0;
        perch_write(out, !last.text[0] ? "Left out, since the game does not use them:"
                         : is_new      ? ""
                                       : ",");
        if (is_new || width + strlen(name) > 96) {
            perch_write(out, is_new ? "\n  " : "\n   ");
            perch_write_harmless(out, is_new ? folder.text : "");
            perch_write(out, is_new ? "/:" : "");
            width = is_new ? strlen(folder.text) + 4 : 3;
        }
        perch_write(out, " ");
        perch_write_harmless(out, name);
        width += strlen(name) + 2;
        last = folder;
    }
    perch_write(out, last.text[0] ? "\n" : "");
}

static void write_reasons(const Contents *contents, PerchWriter *out) {
    for (int i = 0; i < contents->count; i++) {
        const Entry *entry = contents_entry(contents, i);
        bool is_unused = is_kind(entry, "unused");
        // What is of no use as a level may still be among the game's `files`.
        if (entry->why[0] && is_unused != parcel_has(&contents->parcel, entry->name)) {
            perch_write(out, is_unused ? "Left out: " : "Packed for the game's code: ");
            perch_write_harmless(out, entry->name);
            perch_write_format(out, ", %s %s\n", is_unused ? "since" : "though", entry->why);
        }
    }
}

// The project may have a folder of that name itself.
static bool is_from_outside(const Contents *contents, const ParcelFile *file) {
    PerchSpan rest = perch_span_of(file->name);
    return perch_span_skip(&rest, PERCH_OUTSIDE "/") &&
           !perch_path_kind(
               perch_path_join(contents->project->assets.text, strchr(file->name, '/') + 1).text);
}

void contents_describe(const Contents *contents) {
    PerchWriter *out = contents->call->out;
    write_unused(contents, out);
    write_reasons(contents, out);
    perch_write_span(out, perch_bytes_span(contents->notes));
    for (size_t i = 0; i < contents->parcel.count; i++) {
        const ParcelFile *file = &contents->parcel.files[i];
        if (is_from_outside(contents, file)) {
            perch_write(out, "Taken from outside the assets: ");
            perch_write_harmless(out, file->source);
            perch_write(out, "\n");
        }
    }
}

PerchExit contents_fail(const Contents *contents, const PerchError *error) {
    PerchExit code = tool_fail(contents->call, error);
    return contents->has_faults ? PERCH_EXIT_NO : code;
}

void contents_free(Contents *contents) {
    parcel_free(&contents->parcel);
    perch_arena_free(&contents->arena);
    perch_bytes_free(&contents->entries);
    perch_bytes_free(&contents->notes);
}
