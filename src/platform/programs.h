// Other programs, and code that is loaded while this one runs. Only desktops have these.
#pragma once

#include "base/error.h"
#include "base/path.h"

typedef struct PerchProcess PerchProcess;

// Where a program of this name lies on the search path; empty if nowhere.
PerchPath perch_program_find(const char *name);

// Starts the program `arguments[0]`, a path or a name on the search path. The list ends with NULL,
// and no shell reads it. All that the program prints goes to the file `log`; with NULL it shares
// this one's streams and its Ctrl-C.
PerchProcess *perch_process_start(const char *const *arguments, const char *log, PerchError *error);
// The same with a log, for a program whose standard input this one writes.
PerchProcess *perch_process_start_fed(const char *const *arguments, const char *log,
                                      PerchError *error);
// False once it has stopped reading. Its input ends when it is finished.
bool perch_process_feed(PerchProcess *process, const void *data, size_t size);
// Whether it has ended. This does not wait.
bool perch_process_is_done(PerchProcess *process);
// Asks it to end, along with whatever it has started if it has a log.
void perch_process_stop(PerchProcess *process);
// Waits for it, frees it, and returns its exit code: 128 or more if it crashed.
int perch_process_finish(PerchProcess *process);
// Gives this program's place to the one at a path, so that to end one is to end the other. If it
// returns, it is with that one's exit code, or with -1 and an error.
int perch_process_become(const char *const *arguments, PerchError *error);

typedef struct PerchLibrary PerchLibrary;

// Loads a shared library. The file must not change until the library is closed.
PerchLibrary *perch_library_open(const char *path, PerchError *error);
// The address of a variable that it exports, or NULL.
const void *perch_library_find(PerchLibrary *library, const char *name);
// NULL is fine.
void perch_library_close(PerchLibrary *library);
