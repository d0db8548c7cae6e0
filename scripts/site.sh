# shellcheck shell=bash disable=SC2034,SC2154
# Exporting the games that come with Perch, by the same command as anyone's project.

SITE=("${ENGINE[@]}" "${TOOL[@]}" "${WEB[@]}" vorbis-tools python3)

# make_project NAME TITLE [MAPS]: makes build/web/NAME a project of its sources in games/.
make_project() {
    local project=$root/build/web/$1
    mkdir -p "$project"
    cat >"$project/CMakeLists.txt" <<END
cmake_minimum_required(VERSION 3.21)
project($1 LANGUAGES C)
find_package(perch REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS ../../../games/$1/*.c)
perch_add_game($1 SOURCES \${sources} ASSETS ../../../games/$1/assets ${3-})
END
    printf 'title = %s\ncredits = Code, art and sound by the Perch project, under the MIT licence.\n' \
        "$2" >"$project/game.ini"
}

# make_site PERCH
make_site() {
    local game
    make_project flappy Flappy
    make_project burrow Burrow MAPS
    for game in flappy burrow; do
        "$1" export web "$root/build/web/$game" --out "$root/build/web/site/$game"
    done
    cat >"$root/build/web/site/index.html" <<'END'
<!DOCTYPE html>
<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Perch</title>
<link rel="icon" href="data:,">
<h1>Perch</h1><p><a href="flappy/">Flappy</a><p><a href="burrow/">Burrow</a>
END
}
