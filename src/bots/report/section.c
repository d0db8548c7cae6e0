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

static void write_figures(const PerchSeries *series, PerchWriter *out) {
    perch_write(out, "<p class=\"figures\"><span><b>");
    perch_page_share(series->finished.value, out);
    perch_write_format(out, "</b> finish at the first try (%s to %s)</span>\n",
                       perch_study_number(series->finished.low * 100, 0).text,
                       perch_study_number(series->finished.high * 100, 0).text);
    if (series->plays_on) {
        perch_write_format(out, "<span><b>%s</b> deaths in a round</span>\n",
                           perch_study_number(series->mean_deaths.value, 2).text);
    }
    if (series->plays_on && series->gave_up < series->count) {
        perch_write_format(out, "<span><b>%s s</b> to finish (median)</span>\n",
                           perch_study_number(series->seconds.value, 0).text);
    }
    if (series->plays_on && series->gave_up) {
        perch_write_format(out, "<span><b>%d</b> of %d gave up</span>\n", series->gave_up,
                           series->count);
    }
    if (series->obstacles.count) {
        perch_write_format(out, "<span><b>%d ms</b> narrowest margin</span>\n",
                           perch_page_margin_ms(series));
    }
    perch_write(out, "</p>\n");
}

static void write_causes(const PerchSeries *series, PerchWriter *out) {
    for (int i = 0; i < series->cause_count; i++) {
        perch_write(out, i ? "; " : "<p class=\"note\">First tries were lost to ");
        perch_write_html(out, series->causes[i].name);
        perch_write_format(out, ": %s", perch_study_estimate(series->causes[i].share, true).text);
    }
    perch_write(out, series->cause_count ? ".</p>\n" : "");
}

static void write_deaths(const PerchMark *mark, int rounds, PerchWriter *out) {
    perch_write(out, "<p><b>");
    perch_page_count(mark->deaths, "death", out);
    perch_write(out, "</b> in ");
    perch_page_count(rounds, "round", out);
    perch_write(out, mark->deaths > mark->failure->count ? ", most by " : ", by ");
    perch_write_html(out, mark->failure->death.cause);
    perch_write(out, ".</p>");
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
    perch_write_format(out, " %s <small>at %d,%d</small></h4>", perch_mark_title(mark),
                       perch_round(mark->position.x), perch_round(mark->position.y));
    if (mark->deaths) {
        write_deaths(mark, section->series->count, out);
    }
    if (obstacle) {
        perch_write(out, "<p>Players must ");
        perch_write_html(
            out, perch_margin_text(game, &obstacle->margin, section->series->tick_rate).text);
        perch_write_format(out, ". %d of %d tries failed.</p>", obstacle->mishaps, obstacle->tries);
    } else if (mark->finding) {
        perch_write(out, "<p>");
        perch_write_html(out, mark->finding->text);
        if (mark->others) {
            perch_write_format(out, " The same goes for <b>%d more</b> near it.", mark->others);
        }
        perch_write(out, "</p>");
    }
    perch_write(out, "</div></li>\n");
}

static void write_places(const PerchGame *game, const PerchSection *section, PerchWriter *out) {
    int count = section->marks.count;
    perch_write(out, "<h3>The worst places</h3>\n<ol class=\"places\">\n");
    for (int i = 0; i < count; i++) {
        if (i == MOST_SHOWN) {
            perch_write_format(
                out, "</ol><details><summary>%d more</summary><ol class=\"places\">\n", count - i);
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
        perch_write(out, "<p>The model cannot play this, so there is no figure: ");
        perch_write_html(out, series->excuse);
        perch_write(out, ".</p>\n");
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
