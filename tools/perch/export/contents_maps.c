// Baking a map so that all it refers to is found where the export puts it, and nothing else is
// named.
#include "export/contents.h"

#include "bake/bake.h"
#include "base/json.h"
#include "content/home.h"
#include "platform/files.h"

#include <stdio.h>
#include <string.h>

typedef struct Job {
    Contents *contents;
    const Entry *map;
    bool failed;
    PerchError *error;
} Job;

static PerchPath way_between(const Entry *from, const Entry *to) {
    return perch_path_from(perch_path_format("/%s", perch_path_folder(from->name).text).text,
                           perch_path_format("/%s", to->name).text);
}

static const Entry *find_naming(const Contents *contents, const PerchProperty *property,
                                const char *typed) {
    PerchPath holder = perch_path_real(property->file);
    for (int i = 0; i < contents->count; i++) {
        const Entry *entry = contents_entry(contents, i);
        if (strcmp(entry->typed, typed) == 0 && strcmp(entry->property, property->name) == 0 &&
            strcmp(entry->holder, holder.text) == 0) {
            return entry;
        }
    }
    return NULL;
}

// An exit's level is fetched in its own time.
static bool is_exit(const Entry *entry) {
    return entry && strcmp(entry->kind, "map") == 0;
}

// `file` may be NULL.
static void note_need(const Job *job, const Entry *file) {
    Contents *contents = job->contents;
    for (const Need *need = contents->needs; file && need && need->map == job->map->name;
         need = need->next) {
        file = need->file == file->name ? NULL : file;
    }
    if (file) {
        Need *need = perch_arena_take(&contents->arena, 1, sizeof *need);
        *need = (Need){job->map->name, file->name, contents->needs};
        contents->needs = need;
    }
}

static PerchPath way_to(void *user, const char *path) {
    const Job *job = user;
    const Entry *entry = contents_find(job->contents, path);
    return entry ? way_between(job->map, entry) : (PerchPath){{0}};
}

static bool take_image(void *user, const char *path) {
    Job *job = user;
    Parcel *parcel = &job->contents->parcel;
    const Entry *entry = contents_find(job->contents, path);
    if (entry && !parcel_has(parcel, entry->name)) {
        job->failed |= !contents_add_picture(job->contents, entry, job->error);
    }
    note_need(job, entry);
    PerchSpan name = perch_span_of(entry ? entry->name : "");
    if (perch_span_skip(&name, PERCH_BASE_ASSETS "/")) { // The project's own takes its place.
        PerchPath own = perch_path_join(job->contents->project->assets.text, name.start);
        note_need(job, contents_find(job->contents, own.text));
    }
    return entry;
}

static bool is_among_assets(const char *name) {
    PerchSpan rest = perch_span_of(name);
    return !perch_span_skip(&rest, PERCH_OUTSIDE "/") &&
           (perch_span_skip(&rest, "assets/") || perch_span_skip(&rest, PERCH_BASE_ASSETS "/"));
}

PERCH_PRINTF(2, 3) static void note_left_out(Contents *contents, const char *format, ...) {
    char what[4096];
    va_list values;
    va_start(values, format);
    vsnprintf(what, sizeof what, format, values);
    va_end(values);
    PerchWriter line;
    perch_writer_start(&line, NULL, NULL);
    perch_write(&line, "Left out: ");
    perch_write_harmless(&line, what);
    perch_write_span(&line, (PerchSpan){"\n", 2});
    if (!strstr(perch_bytes_span(contents->notes).start, line.buffer)) {
        perch_bytes_append(&contents->notes, line.buffer, line.used - 1);
    }
}

static void note_unnamed(Contents *contents, const PerchProperty *property, const char *typed) {
    note_left_out(contents, "%s, which only the property \"%s\" in %s names", typed, property->name,
                  perch_path_name(property->file));
}

// What a name in plain text has to be in the export. The game may read it too, so it stays as it
// was typed wherever the same search will find the same file. One that leads away to a file that is
// not packed becomes empty.
static PerchPath new_name(const Job *job, const PerchProperty *property, const char *typed) {
    Contents *contents = job->contents;
    const Entry *entry = find_naming(contents, property, typed);
    PerchPath found; // A sound that is never played is still loaded, if it is packed.
    perch_disk_find_upward(&perch_disk, property->file, typed, &found);
    note_need(job, is_exit(entry) ? NULL : entry ? entry : contents_find(contents, found.text));
    if (!entry && contents_leads_away(typed)) {
        entry = contents_find(contents, perch_path_beside(property->file, typed).text);
        if (!entry) {
            note_unnamed(contents, property, typed);
            return (PerchPath){{0}};
        }
    }
    const Entry *holder = entry ? contents_find(contents, property->file) : NULL;
    bool stays = !holder || (is_among_assets(holder->name) && is_among_assets(entry->name) &&
                             !strstr(typed, ":") &&
                             is_among_assets(perch_path_beside(holder->name, typed).text));
    return stays ? perch_path_of(typed) : way_between(holder, entry);
}

// {"jump": "sounds/boing.wav"}. True if any of its names has changed, or if there may be one beyond
// a fault.
static bool rewrite_voices(const Job *job, const PerchProperty *property, PerchWriter *out) {
    PerchJson json;
    PerchJsonKind kind;
    PerchPath text;
    bool changed = false;
    perch_json_start(&json, perch_span_of(property->text), NULL, &(PerchError){0});
    perch_json_next(&json);
    perch_write(out, "{");
    for (const char *sign = ""; (kind = perch_json_next(&json)) == PERCH_JSON_STRING &&
                                json.key.length + json.text.length < sizeof text.text;) {
        perch_json_unescape(json.text, text.text);
        PerchPath name = new_name(job, property, text.text);
        changed = changed || strcmp(name.text, text.text) != 0;
        if (name.text[0]) {
            perch_write(out, sign);
            perch_json_unescape(json.key, text.text);
            perch_write_json(out, text.text);
            perch_write(out, ": ");
            perch_write_json(out, name.text);
            sign = ", ";
        }
    }
    perch_write(out, "}");
    bool is_whole = kind == PERCH_JSON_END && perch_json_next(&json) == PERCH_JSON_END;
    return changed || (!is_whole && contents_leads_away(property->text));
}

static const char *keep(Job *job, PerchSpan text) {
    return perch_arena_copy(&job->contents->arena, text);
}

static const char *reword(void *user, const PerchProperty *property) {
    Job *job = user;
    Contents *contents = job->contents;
    if (bake_is_path(property)) {
        // An exit may name a level that only the game underneath has.
        PerchPath typed =
            perch_path_join(perch_path_real(perch_path_folder(property->text).text).text,
                            perch_path_name(property->text));
        const Entry *entry = find_naming(contents, property, typed.text);
        const Entry *named = entry ? entry : contents_find(contents, property->text);
        if (named) {
            note_need(job, is_exit(entry) ? NULL : named);
            return entry && strcmp(entry->path, property->text) != 0 ? entry->path : NULL;
        }
        note_unnamed(contents, property, property->text);
        return "";
    }
    PerchSpan key = perch_span_of(property->name);
    bool is_sound = perch_span_is(key, "sound");
    bool has_voices = is_sound && perch_span_trim(perch_span_of(property->text)).start[0] == '{';
    if (property->text[0] && !has_voices &&
        (is_sound || perch_span_is(key, "music") || perch_span_is(key, "font") ||
         find_naming(contents, property, property->text))) {
        PerchPath name = new_name(job, property, property->text);
        return strcmp(name.text, property->text) != 0 ? keep(job, perch_span_of(name.text)) : NULL;
    }
    PerchBytes json = {0};
    PerchWriter out;
    perch_writer_start(&out, perch_sink_bytes, &json);
    bool changed = has_voices && rewrite_voices(job, property, &out) && perch_writer_flush(&out);
    const char *text = changed ? keep(job, perch_bytes_span(json)) : NULL;
    perch_bytes_free(&json);
    return text;
}

// Burrow never shows one, and it may be a photo to trace. Other code may.
static bool keeps_hidden(void *user, const PerchLayer *layer) {
    const Job *job = user;
    if (!job->contents->project->has_code) {
        note_left_out(job->contents, "the picture of the hidden layer \"%.200s\" in %.300s",
                      layer->name, perch_path_name(job->map->path));
    }
    return job->contents->project->has_code;
}

bool contents_add_map(Contents *contents, const Entry *map, PerchError *error) {
    Job job = {contents, map, .error = error};
    note_need(&job, map);
    // The game has said what there is to say of it.
    return bake_add_map(
               &contents->parcel, map->name,
               (MapPlan){
                   map->path, {0}, way_to, take_image, reword, &job, keeps_hidden, .go_on = true},
               error) &&
           !job.failed;
}
