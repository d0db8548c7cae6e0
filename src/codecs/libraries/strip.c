// Copying a photo without its metadata, and without compressing it again.
#include "codecs/codecs.h"

#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include <jpeglib.h>

typedef struct Copying {
    struct jpeg_error_mgr errors; // First, so that it leads to the rest.
    struct jpeg_decompress_struct from;
    struct jpeg_compress_struct to;
    struct jpeg_destination_mgr destination;
    JOCTET buffer[4096];
    PerchBytes *out;
    jmp_buf exit;
} Copying;

static void stop(j_common_ptr jpeg) {
    longjmp(((Copying *)jpeg->err)->exit, 1);
}

static void ignore(j_common_ptr jpeg, int level) {
}

static void begin_buffer(j_compress_ptr jpeg) {
    Copying *copying = (Copying *)jpeg->err;
    jpeg->dest->next_output_byte = copying->buffer;
    jpeg->dest->free_in_buffer = sizeof copying->buffer;
}

static void end_buffer(j_compress_ptr jpeg) {
    Copying *copying = (Copying *)jpeg->err;
    perch_bytes_append(copying->out, copying->buffer,
                       sizeof copying->buffer - jpeg->dest->free_in_buffer);
}

static boolean renew_buffer(j_compress_ptr jpeg) {
    jpeg->dest->free_in_buffer = 0; // The library need not have kept it up to date.
    end_buffer(jpeg);
    begin_buffer(jpeg);
    return TRUE;
}

static void write_orientation(j_compress_ptr jpeg, int orientation) {
    enum { VALUE_AT = 25 };
    // A TIFF header, and a directory with that one entry.
    JOCTET exif[32] = "Exif\0\0MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1";
    exif[VALUE_AT] = (JOCTET)orientation;
    jpeg_write_marker(jpeg, JPEG_APP0 + 1, exif, sizeof exif);
}

static bool copy_coefficients(Copying *copying, PerchSpan file, int orientation) {
    if (setjmp(copying->exit)) {
        return false;
    }
    jpeg_create_decompress(&copying->from);
    jpeg_create_compress(&copying->to);
    jpeg_mem_src(&copying->from, (const JOCTET *)file.start, (unsigned long)file.length);
    jpeg_read_header(&copying->from, TRUE);
    jvirt_barray_ptr *coefficients = jpeg_read_coefficients(&copying->from);
    jpeg_copy_critical_parameters(&copying->from, &copying->to);
    copying->to.dest = &copying->destination;
    copying->to.optimize_coding = TRUE;
    if (copying->from.progressive_mode) {
        jpeg_simple_progression(&copying->to);
    }
    jpeg_write_coefficients(&copying->to, coefficients);
    if (orientation > 1) {
        write_orientation(&copying->to, orientation);
    }
    jpeg_finish_compress(&copying->to);
    return true;
}

static bool strip_jpeg(PerchSpan file, int orientation, PerchBytes *out) {
    Copying copying = {.destination = {.init_destination = begin_buffer,
                                       .empty_output_buffer = renew_buffer,
                                       .term_destination = end_buffer},
                       .out = out};
    copying.from.err = copying.to.err = jpeg_std_error(&copying.errors);
    copying.errors.error_exit = stop;
    copying.errors.emit_message = ignore;
    bool done = copy_coefficients(&copying, file, orientation);
    jpeg_destroy_compress(&copying.to);
    jpeg_destroy_decompress(&copying.from);
    return done;
}

// After its header, a WebP file is chunks: a name, a size, and the data with an even length.
static bool strip_webp(PerchSpan file, PerchBytes *out) {
    enum { HEADER = 12, CHUNK_HEADER = 8, HAS_ALPHA = 0x10 };
    bool has_pixels = false;
    perch_bytes_append(out, file.start, HEADER);
    for (size_t at = HEADER; !has_pixels && at + CHUNK_HEADER <= file.length;) {
        const uint8_t *chunk = (const uint8_t *)file.start + at;
        uint64_t size = (uint32_t)(chunk[4] | chunk[5] << 8 | chunk[6] << 16) | (uint32_t)chunk[7]
                                                                                    << 24;
        if (!size || size > file.length - at - CHUNK_HEADER) {
            return false;
        }
        bool has_flags = memcmp(chunk, "VP8X", 4) == 0;
        has_pixels = memcmp(chunk, "VP8 ", 4) == 0 || memcmp(chunk, "VP8L", 4) == 0;
        if (has_flags || has_pixels || memcmp(chunk, "ALPH", 4) == 0) {
            size_t data = out->size + CHUNK_HEADER;
            perch_bytes_append(out, chunk, CHUNK_HEADER + size);
            perch_bytes_append(out, "", size % 2);
            if (has_flags) {
                out->data[data] &= HAS_ALPHA;
            }
        }
        at += CHUNK_HEADER + size + size % 2;
    }
    for (int i = 0; i < 4; i++) {
        out->data[4 + i] = (char)((out->size - CHUNK_HEADER) >> 8 * i);
    }
    return has_pixels;
}

static bool shows(PerchBytes file, const PerchImage *image) {
    PerchImage *shown = perch_image_decode(file.data, file.size, "", &(PerchError){0});
    size_t size = (size_t)image->width * (size_t)image->height * sizeof(PerchPixel);
    bool same = shown && shown->width == image->width && shown->height == image->height &&
                memcmp(shown->pixels, image->pixels, size) == 0;
    perch_image_free(shown);
    return same;
}

// The copy is decoded too, since a JPEG that lacks some of its scans is smoothed, and its copy not.
bool perch_image_strip(PerchSpan file, PerchBytes *out) {
    bool is_jpeg = file.length > 2 && memcmp(file.start, "\xff\xd8", 2) == 0;
    bool is_webp = file.length > 12 && memcmp(file.start, "RIFF", 4) == 0;
    PerchDecoding original = {file};
    PerchBytes copy = {0};
    bool done =
        (is_jpeg || is_webp) && perch_image_read(&original, PERCH_NOWHERE, &(PerchError){0}) &&
        (is_jpeg ? strip_jpeg(file, original.orientation, &copy) : strip_webp(file, &copy)) &&
        shows(copy, original.image);
    if (done) {
        perch_bytes_append(out, copy.data, copy.size);
    }
    perch_bytes_free(&copy);
    perch_image_free(original.image);
    return done;
}
