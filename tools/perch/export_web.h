// `perch export web`. Its jobs are split over these files:
//   export_web.c          the command, and the files that it writes
//   export_web_build.c    getting the game as WebAssembly
//   export_web_shrink.c   making sounds and fonts smaller
//   export_web_page.c     index.html, from the files in web/
//   export_web_style.c    the project's own style for it
#ifndef PERCH_TOOL_EXPORT_WEB_H
#define PERCH_TOOL_EXPORT_WEB_H

#include "bake.h"
#include "contents.h"

// The page's files lie in this folder, as those of an export for the desktop do in theirs.
#define WEB_FOLDER "/game/"

// The game checks that each sound is there and begins as one, so the pack has this much of each.
enum { WEB_SOUND_START = 12 };

// Sets the project's `program`, having built it unless it was installed.
bool web_build(const Call *call, Project *project, PerchError *error);

// `scratch` is a folder to work in. What cannot be made smaller stays as it is.
void web_shrink(Contents *contents, const char *scratch);

// Before an export replaces the one at `out`: if the style in that page has been edited, it is
// saved in the project.
bool web_keep_edited_style(const Call *call, const Project *project, const char *out,
                           PerchError *error);
// Writes the project's web.css as an element, if it has one.
bool web_write_style(const Project *project, PerchWriter *out, PerchError *error);
// Of all of a page's style elements. The page notes it, so that an edit can be told.
uint32_t web_style_checksum(PerchSpan html);

// Something that the page fetches.
typedef struct Download {
    PerchPath name; // For the script: a sound's path, "pack" or "vorbis".
    char file[32];  // Beside index.html.
    PerchBytes bytes;
} Download;

// The first download is the pack. With --single-file they all go into the page.
bool web_write_page(const Call *call, const Project *project, const Download *downloads,
                    size_t count, PerchBytes *html, PerchError *error);

#endif
