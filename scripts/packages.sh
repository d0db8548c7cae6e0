# shellcheck shell=bash disable=SC2034
# Which packages each command needs, how to tell that one is there, and installing those that are
# not. Packages go by their Debian names, but are looked for by what they provide, so the checks hold
# on any system and respect what was installed another way.

COMPILER=(gcc libc6-dev make cmake)
CODECS=(pkg-config libpng-dev libjpeg-dev libwebp-dev libgif-dev libfreetype-dev libsndfile1-dev
    libmpg123-dev)
ENGINE=("${COMPILER[@]}" "${CODECS[@]}" libsdl2-dev libdw-dev)
EXTRAS=(xfonts-wqy ffmpeg) # For Chinese, and for films. A game plays without them.
TILED=(pkg-config libexpat1-dev libdeflate-dev libzstd-dev libpcre2-dev libzip-dev)
TOOL=("${TILED[@]}" esbuild) # The perch command.
TESTS=(libcmocka-dev libstb-dev libjansson-dev python3 binutils xvfb xdotool x11-xkb-utils fonts-wqy-microhei
    vorbis-tools lame valgrind "${EXTRAS[@]}" gettext)
BENCH=(libpixman-1-dev libchipmunk-dev python3-pygame)
WEB=(xfonts-wqy clang lld wasi-libc clang-wasm-runtime libstb-dev)

has_program() {
    command -v "$1" >/dev/null
}

has_library() {
    pkg-config --exists "$1" 2>/dev/null
}

has_header() {
    echo "#include <$1>" | "${CC:-cc}" -E - >/dev/null 2>&1
}

has_wasi_part() {
    local report
    has_program cmake || return 1
    # If it fails, a variable names the wrong folder. No package mends that, and the build says so.
    report=$(cmake -P "$(dirname "${BASH_SOURCE[0]}")/../cmake/PerchFindWasi.cmake" 2>&1) || true
    [[ $report != *"missing: $1"* ]]
}

has_package() {
    case $1 in
    gcc) has_program "${CC:-cc}" ;;
    libc6-dev) has_header stdio.h ;;
    libstb-dev) has_header stb/stb_image.h || has_header stb_image.h ;;
    libsdl2-dev) has_library sdl2 ;;
    libsndfile1-dev) has_library sndfile ;;
    libmpg123-dev) has_library libmpg123 ;;
    libpng-dev) has_library libpng ;;
    libjpeg-dev) has_library libjpeg ;;
    libwebp-dev) has_library libwebp ;;
    libgif-dev) has_header gif_lib.h ;;
    libfreetype-dev) has_library freetype2 ;;
    libdw-dev) [[ $OSTYPE != linux-gnu* ]] || has_header elfutils/libdwfl.h ;;
    libzip-dev) has_library libzip ;;
    libexpat1-dev) has_library expat ;;
    libdeflate-dev) has_library libdeflate ;;
    libzstd-dev) has_library libzstd ;;
    libpcre2-dev) has_library libpcre2-8 ;;
    libjansson-dev) has_library jansson ;;
    python3-pil) /usr/bin/python3 -c 'import PIL' 2>/dev/null ;;
    python3-numpy) /usr/bin/python3 -c 'import numpy' 2>/dev/null ;;
    python3-pygame) /usr/bin/python3 -c 'import pygame' >/dev/null 2>&1 ;;
    tiled) has_program tmxrasterizer ;;
    libcmocka-dev) has_library cmocka ;;
    libpixman-1-dev) has_library pixman-1 ;;
    libchipmunk-dev) has_header chipmunk/chipmunk.h ;;
    libtool) has_program libtoolize ;;
    gettext) has_program msgfmt ;;
    binutils) has_program nm ;;
    x11-xkb-utils) has_program setxkbmap ;;
    xvfb) has_program Xvfb ;;
    vorbis-tools) has_program oggenc ;;
    fonts-wqy-microhei) [[ -n $(find /usr/share/fonts -name 'wqy-microhei.tt?' 2>/dev/null) ]] ;;
    xfonts-wqy) [[ -n $(find /usr/share/fonts /usr/local/share/fonts -name wenquanyi_9pt.pcf 2>/dev/null) ]] ;;
    lld | wasi-libc) has_wasi_part "$1" ;;
    clang-wasm-runtime) has_wasi_part libclang-rt-dev-wasm32 ;;
    nodejs) has_program node ;;
    clang-fuzzer-runtime)
        [[ -n $(find "$(clang -print-resource-dir 2>/dev/null)/lib" -name 'libclang_rt.fuzzer*' 2>/dev/null) ]]
        ;;
    *) has_program "$1" || [[ $(dpkg-query -Wf '${db:Status-Status}' "$1" 2>/dev/null) == installed ]] ;;
    esac
}

has_all() {
    local package
    for package in "$@"; do
        has_package "$package" || return 1
    done
}

clang_version() {
    apt-cache depends clang | sed -n 's/.*Depends: clang-\([0-9]*\)$/\1/p'
}

debian_name() {
    case $1 in
    clang-wasm-runtime) echo "libclang-rt-$(clang_version)-dev-wasm32" ;;
    clang-fuzzer-runtime) echo "libclang-rt-$(clang_version)-dev" ;;
    *) echo "$1" ;;
    esac
}

# need PACKAGE...
need() {
    local package missing=() names=() as_root=()
    for package in "$@"; do
        if ! has_package "$package" && [[ " ${missing[*]-} " != *" $package "* ]]; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    if ! has_program apt-get; then
        echo "Please install these first (as Debian names them): ${missing[*]}" >&2
        exit 2
    fi
    if (($(id -u) != 0)); then
        if ! has_program sudo; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            exit 2
        fi
        as_root=(sudo)
    fi
    echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}" >&2
    (
        flock 9 # apt does one thing at a time, and CI runs two commands at once.
        # A broken source of the user's own need not stop packages that come from the others.
        "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
        for package in "${missing[@]}"; do
            names+=("$(debian_name "$package")")
        done
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "${names[@]}" </dev/null >&2
    ) 9<"${BASH_SOURCE[0]}"
}

# want PACKAGE...: as need, but it goes on where they cannot be installed.
want() {
    (need "$@") || echo "Going on without them." >&2
}
