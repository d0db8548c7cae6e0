# shellcheck shell=bash disable=SC2154
# Cross-builds Perch for Windows into a zip, and tests that zip under Wine.
# `./run windows zip` stops at the zip. Other arguments go to unittest, as in `-k save`.

# SDL's build asks for a C++ compiler, and the zip holds Burrow as WebAssembly, for `export web`.
need "${COMPILER[@]}" pkg-config dpkg-dev gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-win32 \
    autoconf automake libtool libltdl-dev gettext "${WEB[@]}" esbuild
# shellcheck source=scripts/windows_libraries.sh
source "$root/scripts/windows_libraries.sh"
build_libraries

tree=$root/build/windows/perch
(
    export PKG_CONFIG_LIBDIR=$libraries/lib/pkgconfig PKG_CONFIG_PATH=
    echo "Building Perch for Windows..." >&2
    quietly cmake -S "$root" -B "$tree" --toolchain "$root/cmake/mingw.cmake" \
        -DCMAKE_FIND_ROOT_PATH="$libraries" -DPERCH_WERROR=ON
    quietly cmake --build "$tree" --parallel "$cores"
)

name=perch-$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$tree/CMakeCache.txt")-windows
stage=$root/build/windows/$name
rm -rf "$stage" "$stage.zip"
quietly cmake --install "$tree" --prefix "$stage" --strip
# With the libraries in it, a compiler and CMake are all that a game in C needs besides.
cp -r "$libraries/include" "$stage"
cp "$libraries"/lib/*.a "$stage/lib"
cp "$libraries"/lib/pkgconfig/*.pc "$stage/lib/pkgconfig"
cp -r "$libraries/licences" "$stage/share/perch-kit"
x86_64-w64-mingw32-strip --strip-debug "$stage"/lib/*.a
sed 's/$/\r/' "$root/scripts/windows_readme.txt" >"$stage/README.txt"
(cd "$stage/.." && cmake -E tar cf "$name.zip" --format=zip "$name")
rm -rf "$stage"
echo "The zip is $stage.zip" >&2

if [[ ${1-} != zip ]]; then
    need "${ENGINE[@]}" "${TILED[@]}" wine wine64 python3 xvfb xdotool vorbis-tools lame \
        fonts-wqy-microhei
    build build programs
    PERCH_ZIP=$stage.zip PYTHONPATH=$root/tests/programs \
        python3 -B -m unittest discover -s "$root/tests/windows" "$@"
fi
