// Drawing through a camera: what it shows, and what it costs.
#include "maps.h"

#include "base/bytes.h"
#include "map/grid.h"
#include "map/model.h"
#include "support/allocations.h"

#include <perch/random.h>

#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

static const char *const ORIENTATIONS[] = {
    "renderorder='left-up'",
    "orientation='isometric'",
    "orientation='staggered'",
    "orientation='hexagonal' hexsidelength='2' staggeraxis='x'",
    "orientation='oblique' skewx='1' skewy='-1'",
};

static void put(PerchBytes *text, const char *piece) {
    perch_bytes_append(text, piece, strlen(piece));
}

// A square map that is full of the first `gids` tiles, with every flip, and `more` after its layer.
static const PerchMap *load_full(const char *attributes, const char *tileset, int side, int gids,
                                 const char *more) {
    PerchRandom random = perch_random_start(1, 0);
    PerchBytes text = {0};
    put(&text, perch_path_format("<map tilewidth='2' tileheight='2' width='%d' height='%d' %s>%s"
                                 "<layer><data encoding='csv'>",
                                 side, side, attributes, tileset)
                   .text);
    for (int i = 0; i < side * side; i++) {
        char cell[16];
        uint32_t flips = perch_random_bits(&random) & 0xe0000000;
        (void)snprintf(cell, sizeof cell, "%u,", (unsigned)(flips | (uint32_t)(1 + i % gids)));
        put(&text, cell);
    }
    put(&text, "</data></layer>");
    put(&text, more);
    put(&text, "</map>");
    const PerchMap *map = load(text.data);
    perch_bytes_free(&text);
    return map;
}

TEST(at_any_camera_tiles_leave_no_gap_and_show_nothing_of_their_neighbours_in_the_sheet) {
    write_picture("island.png", "zzzz|zabz|zcdz|zzzz");
    const PerchMap *map = load_full("",
                                    "<tileset firstgid='1' tilewidth='2' tileheight='2' margin='1' "
                                    "spacing='1'><image source='island.png'/></tileset>",
                                    80, 1, "");
    PerchRandom random = perch_random_start(2, 0);
    for (int round = 0; round < 300; round++) {
        PerchCamera camera = {.zoom = round % 4 ? perch_random_float(&random, 0.3f, 9) : 1};
        camera.position.x = perch_random_float(&random, 2, 20);
        camera.position.y = (float)perch_random_int(&random, 8, 80) / 4;
        PerchCanvas *canvas = fresh_canvas(40, 40, camera);
        perch_draw_map(canvas, map, NULL);
        for (int i = 0; i < 40 * 40; i++) {
            assert_in_range(canvas->image->pixels[i], 0xff204000 | 'a', 0xff204000 | 'd');
        }
    }
}

#define BUSY                                                                                     \
    OBJECTS(                                                                                     \
        "tintcolor='#8080ff' mode='screen'",                                                     \
        "<object gid='1' x='9' y='9' width='31' height='17' rotation='33'/>"                     \
        "<object gid='2147483650' x='3.5' y='30' width='15' height='9' rotation='90'/>"          \
        "<object x='4' y='4' width='9' height='20'><ellipse/></object><object><point/></object>" \
        "<object x='5' y='20' rotation='-20'><text>Hi</text></object>")                          \
    "<imagelayer repeatx='1' opacity='0.5' offsety='9.25'><image "                               \
    "source='letters.png'/></imagelayer>"

TEST(a_small_view_shows_just_what_a_large_one_does_there_and_neither_allocates) {
    const char *tileset =
        "<tileset firstgid='1' tilewidth='3' tileheight='4'><tileoffset x='-5' y='7'/>"
        "<image source='letters.png'/></tileset>";
    const PerchMapLook look = {.outlines = true};
    PerchCanvas *whole = perch_canvas_new(120, 120);
    for (int round = 0; round < 2 * COUNT(ORIENTATIONS); round++) {
        const PerchMap *map = load_full(ORIENTATIONS[round / 2], tileset, 12, 2, BUSY);
        PerchCamera camera = {{-20, -20}, round % 2 ? 1.5f : 1};
        PerchCanvas *pieces = fresh_canvas(120, 120, camera);
        long before = allocations_so_far();
        perch_canvas_set_camera(whole, camera);
        perch_draw_clear(whole, (PerchColor){0});
        perch_draw_map(whole, map, &look);
        for (int i = 0; i < 24 * 24; i++) {
            perch_canvas_set_clip(pieces, (PerchRect){i % 24 * 5, i / 24 * 5, 5, 5});
            perch_draw_map(pieces, map, &look);
        }
        assert_int_equal(allocations_so_far(), before);
        assert_memory_equal(pieces->image->pixels, whole->image->pixels,
                            sizeof(PerchPixel[120][120]));
    }
    perch_canvas_free(whole);
}

static void protect(const void *from, const void *to, int rights) {
    uintptr_t page = (uintptr_t)sysconf(_SC_PAGESIZE);
    char *first = (char *)from + (page - (uintptr_t)from % page);
    char *end = (char *)to - (uintptr_t)to % page;
    assert_true(first < end);
    assert_int_equal(mprotect(first, (size_t)(end - first), rights), 0);
}

static int blits;

static void count_blit(PerchPixel *target, ptrdiff_t target_stride, const PerchPixel *source,
                       ptrdiff_t source_stride, int width, int height) {
    blits++;
}

// Draws a view of 16x16 while all of an array but its middle fifth is out of reach. Reading there
// is a crash, which fails the test.
static int blits_with_only_the_middle(const PerchMap *map, PerchVec2 corner, const void *array,
                                      size_t size) {
    const char *start = array;
    PerchCanvas *canvas = fresh_canvas(16, 16, (PerchCamera){corner});
    PerchKernels counting = *canvas->kernels;
    for (int i = 0; i < PERCH_COVER_KINDS; i++) {
        counting.blit[i] = count_blit;
    }
    canvas->kernels = &counting;
    blits = 0;
    for (int open = 0; open < 2; open++) {
        protect(start, start + size / 5 * 2, open ? PROT_READ | PROT_WRITE : PROT_NONE);
        protect(start + size / 5 * 3, start + size, open ? PROT_READ | PROT_WRITE : PROT_NONE);
        if (!open) {
            perch_draw_map(canvas, map, NULL);
        }
    }
    canvas->kernels = &perch_kernels_portable;
    return blits;
}

TEST(drawing_reads_no_cell_far_from_the_view) {
    enum { SIDE = 300 };
    for (int i = 0; i < COUNT(ORIENTATIONS); i++) {
        const PerchMap *map = load_full(ORIENTATIONS[i], LETTERS, SIDE, 6, "");
        PerchBox middle = perch_map_cell_box(map, SIDE / 2, SIDE / 2);
        int count = blits_with_only_the_middle(map, (PerchVec2){middle.x, middle.y},
                                               map->layers->index->cells.values,
                                               sizeof(uint32_t[SIDE][SIDE]));
        assert_in_range(count, 40, 400);
        PerchEdges cells =
            perch_grid_cells_between(map, (PerchPoint){100, 100}, (PerchPoint){116, 116});
        assert_in_range((cells.right - cells.left) * (cells.bottom - cells.top), 64, 600);
    }
}

TEST(drawing_reads_no_object_far_from_the_view) {
    enum { SIDE = 100 };
    PerchBytes text = {0};
    put(&text, "<objectgroup>");
    for (int i = 0; i < SIDE * SIDE; i++) {
        put(&text,
            perch_path_format("<object gid='1' x='%d' y='%d'/>", i % SIDE * 4, i / SIDE * 4).text);
    }
    put(&text, "</objectgroup>");
    const PerchMap *map = load_full("", LETTERS, 1, 1, text.data);
    perch_bytes_free(&text);
    assert_int_equal(blits_with_only_the_middle(map, (PerchVec2){200, 200}, map->layers[1].objects,
                                                sizeof(PerchObject[SIDE][SIDE])),
                     16);
}

RUN_TESTS(
    WITH_MAPS(at_any_camera_tiles_leave_no_gap_and_show_nothing_of_their_neighbours_in_the_sheet),
    WITH_MAPS(a_small_view_shows_just_what_a_large_one_does_there_and_neither_allocates),
    WITH_MAPS(drawing_reads_no_cell_far_from_the_view),
    WITH_MAPS(drawing_reads_no_object_far_from_the_view))
