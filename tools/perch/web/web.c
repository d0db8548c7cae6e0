// An export is index.html, a pack of the program and its assets, and the long sounds, which the
// page fetches once the game runs.
#include "web/web.h"

#include "platform/files.h"
#include "run/descriptor.h"

#include <libdeflate.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PACK, VORBIS, FIRST_SOUND };
enum { LONGEST_PACKED_SOUND = 64000 };

typedef struct Export {
    const Call *call;
    Project project;
    Project native; // The same game, built for this machine.
    Contents contents;
    Download *downloads;
    size_t count;
    PerchBytes page;
} Export;

// The wasm is added before fonts are cut down, since its texts are among those that count.
static bool gather(Export *job, PerchError *error) {
    Contents *contents = &job->contents;
    if (!project_configure_for_desktop(job->call, &job->native, error) ||
        !project_build(job->call, &job->native, error) || !contents_gather(contents, error) ||
        !parcel_add_file(&contents->parcel, "game.wasm", job->project.program.text, error)) {
        return false;
    }
    PerchPath scratch = perch_path_join(job->project.folder.text, "build/web");
    return web_shrink(contents, scratch.text, error) && contents_prove(contents, error);
}

// As web/download.mjs reads it. A long sound becomes a download of its own.
static void pack_file(Export *job, ParcelFile *file, PerchWriter *out) {
    PerchPath path = perch_path_format(WEB_FOLDER "%s", file->name);
    PerchSpan bytes = perch_bytes_span(file->data);
    if (perch_asset_kind(path.text) == PERCH_ASSET_SOUND && bytes.length > LONGEST_PACKED_SOUND) {
        Download *download = &job->downloads[job->count++];
        *download = (Download){path, .bytes = file->data};
        snprintf(download->file, sizeof download->file, "music-%zu%s", job->count - FIRST_SOUND,
                 perch_span_skip(&bytes, "OggS") ? ".ogg" : perch_path_extension(path.text));
        bytes = (PerchSpan){file->data.data, WEB_SOUND_START};
        file->data = (PerchBytes){0};
    }
    perch_write_span(out, (PerchSpan){path.text, strlen(path.text) + 1});
    perch_write_format(out, "%zu", bytes.length);
    perch_write_span(out, (PerchSpan){"", 1});
    perch_write_span(out, bytes);
}

// Compressed here, since hosts compress only the kinds of file that they know. It is zlib and not
// gzip, so that none takes it for a file to unpack on the way.
static void compress(PerchBytes plain, PerchBytes *packed) {
    struct libdeflate_compressor *compressor = perch_allocated(libdeflate_alloc_compressor(12));
    size_t room = libdeflate_zlib_compress_bound(compressor, plain.size);
    perch_bytes_reserve(packed, room);
    packed->size = libdeflate_zlib_compress(compressor, plain.data, plain.size, packed->data, room);
    libdeflate_free_compressor(compressor);
}

static bool make_downloads(Export *job, PerchError *error) {
    Parcel *parcel = &job->contents.parcel;
    job->downloads = perch_allocate(parcel->count + FIRST_SOUND, sizeof(Download));
    job->downloads[PACK] = (Download){{"pack"}, "game.pack"};
    job->downloads[VORBIS] = (Download){{"vorbis"}, "ogg-decoder.wasm"};
    job->count = FIRST_SOUND;
    PerchBytes plain = {0};
    PerchWriter out;
    perch_writer_start(&out, perch_sink_bytes, &plain);
    for (size_t i = 0; i < parcel->count; i++) {
        pack_file(job, &parcel->files[i], &out);
    }
    perch_writer_flush(&out);
    compress(plain, &job->downloads[PACK].bytes);
    perch_bytes_free(&plain);
    PerchPath decoder = perch_path_beside(job->project.program.text, "perch-vorbis.wasm");
    return perch_file_read(decoder.text, BAKE_LARGEST_FILE, &job->downloads[VORBIS].bytes, error);
}

// It replaces only a page that an export made, or an empty file.
static bool write_single_file(const Export *job, const char *path, PerchError *error) {
    char start[512] = {0};
    size_t size = sizeof start - 1;
    if (perch_path_kind(path) && !(perch_file_read_start(path, start, &size, error) &&
                                   (!size || strstr(start, WEB_GENERATOR_MARK)))) {
        return PERCH_FAIL(error, perch_place_of(path),
                          "this is there already, and no export made it; move it, or name another "
                          "place with --out");
    }
    return perch_folder_make(perch_path_folder(path).text, error) &&
           perch_file_replace(path, job->page.data, job->page.size, error);
}

static bool write_files(const Export *job, const char *path, PerchError *error) {
    const Call *call = job->call;
    if (call->single_file && !call->zip) {
        return write_single_file(job, path, error);
    }
    Parcel parcel = {0};
    parcel_add(&parcel, "index.html", perch_bytes_span(job->page));
    for (size_t i = 0; !call->single_file && i < job->count; i++) {
        const Download *download = &job->downloads[i];
        parcel_add(&parcel, download->file, perch_bytes_span(download->bytes));
    }
    // itch.io looks for index.html at the top of a zip.
    bool done = call->zip ? parcel_write_zip(&parcel, path, "", error)
                          : parcel_write_folder(&parcel, path, error);
    parcel_free(&parcel);
    return done;
}

static void write_summary(const Export *job, const char *path) {
    const Call *call = job->call;
    size_t later = 0;
    for (size_t i = FIRST_SOUND; i < job->count; i++) {
        later += job->downloads[i].bytes.size;
    }
    perch_write_harmless(call->out, path);
    if (call->single_file) {
        perch_write_format(call->out, ": one page of %zu KB, which needs no server\n",
                           job->page.size / 1000);
    } else {
        PerchBytes page = {0}; // As a server sends it.
        compress(job->page, &page);
        perch_write_format(call->out, ": %zu KB to start and %zu KB of music, for any web server\n",
                           (page.size + job->downloads[PACK].bytes.size) / 1000, later / 1000);
        perch_bytes_free(&page);
    }
}

PerchExit export_web(const Call *call) {
    const char *extension = call->zip ? ".zip" : call->single_file ? ".html" : "";
    Export job = {call, .contents = {call, &job.native, "web"}};
    Project *project = &job.project;
    PerchError error;
    PerchPath out;
    bool done = project_open(call, project, &error);
    job.native = *project;
    done = done && web_build(call, project, &error) &&
           project_export_path(call, project, "web", extension, &out, &error) &&
           gather(&job, &error) && make_downloads(&job, &error) &&
           web_keep_edits(call, project, out.text, &error) &&
           web_write_page(call, project, job.downloads, job.count, &job.page, &error) &&
           write_files(&job, out.text, &error);
    if (done) {
        contents_describe(&job.contents);
        write_summary(&job, out.text);
    }
    for (size_t i = 0; i < job.count; i++) {
        perch_bytes_free(&job.downloads[i].bytes);
    }
    free(job.downloads);
    perch_bytes_free(&job.page);
    contents_free(&job.contents);
    return done ? PERCH_EXIT_DONE : contents_fail(&job.contents, &error);
}
