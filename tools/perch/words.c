// `perch words`: the game lists the words of its descriptor and maps, and gettext's tools add those
// of its code and bring each translation up to date.
#include "content/languages.h"
#include "platform/files.h"
#include "project.h"

#include <string.h>

// For xgettext: the calls whose words are translated.
static const char *const PLAIN_CALLS[] = {"PERCH_WORDS:1",           "perch_translate:2",
                                          "perch_translate_image:3", "perch_menu_button:2",
                                          "perch_menu_choice:2",     "perch_menu_slider:2",
                                          "perch_menu_input:2",      "perch_menu_text:2",
                                          "perch_hud_button:3",      NULL};
static const char *const FORMATTING_CALLS[] = {"-kperch_phrase:2",
                                               "-kperch_phrase_count:3,4",
                                               "--flag=perch_phrase:2:c-format",
                                               "--flag=perch_phrase_count:3:c-format",
                                               "--flag=perch_phrase_count:4:c-format",
                                               NULL};

typedef struct Job {
    const Call *call;
    Project project;
    PerchPath folder, template; // Among the assets.
    PerchBytes arguments;       // Of pointers, for the next program.
    PerchArena arena;
    PerchError error;
} Job;

static void add(Job *job, const char *argument) {
    const char *kept = argument ? perch_arena_copy(&job->arena, perch_span_of(argument)) : NULL;
    perch_bytes_append(&job->arguments, &kept, sizeof kept);
}

static void add_all(Job *job, const char *const *arguments) {
    for (; *arguments; arguments++) {
        add(job, *arguments);
    }
}

static PerchPath scratch(const Job *job, const char *name) {
    return perch_path_format("%s/build/words/%s", job->project.folder.text, name);
}

// Runs what has been added. It has failed if its exit code is above `worst`.
static bool run(Job *job, int worst) {
    PerchBytes printed;
    add(job, NULL);
    const char *const *arguments = (const void *)job->arguments.data;
    int code = run_program(arguments, scratch(job, "log.txt").text, &printed, &job->error);
    if (code > worst) {
        PerchFile errors = perch_file_standard_error();
        perch_file_write(&errors, printed.data, printed.size);
        perch_error_set(&job->error, PERCH_NOWHERE, "%s has failed; the reason is above",
                        perch_path_name(arguments[0]));
    }
    perch_bytes_free(&printed);
    job->arguments.size = 0;
    return code >= 0 && code <= worst;
}

// A level with a fault still has words.
static bool ask_the_game(Job *job) {
    const Project *project = &job->project;
    perch_file_remove(scratch(job, "game.pot").text);
    add_all(job, (const char *[]){
                     project->program.text, "check", "--words", scratch(job, "game.pot").text,
                     project->has_code ? NULL : "--project", project->folder.text, NULL});
    return run(job, PERCH_EXIT_NO);
}

// With code, only the page shows these.
static bool write_ini_words(Job *job) {
    const PerchGameIni *ini = &job->project.ini;
    PerchBytes text = {0};
    PerchWriter out;
    perch_writer_start(&out, perch_sink_bytes, &text);
    perch_write(&out, "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n");
    for (int i = 0; i < 2; i++) {
        const char *id = i ? ini->credits : ini->title;
        if (id[0] && (!i || strcmp(id, ini->title) != 0)) {
            perch_write(&out, "#: game\n");
            perch_translation_write(&out, &(PerchTranslation){id});
        }
    }
    perch_writer_flush(&out);
    bool done = perch_file_replace(scratch(job, "ini.pot").text, text.data, text.size, &job->error);
    perch_bytes_free(&text);
    return done;
}

static void add_source(void *job, const char *name) {
    add(job, name);
}

// The files are named from the project's folder, so that the template tells nothing of this disk.
static bool write_template(Job *job) {
    add_all(job, (const char *[]){"xgettext", "--from-code=UTF-8", "--add-location=file",
                                  "--add-comments=Translators:", "--force-po", "--directory",
                                  job->project.folder.text, "--output", job->template.text, NULL});
    for (const char *const *call = PLAIN_CALLS; *call; call++) {
        add(job, perch_path_format("-k%s", *call).text);
        add(job,
            perch_path_format("--flag=%s:no-c-format", *call).text); // "100% sure" is no format.
    }
    add_all(job, FORMATTING_CALLS);
    add(job, "--");
    project_each_source(&job->project, add_source, job);
    add_all(job, (const char *[]){"build/words/game.pot", "build/words/ini.pot", NULL});
    return run(job, 0);
}

static bool is_language(const char *code, const char *language) {
    PerchSpan rest = perch_span_of(code);
    return perch_span_is(perch_span_take_until(&rest, "_"), language);
}

static bool begin_language(Job *job) {
    PerchLanguageCode code = perch_language_code_of(perch_span_of(job->call->language));
    PerchPath path = perch_path_format("%s/%s.po", job->folder.text, code.text);
    if (!job->call->language || perch_path_kind(path.text)) {
        return true;
    }
    if (!code.text[0]) {
        return PERCH_FAIL(&job->error, perch_place_of("--language"),
                          "needs a code such as fr or zh_CN, not \"%s\"", job->call->language);
    }
    if (!is_language(code.text, "en") && !is_language(code.text, "zh")) {
        add_all(job, (const char *[]){"msginit", "--no-translator", "--locale",
                                      perch_path_format("%s.UTF-8", code.text).text, "--input",
                                      job->template.text, "--output-file", path.text, NULL});
        return run(job, 0);
    }
    // msginit lacks the plural of Chinese, and would take each word for its own English.
    PerchPath header = perch_path_format(
        "msgid \"\"\nmsgstr \"Language: %s\\nContent-Type: text/plain; charset=UTF-8\\n"
        "Plural-Forms: %s;\\n\"\n",
        code.text,
        is_language(code.text, "en") ? "nplurals=2; plural=(n != 1)" : "nplurals=1; plural=0");
    return perch_file_replace(path.text, header.text, strlen(header.text), &job->error);
}

static void write_progress(Job *job, const char *path) {
    PerchLanguage read = {0};
    int left = 0;
    if (!perch_languages_add_file(&read, path, &job->error)) {
        job->call->warner.warn(job->call->warner.user, &job->error);
    }
    for (int i = 0; read.catalogs && i < read.catalogs->count; i++) {
        const PerchTranslation *item = &read.catalogs->items[i];
        left += !item->forms[0] &&
                !(is_language(read.catalogs->code.text, "en") && perch_may_be_english(item->id));
    }
    perch_write_harmless(job->call->out, path);
    perch_write_format(job->call->out, ": %d left to translate\n", left);
    perch_languages_free(&read);
}

// What Perch has in that language already is filled in. A word that has gone stays as a comment.
static bool update(Job *job, const char *path) {
    PerchLanguageCode code = perch_language_code_of(perch_path_stem(path));
    const PerchPath known[] = {
        kit_path(job->call, perch_path_format("src/language/po/play/%s.po", code.text).text),
        kit_path(job->call, perch_path_format("src/language/po/page/%s.po", code.text).text),
        perch_path_format("%s/" PERCH_LANGUAGES_FOLDER "/%s.po",
                          kit_assets(job->call, "burrow").text, code.text)};
    add_all(job, (const char *[]){"msgmerge", "--update", "--backup=none", "--quiet",
                                  "--no-fuzzy-matching", NULL});
    for (int i = 0; i < (job->project.has_code ? 2 : 3); i++) {
        add_all(job, (const char *[]){perch_path_kind(known[i].text) ? "--compendium" : NULL,
                                      known[i].text, NULL});
    }
    add_all(job, (const char *[]){"--", path, job->template.text, NULL});
    bool done = run(job, 0);
    if (done) {
        write_progress(job, path);
    }
    return done;
}

static bool gather(Job *job) {
    Project *project = &job->project;
    if (!perch_program_find("xgettext").text[0]) {
        return PERCH_FAIL(
            &job->error, PERCH_NOWHERE,
            "this needs gettext's tools; on Debian or Ubuntu: sudo apt-get install gettext");
    }
    if (!project_open(job->call, project, &job->error) ||
        !project_configure_for_desktop(job->call, project, &job->error) ||
        !project_build(job->call, project, &job->error)) {
        return false;
    }
    if (!project->assets.text[0] && project->has_code) {
        return PERCH_FAIL(
            &job->error, perch_place_of(project->folder.text),
            "translations lie among the assets, so give perch_add_game a folder: ASSETS assets");
    }
    job->folder = project->assets.text[0]
                      ? perch_path_join(project->assets.text, PERCH_LANGUAGES_FOLDER)
                      : perch_path_join(project->folder.text, "assets/" PERCH_LANGUAGES_FOLDER);
    job->template = perch_path_join(job->folder.text, "words.pot");
    return perch_folder_make(scratch(job, "").text, &job->error) && ask_the_game(job) &&
           write_ini_words(job) && perch_folder_make(job->folder.text, &job->error) &&
           write_template(job) && begin_language(job);
}

PerchExit words(const Call *call) {
    Job job = {call};
    bool done = gather(&job);
    PerchPath assets = perch_path_folder(job.folder.text);
    PerchListing files =
        perch_languages_files(&(PerchContent){.assets = done ? assets.text : NULL}, &job.arena);
    for (int i = 0; done && i < files.count; i++) {
        done = update(&job, files.names[i]);
    }
    if (done && !files.count) {
        perch_write_harmless(call->out, job.template.text);
        perch_write(call->out,
                    ": to begin a translation, add --language and a code, such as zh_CN\n");
    }
    perch_bytes_free(&job.arguments);
    perch_arena_free(&job.arena);
    return done ? PERCH_EXIT_DONE : tool_fail(call, &job.error);
}
