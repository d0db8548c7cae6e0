#!/usr/bin/env bash
# words.sh BIN [--check]: brings the .po files of the engine and of both games up to date with the
# sources. BIN has the games' programs. With --check it only fails if one is behind, or has a gap.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
bin=$1 checks=${2-}
export LC_ALL=C.UTF-8
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The calls whose words are translated, as xgettext wants them: those of games, and the engine's own.
CALLS=(PERCH_WORDS perch_{translate,phrase}:2 'perch_phrase_count:3,4' perch_{hud_button,translate_image}:3
    perch_menu_{button,choice,slider,input,text,lines,entry,choice_as_named}:2
    perch_{say,say_format,write_said,notice_show,pen_say,pen_row}:2 'perch_say_count:3,4' write_line:2
    perch_{page_say,pen_part,pen_text}:3 perch_pen_button:4 perch_survey_add:5 say)

extract() {
    xgettext --from-code=UTF-8 --add-location=file --force-po --output=- "${CALLS[@]/#/-k}" "$@"
}

# update FOLDER [MSGCAT_OPTION...]: the template is on standard input. Words with a msgctxt come from
# tables that are not marked, such as that of the keys, so those stay as they are.
update() {
    local folder=$1 file
    shift
    # A format with no word in it has nothing to translate.
    msggrep --force-po --msgid -E -e '(^|[^%.*0-9l])[a-zA-Z]{2}|^%s s$' >"$scratch/found.pot"
    for file in "$folder"/*.po; do
        msggrep --force-po --msgctxt -e . "$file" | msgcat --use-first "$scratch/found.pot" - >"$scratch/all.pot"
        msgmerge --quiet --no-fuzzy-matching "$file" "$scratch/all.pot" | msgattrib --no-obsolete |
            msgcat --width=100 "$@" - | grep -v '^"POT-Creation-Date' >"$scratch/new.po"
        if [[ -z $checks ]]; then
            cp "$scratch/new.po" "$file"
        elif ! diff "$file" "$scratch/new.po" || msgattrib --untranslated "$file" | grep .; then
            echo "$file is behind its sources; run ./run words, and translate what is new" >&2
            exit 1
        fi
    done
}

extract src/{shell,ui,saves,language}/*.c src/content/project_scenes.c | update src/language/po/play --no-location
extract src/{workbench,bots}/{,*/}*.c | update src/language/po/tools --no-location
sed -nE 's/.*data-say( hidden)?>([^<{]+)<.*/say("\2");/p; s/.*aria-label="([^"]+)" data-say=.*/say("\1");/p' \
    web/index.html >"$scratch/page.js"
extract --language=JavaScript web/*.mjs "$scratch/page.js" | update src/language/po/page --no-location
for game in flappy burrow; do
    "$bin/$game" check --words "$scratch/$game.pot" >/dev/null
    grep -v '^#: perch$' "$scratch/$game.pot" | msggrep --force-po --location='*' >"$scratch/own.pot"
    (cd "games/$game" && extract -- *.c "$scratch/own.pot") | update "games/$game/assets/languages"
done
