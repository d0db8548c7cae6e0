// `perch export web`. Its jobs are split over these files:
//   web.c      the command, and the files that it writes
//   build.c    getting the game as WebAssembly
//   shrink.c   making sounds and fonts smaller
//   packs.c    which download each file goes into
//   page.c     index.html, from the files in web/
//   install.c  what lets it be installed, and played offline
//   style.c    the project's own style for it
//   edits.c    keeping what was edited in an earlier export's page
#pragma once

#include "bake/bake.h"
#include "export/contents.h"

// The page's files lie in this folder, as those of an export for the desktop do in theirs.
#define WEB_FOLDER "/game/"
#define WEB_FONT_LICENCE "font-licence.txt"
#define WEB_STYLE_FILE "web.css"
#define WEB_GENERATOR_MARK "content=\"perch export web\""

// Sets the project's `program`, having built it unless it was installed.
bool web_build(const Call *call, Project *project, PerchError *error);

// `scratch` is a folder to work in. A sound that cannot be made smaller stays as it is. `blocks`
// gets a Download for each block of the fonts' late glyphs.
bool web_shrink(Contents *contents, const char *scratch, PerchBytes *blocks, PerchError *error);

// Writes the project's web.css as an element, if it has one.
bool web_write_style(const Project *project, PerchWriter *out, PerchError *error);
// Takes off and returns a style's next rule, with those nested in it.
PerchSpan web_take_rule(PerchSpan *css);
// Takes off and returns what comes before a mark, which goes too; or everything.
PerchSpan web_take_before(PerchSpan *text, const char *mark);

// Before an export replaces the one at `out`: if that page has been edited, the project gets a copy
// of it, and the edited rules of its style as web.css.
bool web_keep_edits(const Call *call, const Project *project, const char *out, PerchError *error);
// Adds the checksums of a page's rules to its end.
void web_note_rules(PerchBytes *html);
// Puts the checksum of a finished page in the place of its version's eight digits.
void web_note_version(PerchBytes *html);
PerchSpan web_version_of(PerchSpan html);

// Something that the page fetches.
typedef struct Download {
    PerchPath
        name; // For the script: a sound's or a block's path, "pack", "vorbis", or else as `file`.
    char file[32]; // Beside index.html.
    PerchBytes bytes;
} Download;

enum { WEB_PACK, WEB_VORBIS, WEB_FIRST_LATER };

typedef struct Downloads {
    Download *items; // With room for one more for each file of the game.
    size_t count;
} Downloads;

// Fills the first pack, and adds the later levels' packs and the long sounds.
void web_pack(Contents *contents, Downloads *downloads);
// Appends a Download with one block of glyphs to the PerchBytes `blocks`.
void web_pack_block(void *blocks, const char *name, PerchSpan block);
PerchBytes web_compress(PerchBytes plain);

// With --single-file the downloads all go into the page.
bool web_write_page(const Contents *contents, Downloads downloads, PerchBytes *html,
                    PerchError *error);
// cmake/web/page.cmake has made these from the files in web/.
PerchPath web_part_path(const Call *call, PerchSpan name);
// A download's file with its checksum, which keeps a browser from using that of another export.
PerchPath web_address_of(const Download *download);

// Adds the manifest, the icons and the service worker to a site with this index.html.
bool web_add_installer(const Contents *contents, Downloads downloads, PerchSpan page, Parcel *site,
                       PerchError *error);
