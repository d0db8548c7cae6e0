#include "platform/programs.h"

#include "base/bytes.h"
#include "base/memory.h"
#include "platform/files.h"
#include "platform/system.h"
#include "platform/windows/win32.h"

#include <string.h>

enum { LONGEST_TEXT = 32768 }; // Of a command line or a variable, with its terminator.

struct PerchProcess {
    HANDLE handle;
    HANDLE job;   // Holds it, and all that it has started.
    HANDLE input; // NULL unless it is fed.
    bool has_log;
};

// Nothing but an .exe is ever started: Windows would hand a batch file to its shell.
static PerchPath as_program(const char *path) {
    bool whole = perch_span_is(perch_span_of(perch_path_extension(path)), ".exe");
    return perch_path_format("%s%s", path, whole ? "" : ".exe");
}

// Not SearchPathW's own order, which would try the working folder first.
PerchPath perch_program_find(const char *name) {
    wchar_t folders[LONGEST_TEXT];
    DWORD length = GetEnvironmentVariableW(L"PATH", folders, LONGEST_TEXT);
    folders[length < LONGEST_TEXT ? length : 0] = L'\0';
    for (wchar_t *folder = folders; *folder;) {
        wchar_t *end = folder + wcscspn(folder, L";\"");
        wchar_t *next = *end ? end + 1 : end;
        *end = L'\0';
        PerchPath path = perch_path_join(perch_path_narrow(folder).text, as_program(name).text);
        if (perch_path_kind(path.text) == PERCH_PATH_FILE) {
            return path;
        }
        folder = next;
    }
    return (PerchPath){{0}};
}

// A program gets one line, and splits it itself. Backslashes are plain, except that those before a
// quote count in pairs, and an odd one makes the quote plain.
static void append_quoted(PerchBytes *line, const char *argument) {
    perch_bytes_append(line, "\"", 1);
    for (const char *at = argument; *at; at++) {
        char after_backslashes = at[strspn(at, "\\")];
        if (*at == '"' || (*at == '\\' && (!after_backslashes || after_backslashes == '"'))) {
            perch_bytes_append(line, "\\", 1);
        }
        perch_bytes_append(line, at, 1);
    }
    perch_bytes_append(line, "\" ", 2);
}

static bool make_command_line(const char *const *arguments, wchar_t wide[LONGEST_TEXT]) {
    PerchBytes line = {0};
    for (; *arguments; arguments++) {
        append_quoted(&line, *arguments);
    }
    bool done = MultiByteToWideChar(CP_UTF8, 0, line.data, -1, wide, LONGEST_TEXT);
    perch_bytes_free(&line);
    return done;
}

// Returns 0, or the system's code for what went wrong. Both handles are NULL, or neither.
static DWORD spawn(PerchProcess *process, const char *const *arguments, HANDLE input, HANDLE log) {
    PerchPath program =
        strpbrk(arguments[0], "/\\") ? as_program(arguments[0]) : perch_program_find(arguments[0]);
    wchar_t line[LONGEST_TEXT];
    if (!program.text[0] || !make_command_line(arguments, line)) {
        return program.text[0] ? ERROR_BAD_ARGUMENTS : ERROR_FILE_NOT_FOUND;
    }
    STARTUPINFOW startup = {
        .cb = sizeof startup,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = input ? input : GetStdHandle(STD_INPUT_HANDLE),
        .hStdOutput = log ? log : GetStdHandle(STD_OUTPUT_HANDLE),
        .hStdError = log ? log : GetStdHandle(STD_ERROR_HANDLE),
    };
    // It waits until it is in the job. An unseen console of its own keeps Ctrl-C from it.
    DWORD flags = CREATE_SUSPENDED | (log ? CREATE_NO_WINDOW : 0);
    PROCESS_INFORMATION started;
    if (!CreateProcessW(perch_path_widen(program.text).text, line, NULL, NULL, TRUE, flags, NULL,
                        NULL, &startup, &started)) {
        return GetLastError();
    }
    process->handle = started.hProcess;
    process->has_log = log;
    process->job = CreateJobObjectW(NULL, NULL);
    if (process->job) { // One without a log does not outlive this program, however that ends.
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
            .BasicLimitInformation.LimitFlags = log ? 0 : JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
        SetInformationJobObject(process->job, JobObjectExtendedLimitInformation, &limits,
                                sizeof limits);
        AssignProcessToJobObject(process->job, process->handle);
    }
    ResumeThread(started.hThread);
    CloseHandle(started.hThread);
    return 0;
}

static HANDLE inheritable(HANDLE handle) {
    SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return handle;
}

// It closes `input`, which it has if it has a log.
static PerchProcess *start(const char *const *arguments, HANDLE input, const char *log,
                           PerchError *error) {
    PerchFile file;
    if (log && !perch_file_create(log, &file, error)) {
        CloseHandle(input);
        return NULL;
    }
    HANDLE output = log ? inheritable(perch_file_handle(&file)) : NULL;
    PerchProcess *process = perch_allocate(1, sizeof *process);
    DWORD fault = spawn(process, arguments, input, output);
    if (log) {
        CloseHandle(input);
        CloseHandle(output);
    }
    if (fault) {
        perch_windows_fail(error, arguments[0], "start it", fault);
        free(process);
        return NULL;
    }
    return process;
}

PerchProcess *perch_process_start(const char *const *arguments, const char *log,
                                  PerchError *error) {
    return start(arguments,
                 log ? inheritable(perch_windows_open("NUL", GENERIC_READ, OPEN_EXISTING)) : NULL,
                 log, error);
}

PerchProcess *perch_process_start_fed(const char *const *arguments, const char *log,
                                      PerchError *error) {
    HANDLE theirs;
    HANDLE own;
    if (!CreatePipe(&theirs, &own, NULL, 1 << 20)) {
        perch_windows_fail(error, arguments[0], "start it", GetLastError());
        return NULL;
    }
    PerchProcess *process = start(arguments, inheritable(theirs), log, error);
    if (process) {
        process->input = own;
    } else {
        CloseHandle(own);
    }
    return process;
}

bool perch_process_feed(PerchProcess *process, const void *data, size_t size) {
    DWORD written;
    return WriteFile(process->input, data, (DWORD)size, &written, NULL) && written == size;
}

bool perch_process_is_done(PerchProcess *process) {
    return WaitForSingleObject(process->handle, 0) != WAIT_TIMEOUT;
}

void perch_process_stop(PerchProcess *process) {
    enum { TERMINATED = 128 + 15 }; // What SIGTERM gives elsewhere.
    if (process->job && process->has_log) {
        TerminateJobObject(process->job, TERMINATED);
    }
    if (!perch_windows_request_stop(GetProcessId(process->handle))) {
        TerminateProcess(process->handle, TERMINATED);
    }
}

int perch_process_finish(PerchProcess *process) {
    DWORD code = 127;
    if (process->input) {
        CloseHandle(process->input);
    }
    WaitForSingleObject(process->handle, INFINITE);
    GetExitCodeProcess(process->handle, &code);
    CloseHandle(process->handle);
    if (process->job) {
        CloseHandle(process->job);
    }
    free(process);
    return code > 255 ? 255 : (int)code; // A crash gives a code such as 0xC0000005.
}

// Windows cannot do that, so this one waits, and passes on a request to stop.
int perch_process_become(const char *const *arguments, PerchError *error) {
    perch_system_catch_stop();
    PerchProcess *process = perch_process_start(arguments, NULL, error);
    while (process && !perch_process_is_done(process) && !perch_system_stop_requested()) {
        Sleep(10);
    }
    if (process && !perch_process_is_done(process)) {
        perch_process_stop(process);
    }
    return process ? perch_process_finish(process) : -1;
}

PerchLibrary *perch_library_open(const char *path, PerchError *error) {
    DWORD mode;
    SetThreadErrorMode(SEM_FAILCRITICALERRORS, &mode); // Or a half-written file opens a box.
    HMODULE library = LoadLibraryW(perch_path_widen(path).text);
    if (!library) {
        perch_windows_fail(error, path, "load it", GetLastError());
    }
    SetThreadErrorMode(mode, NULL);
    return (PerchLibrary *)library;
}

const void *perch_library_find(PerchLibrary *library, const char *name) {
    union {
        FARPROC code;
        const void *data;
    } address = {GetProcAddress((HMODULE)library, name)};
    return address.data;
}

void perch_library_close(PerchLibrary *library) {
    if (library) {
        FreeLibrary((HMODULE)library);
    }
}
