// index.html holds its style and script, since a page that is opened from a disk may import
// nothing.
#include "web/web.h"

#include "platform/files.h"

#include <libdeflate.h>
#include <string.h>

typedef struct Page {
    const Call *call;
    const Project *project;
    PerchBytes *html;
    PerchWriter out;
    PerchPath modules; // The names of those that are in, each after a slash.
    PerchError *error;
} Page;

static bool read_part(const Page *page, const char *name, PerchBytes *text) {
    return perch_file_read_text(kit_path(page->call, perch_path_join("web", name).text).text, text,
                                page->error);
}

static bool write_part(Page *page, const char *name) {
    PerchBytes text = {0};
    bool done = read_part(page, name, &text);
    perch_write_span(&page->out, perch_bytes_span(text));
    perch_bytes_free(&text);
    return done;
}

// Writes a module after those that it imports. The modules become one, so an import takes one line
// and no two of them may declare the same name.
static bool write_module(Page *page, const char *name) {
    PerchBytes text = {0};
    bool done = read_part(page, name, &text);
    for (PerchSpan rest = perch_bytes_span(text); done && rest.length;
         perch_span_skip(&rest, "\n")) {
        PerchSpan line = perch_span_take_until(&rest, "\n");
        if (perch_span_skip(&line, "import ")) {
            perch_span_take_until(&line, "\"");
            perch_span_skip(&line, "\"./");
            PerchSpan module = perch_span_take_until(&line, "\"");
            if (!strstr(page->modules.text, perch_path_format("/%.*s", PERCH_SHOW(module)).text)) {
                page->modules =
                    perch_path_format("%s/%.*s", page->modules.text, PERCH_SHOW(module));
                done = write_module(page, perch_path_format("%.*s", PERCH_SHOW(module)).text);
            }
        } else {
            perch_span_skip(&line, "export ");
            perch_write_span(&page->out, line);
            perch_write(&page->out, "\n");
        }
    }
    perch_bytes_free(&text);
    return done;
}

void web_write_base64(PerchWriter *out, PerchBytes bytes) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < bytes.size; at += 3) {
        uint32_t bits = 0;
        char four[4] = {'=', '=', '=', '='};
        for (size_t i = 0; i < 3; i++) {
            bits = bits << 8 | (at + i < bytes.size ? (uint8_t)bytes.data[at + i] : 0u);
        }
        for (size_t i = 0; i < 4 && at + i <= bytes.size; i++) {
            four[i] = DIGITS[bits >> (18 - 6 * i) & 63];
        }
        perch_write_span(out, (PerchSpan){four, 4});
    }
}

static void write_download(Page *page, const Download *download) {
    perch_write(&page->out, "<data value=\"");
    if (page->call->single_file) {
        perch_write(&page->out, "data:application/octet-stream;base64,");
        web_write_base64(&page->out, download->bytes);
    } else { // The checksum keeps a browser from using the file of another export.
        perch_write_format(&page->out, "%s?%08x", download->file,
                           libdeflate_crc32(0, download->bytes.data, download->bytes.size));
    }
    perch_write(&page->out, "\">");
    perch_write_html(&page->out, download->name.text);
    perch_write(&page->out, "</data>\n");
}

static bool fill_in(Page *page, PerchSpan key, const Download *downloads, size_t count) {
    const Project *project = page->project;
    PerchPath name = perch_path_format("%.*s", PERCH_SHOW(key));
    if (perch_span_is(key, "title")) {
        perch_write_html(&page->out, project->ini.title);
    } else if (perch_span_is(key, "credits")) {
        perch_write_html(&page->out, project->ini.credits);
    } else if (perch_span_is(key, "size")) {
        perch_write_format(&page->out, "%zu", downloads[0].bytes.size);
    } else if (perch_span_is(key, "downloads")) {
        for (size_t i = 0; i < count; i++) {
            write_download(page, &downloads[i]);
        }
    } else if (perch_span_is(key, "project_style")) {
        return web_write_style(project, &page->out, page->error);
    } else if (perch_span_is(key, "rule_checksums")) {
        perch_writer_flush(&page->out);
        web_note_rules(page->html);
    } else {
        bool is_module = strcmp(perch_path_extension(name.text), ".mjs") == 0;
        return is_module ? write_module(page, name.text) : write_part(page, name.text);
    }
    return true;
}

bool web_write_page(const Call *call, const Project *project, const Download *downloads,
                    size_t count, PerchBytes *html, PerchError *error) {
    Page page = {call, project, html, .error = error};
    PerchBytes form = {0};
    bool done = read_part(&page, "index.html", &form);
    perch_writer_start(&page.out, perch_sink_bytes, html);
    for (PerchSpan rest = perch_bytes_span(form); done && rest.length;) {
        perch_write_span(&page.out, perch_span_take_until(&rest, "{"));
        if (perch_span_skip(&rest, "{")) {
            done = fill_in(&page, perch_span_take_until(&rest, "}"), downloads, count);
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
