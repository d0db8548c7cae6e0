#include "cli/film.h"

#include "base/nearest.h"

typedef struct PerchFilmFormat {
    const char *extension;
    int rate;                    // Frames a second. Browsers slow down a GIF of over 50.
    const char *picture, *sound; // Options for ffmpeg, with blanks between. A GIF has no second.
} Format;

// Colours are stored for pairs of pixels, so they stay sharp only at an even zoom.
#define IN_VIDEO \
    " -pix_fmt yuv420p -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1"

static const Format FORMATS[] = {
    {".gif", 30, "-c:v utvideo -pix_fmt gbrp"},
    {".mp4", 60, "-c:v libx264 -preset veryfast -crf 16" IN_VIDEO,
     "-c:a aac -b:a 160k -movflags +faststart"},
    {".webm", 60,
     "-c:v libvpx-vp9 -deadline realtime -cpu-used 7 -row-mt 1 -crf 24 -b:v 0" IN_VIDEO,
     "-c:a libopus"},
};

enum { FORMAT_COUNT = sizeof FORMATS / sizeof FORMATS[0], LEAST_HEIGHT = 720, LONGEST_SIDE = 8192 };

static const char *const SCRAPS[] = {"picture.nut", "palette.png", "sound.raw", "log.txt"};
enum { PICTURE, PALETTE, SOUND, LOG, SCRAP_COUNT };

typedef struct Command {
    const char *words[64];
    int count;
    PerchArena arena;
} Command;

// Words with blanks between. None of them is the user's.
static void add(Command *command, const char *words) {
    for (PerchSpan rest = perch_span_of(words); rest.length;) {
        command->words[command->count++] =
            perch_arena_copy(&command->arena, perch_span_take_word(&rest));
    }
}

static PerchPath scrap(const PerchFilm *film, const char *name) {
    return perch_path_join(film->folder.text, name);
}

// With its protocol, so that no name is taken for an option or an address.
static void add_file(Command *command, const PerchFilm *film, const char *name) {
    command->words[command->count++] = perch_arena_copy(
        &command->arena, perch_span_of(perch_path_format("file:%s", scrap(film, name).text).text));
}

static Command ffmpeg(void) {
    Command command = {0};
    add(&command, "ffmpeg -v error -y");
    return command;
}

static bool blame_ffmpeg(const PerchFilm *film, PerchError *error) {
    PerchBytes log = {0};
    perch_file_read(scrap(film, SCRAPS[LOG]).text, 1 << 20, &log, error);
    PerchSpan said = perch_span_trim(perch_bytes_span(log));
    perch_error_set(error, perch_place_of(film->plan.path), "ffmpeg could not make it: %s",
                    perch_path_of_span(perch_span_take_until(&said, "\r\n")).text);
    perch_bytes_free(&log);
    return false;
}

static bool choose_zoom(PerchFilm *film, PerchFrameRules view, PerchError *error) {
    int *zoom = &film->plan.zoom;
    int longer = perch_int_max(view.view_width, view.view_height);
    if (!*zoom) {
        *zoom = film->format->sound
                    ? 2 * ((LEAST_HEIGHT / 2 + view.view_height - 1) / view.view_height)
                    : perch_int_max(640 / longer, 1);
        *zoom = perch_int_min(*zoom, LONGEST_SIDE / 2 / longer);
    }
    return longer * *zoom <= LONGEST_SIDE ||
           PERCH_FAIL(error, perch_place_of("--zoom"), "a film can have up to %d pixels a side",
                      LONGEST_SIDE);
}

static bool start_encoder(PerchFilm *film, PerchFrameRules view, PerchError *error) {
    Command command = ffmpeg();
    int zoom = film->plan.zoom;
    add(&command, perch_path_format("-f rawvideo -pix_fmt rgb0 -s %dx%d -r %d -i pipe:0",
                                    view.view_width, view.view_height, film->format->rate)
                      .text);
    if (film->format->sound) {
        add(&command, perch_path_format("-vf "
                                        "scale=iw*%d:ih*%d:flags=neighbor:out_color_matrix=bt709,"
                                        "pad=ceil(iw/2)*2:ceil(ih/2)*2",
                                        zoom, zoom)
                          .text);
    } else {
        add(&command, "-vf palettegen -update 1");
        add_file(&command, film, SCRAPS[PALETTE]);
    }
    add(&command, film->format->picture);
    add_file(&command, film, SCRAPS[PICTURE]);
    film->encoder = perch_process_start_fed(command.words, scrap(film, SCRAPS[LOG]).text, error);
    perch_arena_free(&command.arena);
    return film->encoder;
}

bool perch_film_open(PerchFilm *film, PerchFilmPlan plan, const PerchRun *run,
                     const PerchAssets *assets, PerchError *error) {
    int index = perch_name_find(perch_span_of(perch_path_extension(plan.path)), FORMATS,
                                sizeof FORMATS[0], FORMAT_COUNT, NULL);
    if (index < 0) {
        return PERCH_FAIL(error, perch_place_of(plan.path),
                          "--video writes a file whose name ends in .gif, .mp4 or .webm");
    }
    if (!perch_program_find("ffmpeg").text[0]) {
        return PERCH_FAIL(
            error, perch_place_of(plan.path),
            "a film needs the program ffmpeg; on Debian or Ubuntu: sudo apt-get install ffmpeg");
    }
    *film = (PerchFilm){plan, &FORMATS[index],
                        perch_output_vacant(perch_path_format("%s.parts", plan.path).text, 1),
                        .sound = {-1}};
    if (!choose_zoom(film, run->rules, error) || !perch_folder_make(film->folder.text, error) ||
        (film->format->sound && !perch_speaker_open_unheard(&film->speaker, assets, error))) {
        return false;
    }
    if (film->speaker.audio) {
        perch_audio_set_volumes(film->speaker.audio, 0.81f, 0.49f); // As a new player hears it.
    }
    return (!film->speaker.audio ||
            perch_file_create(scrap(film, SCRAPS[SOUND]).text, &film->sound, error)) &&
           start_encoder(film, run->rules, error);
}

// What comes before the film is rendered too, so that the music is where it was.
void perch_film_listen(PerchFilm *film, PerchRun *run) {
    enum { BLOCK = 1024 };
    if (!film->speaker.audio) {
        return;
    }
    perch_speaker_play(&film->speaker, run);
    perch_speaker_follow(&film->speaker, run, true);
    int64_t due = (int64_t)((double)run->tick * PERCH_UNHEARD_RATE / run->rules.tick_rate);
    while (film->samples < due) {
        int16_t samples[2 * BLOCK];
        size_t count = due - film->samples < BLOCK ? (size_t)(due - film->samples) : BLOCK;
        perch_audio_render(film->speaker.audio, samples, count);
        perch_file_write(&film->sound, samples,
                         run->tick >= film->plan.from ? 2 * count * sizeof *samples : 0);
        film->samples += (int64_t)count;
    }
}

// The first frame shows the end of the first tick.
bool perch_film_wants(const PerchFilm *film, const PerchRun *run, float *blend) {
    double due = film->encoder ? film->plan.from + (double)film->frames * run->rules.tick_rate /
                                                       film->format->rate
                               : PERCH_LAST_TICK + 1.0;
    *blend = perch_clamp((float)(due - (run->tick - 1)), 0, 1);
    return due <= run->tick;
}

bool perch_film_add(PerchFilm *film, const PerchImage *frame, PerchError *error) {
    film->frames++;
    return perch_process_feed(film->encoder, frame->pixels,
                              (size_t)frame->width * (size_t)frame->height *
                                  sizeof *frame->pixels) ||
           blame_ffmpeg(film, error);
}

static bool finish(PerchFilm *film, const char *draft, PerchError *error) {
    Command command = ffmpeg();
    add(&command, "-i");
    add_file(&command, film, SCRAPS[PICTURE]);
    if (!film->format->sound) {
        add(&command, "-f image2 -pattern_type none -i"); // A % in its path is no pattern.
        add_file(&command, film, SCRAPS[PALETTE]);
        add(&command,
            perch_path_format(
                "-lavfi "
                "[0]scale=iw*%d:ih*%d:flags=neighbor[large];[large][1]paletteuse=dither=none",
                film->plan.zoom, film->plan.zoom)
                .text);
    } else if (film->speaker.audio) {
        add(&command, perch_path_format("-f s16le -ar %d -ac 2 -i", PERCH_UNHEARD_RATE).text);
        add_file(&command, film, SCRAPS[SOUND]);
        add(&command, film->format->sound);
    }
    add(&command, film->format->sound ? "-c:v copy" : "");
    add_file(&command, film, draft);
    PerchProcess *process =
        perch_process_start(command.words, scrap(film, SCRAPS[LOG]).text, error);
    perch_arena_free(&command.arena);
    return process && (perch_process_finish(process) == 0 || blame_ffmpeg(film, error)) &&
           perch_output_check(PERCH_FILE_FILM, film->plan.path, error) &&
           perch_file_rename(scrap(film, draft).text, perch_path_real(film->plan.path).text, error);
}

bool perch_film_close(PerchFilm *film, bool is_whole, PerchError *error) {
    if (!film->format) {
        return true;
    }
    PerchPath draft = perch_path_format("film%s", film->format->extension);
    bool done = film->sound.handle < 0 || perch_file_close(&film->sound, film->plan.path, error);
    done = (!film->encoder || perch_process_finish(film->encoder) == 0 || !is_whole ||
            blame_ffmpeg(film, error)) &&
           done;
    done = done && (!is_whole || finish(film, draft.text, error));
    for (int i = 0; i <= SCRAP_COUNT; i++) {
        perch_file_remove(scrap(film, i < SCRAP_COUNT ? SCRAPS[i] : draft.text).text);
    }
    perch_file_remove(film->folder.text);
    perch_speaker_close(&film->speaker);
    return done;
}
