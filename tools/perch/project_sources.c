// A project's C files.
#include "content/folders.h"
#include "platform/files.h"
#include "project.h"

#include <string.h>

void project_each_source(const Project *project, void (*visit)(void *user, const char *name),
                         void *user) {
    PerchArena arena = {0};
    PerchListing files = perch_folder_list(&arena, project->has_code ? project->folder.text : "");
    for (int i = 0; i < files.count; i++) {
        PerchSpan rest = perch_span_of(files.names[i]);
        const char *extension = perch_path_extension(files.names[i]);
        bool is_made = perch_span_skip(&rest, "build/") || perch_span_skip(&rest, "export/");
        if (!is_made && (strcmp(extension, ".c") == 0 || strcmp(extension, ".h") == 0)) {
            visit(user, files.names[i]);
        }
    }
    perch_arena_free(&arena);
}

typedef struct Reading {
    const Project *project;
    PerchBytes code;
} Reading;

static void add_file(void *user, const char *name) {
    Reading *reading = user;
    PerchBytes code = {0};
    perch_file_read(perch_path_join(reading->project->folder.text, name).text, 256 << 20, &code,
                    &(PerchError){0});
    perch_bytes_append(&reading->code, perch_bytes_span(code).start, code.size);
    perch_bytes_free(&code);
}

static PerchBytes read_all(const Project *project) {
    Reading reading = {project};
    project_each_source(project, add_file, &reading);
    return reading.code;
}

void project_read_strings(const Project *project, PerchBytes *lines) {
    PerchBytes code = read_all(project);
    for (PerchSpan rest = perch_bytes_span(code); rest.length; perch_span_skip(&rest, "\n")) {
        PerchSpan line = perch_span_take_until(&rest, "\n");
        perch_bytes_append(lines, line.start,
                           memchr(line.start, '"', line.length) ? line.length : 0);
    }
    perch_bytes_free(&code);
}

bool project_takes_text(const Project *project) {
    PerchBytes code = read_all(project);
    bool takes =
        code.size && (strstr(code.data, "is_typing") || strstr(code.data, "perch_menu_input"));
    perch_bytes_free(&code);
    return takes;
}
