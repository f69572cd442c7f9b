# shellcheck shell=sh
# Shared by the scripts beside it, which set `tools` to this folder first.

root=$(dirname "${tools:?}")
build=${STARWAKE_BUILD:-$root/build}

# Configures the build folder, unless that has been done. Arguments go to `meson setup`.
configure() {
    [ -f "$build/build.ninja" ] || meson setup "$build" "$root" "$@" >&2
}

# The same, but the arguments also hold if the folder was configured with others.
configure_afresh() {
    rm -rf "$build/meson-private"
    meson setup "$build" "$root" "$@" >&2
}

# The folder may have been configured for playing, before cmocka was installed.
configure_with_tests() {
    configure -Dtests=enabled
    if ! meson configure "$build" | grep -Eq '^ *tests +enabled'; then
        meson setup --reconfigure "$build" "$root" -Dtests=enabled >&2
    fi
}

# Prints only to standard error, so that the game's own output can be piped.
build_game() {
    "$tools/install-packages" play
    configure
    ninja -C "$build" starwake >&2
}
