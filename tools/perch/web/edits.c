// An exported page notes a checksum of itself and one of each rule of its style. So the next export
// can tell that it was edited, and which rules are new.
#include "web/web.h"

#include "platform/files.h"

#include <libdeflate.h>
#include <stdio.h>
#include <string.h>

static const char VERSION_MARK[] = "<data id=\"version\" value=\"";
static const char RULES_MARK[] = "name=\"perch-style\" content=\"";
// The pages of Perch 0.1 note nothing. These are the rules that they all have.
static const char FIRST_RULES[] =
    "8f17fa41 b159246b 3d29b0fe 5663bdb8 68f255e9 4d858766 7a7ece6d 147470b6 c560e7e1 ab0e5238 "
    "e677786b c4b76c9f 834dd665 0873cfbb ed33034c 84084970 93cd615a ecffb494 34485e80 c5a6f9e1 "
    "16b90d71 b6200586 4a6f0675 c7a17499 c0b958f3 deaa2d83 913f6d00 b39c69c5 35dcb0c5 550e8954 "
    "0634839c 814525a2 eaae4475 11514ccb 0b82558b ec7a1203 45671874 ";

typedef struct Checksum {
    char digits[9];
} Checksum;

// An editor or git may change the ends of lines, so some blanks are `ignored`.
static uint32_t add_text(uint32_t crc, PerchSpan text, const char *ignored) {
    for (size_t i = 0; i < text.length; i++) {
        crc = libdeflate_crc32(crc, text.start + i, !strchr(ignored, text.start[i]));
    }
    return crc;
}

static Checksum spell(uint32_t crc) {
    Checksum checksum;
    snprintf(checksum.digits, sizeof checksum.digits, "%08x", crc);
    return checksum;
}

static Checksum rule_checksum(PerchSpan rule) {
    return spell(add_text(0, rule, " \t\r\n"));
}

// Of all but the version, which is this checksum.
static Checksum page_checksum(PerchSpan html) {
    uint32_t crc = add_text(0, web_take_before(&html, VERSION_MARK), "\r");
    perch_span_take_until(&html, "\"");
    return spell(add_text(crc, html, "\r"));
}

// The rest of the attribute that a mark begins. It is empty if there is none.
static PerchSpan noted(PerchSpan html, const char *mark) {
    web_take_before(&html, mark);
    return perch_span_take_until(&html, "\"");
}

static bool contains(PerchSpan text, const char *part) {
    PerchSpan rest = text;
    return web_take_before(&rest, part).length < text.length;
}

// The rules of all of a page's style elements.
typedef struct Rules {
    PerchSpan html, style; // What is left of each.
    PerchSpan rule;
} Rules;

static bool next_rule(Rules *rules) {
    while (!perch_span_trim(rules->style).length && rules->html.length) {
        web_take_before(&rules->html, "<style");
        web_take_before(&rules->html, ">");
        rules->style = web_take_before(&rules->html, "</style");
    }
    rules->rule = perch_span_trim(web_take_rule(&rules->style));
    return rules->rule.length;
}

void web_note_rules(PerchBytes *html) {
    PerchBytes list = {0};
    for (Rules rules = {perch_bytes_span(*html)}; next_rule(&rules);) {
        Checksum checksum = rule_checksum(rules.rule);
        perch_bytes_append(&list, checksum.digits, strlen(checksum.digits));
        perch_bytes_append(&list, " ", 1);
    }
    perch_bytes_append(html, list.data, list.size);
    perch_bytes_free(&list);
}

PerchSpan web_version_of(PerchSpan html) {
    return noted(html, VERSION_MARK);
}

void web_note_version(PerchBytes *html) {
    PerchSpan page = perch_bytes_span(*html);
    PerchSpan room = noted(page, VERSION_MARK);
    Checksum checksum = page_checksum(page);
    if (room.length == strlen(checksum.digits)) {
        memcpy(html->data + (room.start - page.start), checksum.digits, room.length);
    }
}

static bool holds(const char *path, PerchSpan text) {
    PerchBytes held = {0};
    PerchError unused;
    bool same = perch_file_read(path, text.length, &held, &unused) && held.size == text.length &&
                memcmp(held.data, text.start, text.length) == 0;
    perch_bytes_free(&held);
    return same;
}

static bool keep_page(const Call *call, const Project *project, const char *page, PerchSpan html,
                      PerchError *error) {
    PerchPath copy;
    int number = 0;
    do {
        copy = perch_path_format("%s/replaced-page-%d.html", project->folder.text, ++number);
    } while (perch_path_kind(copy.text) && !holds(copy.text, html));
    if (!perch_file_replace(copy.text, html.start, html.length, error)) {
        return false;
    }
    perch_warner_say(call->warner, perch_place_of(page),
                     "it %s edited, and an export writes it anew; the old page is kept as the "
                     "project's %s",
                     noted(html, VERSION_MARK).length ? "was" : "may have been",
                     perch_path_name(copy.text));
    return true;
}

// A web.css that the project has already is never changed.
static bool keep_rules(const Call *call, const Project *project, const char *page, PerchSpan html,
                       PerchError *error) {
    PerchPath path = perch_path_join(project->folder.text, WEB_STYLE_FILE);
    PerchSpan known = noted(html, RULES_MARK);
    known = known.length ? known : perch_span_of(FIRST_RULES);
    PerchBytes css = {0};
    for (Rules rules = {html}; next_rule(&rules);) {
        if (!contains(known, rule_checksum(rules.rule).digits)) {
            perch_bytes_append(&css, rules.rule.start, rules.rule.length);
            perch_bytes_append(&css, "\n", 1);
        }
    }
    bool has_own = perch_path_kind(path.text);
    bool done = !css.size || has_own || perch_file_replace(path.text, css.data, css.size, error);
    if (done && css.size) {
        perch_warner_say(call->warner, perch_place_of(page), "its style was edited; %s",
                         has_own ? "to keep the edit on the page, copy it into web.css"
                                 : "the new and changed rules are now the project's web.css, which "
                                   "every export uses");
    }
    perch_bytes_free(&css);
    return done;
}

bool web_keep_edits(const Call *call, const Project *project, const char *out, PerchError *error) {
    PerchPath page = call->single_file ? perch_path_of(out) : perch_path_join(out, "index.html");
    PerchBytes bytes;
    if (call->zip || perch_path_kind(page.text) != PERCH_PATH_FILE) {
        return true;
    }
    if (!perch_file_read(page.text, SIZE_MAX / 2, &bytes, error)) {
        return false;
    }
    PerchSpan html = perch_bytes_span(bytes);
    // A page that no export made is not replaced. In a folder, the list says so, whatever it holds.
    bool is_exported = call->single_file
                           ? contains(html, WEB_GENERATOR_MARK)
                           : perch_path_kind(perch_path_join(out, ".perch-export").text);
    bool done = !is_exported ||
                perch_span_is(noted(html, VERSION_MARK), page_checksum(html).digits) ||
                (keep_page(call, project, page.text, html, error) &&
                 (!contains(html, WEB_GENERATOR_MARK) ||
                  keep_rules(call, project, page.text, html, error)));
    perch_bytes_free(&bytes);
    return done;
}
