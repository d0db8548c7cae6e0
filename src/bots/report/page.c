// A study as one HTML page that needs nothing else: no script, and no other file.
#include "bots/report/report.h"

#include "bots/report/page.h"

// output/file_kinds.c knows a report by its first line and its generator.
static const char HEAD[] =
    "<meta charset=\"utf-8\">\n"
    "<meta name=\"generator\" content=\"Perch\">\n"
    "<meta name=\"viewport\" content=\"width=device-width\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src "
    "'unsafe-inline'; img-src data:\">\n";

static const char TEXT_STYLE[] =
    "body{font:15px/1.45 system-ui,sans-serif;max-width:1000px;margin:1.2em auto;padding:0 1em;"
    "color:#22242b;background:#fff;overflow-wrap:break-word}\n"
    "h1{font-size:1.5em;margin:0}h2{font-size:1.25em}h3{font-size:1.05em;margin:.9em 0 .5em}\n"
    "h4{font-size:1em;margin:0 0 .3em}h4 small{white-space:nowrap}\n"
    "a{color:#1557a8}summary{cursor:pointer}\n"
    "small,.note,.legend,footer{color:#556;font-size:13px;font-weight:400}footer{margin:2em 0}\n"
    ".fault{--ink:#d41f35;--wash:#fde9eb}.warning{--ink:#ffd23c;--wash:#fff6d6}\n"
    ".good{--ink:#1a9469;--wash:#e2f5ec}.plain{--ink:#1f6fd0;--wash:#e8f1fc}\n"
    ".deaths{--ink:#ff9a5c}.margin{--ink:#bfe3ff}\n"
    ".verdict{font-size:1.2em;font-weight:600;margin:.5em 0;padding:.55em .8em;"
    "background:var(--wash);border-left:6px solid var(--ink)}\n"
    ".badge{display:inline-block;font-size:13px;padding:0 .6em;border-radius:.8em;"
    "background:var(--wash);border:1px solid var(--ink)}\n"
    "table{border-collapse:collapse;width:100%;margin:1em 0}\n"
    "td,th{padding:5px 18px 5px 0;text-align:left;border-bottom:1px solid #dde}\n"
    "tr+tr th{overflow-wrap:anywhere;min-width:5em}\n"
    ".bar{display:block;height:8px;background:#eceef3}.bar i{display:block;height:100%}\n"
    ".won i{background:#1a9469}.lost i{background:#e2541f}.room i{background:#1f6fd0}\n"
    ".part{border-top:1px solid #dde;padding:.6em 0}.chart+.part{border:0}\n"
    ".part h2{display:inline;margin-right:.4em}section{scroll-margin-top:3em}\n"
    ".figures,.legend{display:flex;flex-wrap:wrap;gap:.2em 1.8em;margin:.5em 0}\n"
    ".figures{color:#556}.figures b{font-size:1.35em;color:#22242b}\n"
    ".pair,.places{display:grid;gap:12px 20px;"
    "grid-template-columns:repeat(auto-fill,minmax(min(420px,100%),1fr))}\n"
    ".pair p{margin-top:0}.curves{width:100%}.curves text{font-size:13px;fill:#556}\n"
    "@media(max-width:600px){table{font-size:13px}td,th{padding-right:6px}"
    ".chart small{display:none}.verdict{font-size:1.05em}}\n";

static const char MAP_STYLE[] =
    ".store{position:absolute;width:0;height:0}.strips{overflow:auto hidden;margin:0 "
    "-1em;padding:0 1em}\n"
    ".view{position:relative;background:#3a4668;border-radius:4px;overflow:hidden;"
    "print-color-adjust:exact}\n"
    ".view svg{display:block;width:100%}.strips .view{margin-bottom:5px;overflow:visible}\n"
    "@media(max-width:900px){.strips .view{border-top:30px solid #3a4668}}\n"
    ".casing,.route,.crosses{fill:none;stroke-linejoin:round;stroke:#fff}\n"
    ".casing{stroke:#16121f;stroke-width:4}.route{stroke-width:2}.crosses{stroke-width:1.5}\n"
    ".trail,.area{vector-effect:non-scaling-stroke}.reach{fill:#46ff96;opacity:.22}\n"
    ".area{fill-opacity:.25;stroke-width:2;stroke-dasharray:5 3}\n"
    ".of-fault{fill:#ff4257;stroke:#ff6b78}.of-warning{fill:#ffd23c;stroke:#ffd23c}\n"
    ".pin{display:inline-block;width:24px;height:24px;font:700 13px/24px system-ui,sans-serif;"
    "text-align:center;color:#16121f;background:var(--ink);print-color-adjust:exact}\n"
    ".pin.fault{color:#fff}.pin.deaths{border-radius:50%}\n"
    ".pin.warning{width:30px;height:30px;line-height:30px;"
    "clip-path:polygon(50% 0,100% 50%,50% 100%,0 50%)}\n"
    ".pin.margin{width:28px;clip-path:polygon(25% 0,75% 0,100% 50%,75% 100%,25% 100%,0 50%)}\n"
    ".stem{position:absolute;display:flex;padding-bottom:var(--stem);text-decoration:none;"
    "transform:translate(-50%,-100%);filter:drop-shadow(0 0 1px #000) drop-shadow(0 0 1px #000);"
    "background:linear-gradient(#fff,#fff) bottom/2px var(--stem) no-repeat}\n"
    ".end{position:absolute;transform:translate(var(--across),2px);padding:0 4px;font-size:11px;"
    "line-height:14px;color:#fff;background:#16121f;border-radius:3px}\n"
    ".legend span{display:flex;align-items:center;gap:.4em}\n"
    ".legend .pin{width:16px;height:16px}\n"
    ".key{width:26px;height:16px;font:normal 14px/16px sans-serif;text-align:center;color:#fff}\n"
    ".line{background:linear-gradient(#fff,#fff) center/100% 2px no-repeat #3a4668}\n"
    ".shade{background:#3d6f72}.glow{background:radial-gradient(#ff4a1c 35%,#3a4668 80%)}\n"
    ".places{list-style:none;margin:0 0 .6em;padding:0}.places p{margin:0 0 .2em;font-size:14px}\n"
    ".places li{display:flex;gap:12px;align-items:flex-start}.places li>div{min-width:0}\n"
    ".places .view{flex:0 0 40%}li:target{outline:3px solid #1f6fd0;outline-offset:3px}\n";

static void write_title(const PerchStudy *study, bool is_survey, PerchWriter *out) {
    perch_page_say(
        out, "", is_survey ? PERCH_WORDS("Survey of %s") : PERCH_WORDS("Playtest of %s"),
        perch_say(out->language, study->game->title ? study->game->title : study->game->name));
}

static void write_top(const PerchStudy *study, bool is_survey, PerchWriter *out) {
    const char *level = study->series[0].level;
    perch_write(out, "<!doctype html>\n<html lang=\"");
    for (const char *letter = perch_language_code(out->language); *letter; letter++) {
        perch_write_span(out, (PerchSpan){*letter == '_' ? "-" : letter, 1});
    }
    perch_write(out, "\">");
    perch_write(out, HEAD);
    perch_write(out, "<title>");
    write_title(study, is_survey, out);
    perch_write(out, "</title>\n");
    perch_write(out, "<style>\n");
    perch_write(out, TEXT_STYLE);
    perch_write(out, MAP_STYLE);
    perch_write(out, "</style>\n<h1>");
    write_title(study, is_survey, out);
    if (level[0] && (study->kind != PERCH_STUDY_ALL || study->count == 1)) {
        perch_write(out, ": ");
        perch_write_html(out, level);
    }
    perch_write(out, "</h1>\n");
}

static void write_footnote(const PerchStudy *study, PerchWriter *out) {
    perch_write(out, "<footer>");
    if (study->runs) {
        perch_write_html(out, perch_study_heading(study).text);
    } else {
        perch_page_say(out, "", "No rounds were played, so deaths and difficulty are not known.");
    }
    if (study->kind == PERCH_STUDY_PLAIN || study->kind == PERCH_STUDY_ALL) {
        perch_page_say(out, " ", "Tuning: %s.", study->series[0].name);
    }
    perch_page_say(out, " ", "These figures come from a model and not from people.");
    if (study->runs) {
        perch_page_say(out, " ",
                       "It follows the survival analysis of Flappy Bird by Isaksen, Gopstein and "
                       "Nealen (2015).");
        // xgettext:no-c-format
        perch_page_say(out, " ", "%s",
                       perch_say(out->language, "Ranges are 95% confidence intervals."));
    }
    perch_write(out, "</footer>\n</html>\n");
}

// Curves say nothing where every round has the same score, as in a puzzle.
static bool has_curves(const PerchStudy *study) {
    bool has = false;
    for (int i = 0; !study->by_finishing && i < study->count; i++) {
        const PerchSeries *series = &study->series[i];
        has = has || (series->count && (study->game->bots.point || study->count > 1 ||
                                        series->scores[0] != series->scores[series->count - 1]));
    }
    return has;
}

void perch_report_page(const PerchStudy *study, bool is_survey, PerchWriter *out) {
    bool by_score = has_curves(study);
    // The tables of scores say all that there is about such a game.
    bool has_sections = !by_score || !study->game->bots.point || study->series[0].is_surveyed;
    write_top(study, is_survey, out);
    perch_page_verdict(study, out);
    if (study->count > 1 && !by_score) {
        perch_page_difficulty(study, out);
    }
    if (study->count > 1 && by_score) {
        perch_page_survival(study, out);
    }
    for (int i = 0; has_sections && i < study->count; i++) {
        perch_page_section(study, &study->series[i], out);
    }
    if (study->count == 1 && by_score) {
        perch_page_survival(study, out);
    }
    write_footnote(study, out);
}
