#include "platform/programs.h"

#ifndef __wasi__

#include "base/memory.h"
#include "platform/files.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

struct PerchProcess {
    pid_t id;
    bool has_group, done;
    int code;
    int input; // -1 unless it is fed.
};

PerchPath perch_program_find(const char *name) {
    for (PerchSpan rest = perch_span_of(getenv("PATH")); rest.length; perch_span_skip(&rest, ":")) {
        PerchSpan folder = perch_span_take_until(&rest, ":");
        PerchPath path = perch_path_format("%.*s/%s", (int)folder.length, folder.start, name);
        if (folder.length && perch_path_kind(path.text) == PERCH_PATH_FILE &&
            access(path.text, X_OK) == 0) {
            return path;
        }
    }
    return (PerchPath){{0}};
}

// Returns 0, or the system's code for what went wrong.
static int spawn(pid_t *id, const char *const *arguments, int input, int log) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    if (input >= 0) {
        posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    } else if (log >= 0) {
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    }
    if (log >= 0) {
        posix_spawn_file_actions_adddup2(&actions, log, STDOUT_FILENO);
        posix_spawn_file_actions_adddup2(&actions, log, STDERR_FILENO);
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    }
    int fault =
        posix_spawnp(id, arguments[0], &actions, &attributes, (char *const *)arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return fault;
}

static PerchProcess *start(const char *const *arguments, int input, const char *log,
                           PerchError *error) {
    PerchFile file = {.handle = -1};
    if (log && !perch_file_create(log, &file, error)) {
        return NULL;
    }
    PerchProcess *process = perch_allocate(1, sizeof *process);
    int fault = spawn(&process->id, arguments, input, file.handle);
    if (log) {
        close(file.handle);
    }
    if (fault) {
        perch_error_set(error, perch_place_of(arguments[0]), "cannot start it: %s",
                        strerror(fault));
        free(process);
        return NULL;
    }
    process->has_group = log;
    process->input = -1;
    return process;
}

PerchProcess *perch_process_start(const char *const *arguments, const char *log,
                                  PerchError *error) {
    return start(arguments, -1, log, error);
}

// A socket, since a write to a pipe that has closed would be taken for a request to stop.
PerchProcess *perch_process_start_fed(const char *const *arguments, const char *log,
                                      PerchError *error) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        perch_error_set(error, perch_place_of(arguments[0]), "cannot start it: %s",
                        strerror(errno));
        return NULL;
    }
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    PerchProcess *process = start(arguments, ends[0], log, error);
    close(ends[0]);
    if (process) {
        process->input = ends[1];
    } else {
        close(ends[1]);
    }
    return process;
}

bool perch_process_feed(PerchProcess *process, const void *data, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t sent = send(process->input, (const char *)data + done, size - done, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) {
            return false;
        }
        done += sent > 0 ? (size_t)sent : 0;
    }
    return true;
}

static bool reap(PerchProcess *process, int flags) {
    int status = 0;
    pid_t found = process->done ? 0 : waitpid(process->id, &status, flags);
    if (found > 0 || (found < 0 && errno != EINTR)) {
        process->done = true;
        process->code = found < 0             ? 127
                        : WIFSIGNALED(status) ? 128 + WTERMSIG(status)
                                              : WEXITSTATUS(status);
    }
    return process->done;
}

bool perch_process_is_done(PerchProcess *process) {
    return reap(process, WNOHANG);
}

void perch_process_stop(PerchProcess *process) {
    if (!process->done) {
        kill(process->has_group ? -process->id : process->id, SIGTERM);
    }
}

int perch_process_finish(PerchProcess *process) {
    if (process->input >= 0) {
        close(process->input);
    }
    while (!reap(process, 0)) {
    }
    int code = process->code;
    free(process);
    return code;
}

int perch_process_become(const char *const *arguments, PerchError *error) {
    execv(arguments[0], (char *const *)arguments);
    perch_error_set(error, perch_place_of(arguments[0]), "cannot start it: %s", strerror(errno));
    return -1;
}

PerchLibrary *perch_library_open(const char *path, PerchError *error) {
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!library) {
        perch_error_set(error, perch_place_of(path), "cannot load it: %s", dlerror());
    }
    return library;
}

const void *perch_library_find(PerchLibrary *library, const char *name) {
    return dlsym(library, name);
}

void perch_library_close(PerchLibrary *library) {
    if (library) {
        dlclose(library);
    }
}

#endif
