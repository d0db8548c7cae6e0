// What lets a page be installed and played offline: a manifest, icons and a service worker.
#include "web/web.h"

#include "base/utf8.h"
#include "content/languages.h"
#include "gfx/canvas.h"
#include "platform/files.h"

#include <libdeflate.h>
#include <string.h>

#define GROUND 0x14101f // As in web/style.css.

static const int ICON_SIDES[] = {192, 512};

// NULL if the game has none.
static PerchImage *load_icon(const Contents *contents) {
    for (int i = 0; i < contents->count; i++) {
        if (strcmp(contents_entry(contents, i)->role, "icon") == 0) {
            return perch_image_load(&perch_disk, contents_entry(contents, i)->path,
                                    &(PerchError){0});
        }
    }
    return NULL;
}

// Phones cut an icon's corners off, so the picture keeps to the middle. Without one it is a letter.
static void draw_icon(PerchCanvas *canvas, const PerchImage *icon, const char *title) {
    float side = (float)canvas->image->width;
    PerchVec2 middle = {side / 2, side / 2};
    perch_draw_clear(canvas, PERCH_RGB(GROUND));
    if (icon) {
        float scale = side * 0.7f / (float)perch_int_max(icon->width, icon->height);
        scale = scale > 1 ? (float)perch_floor(scale) : scale;
        perch_draw_sprite(
            canvas, icon, perch_image_rect(icon),
            perch_box_around(middle, (float)icon->width * scale, (float)icon->height * scale),
            NULL);
        return;
    }
    PerchSpan rest = perch_span_of(title[0] ? title : "?");
    char letter[5] = "";
    perch_utf8_put(perch_utf8_take(&rest), letter);
    int scale = (int)side / 20;
    perch_draw_text(canvas, letter, (PerchVec2){middle.x, middle.y - 5.5f * (float)scale},
                    &(PerchTextStyle){
                        .scale = scale, .color = PERCH_RGB(0xf2a03d), .align = PERCH_ALIGN_CENTER});
}

static void add_icons(const Contents *contents, Parcel *site) {
    PerchImage *icon = load_icon(contents);
    PerchLanguage language = {.fallback = perch_fallback_load(tool_programs(contents->call).text)};
    for (int i = 0; i < 2; i++) {
        PerchCanvas *canvas = perch_canvas_new(ICON_SIDES[i], ICON_SIDES[i]);
        PerchBytes png = {0};
        canvas->language = &language;
        draw_icon(canvas, icon, contents->project->ini.title);
        perch_image_pack_png(canvas->image, &png);
        parcel_take(site, perch_path_format("icon-%d.png", ICON_SIDES[i]).text, "", png);
        perch_canvas_free(canvas);
    }
    perch_languages_free(&language);
    perch_image_free(icon);
}

static void add_manifest(const char *title, Parcel *site) {
    PerchBytes text = {0};
    PerchWriter out;
    perch_writer_start(&out, perch_sink_bytes, &text);
    perch_write(&out, "{\"name\":");
    perch_write_json(&out, title);
    perch_write_format(&out,
                       ",\"start_url\":\".\",\"display\":\"fullscreen\",\"background_color\":\"#%"
                       "06x\",\"theme_color\":\"#%06x\",\"icons\":[",
                       GROUND, GROUND);
    for (int i = 0; i < 2; i++) {
        perch_write_format(&out,
                           "%s{\"src\":\"icon-%d.png\",\"sizes\":\"%dx%d\",\"type\":\"image/"
                           "png\",\"purpose\":\"any maskable\"}",
                           i ? "," : "", ICON_SIDES[i], ICON_SIDES[i], ICON_SIDES[i]);
    }
    perch_write(&out, "]}\n");
    perch_writer_flush(&out);
    parcel_take(site, "manifest.json", "", text);
}

// Its bytes change with any file of the site, which is how a browser learns of an update.
static bool add_worker(const Call *call, Downloads downloads, PerchSpan page, Parcel *site,
                       PerchError *error) {
    PerchBytes script;
    PerchBytes text = {0};
    PerchWriter out;
    bool done =
        perch_file_read_text(web_part_path(call, perch_span_of("worker.js")).text, &script, error);
    perch_writer_start(&out, perch_sink_bytes, &text);
    PerchSpan version = web_version_of(page);
    perch_write_format(&out, "self.addresses=[\"index.html?%.*s\"", (int)version.length,
                       version.start);
    for (size_t i = 0; i < downloads.count; i++) {
        perch_write(&out, ",");
        perch_write_json(&out, web_address_of(&downloads.items[i]).text);
    }
    perch_write(&out, "];\n");
    perch_write_span(&out, perch_bytes_span(script));
    perch_writer_flush(&out);
    parcel_take(site, "worker.js", "", text);
    perch_bytes_free(&script);
    return done;
}

bool web_add_installer(const Contents *contents, Downloads downloads, PerchSpan page, Parcel *site,
                       PerchError *error) {
    add_icons(contents, site);
    add_manifest(contents->project->ini.title, site);
    return add_worker(contents->call, downloads, page, site, error);
}
