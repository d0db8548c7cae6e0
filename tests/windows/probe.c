// Does what the tests cannot make a game do, with the platform's own functions: probe DEED ARGS...
#include "platform/programs.h"
#include "platform/system.h"
#include "platform/threads.h"
#include "platform/timer.h"
#include "platform/windows/win32.h"

#include <shellapi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static PerchError error;

static int complain(void) {
    printf("%s: %s\n", error.file, error.cause);
    return 2;
}

// The arguments as any Windows program gets them, one a line.
static int echo(char **words) {
    int count;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    for (int i = 2; i < count; i++) {
        char text[256];
        WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, text, sizeof text, NULL, NULL);
        printf("[%s]\n", text);
    }
    return 0;
}

static void wait_for_file(const char *path) {
    while (perch_path_kind(path) == PERCH_PATH_MISSING) {
        perch_timer_sleep(10000000);
    }
}

// start LOG STOP: starts the command that standard input holds, a word a line, and stops it once
// the file STOP is there. Either may be "none".
static int start(char **words) {
    PerchBytes input;
    const char *command[32] = {0};
    if (!perch_file_read("-", 1 << 20, &input, &error)) {
        return complain();
    }
    int count = 0;
    for (char *word = input.data, *end; (end = strchr(word, '\n')); word = end + 1) {
        *end = '\0';
        command[count++] = word;
    }
    const char *log = strcmp(words[0], "none") != 0 ? words[0] : NULL;
    PerchProcess *process = perch_process_start(command, log, &error);
    if (process && strcmp(words[1], "none") != 0) {
        wait_for_file(words[1]);
        perch_process_stop(process);
    }
    return process ? perch_process_finish(process) : complain();
}

// desktop PROGRAM [FILE]: as a double-click does, or dropping a file on it.
static int desktop(char **words) {
    PerchWidePath program = perch_path_widen(words[0]);
    PerchWidePath file;
    MultiByteToWideChar(CP_UTF8, 0, words[1] ? words[1] : "", -1, file.text, PERCH_PATH_ROOM);
    SHELLEXECUTEINFOW order = {sizeof order, SEE_MASK_NOCLOSEPROCESS, .lpFile = program.text,
                               .lpParameters = file.text, .nShow = SW_SHOWNORMAL};
    DWORD code = 99;
    if (ShellExecuteExW(&order)) {
        WaitForSingleObject(order.hProcess, INFINITE);
        GetExitCodeProcess(order.hProcess, &code);
    }
    return (int)code;
}

static int recurse(int depth) {
    volatile char ballast[1024] = {1};
    return depth ? recurse(depth - 1) + ballast[0] : 0;
}

static void use_stack(void *depths, int index) {
    ((int *)depths)[index] = recurse(6 * 1024);
}

static int stack(char **words) {
    int depths[3] = {0};
    perch_threads_run(3, use_stack, depths);
    printf("%d %d %d\n", depths[0], depths[1], depths[2]);
    return 0;
}

static void leave_note(void *path) {
    perch_file_replace(path, "last words", 10, &error);
}

// crash HOW NOTE
static int crash(char **words) {
    SetErrorMode(SEM_NOGPFAULTERRORBOX);
    perch_system_on_crash(leave_note, words[1]);
    if (strcmp(words[0], "abort") == 0) {
        abort();
    }
    volatile int *volatile nowhere = NULL;
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference)
    return strcmp(words[0], "recursion") == 0 ? recurse(1 << 30) : *nowhere;
}

// replace FILE: while the file is held the way a virus scanner holds it, and then when it is not.
static int replace(char **words) {
    HANDLE scanner = CreateFileW(perch_path_widen(words[0]).text, GENERIC_READ, FILE_SHARE_READ,
                                 NULL, OPEN_EXISTING, 0, NULL);
    for (int i = 0; i < 2; i++) {
        PerchBytes bytes;
        bool done = perch_file_replace(words[0], "new", 3, &error);
        if (!perch_file_read(words[0], 1 << 20, &bytes, &error)) {
            return complain();
        }
        printf("%s %s\n", done ? "replaced" : "refused", bytes.data);
        CloseHandle(scanner);
    }
    return 0;
}

// Stands in for `cmake --build`, while the test cross-compiles.
static int build(char **words) {
    wait_for_file("built");
    return 0;
}

int main(int count, char **words) {
    static const struct {
        const char *name;
        int (*perform)(char **words);
    } DEEDS[] = {{"echo", echo},   {"start", start},     {"desktop", desktop}, {"stack", stack},
                 {"crash", crash}, {"replace", replace}, {"--build", build}};
    perch_system_start(&count, &words);
    for (size_t i = 0; count > 1 && i < sizeof DEEDS / sizeof DEEDS[0]; i++) {
        if (strcmp(words[1], DEEDS[i].name) == 0) {
            return DEEDS[i].perform(words + 2);
        }
    }
    return 99;
}
