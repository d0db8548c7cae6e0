// `check`: telling a designer what is wrong with a game before it is played or exported.
#include "cli/cli.h"
#include "content/folders.h"
#include "content/languages.h"
#include "content/sessions.h"
#include "content/skin_warnings.h"
#include "content/sound_check.h"
#include "content/template.h"
#include "content/uses.h"
#include "gfx/font.h"
#include "output/messages.h"
#include "output/output.h"

#include <string.h>

typedef struct Check {
    const PerchCli *cli;
    PerchUses uses;
    PerchSetup setup;
    PerchTemplate words;
    PerchSaid doubts;
    int faults; // In the level that is being loaded.
    PerchExit code;
} Check;

static void note_fault(void *user, const PerchError *fault) {
    Check *check = user;
    check->faults++;
    check->code = check->code ? check->code : PERCH_EXIT_NO;
    perch_report_write(check->cli->out, check->cli->content.game->name, "fault", fault);
    perch_writer_flush(check->cli->out);
}

static PerchWarner faults_of(Check *check) {
    return (PerchWarner){note_fault, check};
}

static bool is_for(const Check *check, const char *target) {
    const char *named = check->cli->options.target;
    return !named || strcmp(named, target) == 0;
}

// An export wants to hear only of what is wrong.
static void write_verdict(const Check *check, const char *path, const PerchLevel *level) {
    PerchError verdict;
    perch_error_set(&verdict, perch_place_of(path), check->faults ? "%d fault%s" : "ok",
                    check->faults, check->faults > 1 ? "s" : "");
    if (check->cli->options.target) {
        return;
    }
    perch_report_write(check->cli->out, check->cli->content.game->name, NULL, &verdict);
    if (level && level->proposals.size) {
        perch_write(check->cli->out, "\nIn a project's game.ini, these lines would probably make "
                                     "it play as it was meant:\n");
        for (PerchSpan rest = perch_bytes_span(level->proposals); perch_span_skip(&rest, "\n");) {
            perch_write(check->cli->out, "\n");
            perch_write_harmless(check->cli->out,
                                 perch_path_of_span(perch_span_take_until(&rest, "\n")).text);
        }
        perch_write(check->cli->out, "\n\n");
    }
}

static void check_tuning(Check *check, const char *path) {
    PerchError unused; // The level has loaded.
    check->setup.levels = &check->uses.levels;
    check->setup.level = perch_path_of(path);
    PerchRun *run = perch_run_new(check->cli->content.game, &check->setup, &unused);
    if (run) {
        perch_run_check_tuning(run, perch_warner_once(&check->doubts, check->cli->content.warner));
    }
    perch_run_free(run);
}

// Whether all exits lead to levels that have exits in turn, and none has a win.
static bool goes_in_circles(const PerchLevels *levels) {
    for (int i = 0; i < levels->count; i++) {
        const PerchLevel *level = perch_levels_at(levels, i);
        if (!level->has_no_win || !level->exits) {
            return false;
        }
        for (const PerchLevelExit *exit = level->exits; exit; exit = exit->next) {
            if (!exit->found) {
                return false;
            }
        }
    }
    return levels->count;
}

static void check_levels(Check *check) {
    PerchError error;
    for (const char *path; (path = perch_uses_next_map(&check->uses));) {
        // Such a map may be no level at all, but a draft or a set of rules for Tiled.
        bool is_spare = check->cli->options.target && check->uses.is_past_exits;
        check->uses.levels.faults = is_spare ? check->cli->content.warner : faults_of(check);
        check->faults = 0;
        if (perch_uses_load(&check->uses, path, &error)) {
            const PerchLevel *level = perch_levels_get(&check->uses.levels, path, 0, &error);
            perch_level_check_links(&check->uses.levels, level);
            check_tuning(check, path);
            write_verdict(check, path, level);
        } else if (is_spare) {
            perch_warner_say(check->cli->content.warner, (PerchPlace){error.file, error.line}, "%s",
                             error.cause);
            perch_uses_leave_out(&check->uses, PERCH_USE_MAP, path, "it cannot be loaded");
        } else {
            check->code = perch_cli_fail(check->cli, &error);
        }
    }
    const PerchLevels *levels = &check->uses.levels;
    check->uses.levels.faults = faults_of(check);
    if (check->uses.follows_exits || levels->count == 1) {
        perch_levels_check_claims(levels);
    }
    if (check->uses.follows_exits && check->code != PERCH_EXIT_BAD_INPUT &&
        goes_in_circles(levels)) {
        perch_warner_say(perch_levels_flaws(levels),
                         perch_place_of(perch_levels_at(levels, 0)->path),
                         "there is no win in any level, and the exits only go in circles");
    }
}

static bool is_sound(const PerchUsed *used) {
    return used->use.kind == PERCH_USE_EFFECT || used->use.kind == PERCH_USE_MUSIC;
}

static bool has_come_before(const PerchUses *uses, int index) {
    const PerchUsed *used = perch_uses_at(uses, index);
    for (int i = 0; i < index; i++) {
        if (perch_uses_at(uses, i)->use.kind == used->use.kind &&
            strcmp(perch_uses_at(uses, i)->real, used->real) == 0) {
            return true;
        }
    }
    return false;
}

static void check_sounds(Check *check) {
    PerchError error;
    for (int i = 0; i < check->uses.count; i++) {
        const PerchUsed *used = perch_uses_at(&check->uses, i);
        if (!is_sound(used) || !perch_path_kind(used->real) || has_come_before(&check->uses, i)) {
            continue;
        }
        if (!perch_sound_check(used->use.path, used->use.kind == PERCH_USE_MUSIC,
                               is_for(check, "web"), &error)) {
            perch_warner_say(faults_of(check), perch_place_of(used->use.path), "%s", error.cause);
        }
    }
}

// Play goes on without a sound or a font that a map names, but an export must lack nothing.
static void check_presence(Check *check) {
    const PerchCli *cli = check->cli;
    PerchPath home = perch_path_join(
        cli->content.export_folder ? perch_path_real(cli->content.export_folder).text : "", "");
    for (int i = 0; i < check->uses.count; i++) {
        const PerchUsed *used = perch_uses_at(&check->uses, i);
        const PerchProperty *naming = used->use.naming;
        PerchPlace place = naming ? (PerchPlace){naming->file, naming->line} : PERCH_NOWHERE;
        bool is_there =
            perch_path_kind(used->real) &&
            (!cli->options.target || strncmp(used->real, home.text, strlen(home.text)) == 0);
        if (!is_there && used->use.kind != PERCH_USE_MAP && (cli->options.target || !naming)) {
            perch_warner_say(faults_of(check), place, "the game needs \"%s\", which is missing",
                             naming ? used->use.typed : used->use.path);
        }
    }
    for (int i = 0; cli->content.game->maps && !cli->options.file_count &&
                    i < cli->content.game->renamed.count;
         i++) {
        PerchRename rename = cli->content.game->renamed.items[i];
        if (!perch_levels_find_saved(&check->uses.levels, rename.to, &(PerchPath){{0}})) {
            perch_warner_say(faults_of(check), PERCH_NOWHERE,
                             "\"%s\" is renamed to \"%s\", but there is no such level", rename.from,
                             rename.to);
        }
    }
}

static void mention_stray_maps(Check *check) {
    const char *own = perch_uses_own_folder(&check->cli->content);
    PerchListing files = perch_folder_list(&check->uses.arena, own);
    for (int i = 0; i < files.count; i++) {
        PerchPath path = perch_path_join(own, files.names[i]);
        if (!perch_uses_has(&check->uses, path.text) && perch_file_is_map(path.text)) {
            perch_warner_say(check->cli->content.warner, perch_place_of(path.text),
                             "no exit leads to this map");
        }
    }
}

// A game without maps shows what is wrong with it by starting.
static void add_game(Check *check) {
    const PerchCli *cli = check->cli;
    PerchError error;
    PerchSession *session = NULL;
    PerchPath first;
    if (!perch_uses_add_declared(&check->uses, &error) ||
        (!cli->content.game->maps &&
         !(session = perch_session_open(&cli->content, &check->setup, NULL, &error)))) {
        check->code = perch_cli_fail(cli, &error);
    }
    perch_session_close(session);
    if (check->uses.follows_exits) {
        perch_uses_add_starts(&check->uses);
    } else if (cli->content.game->maps &&
               perch_content_find_level(&cli->content, NULL, &first, &error)) {
        perch_uses_add(&check->uses, PERCH_USE_MAP, first.text);
    }
}

static void add_named_maps(Check *check) {
    const PerchOptions *options = &check->cli->options;
    for (int i = 0; i < options->file_count; i++) {
        PerchPath path;
        PerchError error;
        if (perch_content_find_level(&check->cli->content, options->files[i], &path, &error)) {
            perch_uses_add(&check->uses, PERCH_USE_MAP, path.text);
        } else {
            check->code = perch_cli_fail(check->cli, &error);
        }
    }
}

static bool write_list(Check *check, PerchError *error) {
    PerchOutput output;
    if (!perch_output_open(&output, PERCH_FILE_LIST, check->cli->options.list, error)) {
        return false;
    }
    if (output.open) {
        perch_uses_write(&check->uses, &output.writer);
    }
    return perch_output_close(&output, error);
}

static bool write_words(Check *check, PerchError *error) {
    PerchOutput output;
    if (!perch_output_open(&output, PERCH_FILE_WORDS, check->cli->options.words, error)) {
        return false;
    }
    if (output.open) {
        perch_template_write(&check->words, &check->cli->content, &check->uses.levels,
                             &output.writer);
    }
    return perch_output_close(&output, error);
}

// A character that no font has is only a warning, since the text may be drawn in one of the game's.
static void check_translations(Check *check) {
    const PerchContent *content = &check->cli->content;
    PerchLanguage read = {0};
    PerchListing files = perch_languages_files(content, &read.arena);
    for (int i = 0; i < files.count; i++) {
        PerchError error;
        if (!perch_languages_add_file(&read, files.names[i], &error)) {
            note_fault(check, &error);
            continue;
        }
        for (int at = 0;
             content->language->fallback && !content->export_folder && at < read.catalogs->count;
             at++) {
            const PerchTranslation *item = &read.catalogs->items[at];
            PerchSpan lack =
                perch_font_first_lack(NULL, content->language, item->id[0] ? item->forms[0] : "");
            if (lack.length) {
                perch_warner_say(content->warner, (PerchPlace){files.names[i], item->line},
                                 "menus and the pixel font cannot show \"%.*s\"", PERCH_SHOW(lack));
                break;
            }
        }
    }
    perch_languages_free(&read);
}

PerchExit perch_command_check(const PerchCli *cli) {
    const PerchOptions *options = &cli->options;
    Check check = {cli};
    PerchError error;
    if (!perch_setup_read(&cli->content, NULL, &options->overrides, &check.setup, &error)) {
        return perch_cli_fail(cli, &error);
    }
    perch_uses_open(&check.uses, &cli->content);
    check.uses.levels.scale = perch_fields_scale(cli->content.game->tunables, &check.setup.tuning);
    check.uses.levels.faults = faults_of(&check);
    check.uses.levels.flaws = options->target ? cli->content.warner : (PerchWarner){0};
    check.uses.follows_exits = options->all || options->target || options->list || options->words;
    check.uses.levels.note_text = perch_template_note;
    check.uses.levels.text_user = &check.words;
    (options->file_count ? add_named_maps : add_game)(&check);
    check_levels(&check);
    check_presence(&check);
    check_sounds(&check);
    check_translations(&check);
    if (!cli->content.game->maps && !options->file_count && check.code != PERCH_EXIT_BAD_INPUT) {
        write_verdict(&check, NULL, NULL);
    }
    if (!write_list(&check, &error) || !write_words(&check, &error)) {
        check.code = perch_cli_fail(cli, &error);
    }
    if (!options->file_count && !options->target && check.code != PERCH_EXIT_BAD_INPUT) {
        if (options->all && cli->content.is_project) {
            mention_stray_maps(&check);
        }
        perch_skin_check(&check.uses);
    }
    perch_template_free(&check.words);
    perch_uses_close(&check.uses);
    return check.code;
}
