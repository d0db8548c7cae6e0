// Programs are built for the console, so that a terminal waits for them and gets their output and
// exit code. One that is started from the desktop gives its console back.
#include "platform/windows/win32.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

// The end of what was printed with nobody to read it.
static char unread[4096];
static size_t unread_size;

bool perch_console_is(HANDLE handle) {
    DWORD mode;
    return GetConsoleMode(handle, &mode);
}

static bool leads_nowhere(HANDLE handle) {
    return !handle || handle == INVALID_HANDLE_VALUE;
}

// Without this, a game that cannot start would just not appear. Warnings alone are not worth a box.
static void show_unread_error(void) {
    wchar_t text[sizeof unread];
    if (strstr(unread, ": error: ") &&
        MultiByteToWideChar(CP_UTF8, 0, unread, -1, text, sizeof unread)) {
        MessageBoxW(NULL, text, L"Error", MB_ICONERROR | MB_SETFOREGROUND);
    }
}

// The numbers of a console's handles are given to files next, so no stream may keep one.
static void leave_console(void) {
    static const DWORD STREAMS[] = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    bool lost[3];
    for (int i = 0; i < 3; i++) {
        lost[i] = perch_console_is(GetStdHandle(STREAMS[i]));
    }
    FreeConsole();
    for (int i = 0; i < 3; i++) {
        if (lost[i]) {
            _close(i);
        }
    }
    for (int i = 0; i < 3; i++) {
        if (lost[i]) {
            _open("NUL", _O_RDWR); // It takes the lowest free number, for a game's own printf.
            SetStdHandle(STREAMS[i], NULL);
        }
    }
}

void perch_console_leave_if_unwanted(void) {
    STARTUPINFOW startup;
    DWORD sharers[2];
    GetStartupInfoW(&startup);
    // The desktop says how to show the program; a terminal whose tab runs only this one does not.
    if (!(startup.dwFlags & STARTF_USESHOWWINDOW) || GetConsoleProcessList(sharers, 2) > 1) {
        return;
    }
    leave_console();
    _set_error_mode(_OUT_TO_MSGBOX); // For failed assertions.
    atexit(show_unread_error);
}

static void keep_unread(PerchSpan text) {
    size_t room = sizeof unread - 1;
    size_t size = text.length < room ? text.length : room;
    unread_size = unread_size + size > room ? 0 : unread_size;
    memcpy(unread + unread_size, text.start + text.length - size, size);
    unread_size += size;
    unread[unread_size] = '\0';
}

static size_t character_length(unsigned char first) {
    return first >= 0xf0 ? 4 : first >= 0xe0 ? 3 : first >= 0xc0 ? 2 : 1;
}

// As UTF-16, which shows right whatever the console's code page.
bool perch_console_write(HANDLE handle, PerchSpan text) {
    enum { ROOM = 1024 };
    static char character[4]; // One that a full buffer cut in two waits here for its end.
    static size_t filled;
    if (leads_nowhere(handle)) {
        keep_unread(text);
        return true;
    }
    if (!perch_console_is(handle)) {
        return false;
    }
    wchar_t wide[ROOM];
    int count = 0;
    for (size_t i = 0; i < text.length; i++) {
        character[filled++] = text.start[i];
        if (filled == character_length((unsigned char)character[0])) {
            count += MultiByteToWideChar(CP_UTF8, 0, character, (int)filled, wide + count, 4);
            filled = 0;
        }
        if (count > ROOM - 4 || i + 1 == text.length) {
            DWORD written;
            WriteConsoleW(handle, wide, (DWORD)count, &written, NULL);
            count = 0;
        }
    }
    return true;
}
