// A GIF's first frame, through giflib. What that leaves unpainted is transparent.
#include "codecs/decoder.h"

#include <gif_lib.h>

static int take(GifFileType *gif, GifByteType *out, int size) {
    return perch_decoder_take(gif->UserData, out, (size_t)size) ? size : 0;
}

static bool find_frame(GifFileType *gif, GraphicsControlBlock *control) {
    GifRecordType type;
    while (DGifGetRecordType(gif, &type) && type == EXTENSION_RECORD_TYPE) {
        int code;
        GifByteType *block;
        bool ok = DGifGetExtension(gif, &code, &block);
        if (ok && block && code == GRAPHICS_EXT_FUNC_CODE) {
            DGifExtensionToGCB(block[0], block + 1, control);
        }
        while (ok && block) {
            ok = DGifGetExtensionNext(gif, &block);
        }
    }
    return !gif->Error && type == IMAGE_DESC_RECORD_TYPE && DGifGetImageDesc(gif);
}

static bool read_frame(GifFileType *gif, PerchImage *image, int transparent) {
    static const int PASSES[][2] = {{0, 1}, {0, 8}, {4, 8}, {2, 4}, {1, 2}}; // First row and step.
    const GifImageDesc *frame = &gif->Image;
    const ColorMapObject *map = frame->ColorMap ? frame->ColorMap : gif->SColorMap;
    GifPixelType line[PERCH_MAX_IMAGE_SIDE];
    bool ok = map && frame->Left + frame->Width <= image->width &&
              frame->Top + frame->Height <= image->height;
    for (int pass = frame->Interlace; pass < (frame->Interlace ? 5 : 1); pass++) {
        for (int y = PASSES[pass][0]; ok && y < frame->Height; y += PASSES[pass][1]) {
            PerchPixel *row = perch_image_at(image, frame->Left, frame->Top + y);
            ok = DGifGetLine(gif, line, frame->Width);
            for (int x = 0; ok && x < frame->Width; x++) {
                if (line[x] != transparent && line[x] < map->ColorCount) {
                    GifColorType color = map->Colors[line[x]];
                    row[x] = perch_pixel_of((PerchColor){color.Red, color.Green, color.Blue, 255});
                }
            }
        }
    }
    return ok;
}

// The later frames are not read, so only its end and its length tell whether a file is whole. A
// code stands for at most 4096 pixels, and a million may be left blank.
static bool is_whole(const PerchDecoder *decoder, int64_t pixels) {
    size_t size = decoder->size;
    while (decoder->bytes[size - 1] <= ' ') {
        size--;
    }
    return decoder->bytes[size - 1] == ';' && pixels <= (1 << 20) + (int64_t)size * 4096;
}

void perch_decode_gif(PerchDecoder *decoder) {
    GifFileType *gif = DGifOpen(decoder, take, NULL);
    GraphicsControlBlock control = {.TransparentColor = NO_TRANSPARENT_COLOR};
    PerchImage *image = perch_decoder_begin(decoder, gif ? gif->SWidth : 0, gif ? gif->SHeight : 0);
    if (gif && !is_whole(decoder, (int64_t)gif->SWidth * gif->SHeight)) {
        perch_decoder_fail(decoder, PERCH_ENDS_EARLY);
    } else if (gif && image &&
               !(find_frame(gif, &control) && read_frame(gif, image, control.TransparentColor))) {
        perch_decoder_fail(decoder, "its first frame cannot be decoded");
    }
    DGifCloseFile(gif, NULL);
}
