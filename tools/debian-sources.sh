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
    rm -f ./*.dsc
    for part in dsc tar diff; do
        apt_for_sources -q source "--$part-only" "$1" || return
    done
}

# PACKAGE: leaves it in PACKAGE/source, beside an empty PACKAGE/build. It is fetched only once, so
# that a changed copy can be built.
unpack() {
    rm -rf "$1/build"
    mkdir -p "$1/build"
    [ ! -d "$1/source" ] || return 0
    if [ -z "${apt_state:-}" ]; then
        apt_state=$PWD/apt
        find_sources
    fi
    if ! (cd "$1" && download "$1"); then
        echo "$0: the newest $1 cannot be fetched; trying that of Debian 12's point release" >&2
        (cd "$1" && download "$1/bookworm")
    fi
    dpkg-source -q --no-copy --no-check -x "$1"/*.dsc "$1/build/source" # apt has checked it
    mv "$1/build/source" "$1/"
}

# FOLDER: prints the version of the package there, as Debian spells it.
debian_version() {
    dpkg-parsechangelog -l "$1/source/debian/changelog" -S Version
}

# NAME DEBIAN_VERSION LIBRARIES [FLAGS]: describes a library in ./prefix to pkg-config.
describe_plainly() {
    cat >"prefix/lib/pkgconfig/$1.pc" <<END
prefix=\${pcfiledir}/../..
Name: $1
Description: $1
Version: $(echo "${2#*:}" | grep -oE '^[0-9]+(\.[0-9]+)*')
Cflags: -I\${prefix}/include ${4:-}
Libs: -L\${prefix}/lib $3
END
}

# NOTICE FOLDER NAME: copies a package's notice, and the common licences that it only points at.
add_notice() {
    cp "$1" "$2/$3.txt"
    for licence in /usr/share/common-licenses/*; do
        ! grep -qE "$licence([^-.[:alnum:]]|\.?$|\. )" "$1" || cp "$licence" "$2/${licence##*/}.txt"
    done
}

# LIBRARIES FOLDER: writes the notices of the packages in LIBRARIES, and where their sources are.
add_library_licences() {
    {
        echo "The program holds libraries that were built from these source packages of Debian 12."
        echo "Debian's archive keeps them: apt-get source NAME=VERSION fetches one."
        echo
        for source in "$1"/*/source; do
            library=${source%/source}
            add_notice "$source/debian/copyright" "$2" "${library##*/}"
            echo "${library##*/}=$(debian_version "$library")"
        done
    } >"$2/SOURCES.txt"
}
