// JPEG, through libjpeg-turbo, with the orientation that a camera has noted.
#include "codecs/decoder.h"

#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include <jpeglib.h>
// It needs the one above.
#include <jerror.h>

enum { MOST_SCANS = 500 }; // Each costs a pass over the whole picture, however short it is.

typedef struct Reading {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    PerchDecoder *decoder;
    jmp_buf exit;
} Reading;

static void stop(j_common_ptr jpeg) {
    Reading *reading = (Reading *)jpeg;
    char fault[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, fault);
    perch_decoder_fail(reading->decoder, fault);
    longjmp(reading->exit, 1);
}

// The library would only warn, and paint the rest grey.
static void hear(j_common_ptr jpeg, int level) {
    if (jpeg->err->msg_code == JWRN_JPEG_EOF || jpeg->err->msg_code == JWRN_HIT_MARKER) {
        stop(jpeg);
    }
}

static void count_scans(j_common_ptr jpeg) {
    Reading *reading = (Reading *)jpeg;
    if (reading->jpeg.input_scan_number > MOST_SCANS) {
        perch_decoder_fail(reading->decoder, "it has too many scans");
        longjmp(reading->exit, 1);
    }
}

// A number in the TIFF structure that follows "Exif\0\0"; 0 beyond its end.
static uint32_t exif_number(jpeg_saved_marker_ptr exif, uint64_t at, unsigned size) {
    const JOCTET *tiff = exif->data + 6;
    uint32_t number = 0;
    for (unsigned i = 0; i < size && 6 + at + size <= exif->data_length; i++) {
        number = number << 8 | tiff[at + (tiff[0] == 'I' ? size - 1 - i : i)];
    }
    return number;
}

static int orientation_of(jpeg_saved_marker_ptr exif) {
    enum { ENTRY_SIZE = 12, ORIENTATION = 0x112 };
    while (exif && (exif->data_length < 6 || memcmp(exif->data, "Exif\0", 6) != 0)) {
        exif = exif->next;
    }
    uint64_t directory = exif ? exif_number(exif, 4, 4) : 0;
    for (uint64_t i = 0; exif && i < exif_number(exif, directory, 2); i++) {
        uint64_t entry = directory + 2 + i * ENTRY_SIZE;
        if (exif_number(exif, entry, 2) == ORIENTATION && exif_number(exif, entry + 8, 2) <= 8) {
            return (int)exif_number(exif, entry + 8, 2);
        }
    }
    return 0;
}

static void read_rows(j_decompress_ptr jpeg, PerchImage *image) {
    bool is_cmyk = jpeg->num_components == 4;
    jpeg->out_color_space = is_cmyk ? JCS_CMYK : JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    for (int y = 0; y < image->height; y++) {
        PerchPixel *row = perch_image_at(image, 0, y);
        jpeg_read_scanlines(jpeg, &(JSAMPROW){(JSAMPROW)row}, 1);
        for (int x = 0; is_cmyk && x < image->width; x++) { // Adobe stores the inks inverted.
            row[x] = perch_pixel_scale(row[x], row[x] >> 24) | 0xff000000u;
        }
    }
    jpeg_finish_decompress(jpeg);
}

static void read_file(Reading *reading) {
    j_decompress_ptr jpeg = &reading->jpeg;
    PerchDecoder *decoder = reading->decoder;
    if (setjmp(reading->exit)) {
        if (!decoder->result->image) { // It may be the size that was refused.
            decoder->result->width = jpeg->image_width;
            decoder->result->height = jpeg->image_height;
        }
        return;
    }
    jpeg_create_decompress(jpeg);
    jpeg->progress = &reading->progress;
    jpeg_mem_src(jpeg, decoder->bytes, (unsigned long)decoder->size);
    jpeg_save_markers(jpeg, JPEG_APP0 + 1, 0xffff);
    jpeg_read_header(jpeg, TRUE);
    decoder->result->orientation = orientation_of(jpeg->marker_list);
    if (perch_decoder_begin(decoder, jpeg->image_width, jpeg->image_height)) {
        read_rows(jpeg, decoder->result->image);
    }
}

void perch_decode_jpeg(PerchDecoder *decoder) {
    Reading reading = {.progress = {count_scans}, .decoder = decoder};
    reading.jpeg.err = jpeg_std_error(&reading.errors);
    reading.errors.error_exit = stop;
    reading.errors.emit_message = hear;
    read_file(&reading);
    jpeg_destroy_decompress(&reading.jpeg);
}
