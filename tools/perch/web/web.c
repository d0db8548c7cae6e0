// An export is index.html and a pack of the program and its assets, and then the later levels, the
// long sounds and the late glyphs, which the page fetches once the game runs.
#include "web/web.h"

#include "base/memory.h"
#include "platform/files.h"

#include <string.h>

typedef struct Export {
    const Call *call;
    Project project;
    Project native; // The same game, built for this machine.
    Contents contents;
    PerchBytes blocks; // Of Download. They own their bytes until `downloads` is made.
    Downloads downloads;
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
    return web_shrink(contents, scratch.text, &job->blocks, error) &&
           contents_prove(contents, error);
}

static bool make_downloads(Export *job, PerchError *error) {
    size_t blocks = job->blocks.size / sizeof(Download);
    Download *items =
        perch_allocate(WEB_FIRST_LATER + blocks + job->contents.parcel.count, sizeof *items);
    items[WEB_PACK] = (Download){{"pack"}, "game.pack"};
    items[WEB_VORBIS] = (Download){{"vorbis"}, "ogg-decoder.wasm"};
    memcpy(items + WEB_FIRST_LATER, perch_bytes_span(job->blocks).start, job->blocks.size);
    job->blocks.size = 0;
    job->downloads = (Downloads){items, WEB_FIRST_LATER + blocks};
    web_pack(&job->contents, &job->downloads);
    PerchPath decoder = perch_path_beside(job->project.program.text, "perch-vorbis.wasm");
    return perch_file_read(decoder.text, BAKE_LARGEST_FILE, &items[WEB_VORBIS].bytes, error);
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
    for (size_t i = 0; !call->single_file && i < job->downloads.count; i++) {
        const Download *download = &job->downloads.items[i];
        parcel_add(&parcel, download->file, perch_bytes_span(download->bytes));
    }
    PerchPath licence = contents_fallback_licence(call);
    bool done =
        call->single_file ||
        (web_add_installer(&job->contents, job->downloads, perch_bytes_span(job->page), &parcel,
                           error) &&
         (!licence.text[0] || parcel_add_file(&parcel, WEB_FONT_LICENCE, licence.text, error)));
    // itch.io looks for index.html at the top of a zip.
    done = done && (call->zip ? parcel_write_zip(&parcel, path, "", error)
                              : parcel_write_folder(&parcel, path, error));
    parcel_free(&parcel);
    return done;
}

static void write_summary(const Export *job, const char *path) {
    const Call *call = job->call;
    size_t later = 0;
    for (size_t i = WEB_FIRST_LATER; i < job->downloads.count; i++) {
        later += job->downloads.items[i].bytes.size;
    }
    perch_write_harmless(call->out, path);
    if (call->single_file) {
        perch_write_format(call->out, ": one page of %zu KB, which needs no server\n",
                           job->page.size / 1000);
    } else {
        PerchBytes page = web_compress(job->page); // As a server sends it.
        perch_write_format(call->out, ": %zu KB to start and %zu KB later, for any web server\n",
                           (page.size + job->downloads.items[WEB_PACK].bytes.size) / 1000,
                           later / 1000);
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
           web_write_page(&job.contents, job.downloads, &job.page, &error) &&
           write_files(&job, out.text, &error);
    if (done) {
        contents_describe(&job.contents);
        write_summary(&job, out.text);
    }
    for (size_t i = 0; i < job.downloads.count; i++) {
        perch_bytes_free(&job.downloads.items[i].bytes);
    }
    for (size_t i = 0; i < job.blocks.size / sizeof(Download); i++) {
        perch_bytes_free(&((Download *)(void *)job.blocks.data)[i].bytes);
    }
    perch_bytes_free(&job.blocks);
    free(job.downloads.items);
    perch_bytes_free(&job.page);
    contents_free(&job.contents);
    return done ? PERCH_EXIT_DONE : contents_fail(&job.contents, &error);
}
