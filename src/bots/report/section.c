// The part of the page about one level in one tuning.
#include "bots/report/page.h"

enum {
    MOST_SHOWN = 6,   // The other places are folded away.
    LONG_LEVEL = 7000 // In pixels. Its strips would push the worst places out of sight.
};

static const PerchMap *map_of(const PerchSeries *series) {
    const PerchLevel *level = series->survey.goals.level;
    return series->is_surveyed && level ? level->map : NULL;
}

// The number stands out, and the words follow it.
static void write_figure(PerchWriter *out, const char *number, const char *words) {
    perch_page_say(out, "<span><b>", "%s", number);
    perch_page_say(out, "</b> ", "%s", words);
    perch_write(out, "</span>\n");
}

static void write_figures(const PerchSeries *series, PerchWriter *out) {
    const PerchLanguage *language = out->language;
    perch_write(out, "<p class=\"figures\">");
    write_figure(out, perch_page_share(series->finished.value).text,
                 perch_say_format(language, "finish at the first try (%s to %s)",
                                  perch_study_number(series->finished.low * 100, 0).text,
                                  perch_study_number(series->finished.high * 100, 0).text)
                     .text);
    if (series->plays_on) {
        write_figure(out, perch_study_number(series->mean_deaths.value, 2).text,
                     perch_say(language, "deaths in a round"));
    }
    if (series->plays_on && series->gave_up < series->count) {
        write_figure(
            out,
            perch_say_format(language, "%s s", perch_study_number(series->seconds.value, 0).text)
                .text,
            perch_say(language, "to finish (median)"));
    }
    if (series->plays_on && series->gave_up) {
        write_figure(out, perch_number_whole_text(series->gave_up).text,
                     perch_say_format(language, "of %d gave up", series->count).text);
    }
    if (series->obstacles.count) {
        write_figure(out, perch_say_format(language, "%d ms", perch_page_margin_ms(series)).text,
                     perch_say(language, "narrowest margin"));
    }
    perch_write(out, "</p>\n");
}

static void write_causes(const PerchSeries *series, PerchWriter *out) {
    for (int i = 0; i < series->cause_count; i++) {
        perch_page_say(out, i ? "" : "<p class=\"note\">",
                       i ? PERCH_WORDS("; %s: %s") : PERCH_WORDS("First tries were lost to %s: %s"),
                       perch_say_cause(out->language, series->causes[i].name),
                       perch_study_estimate(out->language, series->causes[i].share, true).text);
    }
    perch_write(out, series->cause_count ? ".</p>\n" : "");
}

static void write_deaths(const PerchMark *mark, int rounds, PerchWriter *out) {
    perch_page_say(
        out, "<p><b>", "%s",
        perch_say_count(out->language, mark->deaths, "%d death", "%d deaths", mark->deaths).text);
    perch_page_say(out, "</b>",
                   mark->deaths > mark->failure->count ? PERCH_WORDS(" in %s, most by %s.")
                                                       : PERCH_WORDS(" in %s, by %s."),
                   perch_say_rounds(out->language, rounds).text,
                   perch_say_cause(out->language, mark->failure->death.cause));
    perch_write(out, "</p>");
}

static void write_place(const PerchGame *game, const PerchSection *section, int index,
                        PerchWriter *out) {
    const PerchMark *mark = &section->marks.items[index];
    const PerchObstacle *obstacle = mark->obstacle;
    perch_write_format(out, "<li id=\"place%d-%d\">", section->number, index + 1);
    if (section->map) {
        perch_page_close_up(section, index, out);
    }
    perch_write(out, "<div><h4>");
    perch_page_pin(section, index, out);
    perch_page_say(out, " ", "%s", perch_say(out->language, perch_mark_title(mark)));
    perch_page_say(out, " <small>", "at %d,%d", perch_round(mark->position.x),
                   perch_round(mark->position.y));
    perch_write(out, "</small></h4>");
    if (mark->deaths) {
        write_deaths(mark, section->series->count, out);
    }
    if (obstacle) {
        perch_page_say(
            out, "<p>", "Players must %s. %d of %d tries failed.",
            perch_margin_text(out->language, game, &obstacle->margin, section->series->tick_rate)
                .text,
            obstacle->mishaps, obstacle->tries);
        perch_write(out, "</p>");
    } else if (mark->finding) {
        perch_write(out, "<p>");
        perch_write_html(out, mark->finding->text);
        if (mark->others) {
            perch_page_say(out, " <b>", "The same goes for %d more near it.", mark->others);
            perch_write(out, "</b>");
        }
        perch_write(out, "</p>");
    }
    perch_write(out, "</div></li>\n");
}

static void write_places(const PerchGame *game, const PerchSection *section, PerchWriter *out) {
    int count = section->marks.count;
    perch_page_say(out, "<h3>", "The worst places");
    perch_write(out, "</h3>\n<ol class=\"places\">\n");
    for (int i = 0; i < count; i++) {
        if (i == MOST_SHOWN) {
            perch_page_say(out, "</ol><details><summary>", "%d more", count - i);
            perch_write(out, "</summary><ol class=\"places\">\n");
        }
        write_place(game, section, i, out);
    }
    perch_write(out, count > MOST_SHOWN ? "</ol></details>\n" : "</ol>\n");
}

static PerchSection section_of(const PerchStudy *study, const PerchSeries *series) {
    PerchSection section = {series, (int)(series - study->series) + 1, map_of(series), 1};
    while (map_of(&study->series[section.map_number - 1]) != section.map) {
        section.map_number++;
    }
    // An endless game's deaths have no places.
    const PerchSeries *played = study->game->bots.point ? NULL : series;
    section.marks = perch_marks_of(&series->survey, played);
    section.heat = perch_heat_of(played);
    return section;
}

// Of many tunings, only the one that was sought or the hardest is shown at first.
static bool is_open(const PerchStudy *study, const PerchSeries *series) {
    return study->kind == PERCH_STUDY_FIT     ? series == study->series
           : study->kind == PERCH_STUDY_SWEEP ? series == perch_study_hardest(study)
                                              : true;
}

void perch_page_section(const PerchStudy *study, const PerchSeries *series, PerchWriter *out) {
    PerchSection section = section_of(study, series);
    if (section.map) {
        perch_page_layers(&section, out);
    }
    if (study->count > 1) {
        perch_write_format(out, "<details class=\"part\"%s><summary><h2>",
                           is_open(study, series) ? " open" : "");
        perch_write_html(out, perch_page_name(study, series));
        perch_write(out, "</h2> ");
        perch_page_badges(series, out);
        perch_write(out, "</summary>\n");
    }
    perch_write_format(out, "<section id=\"part%d\">\n", section.number);
    if (series->excuse) {
        perch_page_say(out, "<p>", "The model cannot play this, so there is no figure: %s.",
                       perch_say(out->language, series->excuse));
        perch_write(out, "</p>\n");
    } else if (perch_series_was_played(series) && !study->game->bots.point) {
        write_figures(series, out);
    }
    bool is_long = section.map && section.map->bounds.width > LONG_LEVEL;
    if (section.map && !is_long) {
        perch_page_strips(&section, out);
    }
    if (section.marks.count) {
        write_places(study->game, &section, out);
    }
    if (is_long) {
        perch_page_strips(&section, out);
    }
    if (perch_series_was_played(series)) {
        write_causes(series, out);
    }
    perch_write(out, study->count > 1 ? "</section></details>\n" : "</section>\n");
    free(section.marks.items);
    free(section.heat.items);
}
