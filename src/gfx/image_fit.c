// Resampling art of another size to the size that a game asked for.
#include "gfx/image.h"

#include <string.h>

typedef struct Range {
    int from, to;
} Range;

// The source pixels behind one of `count` target pixels. Shrinking averages all of them; enlarging
// picks the nearest, which keeps pixel art crisp.
static Range behind(int index, int count, Range source) {
    int64_t length = source.to - source.from;
    if (length <= count) {
        int nearest = source.from + (int)((2 * (int64_t)index + 1) * length / (2 * (int64_t)count));
        return (Range){nearest, nearest + 1};
    }
    return (Range){source.from + (int)(index * length / count),
                   source.from + (int)((index + 1) * length / count)};
}

static PerchPixel average(const PerchImage *image, Range columns, Range rows) {
    uint64_t sums[4] = {0};
    for (int y = rows.from; y < rows.to; y++) {
        for (int x = columns.from; x < columns.to; x++) {
            PerchPixel pixel = *perch_image_at(image, x, y);
            for (int channel = 0; channel < 4; channel++) {
                sums[channel] += pixel >> 8 * channel & 0xff;
            }
        }
    }
    uint64_t count = (uint64_t)(columns.to - columns.from) * (uint64_t)(rows.to - rows.from);
    PerchPixel mean = 0;
    for (int channel = 0; channel < 4; channel++) {
        mean |= (PerchPixel)((sums[channel] + count / 2) / count) << 8 * channel;
    }
    return mean;
}

// Whether the picture's shape is nearer, by ratio, to one frame's than to the whole strip's.
static bool is_one_frame(const PerchImage *image, int frame_width, int height, int frames) {
    double frames_wide = (double)image->width * height / ((double)image->height * frame_width);
    return image->width < frames || frames_wide * frames_wide < frames;
}

PerchImage *perch_image_fit(const PerchImage *image, int width, int height, int frames) {
    PerchImage *fitted = perch_image_new(width, height);
    if (!fitted) {
        return NULL;
    }
    int frame_width = width / frames;
    int source_frames = is_one_frame(image, frame_width, height, frames) ? 1 : frames;
    for (int frame = 0; frame < frames; frame++) {
        Range strip = behind(frame % source_frames, source_frames, (Range){0, image->width});
        for (int y = 0; y < height; y++) {
            Range rows = behind(y, height, (Range){0, image->height});
            PerchPixel *out = perch_image_at(fitted, frame * frame_width, y);
            for (int x = 0; x < frame_width; x++) {
                out[x] = average(image, behind(x, frame_width, strip), rows);
            }
        }
    }
    fitted->frames = frames;
    perch_image_classify(fitted);
    return fitted;
}

// How many times wider or narrower than a shape the picture is, for its height: 1 or more.
static double misfit(const PerchImage *image, int width, int height) {
    double ratio = (double)image->width * height / ((double)image->height * width);
    return ratio < 1 ? 1 / ratio : ratio;
}

PerchImage *perch_image_fit_sheet(const PerchImage *image, int width, int height, int frames,
                                  int rows) {
    if (rows == 1 || misfit(image, width, height) <= misfit(image, width / frames, height / rows)) {
        return perch_image_fit(image, width, height, frames);
    }
    PerchImage *row = perch_image_fit(image, width, height / rows, frames);
    PerchImage *sheet = row ? perch_image_new(width, height) : NULL;
    for (int i = 0; sheet && i < rows; i++) {
        memcpy(perch_image_at(sheet, 0, i * row->height), row->pixels,
               (size_t)width * (size_t)row->height * sizeof(PerchPixel));
    }
    if (sheet) {
        sheet->frames = frames;
        perch_image_classify(sheet);
    }
    perch_image_free(row);
    return sheet;
}
