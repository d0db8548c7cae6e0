#include "output/output.h"

#include "codecs/codecs.h"
#include "platform/system.h"

#include <string.h>

static const char STANDARD_OUTPUT[] = "<stdout>";

bool perch_is_standard_output(const char *path) {
    return path && (strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0);
}

// An empty file is what mktemp leaves, and has nothing to lose.
bool perch_output_is_occupied(const char *path) {
    char first;
    size_t size = 1;
    PerchError unused;
    return !PERCH_IN_PAGE && !perch_is_standard_output(path) &&
           perch_path_kind(path) == PERCH_PATH_FILE &&
           (!perch_file_read_start(path, &first, &size, &unused) || size);
}

// A level that this command does not reach may use such a picture.
static bool is_asset_of_a_project(const char *path) {
    PerchPath folder = perch_path_real(path);
    while (perch_path_name(folder.text)[0]) {
        if (strcmp(perch_path_name(folder.text), "assets") == 0 &&
            (perch_path_kind(perch_path_beside(folder.text, "game.ini").text) ||
             perch_path_kind(perch_path_beside(folder.text, "CMakeLists.txt").text))) {
            return true;
        }
        PerchPath above = perch_path_folder(folder.text);
        folder = strlen(above.text) < strlen(folder.text) ? above : (PerchPath){{0}};
    }
    return false;
}

bool perch_output_check(PerchFileKind kind, const char *path, PerchError *error) {
    PerchPlace place = perch_place_of(path);
    PerchPath folder = perch_path_folder(path);
    if (PERCH_IN_PAGE || perch_is_standard_output(path)) {
        return true;
    }
    if (perch_path_kind(path) == PERCH_PATH_FOLDER) {
        return PERCH_FAIL(error, place, "cannot write it: it is a folder");
    }
    if (perch_path_kind(folder.text) != PERCH_PATH_FOLDER) {
        return PERCH_FAIL(error, place, "cannot write it: there is no folder \"%s\"", folder.text);
    }
    if (perch_path_kind(path) == PERCH_PATH_FILE && perch_file_was_read(path)) {
        return PERCH_FAIL(error, place,
                          "this command reads the file, so it will not overwrite it with a %s",
                          perch_file_kind_name(kind));
    }
    if (perch_path_kind(path) == PERCH_PATH_FILE && !perch_file_is_writable(path)) {
        return PERCH_FAIL(error, place, "cannot write it: it is read-only");
    }
    if (kind == PERCH_FILE_PICTURE && perch_output_is_occupied(path) &&
        is_asset_of_a_project(path)) {
        return PERCH_FAIL(error, place, PERCH_AMONG_ASSETS);
    }
    return !perch_output_is_occupied(path) || perch_file_is_of_kind(path, kind) ||
           PERCH_FAIL(error, place, "this file is no %s, so one will not overwrite it",
                      perch_file_kind_name(kind));
}

PerchPath perch_output_numbered(const char *path, int number) {
    const char *extension = perch_path_extension(path);
    return perch_path_format("%.*s-%d%s", (int)(extension - path), path, number, extension);
}

PerchPath perch_output_vacant(const char *path, int number) {
    while (perch_path_kind(perch_output_numbered(path, number).text) != PERCH_PATH_MISSING) {
        number++;
    }
    return perch_output_numbered(path, number);
}

// It has a name that nobody would give to another output.
static PerchPath draft_for(const char *path) {
    const char *extension = perch_path_extension(path);
    return perch_output_vacant(
        perch_path_format("%.*s-unfinished%s", (int)(extension - path), path, extension).text, 1);
}

static bool pass_on(void *user, const void *data, size_t size) {
    PerchOutput *output = user;
    output->flushed += size;
    return perch_file_write(&output->file, data, size);
}

bool perch_output_open(PerchOutput *output, PerchFileKind kind, const char *path,
                       PerchError *error) {
    output->open = false;
    if (!path || !perch_output_check(kind, path, error)) {
        return !path;
    }
    bool is_standard = perch_is_standard_output(path);
    output->kind = kind;
    output->path = perch_path_of(is_standard ? STANDARD_OUTPUT : path);
    output->draft =
        perch_output_is_occupied(path) ? draft_for(perch_path_real(path).text) : (PerchPath){{0}};
    output->flushed = 0;
    perch_writer_start(&output->writer, pass_on, output);
    path = is_standard ? "-" : output->draft.text[0] ? output->draft.text : path;
    output->open = perch_file_create(path, &output->file, error);
    return output->open;
}

PerchWriter *perch_output_writer(PerchOutput *output) {
    return output->open ? &output->writer : NULL;
}

uint64_t perch_output_size(const PerchOutput *output) {
    return output->open ? output->flushed + output->writer.used : 0;
}

bool perch_output_cut(PerchOutput *output, uint64_t size) {
    // Standard output may be a file that held something else before.
    bool cut = output->open && strcmp(output->path.text, STANDARD_OUTPUT) != 0 &&
               perch_writer_flush(&output->writer) && perch_file_cut(&output->file, size);
    output->flushed = cut ? size : output->flushed;
    return cut;
}

// Ends it where it was written. Of a failed write only a new replay or trace is worth keeping.
static bool close_in_place(PerchOutput *output, PerchError *error) {
    bool is_draft = output->draft.text[0];
    bool done = perch_file_close(&output->file, output->path.text, error);
    if (is_draft ? !done || !output->flushed
                 : !done && output->kind > PERCH_FILE_TRACE &&
                       perch_path_kind(output->path.text) == PERCH_PATH_FILE) {
        perch_file_remove(is_draft ? output->draft.text : output->path.text);
    }
    return done;
}

bool perch_output_close(PerchOutput *output, PerchError *error) {
    if (!output->open) {
        return true;
    }
    output->open = false;
    perch_writer_flush(&output->writer);
    if (PERCH_IN_PAGE || !output->draft.text[0] || output->file.fault) {
        return close_in_place(output, error);
    }
    // A later level may have read the older file meanwhile.
    if (!perch_output_check(output->kind, output->path.text, error)) {
        close_in_place(output, &(PerchError){0});
        return false;
    }
    return perch_file_commit(&output->file, output->draft.text,
                             perch_path_real(output->path.text).text, error);
}

bool perch_output_abandon(PerchOutput *output, PerchWarner warner, PerchError *error) {
    if (!output->open) {
        return true;
    }
    output->open = false;
    perch_writer_flush(&output->writer);
    bool done = close_in_place(output, error);
    if (done && output->draft.text[0] && output->flushed) {
        perch_warner_say(warner, perch_place_of(output->path.text),
                         "the new %s was cut short, so this one stays and the new one is %s",
                         perch_file_kind_name(output->kind), perch_path_name(output->draft.text));
    }
    return done;
}

bool perch_output_png(const PerchImage *image, const char *path, const PerchWarner *cut_short,
                      PerchError *error) {
    if (PERCH_IN_PAGE) { // The browser takes screenshots, and the encoder is left out.
        return PERCH_FAIL(error, perch_place_of(path), "a page cannot write pictures");
    }
    PerchBytes png = {0};
    PerchOutput output;
    perch_image_encode_png(image, &png);
    bool done = perch_output_open(&output, PERCH_FILE_PICTURE, path, error);
    if (done) {
        perch_write_span(&output.writer, perch_bytes_span(png));
        done = cut_short ? perch_output_abandon(&output, *cut_short, error)
                         : perch_output_close(&output, error);
    }
    perch_bytes_free(&png);
    return done;
}
