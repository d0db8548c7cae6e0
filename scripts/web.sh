# shellcheck shell=bash disable=SC2154
# Exports both games to build/web/site, and serves that on localhost: ./run web [PORT]

# shellcheck source=scripts/site.sh
source "$root/scripts/site.sh"

port=${1:-8000}
need "${SITE[@]}"
build build perch_tool
make_site "$root/build/bin/perch"
echo "Flappy: http://localhost:$port/flappy/"
echo "Burrow: http://localhost:$port/burrow/"
exec python3 -m http.server --bind 127.0.0.1 --directory "$root/build/web/site" "$port"
