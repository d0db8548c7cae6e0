#include "files.h"

#include "measure.h"

#include <perch/random.h>

#include <libdeflate.h>
#include <stdio.h>
#include <stdlib.h>

enum { LAYERS = 4, TILE_SIDE = 16, SHEET_SIDE = 256, TILES = 256 };

static const char SHEET[] = "tiles.bmp";

static uint32_t *cells_of(MapFile file, int layer) {
    static const int PERCENT_FILLED[LAYERS] = {100, 50, 20, 5};
    PerchRandom random = perch_random_start(1, (uint32_t)layer);
    uint32_t *cells = measure_allocate(sizeof *cells * (size_t)(file.side * file.side));
    for (int i = 0; i < file.side * file.side; i++) {
        if (perch_random_int(&random, 1, 100) <= PERCENT_FILLED[layer]) {
            cells[i] = (uint32_t)perch_random_int(&random, 1, TILES);
        }
    }
    return cells;
}

uint64_t file_tile_sum(MapFile file) {
    uint64_t sum = 0;
    for (int layer = 0; layer < LAYERS; layer++) {
        uint32_t *cells = cells_of(file, layer);
        for (int i = 0; i < file.side * file.side; i++) {
            sum += cells[i];
        }
        free(cells);
    }
    return sum;
}

// As Tiled lays them out: a row a line, and in JSON a space after each comma.
static void write_numbers(FILE *out, MapFile file, const uint32_t *cells) {
    for (int i = 0; i < file.side * file.side; i++) {
        const char *gap = !i ? "" : !(i % file.side) ? ",\n" : file.form == FORM_JSON ? ", " : ",";
        fprintf(out, "%s%u", gap, (unsigned)cells[i]);
    }
}

static void write_packed(FILE *out, MapFile file, const uint32_t *cells) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t room = sizeof *cells * (size_t)(file.side * file.side);
    unsigned char *packed = measure_allocate(room + 2);
    struct libdeflate_compressor *packer = libdeflate_alloc_compressor(6);
    size_t size = packer ? libdeflate_zlib_compress(packer, cells, room, packed, room) : 0;
    measure_require(size, "compress a layer");
    for (size_t at = 0; at < size; at += 3) {
        int bits = packed[at] << 16 | packed[at + 1] << 8 | packed[at + 2];
        for (size_t i = 0; i < 4; i++) {
            fputc(at + i <= size ? DIGITS[bits >> (18 - 6 * i) & 63] : '=', out);
        }
    }
    libdeflate_free_compressor(packer);
    free(packed);
}

static void write_xml(FILE *out, MapFile file) {
    fprintf(out,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map orientation=\"orthogonal\" "
            "width=\"%d\" height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\">\n"
            " <tileset firstgid=\"1\" name=\"tiles\" tilewidth=\"%d\" tileheight=\"%d\">\n"
            "  <image source=\"%s\"/>\n </tileset>\n",
            file.side, file.side, TILE_SIDE, TILE_SIDE, TILE_SIDE, TILE_SIDE, SHEET);
    for (int layer = 0; layer < LAYERS; layer++) {
        uint32_t *cells = cells_of(file, layer);
        fprintf(out, " <layer name=\"cells\" width=\"%d\" height=\"%d\">\n  <data encoding=%s>\n",
                file.side, file.side,
                file.form == FORM_CSV ? "\"csv\"" : "\"base64\" compression=\"zlib\"");
        (file.form == FORM_CSV ? write_numbers : write_packed)(out, file, cells);
        fputs("\n</data>\n </layer>\n", out);
        free(cells);
    }
    fputs("</map>\n", out);
}

static void write_json(FILE *out, MapFile file) {
    fprintf(out,
            "{\"type\":\"map\", \"orientation\":\"orthogonal\", \"width\":%d, \"height\":%d,\n"
            " \"tilewidth\":%d, \"tileheight\":%d, \"tilesets\":[{\"firstgid\":1,\n"
            " \"name\":\"tiles\", \"tilewidth\":%d, \"tileheight\":%d, \"image\":\"%s\"}],\n"
            " \"layers\":[",
            file.side, file.side, TILE_SIDE, TILE_SIDE, TILE_SIDE, TILE_SIDE, SHEET);
    for (int layer = 0; layer < LAYERS; layer++) {
        uint32_t *cells = cells_of(file, layer);
        fprintf(out,
                "%s\n{\"type\":\"tilelayer\", \"name\":\"cells\", \"width\":%d, \"height\":%d,",
                layer ? "," : "", file.side, file.side);
        fputs(" \"data\":[", out);
        write_numbers(out, file, cells);
        fputs("]}", out);
        free(cells);
    }
    fputs("]}\n", out);
}

// A black BMP of 24 bits a pixel.
static void write_sheet(FILE *out, MapFile file) {
    enum { START = 54, SIZE = 3 * SHEET_SIDE * SHEET_SIDE };
    const uint32_t header[13] = {START + SIZE, 0, START, 40, SHEET_SIDE, SHEET_SIDE, 24 << 16 | 1};
    fputs("BM", out);
    fwrite(header, sizeof header, 1, out);
    for (int i = 0; i < SIZE; i++) {
        fputc(0, out);
    }
}

static void write_with(void (*write)(FILE *out, MapFile file), const char *name, MapFile file) {
    FILE *out = fopen(name, "wb");
    measure_require(out, "create a file");
    write(out, file);
    measure_require(!ferror(out) && fclose(out) == 0, "write a file");
}

const char *file_name(MapFile file) {
    static const char *const ENDINGS[] = {"csv.tmx", "zlib.tmx", "json.tmj"};
    static char name[32];
    snprintf(name, sizeof name, "%d-%s", file.side, ENDINGS[file.form]);
    return name;
}

void file_write(MapFile file) {
    write_with(write_sheet, SHEET, file);
    write_with(file.form == FORM_JSON ? write_json : write_xml, file_name(file), file);
}

void file_remove(MapFile file) {
    remove(SHEET);
    remove(file_name(file));
}
