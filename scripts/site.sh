# shellcheck shell=bash disable=SC2034,SC2154
# Exporting the games that come with Perch, by the same command as anyone's project.

SITE=("${ENGINE[@]}" "${TOOL[@]}" "${WEB[@]}" vorbis-tools python3)

# Every game takes its turn in this one project, so that the engine is compiled once for all.
project=$root/build/web/project

# make_project NAME TITLE SOURCES ASSETS: both folders are named from the checkout's top.
make_project() {
    mkdir -p "$project"
    cat >"$project/CMakeLists.txt" <<END
cmake_minimum_required(VERSION 3.21)
project($1 LANGUAGES C)
find_package(perch REQUIRED)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ../../../$3/*.c)
perch_add_game($1 SOURCES \${sources} ASSETS ../../../$4)
END
    printf 'title = %s\ncredits = Code, art and sound by the Perch project, under the MIT licence.\n' \
        "$2" >"$project/game.ini"
}

# make_site PERCH [FOLDER]: the folder gets each game as a single file too.
make_site() {
    local game
    for game in flappy burrow; do
        make_project "$game" "${game^}" "games/$game" "games/$game/assets"
        "$1" export web "$project" --out "$root/build/web/site/$game"
        if (($# > 1)); then
            "$1" export web "$project" --single-file --out "$2/$game.html"
        fi
    done
    cat >"$root/build/web/site/index.html" <<'END'
<!DOCTYPE html>
<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Perch</title>
<link rel="icon" href="data:,">
<h1>Perch</h1><p><a href="flappy/">Flappy</a><p><a href="burrow/">Burrow</a>
END
}
