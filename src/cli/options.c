#include "cli/options.h"

#include "base/lines.h"
#include "content/race.h"
#include "gfx/kernels.h"
#include "output/output.h"
#include "platform/system.h"
#include "platform/threads.h"
#include "run/run.h"

#include <string.h>

static bool take_seed(void *target, const char *text, PerchPlace place, PerchError *error) {
    PerchOverrides *overrides = &((PerchOptions *)target)->overrides;
    overrides->has_seed = true;
    return perch_number_read_whole(perch_span_of(text), UINT64_MAX, &overrides->seed) ||
           PERCH_FAIL(error, place, "needs a whole number from 0 to 2^64 - 1, not \"%s\"", text);
}

static bool take_ticks(void *target, const char *text, PerchPlace place, PerchError *error) {
    uint64_t ticks;
    if (!perch_number_read_whole(perch_span_of(text), PERCH_LAST_TICK, &ticks)) {
        return PERCH_FAIL(error, place, "needs a whole number from 0 to %d, not \"%s\"",
                          PERCH_LAST_TICK, text);
    }
    ((PerchOptions *)target)->ticks = (int)ticks;
    return true;
}

// A number is a score, and anything else a name.
static bool take_goal(void *target, const char *text, PerchPlace place, PerchError *error) {
    PerchOptions *options = target;
    double score;
    if (!perch_number_read_unrounded(perch_span_of(text), &score)) {
        options->named_goal = text;
        return true;
    }
    options->goal = score >= 1 && score <= 1000000 ? (int)score : 0;
    return (options->goal && options->goal == score) ||
           PERCH_FAIL(error, place, "needs a whole number from 1 to 1000000, not \"%s\"", text);
}

static bool take_set(void *target, const char *text, PerchPlace place, PerchError *error) {
    PerchOptions *options = target;
    PerchSpan key;
    PerchSpan value;
    if (!perch_pair_split(perch_span_of(text), &key, &value)) {
        return PERCH_FAIL(error, place, "needs KEY=VALUE, not \"%s\"", text);
    }
    return perch_tuning_set(options->game, key, value, place, &options->overrides.sets, error) >= 0;
}

static bool take_kernels(void *target, const char *text, PerchPlace place, PerchError *error) {
    PerchKernelSets sets = perch_kernel_sets();
    for (int i = 0; i < sets.count; i++) {
        if (strcmp(text, sets.items[i]->name) == 0) {
            ((PerchOptions *)target)->kernels = sets.items[i];
            return true;
        }
    }
    return PERCH_FAIL(error, place, "this machine has portable%s, not \"%s\"",
                      sets.count > 1 ? " and avx2" : "", text);
}

enum {
    SOLVE = PERCH_COMMAND_SOLVE,
    PLAYTEST = PERCH_COMMAND_PLAYTEST,
    STUDIES = PERCH_COMMAND_SURVEY | PLAYTEST,
    BOTS = SOLVE | STUDIES,
    TICKING = PERCH_COMMAND_PLAY | PERCH_COMMAND_WATCH | PERCH_COMMAND_RUN,
    LOGGED = TICKING | PERCH_COMMAND_VERIFY,
    SELFCHECK = PERCH_COMMAND_SELFCHECK,
    SEEDED = LOGGED | BOTS | SELFCHECK,
    ALL = 0xffff,
};

#define AT(member, kind) offsetof(PerchOptions, member), PERCH_OPTION_##kind
#define OWN 0, PERCH_OPTION_OWN

// In the order of the help: the general ones, and then those of the bots.
static const PerchOption OPTIONS[] = {
    {"--seed", "N", OWN, SEEDED, "the random seed", .take = take_seed},
    {"--tuning", "NAME|FILE", AT(overrides.tuning, TEXT), ALL,
     "a tuning that ships, or a tuning file", .file = PERCH_FILE_INPUT},
    {"--set", "KEY=VALUE", OWN, ALL, "one tunable value; may be repeated", .take = take_set},
    {"--assets", "DIR", AT(assets, TEXT), ALL, "files here replace the game's own, by name"},
    {"--project", "DIR", AT(project, TEXT), ALL, "play the levels that DIR/game.ini describes"},
    {"--language", "CODE", AT(language, TEXT), ALL, "such as en or zh_CN; else the system's"},
    {"--ghost", "FILE", AT(ghost, TEXT), TICKING, "race a replay or a link",
     .file = PERCH_FILE_INPUT},
    {"--dev", NULL, AT(dev, SWITCH), PERCH_COMMAND_PLAY | PERCH_COMMAND_WATCH,
     "open the workbench: tune, rewind and reload"},
    {"--record", "FILE", AT(record, TEXT), TICKING | SOLVE | SELFCHECK, "write a replay",
     .file = PERCH_FILE_REPLAY},
    {"--replay", "FILE", AT(replay, TEXT), PERCH_COMMAND_RUN | SELFCHECK,
     "take the input from a replay", .file = PERCH_FILE_INPUT},
    {"--ticks", "N", OWN, TICKING | SELFCHECK, "stop after this many ticks", .take = take_ticks},
    {"--trace", "FILE", AT(trace, TEXT), TICKING, "write each tick's observed values as JSON",
     .file = PERCH_FILE_TRACE},
    {"--log", "events", AT(log, TEXT), LOGGED, "print each event with its tick"},
    {"--screenshot", "PNG", AT(screenshot, TEXT), TICKING, "write the last frame",
     .file = PERCH_FILE_PICTURE},
    {"--frames", "DIR", AT(frames, TEXT), PERCH_COMMAND_RUN, "write every frame"},
    {"--video", "FILE", AT(video, TEXT), PERCH_COMMAND_RUN,
     "write a .gif, .mp4 or .webm, through ffmpeg", .file = PERCH_FILE_FILM},
    {"--from", "TICK", AT(from, WHOLE), PERCH_COMMAND_RUN, "begin the film there", 1,
     (float)PERCH_LAST_TICK},
    {"--zoom", "N", AT(zoom, WHOLE), PERCH_COMMAND_RUN, "enlarge the film's pixels", 1, 16},
    {"--link", NULL, AT(makes_link, SWITCH), PERCH_COMMAND_RUN,
     "print a link to its best round or level"},
    {"--kernels", "NAME", OWN, TICKING, "draw with portable or avx2 code", .take = take_kernels},
    {"--update", NULL, AT(update, SWITCH), PERCH_COMMAND_VERIFY, "rewrite what fails"},
    {"--all", NULL, AT(all, SWITCH), PERCH_COMMAND_CHECK | BOTS, "follow the exits to other maps"},
    {"--target", "NAME", AT(target, TEXT), PERCH_COMMAND_CHECK,
     "check as an export for desktop or web does"},
    {"--list", "FILE", AT(list, TEXT), PERCH_COMMAND_CHECK, "write which files the game uses",
     .file = PERCH_FILE_LIST},
    {"--words", "POT", AT(words, TEXT), PERCH_COMMAND_CHECK, "write its words, for translators",
     .file = PERCH_FILE_WORDS},
    {"--help", NULL, AT(help, SWITCH), ALL, "print this"},
    {"--version", NULL, AT(version, SWITCH), ALL, "print the version"},

    {"--json", NULL, AT(json, SWITCH), BOTS, "print the result as JSON"},
    {"--goal", "N|NAME", OWN, BOTS, "a score in an endless game; else an exit, or win",
     .take = take_goal},
    {"--picture", "PNG", AT(picture, TEXT), BOTS, "draw the level with what was found",
     .file = PERCH_FILE_PICTURE},
    {"--budget", "SECONDS", AT(budget, NUMBER), BOTS, "stop searching after this long", 0, 1000000},
    {"--memory", "MIB", AT(memory, WHOLE), BOTS, "give up at this much memory; 1024", 1,
     sizeof(size_t) > 4 ? 1000000 : 2000},
    {"--threads", "N", AT(threads, WHOLE), BOTS, "how many cores to use; all", 1,
     PERCH_MOST_THREADS},

    {"--refine", "N", AT(refine, WHOLE), SOLVE, "how often to halve the steps before saying no", 0,
     8},
    {"--no-damage", NULL, AT(no_damage, SWITCH), SOLVE, "take only a route without a hit"},
    {"--items", NULL, AT(items, SWITCH), SOLVE, "say which pickups can be reached"},

    {"--report", "HTML", AT(report, TEXT), STUDIES, "write a page for designers",
     .file = PERCH_FILE_REPORT},
    {"--replays", "DIR", AT(replays, TEXT), STUDIES, "write the way into each finding or failure"},
    {"--runs", "N", AT(runs, WHOLE), STUDIES, "how many rounds", 1, 10000000},
    {"--player", "NAME", AT(player, TEXT), STUDIES, "expert, average or novice"},
    {"--error", "MS", AT(error, NUMBER), STUDIES, "the deviation of a press from its time", 0,
     1000},

    {"--against", "TUNING", AT(against, TEXT), PLAYTEST, "compare with this one, on the same seeds",
     .file = PERCH_FILE_INPUT},
    {"--sweep", "KEY=A..B/STEP", AT(sweep, TEXT), PLAYTEST, "try a range of one value"},
    {"--fit", "KEY", AT(fit, TEXT), PLAYTEST,
     "find the value that gives the --median or --finished"},
    {"--median", "N", AT(median, NUMBER), PLAYTEST, "the median score to fit", 0, 100000},
    {"--finished", "PERCENT", AT(finished, NUMBER), PLAYTEST, "the share of finishers to fit", 0,
     100},
    {"--reaction", "MS", AT(reaction, NUMBER), PLAYTEST, "how long a change of plan takes; 288", 0,
     5000},
    {"--tap-rate", "N", AT(tap_rate, NUMBER), PLAYTEST, "the most presses a second; 7.7", 0.1f,
     1000},
    {"--every", "N", AT(every, WHOLE), PLAYTEST, "no model: press the first action every N ticks",
     1, 1000000},
};

enum { COUNT = sizeof OPTIONS / sizeof OPTIONS[0] };
_Static_assert(COUNT <= 64, "PerchArguments has a bit for each");

bool perch_options_read(const PerchGame *game, int count, char **arguments, PerchOptions *options,
                        PerchArguments *line, PerchError *error) {
    *options = (PerchOptions){game, .ticks = -1};
    *line = (PerchArguments){OPTIONS, COUNT};
    return perch_arguments_read(line, count, arguments, options, error);
}

static bool is_same(const char *text, const char *other) {
    return text && strcmp(text, other) == 0;
}

static int count_piped_files(const PerchOptions *options) {
    int count = 0;
    for (int i = 0; i < options->file_count; i++) {
        count += is_same(options->files[i], "-");
    }
    return count;
}

static int count_piped_inputs(const PerchOptions *options) {
    // The one file of `watch` is counted below, as the replay.
    bool is_watch = options->file_count && options->files[0] == options->replay;
    int count = is_watch ? 0 : count_piped_files(options);
    for (int i = 0; i < COUNT; i++) {
        count += OPTIONS[i].file == PERCH_FILE_INPUT &&
                 is_same(perch_option_text(&OPTIONS[i], options), "-");
    }
    return count;
}

// The same for every spelling, whether the file is there or not.
static PerchPath resolved(const char *path) {
    PerchPath folder = perch_path_real(perch_path_folder(path).text);
    return perch_path_real(perch_path_join(folder.text, perch_path_name(path)).text);
}

static const char *output_of(const PerchOptions *options, int index) {
    return OPTIONS[index].file > PERCH_FILE_INPUT ? perch_option_text(&OPTIONS[index], options)
                                                  : NULL;
}

static bool lies_in(const char *path, const char *folder) {
    return folder && perch_path_below(perch_path_real(folder).text, perch_path_real(path).text);
}

bool perch_options_check_outputs(const PerchOptions *options, const PerchContent *content,
                                 PerchError *error) {
    for (int i = 0; !PERCH_IN_PAGE && i < COUNT; i++) {
        const char *path = output_of(options, i);
        if (path && !perch_output_check(OPTIONS[i].file, path, error)) {
            return false;
        }
        if (path && (OPTIONS[i].file == PERCH_FILE_PICTURE || OPTIONS[i].file == PERCH_FILE_FILM) &&
            perch_output_is_occupied(path) &&
            (lies_in(path, content->assets) || lies_in(path, content->skin))) {
            return PERCH_FAIL(error, perch_place_of(path), PERCH_AMONG_ASSETS);
        }
        for (int j = 0; path && j < i && perch_path_kind(path) != PERCH_PATH_OTHER; j++) {
            const char *other = output_of(options, j);
            if (other && strcmp(resolved(path).text, resolved(other).text) == 0) {
                return PERCH_FAIL(error, perch_place_of(path),
                                  "%s and %s name this file, and one would overwrite the other",
                                  OPTIONS[j].name, OPTIONS[i].name);
            }
        }
    }
    return true;
}

static int count_piped_outputs(const PerchOptions *options) {
    int count = options->update ? count_piped_files(options) : 0;
    for (int i = 0; i < COUNT; i++) {
        count += perch_is_standard_output(output_of(options, i));
    }
    return count;
}

bool perch_options_check(const PerchOptions *options, PerchError *error) {
    if (options->log && !is_same(options->log, "events")) {
        return PERCH_FAIL(error, perch_place_of("--log"), "can log \"events\", not \"%s\"",
                          options->log);
    }
    if (options->target && !is_same(options->target, "desktop") &&
        !is_same(options->target, "web")) {
        return PERCH_FAIL(error, perch_place_of("--target"), "is desktop or web, not \"%s\"",
                          options->target);
    }
    if (!options->video && (options->from >= 0 || options->zoom >= 0)) {
        return PERCH_FAIL(error, perch_place_of(options->from >= 0 ? "--from" : "--zoom"),
                          "needs --video");
    }
    if ((options->ghost || options->link) && options->dev) {
        return PERCH_FAIL(error, perch_place_of("--dev"),
                          "has no ghosts; to see a link in it, use watch LINK --dev");
    }
    if (options->ghost && !perch_game_has_ghosts(options->game)) {
        return PERCH_FAIL(error, perch_place_of("--ghost"),
                          "%s has neither a hero nor a draw_ghost in its PERCH_GAME",
                          options->game->name);
    }
    if (is_same(options->frames, "-")) {
        return PERCH_FAIL(error, perch_place_of("--frames"), "needs a folder, not standard output");
    }
    if (is_same(options->replays, "-")) {
        return PERCH_FAIL(error, perch_place_of("--replays"),
                          "needs a folder, not standard output");
    }
    if (count_piped_inputs(options) > 1) {
        return PERCH_FAIL(error, PERCH_NOWHERE, "only one file can come from standard input");
    }
    return count_piped_outputs(options) <= 1 ||
           PERCH_FAIL(error, PERCH_NOWHERE, "only one file can go to standard output");
}

bool perch_options_take_standard_output(const PerchOptions *options) {
    return count_piped_outputs(options) > 0;
}

void perch_options_write_help(const PerchGame *game, PerchWriter *out) {
    perch_write(out, "\nOptions (a FILE of - is standard input or output):\n");
    for (int i = 0; i < COUNT; i++) {
        const PerchOption *option = &OPTIONS[i];
        if (i && option->commands != option[-1].commands && !(option->commands & ~(unsigned)BOTS)) {
            perch_write_format(out, "\nFor %s:\n",
                               option->commands == BOTS      ? "solve, survey and playtest"
                               : option->commands == STUDIES ? "survey and playtest"
                               : option->commands == SOLVE   ? "solve"
                                                             : "playtest");
        }
        if ((option->offset != offsetof(PerchOptions, all) || perch_game_takes_maps(game)) &&
            (option->offset != offsetof(PerchOptions, project) || game->maps)) {
            perch_write_format(out, "  %s %-*s %s\n", option->name, 21 - (int)strlen(option->name),
                               option->value ? option->value : "", option->help);
        }
    }
}
