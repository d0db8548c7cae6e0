#include "workbench/workbench.h"

#include "output/messages.h"

#include <stdio.h>
#include <string.h>

PerchDevText perch_dev_text_of(const PerchError *error) {
    PerchDevText shown;
    char line[16] = "";
    if (error->line) {
        snprintf(line, sizeof line, ":%d", error->line);
    }
    snprintf(shown.text, sizeof shown.text, "%.200s%s%s%.800s", perch_path_name(error->file), line,
             error->file[0] ? ": " : "", error->cause);
    return shown;
}

void perch_dev_report(const PerchDevTools *dev, const PerchError *error) {
    PerchError real = *error; // A build folder has only links to the files that people edit.
    if (strstr(error->file, "/share/perch/")) {
        perch_span_copy(perch_span_of(perch_path_real(error->file).text), real.file,
                        sizeof real.file);
    }
    perch_report(dev->shell->plan.content.game->name, "error", &real);
}

void perch_dev_trouble(PerchDevTools *dev, PerchBrokenKind kind, const PerchError *error) {
    PerchDevText text = error ? perch_dev_text_of(error) : (PerchDevText){{0}};
    if (error && strcmp(text.text, dev->ui.troubles[kind].text) != 0) {
        perch_dev_report(dev, error);
        dev->news.text[0] = '\0';
    }
    dev->ui.troubles[kind] = text;
    dev->shell->stale = true;
}
