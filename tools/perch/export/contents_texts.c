// Packing the files that people type: game.ini, tunings and demos.
#include "export/contents.h"

#include "base/lines.h"
#include "platform/files.h"

#include <string.h>

// The game looks in the project's assets, and then in those underneath.
static const char *shipped_name(const Entry *entry) {
    return strchr(entry->name, '/') + 1;
}

// The first map that a file names, or the game's first for NULL.
static const Entry *find_map(const Contents *contents, const Entry *holder) {
    for (int i = 0; i < contents->count; i++) {
        const Entry *entry = contents_entry(contents, i);
        if (strcmp(entry->kind, "map") == 0 &&
            (!holder || strcmp(entry->holder, holder->real) == 0)) {
            return entry;
        }
    }
    return NULL;
}

// Hands the parcel what `out` has written.
static void add_written(Contents *contents, const char *name, const char *source, PerchWriter *out,
                        PerchBytes *text) {
    perch_writer_flush(out);
    parcel_take(&contents->parcel, name, source, *text);
}

bool contents_is_script(const Entry *entry) {
    PerchSpan folder = perch_span_of(perch_path_folder(shipped_name(entry)).text);
    PerchSpan extension = perch_span_of(perch_path_extension(entry->name));
    return (perch_span_is(folder, "tunings") && perch_span_is(extension, ".tuning")) ||
           (perch_span_is(folder, "demos") && perch_span_is(extension, ".replay"));
}

static void write_map_line(PerchWriter *out, const Entry *map) {
    perch_write(out, "map \"");
    for (const char *at = shipped_name(map); *at; at++) {
        perch_write_span(out, *at == '"' ? perch_span_of("\"\"") : (PerchSpan){at, 1});
    }
    perch_write(out, "\"\n");
}

bool contents_add_script(Contents *contents, const Entry *script, PerchError *error) {
    const Entry *map = find_map(contents, script);
    PerchBytes source;
    PerchBytes text = {0};
    PerchWriter out;
    PerchLines lines;
    bool done = perch_file_read_text(script->path, &source, error);
    perch_writer_start(&out, perch_sink_bytes, &text);
    perch_lines_start(&lines, perch_bytes_span(source), script->path);
    while (done && perch_lines_next(&lines, error)) {
        PerchSpan rest = lines.line;
        if (map && perch_span_is(perch_span_take_until(&rest, " \t=:"), "map")) {
            write_map_line(&out, map);
        } else if (lines.line.start[0] != '[') { // The title of a section is only a comment.
            perch_write_span(&out, lines.source);
            perch_write(&out, "\n");
        }
    }
    add_written(contents, script->name, script->path, &out, &text);
    perch_bytes_free(&source);
    return done && !lines.failed;
}

// A level that has gone from outside the assets is still known by the name of its file.
static void ship_name(const Contents *contents, char *name, size_t room) {
    if (!contents_leads_away(name)) {
        return;
    }
    PerchPath assets = perch_path_join(perch_path_real(contents->project->assets.text).text, "");
    PerchPath path = perch_path_beside(assets.text, name);
    const Entry *entry = contents_find(contents, path.text);
    PerchSpan rest = perch_span_of(path.text);
    const char *shipped = entry                                 ? shipped_name(entry)
                          : perch_span_skip(&rest, assets.text) ? rest.start
                                                                : perch_path_name(path.text);
    perch_span_copy(perch_span_of(shipped), name, room);
}

bool contents_add_ini(Contents *contents, PerchError *error) {
    const char *source = contents->project->ini_file.text;
    const Entry *first = find_map(contents, NULL);
    PerchGameIni ini = contents->project->ini;
    if (first && ini.first_level[0]) {
        perch_span_copy(perch_span_of(perch_path_join("assets", shipped_name(first)).text),
                        ini.first_level, sizeof ini.first_level);
    }
    ship_name(contents, ini.level_select, sizeof ini.level_select);
    for (int i = 0; i < ini.renamed_count; i++) {
        ship_name(contents, ini.renamed[i].from, sizeof ini.renamed[i].from);
        ship_name(contents, ini.renamed[i].to, sizeof ini.renamed[i].to);
    }
    PerchBytes text = {0};
    PerchWriter out;
    perch_writer_start(&out, perch_sink_bytes, &text);
    bool done = perch_game_ini_rewrite(source, &ini, &out, error);
    add_written(contents, "game.ini", source, &out, &text);
    return done;
}
