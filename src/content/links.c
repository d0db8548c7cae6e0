#include "content/links.h"

#include "replay/lap.h"

#include <string.h>

enum { VERSIONS = 1 << 20 };

static const PerchPlace LINK = {"link"};

uint32_t perch_link_version(const PerchRun *run) {
    return perch_lap_version(run) % (VERSIONS - 1) + 1;
}

bool perch_link_may_name(const char *name) {
    return name[0] != '/' && !strstr(name, "..") && !strpbrk(name, ":\\");
}

static bool find_level(const PerchLevels *levels, const char *name, PerchReplay *replay,
                       PerchError *error) {
    const PerchGame *game = levels->game;
    if (!game->maps && !game->make_map) {
        return true;
    }
    replay->map_line = 1;
    PerchSpan extension = perch_span_of(perch_path_extension(name));
    bool is_map = !game->maps || !extension.length || perch_span_is(extension, ".tmx") ||
                  perch_span_is(extension, ".tmj") || perch_span_is(extension, ".json") ||
                  perch_span_is(extension, ".xml");
    return (perch_link_may_name(name) && is_map &&
            perch_levels_find_saved(levels, name, &replay->map)) ||
           PERCH_FAIL(error, LINK,
                      "it is from another version of the game, with a level that this one lacks");
}

// "flappy VERSION SEED TUNING LEVEL"
static bool read_header(const PerchLevels *levels, PerchSpan header, PerchReplay *replay,
                        PerchError *error) {
    uint64_t version;
    if (!perch_number_read_whole(perch_span_take_word(&header), VERSIONS, &version) || !version ||
        !perch_number_read_whole(perch_span_take_word(&header), UINT64_MAX, &replay->seed) ||
        !replay->length) {
        return PERCH_FAIL(error, LINK, "it is damaged or cut short");
    }
    replay->link_version = (uint32_t)version;
    replay->tuning = perch_path_of_span(perch_span_take_word(&header));
    replay->tuning_line = 1;
    if (!perch_tunings_file_of(levels->game, replay->tuning.text).text[0]) {
        return PERCH_FAIL(
            error, LINK,
            "it is from another version of the game, with a tuning that this one lacks");
    }
    return find_level(levels, perch_path_of_span(perch_span_trim(header)).text, replay, error);
}

static bool has_only_input(const PerchGame *game, const PerchReplay *replay, PerchError *error) {
    for (int i = 0; i < replay->cue_count; i++) {
        const PerchCue *cue = &replay->cues[i];
        bool is_action = cue->kind >= PERCH_CUE_RELEASE && cue->kind <= PERCH_CUE_HOLD;
        if (cue->kind == PERCH_CUE_SET || cue->kind == PERCH_CUE_FROM_SAVE ||
            cue->first != cue->last || (is_action && game->actions.items[cue->index].dev_only)) {
            return PERCH_FAIL(error, LINK, "it holds more than a player's input");
        }
    }
    return replay->length <= PERCH_MOST_LINK_TICKS || PERCH_FAIL(error, LINK, "it is too long");
}

bool perch_link_read(const PerchLevels *levels, const char *link, PerchReplay *replay,
                     PerchError *error) {
    PerchLinkCode header;
    PerchBytes text = {0};
    bool done = perch_link_decode(perch_link_code_in(link), &header, &text, error);
    PerchSpan rest = perch_span_of(done ? header.text : "");
    if (done && !perch_span_is(perch_span_take_word(&rest), levels->game->name)) {
        done = PERCH_FAIL(error, LINK, "it is from another game");
    }
    if (done &&
        !perch_replay_read(levels->game, perch_bytes_span(text), LINK.file, replay, error)) {
        done =
            PERCH_FAIL(error, LINK, "it is from another version of the game, with other controls");
    }
    if (!done) {
        perch_bytes_free(&text);
        return false;
    }
    replay->text = text;
    if (!read_header(levels, rest, replay, error) || !has_only_input(levels->game, replay, error)) {
        perch_replay_free(replay);
        return false;
    }
    return true;
}

bool perch_link_is_outdated(const PerchSession *session) {
    uint32_t version = session->playback ? session->playback->replay->link_version : 0;
    return version && version != perch_link_version(session->run);
}
