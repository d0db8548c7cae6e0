#include "shell/notice.h"

#include "base/utf8.h"
#include "platform/timer.h"

#include <stdarg.h>
#include <string.h>

static const int64_t LASTS_NS = 4000000000;

void perch_notice_show(PerchNotice *notice, const char *format, ...) {
    va_list values;
    va_start(values, format);
    PerchPhrase phrase = perch_say_list(notice->language, 1, format, NULL, values);
    PerchSpan text = {phrase.text,
                      perch_utf8_valid_length((PerchSpan){phrase.text, sizeof notice->text - 1})};
    perch_span_copy(strlen(phrase.text) < sizeof notice->text ? perch_span_of(phrase.text) : text,
                    notice->text, sizeof notice->text);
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
