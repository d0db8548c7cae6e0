// Pictures, fonts and sounds, from the bytes of their files and back. This is the only folder that
// calls the libraries for them, and it opens no file.
//   libraries/  each format, through the system's library
//   plain/      for a build with no libraries: only the PNG that an export or `perch bake` wrote
#pragma once

#include "base/disk.h"
#include "gfx/font.h"
#include "gfx/image.h"

// Reads a PNG, JPEG, WebP, BMP or GIF file. `name` is for the error. NULL on failure.
PerchImage *perch_image_decode(const void *bytes, size_t size, const char *name, PerchError *error);

// The same in full. The caller sets the first two.
typedef struct PerchDecoding {
    PerchSpan file;
    bool only_measures; // It stops after the header, and takes no memory for pixels.
    int64_t width, height;
    int orientation; // As in EXIF; 0 if the file has none. The size and the image are upright.
    PerchImage *image;
    bool is_too_large; // That is why it has failed.
} PerchDecoding;

bool perch_image_read(PerchDecoding *decoding, PerchPlace place, PerchError *error);

// Appends the image as a PNG file, in RGBA.
void perch_image_encode_png(const PerchImage *image, PerchBytes *out);
// The same in less room: with the libraries, it has a palette if it has at most 256 colours.
void perch_image_pack_png(const PerchImage *image, PerchBytes *out);
// Appends a JPEG or WebP file with its compressed pixels and orientation, and nothing else. False,
// with nothing appended, for any other file. It needs the libraries.
bool perch_image_strip(PerchSpan file, PerchBytes *out);

// Reads a copy of a .ttf, .otf or .ttc file or of a baked font, for letters of `pixel_size` (4 to
// 256) to the em. `name` is for the error. NULL on failure.
PerchFont *perch_font_decode(const void *bytes, size_t size, int pixel_size, const char *name,
                             PerchError *error);

// perch_image_decode and perch_font_decode, for a file on a disk.
PerchImage *perch_image_load(const PerchDisk *disk, const char *path, PerchError *error);
PerchFont *perch_font_load(const PerchDisk *disk, const char *path, int pixel_size,
                           PerchError *error);
