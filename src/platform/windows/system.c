#include "platform/system.h"

#include "base/memory.h"
#include "platform/windows/win32.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

// The C runtime's own splitter, which no header declares. Windows' shells leave `*` to programs.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
int __wgetmainargs(int *count, wchar_t ***arguments, wchar_t ***environment, int expand_wildcards,
                   int *startup_mode);

static char *narrow_argument(const wchar_t *wide) {
    PerchPath argument = perch_path_narrow(wide);
    // PowerShell completes a folder as '.\my game\', and passes that on as `.\my game"`.
    char *quote = strchr(argument.text, '"');
    if (quote && !quote[1] && strchr(argument.text, ' ')) {
        *quote = '\0';
    }
    return _strdup(argument.text);
}

// The arguments last as long as the program, so nothing frees them.
static void take_wide_arguments(int *argument_count, char ***arguments) {
    int count;
    wchar_t **wide;
    wchar_t **environment;
    if (__wgetmainargs(&count, &wide, &environment, true, &(int){0}) != 0) {
        return;
    }
    char **narrow = perch_allocate((size_t)count + 1, sizeof *narrow);
    for (*argument_count = 0; *argument_count < count; ++*argument_count) {
        char *argument = narrow_argument(wide[*argument_count]);
        narrow[*argument_count] = argument ? argument : "";
    }
    *arguments = narrow;
}

void perch_system_start(int *argument_count, char ***arguments) {
    take_wide_arguments(argument_count, arguments);
    _setmode(_fileno(stdout), _O_BINARY); // For a game's own printf.
    perch_console_leave_if_unwanted();
}

PerchPath perch_system_program_folder(const char *invoked_as) {
    PerchWidePath program;
    DWORD length = GetModuleFileNameW(NULL, program.text, PERCH_PATH_ROOM);
    bool found = length && length < PERCH_PATH_ROOM;
    return perch_path_folder(found ? perch_path_narrow(program.text).text : invoked_as);
}

PerchPath perch_system_data_folder(void) {
    PerchWidePath folder;
    DWORD length = GetEnvironmentVariableW(L"APPDATA", folder.text, PERCH_PATH_ROOM);
    return perch_path_narrow(length && length < PERCH_PATH_ROOM ? folder.text : L"");
}

bool perch_system_errors_reach_a_terminal(void) {
    return perch_console_is(GetStdHandle(STD_ERROR_HANDLE));
}

PerchPath perch_system_languages(void) {
    wchar_t name[LOCALE_NAME_MAX_LENGTH] = L"";
    LCIDToLocaleName(GetUserDefaultUILanguage(), name, LOCALE_NAME_MAX_LENGTH, 0);
    return perch_path_narrow(name);
}

int perch_system_today(void) {
    return (int)(time(NULL) / 86400);
}

uint64_t perch_system_fresh_seed(void) {
    FILETIME now;
    LARGE_INTEGER counter; // The time of day moves only 64 times a second.
    GetSystemTimeAsFileTime(&now);
    QueryPerformanceCounter(&counter);
    // Nine digits, so that it is easy to pass to --seed.
    return ((uint64_t)now.dwLowDateTime * 1000003 + (uint64_t)counter.QuadPart) % 1000000000;
}
