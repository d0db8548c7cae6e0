#include "shell/notice.h"

#include "platform/timer.h"

#include <stdarg.h>
#include <stdio.h>

static const int64_t LASTS_NS = 4000000000;

void perch_notice_show(PerchNotice *notice, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(notice->text, sizeof notice->text, format, values);
    va_end(values);
    notice->until_ns = perch_timer_now() + LASTS_NS;
    notice->is_new = true;
}

bool perch_notice_update(PerchNotice *notice) {
    bool changed = notice->is_new;
    notice->is_new = false;
    if (notice->text[0] && perch_timer_now() > notice->until_ns) {
        notice->text[0] = '\0';
        changed = true;
    }
    return changed;
}
