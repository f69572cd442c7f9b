# shellcheck shell=bash
# Shared by the scripts beside it, which set `tools` to the folder above first.
# shellcheck source=tools/common.sh
. "${tools:?}/common.sh"

work=$(realpath -m "${STARWAKE_WEB_BUILD:-$root/build-emscripten}")
libraries=$(realpath -m "${STARWAKE_WEB_LIBRARIES:-$work/libraries}")
build=$work/starwake
# Emscripten's JavaScript needs modules of Debian's, which only Debian's own Node finds unasked.
export NODE_PATH=/usr/share/nodejs
# emcc starts Python once for each file, and another one on the path may be slow to start.
export EMSDK_PYTHON=/usr/bin/python3
export STARWAKE_DATA=$root

# SOURCE BUILD [MESON_OPTION...]: afresh if anything has changed that Meson reads only once.
configure_for_browser() {
    local options=(--cross-file "$tools/web/emscripten.ini" --prefer-static --wrap-mode=nofallback
        -Ddebug=false -Doptimization=2 "${@:3}") settings
    settings=$(echo "$1 $libraries ${options[*]}" | cat - "$tools/web/emscripten.ini" | cksum)
    ! grep -sqxF "$settings" "$2/configured" || return 0
    echo "Configuring $2"
    rm -rf "$2/meson-private" "$2/configured"
    mkdir -p "$2"
    if ! PKG_CONFIG_PATH='' meson setup "$2" "$1" "${options[@]}" >"$2/setup.log" 2>&1 \
        -Dpkg_config_path="$libraries/prefix/lib/pkgconfig:$work/hangar/lib/pkgconfig"; then
        cat "$2/setup.log"
        return 1
    fi
    echo "$settings" >"$2/configured"
}

install_for_browser() {
    if ! command -v apt-get >/dev/null; then
        echo "$0: this needs Debian 12, for its Emscripten and its source packages"
        return 1
    fi
    "$tools/install-packages" web
} >&2

prepare_for_browser() {
    "$tools/web/build-libraries" "$libraries"
    configure_for_browser "$root" "$build" --prefix="$work/hangar" --libdir=lib \
        -Dtests=disabled -Dentt=disabled -Dsource_fallback=false
} >&2
