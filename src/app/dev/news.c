#include "app/dev/dev.h"

#include "app/report.h"
#include "platform/timer.h"

#include <stdio.h>
#include <string.h>

static const int64_t NEWS_LASTS_NS = 4000000000;

void perch_dev_tell(PerchDev *dev, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(dev->bench.news.text, sizeof dev->bench.news.text, format, values);
    va_end(values);
    dev->news_until_ns = perch_timer_now() + NEWS_LASTS_NS;
    dev->player->stale = true;
}

PerchBenchText perch_dev_text_of(const PerchError *error) {
    PerchBenchText shown;
    PerchPath line = error->line ? perch_path_format(":%d", error->line) : (PerchPath){{0}};
    PerchPath text = perch_path_format("%s%s%s%s", perch_path_name(error->file), line.text,
                                       error->file[0] ? ": " : "", error->cause);
    perch_span_copy(perch_span_of(text.text), shown.text, sizeof shown.text);
    return shown;
}

void perch_dev_report(const PerchDev *dev, const PerchError *error) {
    PerchError real = *error; // A build folder has only links to the files that people edit.
    if (strstr(error->file, "/share/perch/")) {
        perch_span_copy(perch_span_of(perch_path_real(error->file).text), real.file,
                        sizeof real.file);
    }
    perch_report(dev->player->app.game->name, "error", &real);
}

void perch_dev_trouble(PerchDev *dev, PerchTrouble kind, const PerchError *error) {
    PerchBenchText text = error ? perch_dev_text_of(error) : (PerchBenchText){{0}};
    if (error && strcmp(text.text, dev->bench.troubles[kind].text) != 0) {
        perch_dev_report(dev, error);
        dev->bench.news.text[0] = '\0';
    }
    dev->bench.troubles[kind] = text;
    dev->player->stale = true;
}
