# shellcheck shell=bash disable=SC2154
# Cross-builds the libraries that Perch needs for Windows, from Debian's source packages. They are
# static, so that a game is one .exe. Each is built once; delete build/windows to build them anew.

libraries=$root/build/windows/libraries
workshop=$root/build/windows/sources

# apt with source lists and a state of its own, so that the machine's stay as they are.
source_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$workshop/apt/sources.list" \
        -o Dir::Etc::SourceParts="$workshop/apt/parts" -o Dir::State::Lists="$workshop/apt/lists" \
        -o Dir::Cache="$workshop/apt" "$@"
}

list_source_packages() {
    local list
    mkdir -p "$workshop"/apt/{parts,lists/partial}
    touch "$workshop/apt/sources.list"
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        if [[ -f $list ]]; then
            sed 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" >"$workshop/apt/parts/${list##*/}"
        fi
    done
    # A source of the user's own that has no source packages need not stop Debian's.
    quietly source_apt update || true
}

# fetch PACKAGE: unpacks it, with Debian's patches, and enters its folder.
fetch() {
    local release
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    rm -rf "${workshop:?}/$1"
    mkdir -p "$workshop/$1"
    cd "$workshop/$1" || return
    if ! source_apt source --only-source "$1" >fetch.log 2>&1; then
        if grep -q '^E: Failed to fetch .*\.asc ' fetch.log && (($(grep -c '^E: Failed to fetch h' fetch.log) == 1)); then
            # Some mirrors lack the author's signature. apt has checked the rest against Debian's.
            quietly dpkg-source --no-check --extract ./*.dsc
        else # Some list a security update's source without holding it.
            echo "The newest source of $1 could not be fetched; taking the one in $release" >&2
            quietly source_apt source --only-source "$1/$release"
        fi
    fi
    cd ./*/ || return
}

# with_cmake FOLDER [CMAKE_OPTION...]
with_cmake() {
    quietly cmake -S "$@" -B ../build --toolchain "$root/cmake/mingw.cmake" \
        -DCMAKE_FIND_ROOT_PATH="$libraries" -DCMAKE_INSTALL_PREFIX="$libraries" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG" -DBUILD_SHARED_LIBS=OFF
    quietly cmake --build ../build --parallel "$cores" --target install
}

# with_configure [OPTION...]: fortified code would need a DLL of MinGW's.
with_configure() {
    quietly autoreconf --force --install
    PKG_CONFIG_LIBDIR=$libraries/lib/pkgconfig PKG_CONFIG_PATH="" quietly ./configure "$@" \
        --host=x86_64-w64-mingw32 --prefix="$libraries" --disable-shared CFLAGS="-O2 -DNDEBUG" \
        CPPFLAGS="-I$libraries/include -DFLAC__NO_DLL -D_FORTIFY_SOURCE=0" LDFLAGS="-L$libraries/lib"
    quietly make -j "$cores" install
}

# with_compiler NAME HEADER COMPILER_ARGUMENT...
with_compiler() {
    quietly x86_64-w64-mingw32-gcc -O2 -DNDEBUG -c "${@:3}"
    x86_64-w64-mingw32-ar rcs "$libraries/lib/lib$1.a" ./*.o
    cp "$2" "$libraries/include"
}

# describe NAME LIBS [CFLAGS]: a pkg-config file that can be moved, and that links statically
# without being asked to. The version is that of the package being built.
describe() {
    cat >"$libraries/lib/pkgconfig/$1.pc" <<END
prefix=\${pcfiledir}/../..
Name: $1
Description: $1, static, as built for Perch
Version: $(dpkg-parsechangelog -S Version | sed 's/^[0-9]*://; s/[-+].*//')
Libs: -L\${prefix}/lib $2
Cflags: -I\${prefix}/include ${3-}
END
}

build_libsdl2() {
    with_cmake . -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_TEST=OFF -DSDL2_DISABLE_SDL2MAIN=ON \
        -DSDL_{OPENGL,OPENGLES,VULKAN,HAPTIC,SENSOR,POWER,LOCALE,OFFSCREEN}=OFF
    local system="-ldinput8 -ldxguid -luser32 -lgdi32 -lwinmm -limm32 -lole32 -loleaut32 -lshell32"
    describe sdl2 "-lSDL2 $system -lsetupapi -lversion -luuid" "-I\${prefix}/include/SDL2"
}

build_libogg() {
    with_configure
}

build_libvorbis() {
    with_configure
}

build_flac() {
    with_cmake . -DBUILD_{CXXLIBS,PROGRAMS,EXAMPLES,TESTING,DOCS}=OFF \
        -D{INSTALL_MANPAGES,WITH_FORTIFY_SOURCE,WITH_STACK_PROTECTOR}=OFF
}

build_opus() {
    with_configure --disable-{doc,extra-programs,stack-protector,hardening}
}

build_mpg123() {
    with_configure --with-cpu=generic_fpu --with-audio=dummy --disable-{components,largefile} \
        --enable-libmpg123
    describe libmpg123 "-lmpg123 -lshlwapi"
}

# It reads the formats of the first four above only if it finds them all, their encoders too.
build_libsndfile() {
    with_cmake . -D{BUILD_{PROGRAMS,EXAMPLES,TESTING,REGTEST},ENABLE_{CPACK,MPEG},INSTALL_MANPAGES}=OFF \
        -DCMAKE_C_FLAGS=-DFLAC__NO_DLL
    grep -q "define HAVE_EXTERNAL_XIPH_LIBS 1" ../build/src/config.h
    describe sndfile "-lsndfile -lFLAC -lvorbisenc -lvorbis -logg -lopus"
}

build_expat() {
    # Debian's patches expect this to have a value, which only its other build system gives it.
    sed -i 's/^#cmakedefine XML_DTD$/& 1/' expat/expat_config.h.cmake
    with_cmake expat -DEXPAT_{SHARED_LIBS,BUILD_TOOLS,BUILD_EXAMPLES,BUILD_TESTS,BUILD_DOCS}=OFF
    describe expat -lexpat -DXML_STATIC
}

build_libdeflate() {
    with_compiler deflate libdeflate.h -I. lib/*.c lib/x86/*.c
    describe libdeflate -ldeflate
}

build_libzstd() {
    with_compiler zstd lib/zstd.h -DZSTD_DISABLE_ASM lib/{common,decompress}/*.c
    cp lib/zstd_errors.h "$libraries/include"
    describe libzstd -lzstd
}

build_pcre2() {
    with_cmake . -DPCRE2_{BUILD_PCRE2GREP,BUILD_TESTS,SUPPORT_LIBZ,SUPPORT_LIBBZ2}=OFF
    describe libpcre2-8 -lpcre2-8 -DPCRE2_STATIC
}

build_zlib() {
    with_compiler z zlib.h {adler32,compress,crc32,deflate,inf*,trees,uncompr,zutil}.c
    cp zconf.h "$libraries/include"
    describe zlib -lz
}

build_libpng1.6() {
    cp scripts/pnglibconf.h.prebuilt pnglibconf.h
    rm pngtest.c
    with_compiler png png.h -I"$libraries/include" png*.c
    cp pngconf.h pnglibconf.h "$libraries/include"
    describe libpng "-lpng -lz"
}

build_libjpeg-turbo() {
    with_cmake . -D{ENABLE_SHARED,WITH_SIMD,WITH_TURBOJPEG}=OFF
    describe libjpeg -ljpeg
}

build_libwebp() {
    with_compiler webp src/webp/decode.h -I. src/{dec,dsp,utils}/*.c
    mkdir -p "$libraries/include/webp"
    mv "$libraries/include/decode.h" src/webp/types.h "$libraries/include/webp"
    describe libwebp -lwebp
}

build_giflib() {
    with_compiler gif gif_lib.h {dgif_lib,gif_err,gif_hash,gifalloc,openbsd-reallocarray}.c
}

build_freetype() {
    with_cmake . -DFT_DISABLE_{BROTLI,BZIP2,HARFBUZZ,PNG}=ON -DFT_REQUIRE_ZLIB=ON
    describe freetype2 "-lfreetype -lz" "-I\${prefix}/include/freetype2"
}

build_libzip() {
    with_cmake . -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA,ZSTD}=OFF \
        -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF
    describe libzip "-lzip -lz -ladvapi32" -DZIP_STATIC
}

build_libraries() {
    local package
    mkdir -p "$libraries"/{include,lib/pkgconfig,licences}
    for package in libogg libvorbis flac opus mpg123 libsndfile libsdl2 expat libdeflate libzstd \
        pcre2 zlib libpng1.6 libjpeg-turbo libwebp giflib freetype libzip; do
        # The licence is copied last, so it also tells that the library is whole.
        if [[ -f $libraries/licences/$package.txt ]]; then
            continue
        fi
        if [[ ! -d $workshop ]]; then
            list_source_packages
        fi
        echo "Building $package for Windows, once..." >&2
        (
            fetch "$package"
            "build_$package"
            cp debian/copyright "$libraries/licences/$package.txt"
        )
    done
    rm -rf "$workshop"
}
