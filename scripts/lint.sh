# shellcheck shell=bash disable=SC2154
# The formatter's check, the linters and the type checker. The C compiler's part is to treat warnings
# as errors, which every build does when CI is set.

# Windows' sources need only MinGW's headers, not its compiler.
need "${ENGINE[@]}" "${TILED[@]}" "${TESTS[@]}" "${BENCH[@]}" git clang-format clang-tidy \
    shellcheck flake8 mypy nodejs npm mingw-w64-common

cd "$root" || exit

sources() {
    git ls-files --cached --others --exclude-standard -z -- "$@"
}

echo "clang-format"
sources '*.c' '*.h' | xargs -0 clang-format --dry-run --Werror

echo "shellcheck"
sources run .ci/run '*.sh' | xargs -0 shellcheck --external-sources

echo "flake8"
sources '*.py' | xargs -0 flake8

echo "mypy"
sources '*.py' ':!tests' | xargs -0 mypy --strict --cache-dir build/mypy

echo "eslint"
if [[ ! -x build/eslint/node_modules/.bin/tsc ]]; then
    echo "Installing with npm, into build/eslint: eslint, typescript" >&2
    quietly npm install --prefix build/eslint --no-audit --no-fund eslint@9 typescript@5.9
fi
sources '*.mjs' | xargs -0 build/eslint/node_modules/.bin/eslint

echo "tsc"
build/eslint/node_modules/.bin/tsc -p .

echo "clang-tidy"
configure build/lint -DPERCH_TESTS=ON -DPERCH_BENCH=ON
export GLIBC_TUNABLES=$HUGE_PAGES
# One file a call: given several, clang-tidy 14 misreads va_start in all but the first.
# The headless platform has no entry in this build, so clang-tidy borrows a neighbour's flags.
sources '*.c' ':!*/windows/*' | xargs -0 -n 1 -P "$cores" clang-tidy -p build/lint --quiet 2>&1 |
    sed "/warnings\? generated/d"
sources '*/windows/*.c' | xargs -0 -I FILE -P "$cores" clang-tidy --quiet FILE -- -std=c11 -Isrc \
    -Iinclude --target=x86_64-w64-mingw32 -nostdlibinc -isystem /usr/share/mingw-w64/include 2>&1 |
    sed "/warnings\? generated/d"
