# shellcheck shell=bash disable=SC2154
# Packs a .deb and a tarball into build/packages/, and tries them as a user would. With --no-test it
# only packs. Other words go to unittest.

need "${ENGINE[@]}" "${TOOL[@]}" "${WEB[@]}" dpkg-dev file git python3
build build programs
rm -rf "$root/build/packages"
quietly cpack --config "$root/build/CPackConfig.cmake" -B "$root/build/packages"
rm -rf "$root/build/packages/_CPack_Packages"
ls "$root"/build/packages/*

if [[ ${1-} != --no-test ]]; then
    cd "$root/tests/package" || exit
    PYTHONPATH=$root/tests/programs python3 -B -m unittest "$@"
fi
