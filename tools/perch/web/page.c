// index.html holds its style and script, since a page that is opened from a disk may import
// nothing.
#include "web/web.h"

#include "content/languages.h"
#include "platform/files.h"

#include <libdeflate.h>
#include <string.h>

typedef struct Page {
    const Call *call;
    const Contents *contents;
    PerchBytes *html;
    PerchWriter out;
    PerchError *error;
} Page;

PerchPath web_part_path(const Call *call, PerchSpan name) {
    return perch_path_format("%s/share/perch-page/%.*s", call->prefix.text, PERCH_SHOW(name));
}

static bool write_file(Page *page, PerchPath path) {
    PerchBytes text = {0};
    bool done = perch_file_read_text(path.text, &text, page->error);
    perch_write_span(&page->out, perch_bytes_span(text));
    perch_bytes_free(&text);
    return done;
}

PerchPath web_address_of(const Download *download) {
    return perch_path_format("%s?%08x", download->file,
                             libdeflate_crc32(0, download->bytes.data, download->bytes.size));
}

static void write_download(Page *page, const Download *download) {
    perch_write(&page->out, "<data value=\"");
    if (page->call->single_file) {
        perch_write(&page->out, "data:application/octet-stream;base64,");
        perch_write_base64(&page->out, perch_bytes_span(download->bytes));
    } else {
        perch_write(&page->out, web_address_of(download).text);
    }
    perch_write(&page->out, "\">");
    perch_write_html(&page->out, download->name.text);
    perch_write(&page->out, "</data>\n");
}

static void write_word(PerchWriter *out, const PerchLanguage *language, const char *id) {
    if (perch_say(language, id) != id) {
        perch_write(out, ",");
        perch_write_json(out, id);
        perch_write(out, ":");
        perch_write_json(out, perch_say(language, id));
    }
}

// As JSON: for each language, those of the page's words that it has.
static void write_translations(const Contents *contents, PerchWriter *out) {
    PerchLanguage language = {0};
    perch_language_add_built_in(&language, perch_words_of_page);
    const PerchCatalog *page = language.catalogs;
    for (int i = 0; i < contents->count; i++) {
        const Entry *entry = contents_entry(contents, i);
        if (strcmp(entry->kind, "words") == 0) {
            perch_languages_add_file(&language, entry->path, &(PerchError){0});
        }
    }
    PerchLanguageList list = perch_language_list(&language);
    for (int i = 0; i < list.count; i++) {
        language.code = list.items[i];
        perch_write_format(out, "%s\"%s\":{\"\":\"\"", i ? "," : "{", language.code.text);
        for (int at = 0; at < page->count; at++) {
            write_word(out, &language, page->items[at].id);
        }
        write_word(out, &language, contents->project->ini.title);
        write_word(out, &language, contents->project->ini.credits);
        perch_write(out, "}");
    }
    perch_write(out, "}");
    perch_languages_free(&language);
}

// In a script element, only "<" could end it.
static void write_words(Page *page) {
    PerchBytes json = {0};
    PerchWriter out;
    perch_writer_start(&out, perch_sink_bytes, &json);
    write_translations(page->contents, &out);
    perch_writer_flush(&out);
    for (PerchSpan rest = perch_bytes_span(json); rest.length;) {
        perch_write_span(&page->out, perch_span_take_until(&rest, "<"));
        perch_write(&page->out, perch_span_skip(&rest, "<") ? "\\u003c" : "");
    }
    perch_bytes_free(&json);
}

static bool write_licences(Page *page) {
    PerchPath font = contents_fallback_licence(page->call);
    bool done = write_file(page, kit_path(page->call, "LICENSE"));
    if (font.text[0] && !page->call->single_file) {
        perch_write(&page->out, "\nThe licence of its fallback font is in " WEB_FONT_LICENCE ".\n");
    }
    return done && (!font.text[0] || !page->call->single_file || write_file(page, font));
}

static bool fill_in(Page *page, PerchSpan key, Downloads downloads) {
    const Project *project = page->contents->project;
    if (perch_span_is(key, "title")) {
        perch_write_html(&page->out, project->ini.title);
    } else if (perch_span_is(key, "credits")) {
        perch_write_html(&page->out, project->ini.credits);
    } else if (perch_span_is(key, "words")) {
        write_words(page);
    } else if (perch_span_is(key, "install")) {
        perch_write(&page->out,
                    page->call->single_file
                        ? ""
                        : "<link id=\"manifest\" rel=\"manifest\" href=\"manifest.json\">\n<link "
                          "rel=\"apple-touch-icon\" href=\"icon-192.png\">\n");
    } else if (perch_span_is(key, "size")) {
        perch_write_format(&page->out, "%zu", downloads.items[WEB_PACK].bytes.size);
    } else if (perch_span_is(key, "downloads")) {
        for (size_t i = 0; i < downloads.count; i++) {
            write_download(page, &downloads.items[i]);
        }
    } else if (perch_span_is(key, "project_style")) {
        return web_write_style(project, &page->out, page->error);
    } else if (perch_span_is(key, "rule_checksums")) {
        perch_writer_flush(&page->out);
        web_note_rules(page->html);
    } else {
        return perch_span_is(key, "licence") ? write_licences(page)
                                             : write_file(page, web_part_path(page->call, key));
    }
    return true;
}

bool web_write_page(const Contents *contents, Downloads downloads, PerchBytes *html,
                    PerchError *error) {
    const Call *call = contents->call;
    Page page = {call, contents, html, .error = error};
    PerchBytes form = {0};
    bool done =
        perch_file_read_text(web_part_path(call, perch_span_of("index.html")).text, &form, error);
    perch_writer_start(&page.out, perch_sink_bytes, html);
    for (PerchSpan rest = perch_bytes_span(form); done && rest.length;) {
        perch_write_span(&page.out, perch_span_take_until(&rest, "{"));
        if (perch_span_skip(&rest, "{")) {
            done = fill_in(&page, perch_span_take_until(&rest, "}"), downloads);
            perch_span_skip(&rest, "}");
        }
    }
    perch_bytes_free(&form);
    perch_writer_flush(&page.out);
    if (done) {
        web_note_version(html);
    }
    return done;
}
