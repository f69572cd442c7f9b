# shellcheck shell=sh
# Shared by tools/package and tools/windows/build, which set `root` to the source folder first.

# BUILD: prints the version.
version_of() {
    meson introspect --projectinfo "$1" |
        python3 -c 'import json, sys; print(json.load(sys.stdin)["version"])'
}

# FOLDER: copies in the fonts that data/fonts.json prefers, from Debian's packages.
add_fonts() {
    for package in fonts-play fonts-b612 fonts-wqy-microhei; do
        fonts=$(dpkg-query -L "$package")
        for font in $fonts; do
            if [ -f "$font" ] && grep -qF "\"${font##*/}\"" "${root:?}/data/fonts.json"; then
                cp "$font" "$1/assets/"
            fi
        done
        cp "/usr/share/doc/$package/copyright" "$1/licenses/$package.txt"
    done
    # Debian's notice for WenQuanYi Micro Hei only points at this text.
    cp /usr/share/common-licenses/Apache-2.0 "$1/licenses/Apache-2.0.txt"
}

# PREFIX FOLDER: lays an installed tree out flat, with its fonts, to run from anywhere.
make_portable() {
    cp -R "$1/share/starwake" "$2"
    cp -R "$1"/bin/* "$2/"
    for document in docs examples CHANGELOG.md; do
        cp -R "$1/share/doc/starwake/$document" "$2/"
    done
    mkdir "$2/licenses"
    cp "$1/share/doc/starwake/LICENSE" "$2/licenses/starwake.txt"
    add_fonts "$2"
}
