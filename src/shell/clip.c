// The last ten seconds as a GIF. Another copy of the program makes it from the run's replay, with
// `run --video`, so that play goes on meanwhile and no frames have to be kept.
#include "shell/shell.h"

#include "base/number.h"
#include "platform/programs.h"
#include "platform/text.h"
#include "platform/timer.h"

enum { CLIP_MS = 10000 };

PerchPath perch_shell_picture_path(const PerchShell *shell, const char *extension) {
    PerchPath folder = shell->profile.store.folder.text[0]
                           ? perch_path_join(shell->profile.store.folder.text, "screenshots")
                           : perch_path_of(".");
    PerchPath path;
    int number = 1;
    do {
        path = perch_path_format("%s/%s-%04d%s", folder.text, shell->plan.content.game->name,
                                 number++, extension);
    } while (perch_path_kind(path.text) != PERCH_PATH_MISSING);
    return path;
}

#ifdef __wasi__ // It can start no program.

void perch_shell_start_clip(PerchShell *shell) {
}

void perch_shell_tend_clip(PerchShell *shell, bool waits) {
}

#else

static PerchPath beside(const PerchShell *shell, const char *extension) {
    return perch_path_format("%.*s%s",
                             (int)(perch_path_extension(shell->clip.text) - shell->clip.text),
                             shell->clip.text, extension);
}

// The run's own file goes on growing, so the film is made of a copy.
static bool copy_replay(PerchShell *shell, PerchError *error) {
    PerchOutput *last_run = &shell->recordings.last_run;
    PerchBytes text = {0};
    perch_writer_flush(&last_run->writer);
    bool done = perch_file_read_text(last_run->path.text, &text, error) &&
                perch_file_replace(shell->clip.text, text.data, text.size, error);
    perch_bytes_free(&text);
    return done;
}

static bool start_filming(PerchShell *shell, PerchError *error) {
    const PerchRun *run = shell->session->run;
    const char *const *own = shell->plan.film_command;
    PerchPath film = beside(shell, ".gif");
    PerchNumberText from =
        perch_number_whole_text(perch_int_max(run->tick - perch_ticks_in(run, CLIP_MS), 0) + 1);
    PerchNumberText last = perch_number_whole_text(run->tick);
    const char *arguments[] = {own[0],       own[1],
                               "--replay",   shell->clip.text,
                               "--from",     from.text,
                               "--ticks",    last.text,
                               "--language", perch_language_code(perch_shell_language(shell)),
                               "--video",    film.text,
                               own[2],       own[3],
                               NULL};
    shell->filming = perch_process_start(arguments, beside(shell, ".log").text, error);
    return shell->filming;
}

void perch_shell_start_clip(PerchShell *shell) {
    PerchError error;
    if (shell->filming || !shell->recordings.last_run.open || !shell->session->run->tick) {
        perch_notice_show(&shell->notice, shell->filming
                                              ? PERCH_WORDS("The last GIF is still being made.")
                                              : PERCH_WORDS("Play a little first."));
        return;
    }
    shell->clip = perch_shell_picture_path(shell, ".replay");
    for (int i = 2; perch_path_kind(beside(shell, ".gif").text);
         i++) { // Its replay has been deleted.
        shell->clip = perch_output_vacant(perch_shell_picture_path(shell, ".replay").text, i);
    }
    bool has_ffmpeg = perch_program_find("ffmpeg").text[0];
    if (!perch_folder_make(perch_path_folder(shell->clip.text).text, &error) ||
        !copy_replay(shell, &error) || (has_ffmpeg && !start_filming(shell, &error))) {
        perch_shell_warn(shell, &error);
    } else if (has_ffmpeg) {
        perch_notice_show(&shell->notice, "Making a GIF of the last ten seconds…");
    } else {
        perch_write_format(shell->plan.out, "Replay: %s\n", shell->clip.text);
        perch_notice_show(&shell->notice, "Saved %s. A GIF needs the program ffmpeg.",
                          perch_path_name(shell->clip.text));
    }
    shell->last_frame_ns = perch_timer_now();
}

void perch_shell_tend_clip(PerchShell *shell, bool waits) {
    if (!shell->filming || !(waits || perch_process_is_done(shell->filming))) {
        return;
    }
    PerchPath log = beside(shell, ".log");
    PerchPath film = beside(shell, ".gif");
    if (perch_process_finish(shell->filming) == 0) {
        perch_file_remove(log.text);
        perch_write_format(shell->plan.out, "Film: %s\n", film.text);
        perch_notice_show(&shell->notice, "Saved %s", perch_path_name(film.text));
    } else {
        perch_notice_show(&shell->notice, "The GIF could not be made. See %s", log.text);
    }
    shell->filming = NULL;
}

#endif
