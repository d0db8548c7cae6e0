#include "app/usage.h"

#include "platform/threads.h"

#include <string.h>

enum {
    SOLVE = PERCH_COMMAND_SOLVE,
    PLAYTEST = PERCH_COMMAND_PLAYTEST,
    BOTS = SOLVE | PLAYTEST,
    TICKING = PERCH_COMMAND_PLAY | PERCH_COMMAND_WATCH | PERCH_COMMAND_RUN,
    LOGGED = TICKING | PERCH_COMMAND_VERIFY,
    SEEDED = LOGGED | BOTS,
    ALL = SEEDED | PERCH_COMMAND_TUNING | PERCH_COMMAND_CHECK,
};

#define AT(member, kind) offsetof(PerchOptions, member), PERCH_OPTION_##kind

const PerchOption PERCH_OPTIONS[] = {
    {"--seed", "N", AT(seed, SEED), SEEDED, "the random seed"},
    {"--tuning", "NAME|FILE", AT(tuning, TEXT), ALL, "a tuning that ships, or a tuning file",
     .file = PERCH_FILE_INPUT},
    {"--set", "KEY=VALUE", AT(sets, SET), ALL, "one tunable value; may be repeated"},
    {"--assets", "DIR", AT(assets, TEXT), ALL, "files here replace the game's own, by name"},
    {"--project", "DIR", AT(project, TEXT), ALL, "play the levels that DIR/game.ini describes"},
    {"--dev", NULL, AT(dev, SWITCH), PERCH_COMMAND_PLAY | PERCH_COMMAND_WATCH,
     "open the workbench: tune, rewind and reload"},
    {"--record", "FILE", AT(record, TEXT), TICKING | SOLVE, "write a replay",
     .file = PERCH_FILE_REPLAY},
    {"--replay", "FILE", AT(replay, TEXT), PERCH_COMMAND_RUN, "take the input from a replay",
     .file = PERCH_FILE_INPUT},
    {"--ticks", "N", AT(ticks, TICKS), TICKING, "stop after this many ticks"},
    {"--trace", "FILE", AT(trace, TEXT), TICKING, "write each tick's observed values as JSON",
     .file = PERCH_FILE_TRACE},
    {"--log", "events", AT(log, TEXT), LOGGED, "print each event with its tick"},
    {"--screenshot", "PNG", AT(screenshot, TEXT), TICKING, "write the last frame",
     .file = PERCH_FILE_PICTURE},
    {"--frames", "DIR", AT(frames, TEXT), PERCH_COMMAND_RUN, "write every frame"},
    {"--kernels", "NAME", AT(kernels, TEXT), TICKING, "draw with portable, avx2 or avx512 code"},
    {"--update", NULL, AT(update, SWITCH), PERCH_COMMAND_VERIFY, "rewrite what fails"},
    {"--all", NULL, AT(all, SWITCH), PERCH_COMMAND_CHECK | SOLVE, "follow the exits to other maps"},
    {"--target", "NAME", AT(target, TEXT), PERCH_COMMAND_CHECK,
     "check as an export for desktop or web does"},
    {"--list", "FILE", AT(list, TEXT), PERCH_COMMAND_CHECK, "write which files the game uses",
     .file = PERCH_FILE_LIST},
    {"--json", NULL, AT(json, SWITCH), BOTS, "print a bot's result as JSON"},
    {"--goal", "N", AT(goal, WHOLE), BOTS, "the score at which a bot stops, in an endless game", 1,
     1000000},
    {"--help", NULL, AT(help, SWITCH), ALL, "print this"},
    {"--version", NULL, AT(version, SWITCH), ALL, "print the version"},

    {"--budget", "SECONDS", AT(budget, NUMBER), SOLVE, "give up after this long; 60", 0, 1000000},
    {"--memory", "MIB", AT(memory, WHOLE), SOLVE, "give up at this much memory; 1024", 1,
     sizeof(size_t) > 4 ? 1000000 : 2000},
    {"--refine", "N", AT(refine, WHOLE), SOLVE, "how often to halve the steps before saying no", 0,
     8},
    {"--no-damage", NULL, AT(no_damage, SWITCH), SOLVE, "take only a route without a hit"},
    {"--items", NULL, AT(items, SWITCH), SOLVE, "say which pickups can be reached"},
    {"--picture", "PNG", AT(picture, TEXT), SOLVE, "draw the route and what is in reach",
     .file = PERCH_FILE_PICTURE},

    {"--runs", "N", AT(runs, WHOLE), PLAYTEST, "how many rounds", 1, 10000000},
    {"--against", "TUNING", AT(against, TEXT), PLAYTEST, "compare with this one, on the same seeds",
     .file = PERCH_FILE_INPUT},
    {"--sweep", "KEY=A..B/STEP", AT(sweep, TEXT), PLAYTEST, "try a range of one value"},
    {"--fit", "KEY", AT(fit, TEXT), PLAYTEST, "find the value that gives the --median"},
    {"--median", "N", AT(median, NUMBER), PLAYTEST, "the median score to fit", 0, 100000},
    {"--report", "HTML", AT(report, TEXT), PLAYTEST, "write a page with survival curves",
     .file = PERCH_FILE_REPORT},
    {"--player", "NAME", AT(player, TEXT), PLAYTEST, "expert, average or novice"},
    {"--error", "MS", AT(error, NUMBER), PLAYTEST, "the deviation of a press from its time", 0,
     1000},
    {"--reaction", "MS", AT(reaction, NUMBER), PLAYTEST, "how long a change of plan takes; 288", 0,
     5000},
    {"--tap-rate", "N", AT(tap_rate, NUMBER), PLAYTEST, "the most presses a second; 7.7", 0.1f,
     1000},
    {"--every", "N", AT(every, WHOLE), PLAYTEST, "no model: press the first action every N ticks",
     1, 1000000},
    {"--threads", "N", AT(threads, WHOLE), PLAYTEST, "how many cores to use; all", 1,
     PERCH_MOST_THREADS},
};

const PerchUsage PERCH_USAGES[] = {
    {"play", PERCH_COMMAND_PLAY, "", "[MAP]", "play in a window"},
    {"watch", PERCH_COMMAND_WATCH, "watch FILE", NULL, "watch a replay in a window"},
    {"run", PERCH_COMMAND_RUN, "run", "run [MAP]",
     "run without a window; needs --replay or --ticks"},
    {"verify", PERCH_COMMAND_VERIFY, "verify FILE...", NULL, "check each replay's expectations"},
    {"tuning", PERCH_COMMAND_TUNING, "tuning", NULL, "print every tunable value, as a tuning file"},
    {"solve", PERCH_COMMAND_SOLVE, "solve", "solve [MAP]", "look for a route to the goal"},
    {"playtest", PERCH_COMMAND_PLAYTEST, "playtest", "playtest [MAP]",
     "measure how hard it is for a model of a player"},
    {"check", PERCH_COMMAND_CHECK, "check", "check [MAP...]", "say what is wrong with its files"},
};

static void write_commands(const PerchGame *game, PerchWriter *out) {
    perch_write(out, "Usage:\n");
    for (int i = 0; i < PERCH_USAGE_COUNT; i++) {
        const PerchUsage *command = &PERCH_USAGES[i];
        bool with_maps = command->usage_with_maps && perch_usage_has_maps(game);
        perch_write_format(out, "  %s %-16s %s\n", game->name,
                           with_maps ? command->usage_with_maps : command->usage, command->help);
    }
}

static void write_options(const PerchGame *game, PerchWriter *out) {
    perch_write(out, "\nOptions (a FILE of - is standard input or output):\n");
    for (int i = 0; i < PERCH_OPTION_COUNT; i++) {
        const PerchOption *option = &PERCH_OPTIONS[i];
        if (i && option->commands != option[-1].commands &&
            (option->commands == SOLVE || option->commands == PLAYTEST)) {
            perch_write(out, option->commands == SOLVE ? "\nFor solve:\n" : "\nFor playtest:\n");
        }
        if ((option->offset != offsetof(PerchOptions, all) || perch_usage_has_maps(game)) &&
            (option->offset != offsetof(PerchOptions, project) || game->maps)) {
            perch_write_format(out, "  %s %-*s %s\n", option->name, 21 - (int)strlen(option->name),
                               option->value ? option->value : "", option->help);
        }
    }
}

void perch_options_write_help(const PerchGame *game, PerchWriter *out) {
    write_commands(game, out);
    write_options(game, out);
    perch_write(out, game->presets.count ? "\nTunings:" : "");
    for (int i = 0; i < game->presets.count; i++) {
        perch_write_format(out, " %s", game->presets.items[i].name);
    }
    perch_write(out, game->presets.count ? "\n\nControls:\n" : "\nControls:\n");
    for (int i = 0; i < game->actions.count; i++) {
        const PerchAction *action = &game->actions.items[i];
        if (!action->dev_only && (action->controls || !action->pause_label)) {
            perch_write_format(out, "  %-12s %s\n", action->name,
                               action->controls ? action->controls : "");
        }
    }
    perch_write(out, "  Escape or P pauses, F11 goes fullscreen, F12 takes a screenshot.\n"
                     "  With --dev, F1 lists the keys of the workbench.\n"
                     "\nExit codes: 0 done, 1 no (a failed check, no route), 2 bad usage or input, "
                     "3 unknown.\n");
}
