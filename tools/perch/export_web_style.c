// A project's web.css is laid over Perch's style. Whoever edits an exported page's style instead
// finds the edit in the project after the next export.
#include "export_web.h"

#include "platform/files.h"

#include <libdeflate.h>
#include <stdio.h>
#include <string.h>

static const char STYLE_FILE[] = "web.css";
// The pages of Perch 0.1 note no checksum. This is that of the style that they all have.
static const uint32_t FIRST_STYLE_CHECKSUM = 0x244a3c04;

// Takes off and returns what comes before a mark, which goes too; or everything.
static PerchSpan take_before(PerchSpan *text, const char *mark) {
    PerchSpan before = {text->start, 0};
    while (text->length && !perch_span_skip(text, mark)) {
        *text = (PerchSpan){text->start + 1, text->length - 1};
        before.length++;
    }
    return before;
}

// Takes off a page up to the end of its next style element, and returns what that holds.
static PerchSpan take_style(PerchSpan *html) {
    take_before(html, "<style");
    take_before(html, ">");
    return take_before(html, "</style");
}

// Blanks do not count, since an editor or git may change the ends of lines.
uint32_t web_style_checksum(PerchSpan html) {
    uint32_t checksum = 0;
    while (html.length) {
        PerchSpan style = take_style(&html);
        for (size_t i = 0; i < style.length; i++) {
            checksum = libdeflate_crc32(checksum, style.start + i, !perch_is_blank(style.start[i]));
        }
    }
    return checksum;
}

bool web_write_style(const Project *project, PerchWriter *out, PerchError *error) {
    PerchPath path = perch_path_join(project->folder.text, STYLE_FILE);
    PerchBytes text = {0};
    if (!perch_path_kind(path.text)) {
        return true;
    }
    if (!perch_app_read_text(path.text, &text, error)) {
        return false;
    }
    PerchSpan rest = perch_bytes_span(text);
    perch_span_skip(&rest, "\xef\xbb\xbf");
    perch_write(out, "<style>\n");
    while (rest.length) {
        perch_write_span(out, perch_span_take_until(&rest, "<"));
        // To CSS an escaped slash is a slash, and to HTML it ends no element.
        perch_write(out, perch_span_skip(&rest, "</")  ? "<\\/"
                         : perch_span_skip(&rest, "<") ? "<"
                                                       : "");
    }
    perch_write(out, "\n</style>\n");
    perch_bytes_free(&text);
    return true;
}

static bool is_edited(PerchSpan html) {
    PerchSpan after_generator = html;
    PerchSpan noted = html;
    take_before(&after_generator, "content=\"perch export web\"");
    take_before(&noted, "name=\"perch-style\" content=\"");
    uint32_t checksum = web_style_checksum(html);
    char digits[9];
    snprintf(digits, sizeof digits, "%08x", checksum);
    return after_generator.length &&
           (noted.length ? !perch_span_skip(&noted, digits) : checksum != FIRST_STYLE_CHECKSUM);
}

static bool holds(const char *path, PerchBytes text) {
    PerchBytes held = {0};
    PerchError unused;
    bool same = perch_file_read(path, text.size, &held, &unused) && held.size == text.size &&
                memcmp(held.data, text.data, text.size) == 0;
    perch_bytes_free(&held);
    return same;
}

// A file that the project has already is never changed.
static bool save_style(const Call *call, const Project *project, const char *page, PerchBytes style,
                       PerchError *error) {
    PerchPath path = perch_path_join(project->folder.text, STYLE_FILE);
    int number = 0;
    while (perch_path_kind(path.text) && !holds(path.text, style)) {
        path = perch_path_format("%s/web-edited-%d.css", project->folder.text, ++number);
    }
    if (!perch_file_replace(path.text, style.data, style.size, error)) {
        return false;
    }
    perch_warner_say(call->warner, perch_place_of(page),
                     "its style was edited, and is now the project's %s; %s",
                     perch_path_name(path.text),
                     number ? "to keep the edit on the page, copy it into web.css"
                            : "every export uses that file, so edit it there");
    return true;
}

// The whole style is kept, since what an edit does depends on the rules around it.
bool web_keep_edited_style(const Call *call, const Project *project, const char *out,
                           PerchError *error) {
    PerchPath page =
        call->single_file ? perch_path_format("%s", out) : perch_path_join(out, "index.html");
    PerchBytes html = {0};
    PerchBytes style = {0};
    bool done = call->zip || perch_path_kind(page.text) != PERCH_PATH_FILE ||
                perch_file_read(page.text, SIZE_MAX / 2, &html, error);
    if (done && is_edited(perch_bytes_span(html))) {
        for (PerchSpan rest = perch_bytes_span(html); done && rest.length;) {
            PerchSpan part = take_style(&rest);
            done = perch_bytes_append(&style, part.start, part.length) ||
                   PERCH_FAIL(error, PERCH_NOWHERE, "not enough memory for the page");
        }
        done = done && save_style(call, project, page.text, style, error);
    }
    perch_bytes_free(&style);
    perch_bytes_free(&html);
    return done;
}
