#include "content/assets.h"

#include "base/memory.h"
#include "codecs/codecs.h"
#include "content/skin.h"
#include "content/tunings.h"
#include "platform/files.h"
#include "platform/system.h"
#include "platform/text.h"
#include "run/descriptor.h"

#include <string.h>

static const size_t LARGEST_FILE = (size_t)256 << 20;

static PerchImage *fit(PerchImage *image, const PerchAsset *asset, const char *path,
                       PerchError *error) {
    int frames = asset->frames ? asset->frames : 1;
    if (!asset->width || (image->width == asset->width && image->height == asset->height)) {
        image->frames = frames;
        return image;
    }
    PerchImage *fitted = perch_image_fit_sheet(image, asset->width, asset->height, frames,
                                               asset->rows ? asset->rows : 1);
    if (!fitted) {
        perch_error_set(error, perch_place_of(path), "cannot fit the image to %dx%d", asset->width,
                        asset->height);
    }
    perch_image_free(image);
    return fitted;
}

static bool check_sound(const char *path, PerchError *error) {
    unsigned char start[12] = {0};
    size_t size = sizeof start;
    if (!perch_file_read_start(path, start, &size, error)) {
        return false;
    }
    bool wav = memcmp(start, "RIFF", 4) == 0 && memcmp(start + 8, "WAVE", 4) == 0;
    bool mp3 = memcmp(start, "ID3", 3) == 0 || (start[0] == 0xff && start[1] >= 0xe0);
    return wav || mp3 || memcmp(start, "OggS", 4) == 0 || memcmp(start, "fLaC", 4) == 0 ||
           PERCH_FAIL(error, perch_place_of(path), "this is not a WAV, Ogg, FLAC or MP3 sound");
}

int perch_assets_font_size(const PerchAsset *asset) {
    return perch_asset_kind(asset->file) != PERCH_ASSET_FONT ? 0
           : asset->font_size                                ? asset->font_size
                                                             : 16;
}

// It takes `packed` over.
static PerchImage *unpack(PerchImage *packed, const char *json_path, PerchSheet *sheet,
                          PerchError *error) {
    PerchBytes json;
    PerchImage *image =
        perch_file_read_text(json_path, &json, error)
            ? perch_aseprite_read(perch_bytes_span(json), json_path, packed, sheet, error)
            : NULL;
    perch_bytes_free(&json);
    perch_image_free(packed);
    return image;
}

static void free_art(PerchArt *art) {
    perch_image_free(art->image);
    perch_font_free(art->font);
    perch_arena_free(&art->sheet.arena);
}

static bool load_one(const PerchContent *content, const PerchAsset *asset, const char *path,
                     PerchArt *art, PerchError *error) {
    PerchAssetKind kind = perch_asset_kind(asset->file);
    if (kind == PERCH_ASSET_SOUND) {
        return PERCH_IN_PAGE || check_sound(path, error); // A page's export has done that.
    }
    if (kind == PERCH_ASSET_FONT) {
        art->font = perch_font_load(&perch_disk, path, perch_assets_font_size(asset), error);
        return art->font;
    }
    art->is_from_skin = content->skin && perch_skin_replaces(content->skin, asset);
    PerchImage *image = perch_image_load(&perch_disk, path, error);
    if (image && asset->aseprite) {
        art->image =
            unpack(image, perch_asset_path(content, asset->aseprite).text, &art->sheet, error);
        return art->image;
    }
    art->image = image ? fit(image, asset, path, error) : NULL;
    if (art->image) {
        art->image->frame_rows = asset->rows;
    }
    return art->image;
}

bool perch_assets_is_optional(const PerchContent *content, int index) {
    return content->is_project && content->game->assets.items[index].role == PERCH_ROLE_MUSIC;
}

bool perch_assets_load(const PerchContent *content, PerchAssets *assets, PerchError *error) {
    const PerchGame *game = content->game;
    size_t count = (size_t)game->assets.count;
    *assets = (PerchAssets){game, perch_allocate(count, sizeof(PerchArt)),
                            perch_allocate(count, sizeof(PerchPath))};
    bool ok = perch_skin_resolve(content, assets->paths, error);
    for (int i = 0; ok && i < game->assets.count; i++) {
        char *path = assets->paths[i].text;
        if (content->export_folder && perch_assets_is_optional(content, i) &&
            !perch_path_kind(path)) {
            path[0] = '\0';
        } else {
            ok = load_one(content, &game->assets.items[i], path, &assets->art[i], error);
        }
    }
    return ok;
}

bool perch_assets_load_sound(PerchAudio *audio, int sound, const char *path, bool is_music,
                             PerchError *error) {
    PerchBytes bytes = {0}; // A page fetches them by itself.
    return (PERCH_IN_PAGE || perch_file_read(path, LARGEST_FILE, &bytes, error)) &&
           perch_audio_load(audio, sound, bytes, is_music, path, error);
}

bool perch_assets_load_sounds(const PerchAssets *assets, PerchAudio *audio, PerchError *error) {
    for (int i = 0; i < assets->game->assets.count; i++) {
        const PerchAsset *asset = &assets->game->assets.items[i];
        if (perch_asset_kind(asset->file) == PERCH_ASSET_SOUND && assets->paths[i].text[0] &&
            !perch_assets_load_sound(audio, i, assets->paths[i].text,
                                     asset->role == PERCH_ROLE_MUSIC, error)) {
            return false;
        }
    }
    return true;
}

bool perch_assets_reload(const PerchContent *content, PerchAssets *assets, int index,
                         PerchAudio *audio, PerchError *error) {
    const PerchAsset *asset = &assets->game->assets.items[index];
    const char *path = assets->paths[index].text;
    PerchArt art = {0};
    if (!load_one(content, asset, path, &art, error)) {
        free_art(&art);
        return false;
    }
    free_art(&assets->art[index]);
    assets->art[index] = art;
    return !audio || perch_asset_kind(asset->file) != PERCH_ASSET_SOUND ||
           perch_assets_load_sound(audio, index, path, asset->role == PERCH_ROLE_MUSIC, error);
}

void perch_assets_free(PerchAssets *assets) {
    for (int i = 0; assets->art && i < assets->game->assets.count; i++) {
        free_art(&assets->art[i]);
    }
    free(assets->art);
    free(assets->paths);
    *assets = (PerchAssets){0};
}

int perch_assets_with_role(const PerchGame *game, PerchRole role) {
    for (int i = 0; i < game->assets.count; i++) {
        if (game->assets.items[i].role == role) {
            return i;
        }
    }
    return -1;
}
