#include "map/scene.h"

#include "platform/files.h"

bool scene_is_world(const char *path) {
    return perch_span_is(perch_span_of(perch_path_extension(path)), ".world");
}

bool scene_open(Scene *scene, const char *path, PerchWarner warner, PerchError *error) {
    *scene = (Scene){0};
    PerchTiledOptions options = {&perch_disk, warner, warner};
    if (scene_is_world(path) && !(scene->world = perch_tiled_read_world(path, options, error))) {
        return false;
    }
    int count = scene->world ? scene->world->map_count : 1;
    scene->maps = perch_allocate((size_t)count, sizeof(PerchMap *));
    for (; scene->count < count; scene->count++) {
        const char *file = scene->world ? scene->world->maps[scene->count].file : path;
        if (!(scene->maps[scene->count] = perch_map_load(file, warner, error))) {
            return false;
        }
    }
    return true;
}

PerchRect scene_place(const Scene *scene, int index) {
    return scene->world ? scene->world->maps[index].area : (PerchRect){0};
}

void scene_close(Scene *scene) {
    for (int i = 0; i < scene->count; i++) {
        perch_map_free(scene->maps[i]);
    }
    free(scene->maps);
    perch_world_file_free(scene->world);
}
