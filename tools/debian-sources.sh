# shellcheck shell=sh
# Shared by tools/windows/ and tools/web/, which build their libraries from Debian's source
# packages. Each package gets a folder of its name in the current one.

# apt gets a list of sources and a state of its own, so that this needs no root.
apt_for_sources() {
    apt-get -q -o Dir::Etc::SourceList="$apt_state/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$apt_state/lists" -o Dir::Cache="$apt_state/cache" "$@"
}

find_sources() {
    mkdir -p "$apt_state/lists/partial" "$apt_state/cache"
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' \
        'Component: main' 'Created-By: Packages' | sort -ru >"$apt_state/sources.list"
    if [ ! -s "$apt_state/sources.list" ]; then
        echo "$0: apt knows of no archive of Debian's; on Debian, run apt-get update as root" >&2
        exit 1
    fi
    apt_for_sources update
}

# PACKAGE[/RELEASE]: all but its authors' signatures, which some mirrors lack and apt does not need.
download() {
    for part in dsc tar diff; do
        apt_for_sources -q source "--$part-only" "$1" || return
    done
}

# PACKAGE: leaves it in PACKAGE/source, beside an empty PACKAGE/build.
unpack() {
    if [ -z "${apt_state:-}" ]; then
        apt_state=$PWD/apt
        find_sources
    fi
    rm -rf "$1/source" "$1/build"
    mkdir -p "$1/build"
    if ! (cd "$1" && rm -f ./*.dsc && download "$1"); then
        echo "$0: the newest $1 cannot be fetched; trying that of Debian 12's point release" >&2
        (cd "$1" && rm -f ./*.dsc && download "$1/bookworm")
    fi
    dpkg-source -q --no-copy --no-check -x "$1"/*.dsc "$1/source" # apt has checked it
}

# PACKAGE_FOLDER: prints the version, with Debian's revision.
source_version() {
    dpkg-parsechangelog -l "$1/source/debian/changelog" -S Version | sed 's/^[0-9]*://'
}

# NAME PACKAGE LIBRARIES [FLAGS]: describes a library in ./prefix to pkg-config.
describe_plainly() {
    cat >"prefix/lib/pkgconfig/$1.pc" <<END
prefix=\${pcfiledir}/../..
Name: $1
Description: $1
Version: $(source_version "$2" | sed 's/[-+].*//; s/\.dfsg//')
Cflags: -I\${prefix}/include ${4:-}
Libs: -L\${prefix}/lib $3
END
}
