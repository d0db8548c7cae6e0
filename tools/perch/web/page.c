// index.html holds its style and script, since a page that is opened from a disk may import
// nothing.
#include "web/web.h"

#include "platform/files.h"

#include <libdeflate.h>

typedef struct Page {
    const Call *call;
    const Project *project;
    PerchBytes *html;
    PerchWriter out;
    PerchError *error;
} Page;

// cmake/web/page.cmake has made these from the files in web/.
static PerchPath part_path(const Call *call, PerchSpan name) {
    return perch_path_format("%s/share/perch-page/%.*s", call->prefix.text, PERCH_SHOW(name));
}

static bool write_file(Page *page, PerchPath path) {
    PerchBytes text = {0};
    bool done = perch_file_read_text(path.text, &text, page->error);
    perch_write_span(&page->out, perch_bytes_span(text));
    perch_bytes_free(&text);
    return done;
}

static void write_download(Page *page, const Download *download) {
    perch_write(&page->out, "<data value=\"");
    if (page->call->single_file) {
        perch_write(&page->out, "data:application/octet-stream;base64,");
        perch_write_base64(&page->out, perch_bytes_span(download->bytes));
    } else { // The checksum keeps a browser from using the file of another export.
        perch_write_format(&page->out, "%s?%08x", download->file,
                           libdeflate_crc32(0, download->bytes.data, download->bytes.size));
    }
    perch_write(&page->out, "\">");
    perch_write_html(&page->out, download->name.text);
    perch_write(&page->out, "</data>\n");
}

static bool fill_in(Page *page, PerchSpan key, Downloads downloads) {
    const Project *project = page->project;
    if (perch_span_is(key, "title")) {
        perch_write_html(&page->out, project->ini.title);
    } else if (perch_span_is(key, "credits")) {
        perch_write_html(&page->out, project->ini.credits);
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
        return write_file(page, perch_span_is(key, "licence") ? kit_path(page->call, "LICENSE")
                                                              : part_path(page->call, key));
    }
    return true;
}

bool web_write_page(const Call *call, const Project *project, Downloads downloads, PerchBytes *html,
                    PerchError *error) {
    Page page = {call, project, html, .error = error};
    PerchBytes form = {0};
    bool done =
        perch_file_read_text(part_path(call, perch_span_of("index.html")).text, &form, error);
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
