// BMP, plain or in runs. The only packaged readers are parts of SDL and of GUI toolkits, which a
// headless build does without.
#include "codecs/decoder.h"

enum { PLAIN, RUNS_OF_8_BITS, RUNS_OF_4_BITS, MASKED };

typedef struct Bitmap {
    PerchDecoder *decoder;
    PerchImage *image;
    bool is_downward;
    uint32_t depth, masks[4];
    PerchPixel palette[256];
} Bitmap;

// The next bytes, the lowest first; 0 once the file has ended.
static uint32_t take(PerchDecoder *decoder, size_t size) {
    uint32_t number = 0;
    perch_decoder_take(decoder, &number, size);
    return number;
}

static uint32_t take_at(PerchDecoder *decoder, size_t at, size_t size) {
    decoder->at = at;
    return take(decoder, size);
}

// A channel of fewer than 8 bits is widened by repeating them.
static uint8_t channel(uint32_t value, uint32_t mask) {
    if (!mask) {
        return 255;
    }
    uint32_t bits = (value & mask) << __builtin_clz(mask);
    for (int count = __builtin_popcount(mask); count < 8; count *= 2) {
        bits |= bits >> count;
    }
    return (uint8_t)(bits >> 24);
}

// `value` holds the pixel; below 8 bits it is the byte in which the pixel is the `index`th.
static void put(const Bitmap *bitmap, int64_t x, int64_t y, uint32_t value, uint32_t index) {
    PerchImage *image = bitmap->image;
    const uint32_t *masks = bitmap->masks;
    uint32_t depth = bitmap->depth;
    if (x < image->width && y < image->height) {
        *perch_image_at(image, (int)x, (int)(bitmap->is_downward ? y : image->height - 1 - y)) =
            depth <= 8 ? bitmap->palette[(value << index * depth % 8 & 255) >> (8 - depth)]
                       : channel(value, masks[0]) | (uint32_t)channel(value, masks[1]) << 8 |
                             (uint32_t)channel(value, masks[2]) << 16 |
                             (uint32_t)channel(value, masks[3]) << 24;
    }
}

// Pixels as they are, padded to a multiple of `padding` bytes.
static void read_pixels(const Bitmap *bitmap, int64_t x, int64_t y, uint32_t count,
                        size_t padding) {
    PerchDecoder *decoder = bitmap->decoder;
    size_t start = decoder->at;
    uint32_t value = 0;
    for (uint32_t i = 0; i < count; i++) {
        value = i * bitmap->depth % 8 ? value : take(decoder, (bitmap->depth + 7) / 8);
        put(bitmap, x + i, y, value, i);
    }
    take(decoder, (start - decoder->at) % padding);
}

static void read_runs(const Bitmap *bitmap) {
    enum { END_OF_ROW, END_OF_PICTURE, SKIP };
    PerchDecoder *decoder = bitmap->decoder;
    for (int64_t x = 0, y = 0; y < bitmap->image->height && !decoder->fault[0];) {
        uint32_t count = take(decoder, 1);
        uint32_t value = take(decoder, 1);
        for (uint32_t i = 0; i < count; i++) {
            put(bitmap, x++, y, value, i);
        }
        if (!count && value > SKIP) {
            read_pixels(bitmap, x, y, value, 2);
            x += value;
        } else if (!count && value == END_OF_PICTURE) {
            return;
        } else if (!count) {
            x = value == END_OF_ROW ? 0 : x + take(decoder, 1);
            y += value == END_OF_ROW ? 1 : take(decoder, 1);
        }
    }
}

// Most programs that write 32 bits leave the fourth byte at 0, and mean nothing by it.
static void drop_unused_alpha(PerchImage *image) {
    size_t count = (size_t)image->width * (size_t)image->height;
    size_t clear = 0;
    while (clear < count && !(image->pixels[clear] >> 24)) {
        clear++;
    }
    for (size_t i = 0; clear == count && i < count; i++) {
        image->pixels[i] |= 0xff000000u;
    }
}

static void read_colors(Bitmap *bitmap, uint32_t header_size, uint32_t form, size_t start) {
    static const uint32_t USUAL[][4] = {
        {0x7c00, 0x3e0, 0x1f}, {0xff0000, 0xff00, 0xff}, {0xff0000, 0xff00, 0xff, 0xff000000}};
    PerchDecoder *decoder = bitmap->decoder;
    for (size_t i = 0; bitmap->depth > 8 && i < 4; i++) {
        bitmap->masks[i] = form != MASKED               ? USUAL[bitmap->depth / 8 - 2][i]
                           : i < 3 || header_size >= 56 ? take_at(decoder, 54 + 4 * i, 4)
                                                        : 0;
    }
    size_t size = header_size == 12 ? 3 : 4;
    decoder->at = 14 + (size_t)header_size;
    for (int i = 0; bitmap->depth <= 8 && i < 256 && decoder->at + size <= start; i++) {
        bitmap->palette[i] = __builtin_bswap32(take(decoder, size) << 8) | 0xff000000u;
    }
}

void perch_decode_bmp(PerchDecoder *decoder) {
    uint32_t start = take_at(decoder, 10, 4);
    uint32_t header_size = take(decoder, 4);
    bool is_old = header_size == 12;
    int64_t width = (int32_t)take(decoder, is_old ? 2 : 4);
    int64_t height = (int32_t)take(decoder, is_old ? 2 : 4);
    uint32_t depth = take(decoder, 4) >> 16;
    uint32_t form = is_old ? PLAIN : take(decoder, 4);
    bool has_runs =
        (form == RUNS_OF_8_BITS && depth == 8) || (form == RUNS_OF_4_BITS && depth == 4);
    if (!depth || depth > 32 || (depth % 8 && 8 % depth) ||
        !(has_runs || form == PLAIN || form == MASKED)) {
        perch_decoder_fail(decoder, "it is of an unknown kind");
        return;
    }
    PerchImage *image = perch_decoder_begin(decoder, width, height < 0 ? -height : height);
    if (!image) {
        return;
    }
    Bitmap bitmap = {decoder, image, height < 0, depth};
    read_colors(&bitmap, header_size, form, start);
    decoder->at = start;
    if (has_runs) {
        read_runs(&bitmap);
    }
    for (int y = 0; !has_runs && y < image->height && !decoder->fault[0]; y++) {
        read_pixels(&bitmap, 0, y, (uint32_t)width, 4);
    }
    if (depth == 32 && form == PLAIN && !decoder->fault[0]) {
        drop_unused_alpha(image);
    }
}
