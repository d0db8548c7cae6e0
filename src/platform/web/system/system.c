// The program's start and end in a page, and its clock.
#include "platform/system.h"

#include "platform/timer.h"
#include "platform/web/page.h"

typedef struct Hook {
    void (*finish)(void *user);
    void *user;
} Hook;

static Hook exit_hook;
static Hook crash_hook;

int main(int argument_count, char **arguments);
int perch_page_start(void);
void perch_page_finish(bool crashed);

// Returns only if the game could not begin. Otherwise page_loop leaves it.
PAGE_EXPORT("start") int perch_page_start(void) {
    enum { MOST = 8 };
    static PerchPath texts[MOST];
    static char *arguments[MOST + 1];
    int count = 0;
    while (count < MOST && page_argument(count, texts[count].text, sizeof texts[count].text)) {
        arguments[count] = texts[count].text;
        count++;
    }
    return main(count, arguments);
}

// The last call to an instance of the program.
PAGE_EXPORT("finish") void perch_page_finish(bool crashed) {
    Hook hook = crashed ? crash_hook : exit_hook;
    if (hook.finish) {
        hook.finish(hook.user);
    }
}

void perch_system_on_exit(void (*finish)(void *user), void *user) {
    exit_hook = (Hook){finish, user};
}

void perch_system_on_crash(void (*finish)(void *user), void *user) {
    crash_hook = (Hook){finish, user};
}

void perch_system_explain_crashes(PerchCrashTeller *tell, const void *user) {
}

void perch_system_start(int *argument_count, char ***arguments) {
}

PerchPath perch_system_program_folder(const char *invoked_as) {
    return perch_path_folder(invoked_as);
}

PerchPath perch_system_data_folder(void) {
    return perch_path_of("/data");
}

PerchPath perch_system_languages(void) {
    PerchPath list;
    page_languages(list.text, sizeof list.text);
    return list;
}

int perch_system_today(void) {
    return page_today();
}

uint64_t perch_system_fresh_seed(void) {
    return (uint64_t)(page_random() * 1e9);
}

void perch_system_catch_stop(void) {
}

bool perch_system_stop_requested(void) {
    return false;
}

int64_t perch_timer_now(void) {
    return (int64_t)(page_milliseconds() * 1e6);
}
