# shellcheck shell=bash
# What the scripts share: installing packages and building. Source it from the project's root.

# Prints the packages of the named sections of packages.txt. What is built is also run, so `build` brings `run` and `fonts`.
packages_for() {
    awk -v wanted=" ${*/#build/run fonts build} " '
        /^\[/ { take = index(wanted, " " substr($0, 2, length($0) - 2) " "); next }
        take && /^[^#]/' scripts/packages.txt
}

# Prints those of the packages that are not installed. One marked "?" counts only if apt knows it.
missing_among() {
    local package
    for package in "$@"; do
        if [[ $(dpkg-query -W -f '${db:Status-Status}\n' "${package%\?}" 2>/dev/null | sort -u) != installed ]] &&
            [[ $package != *\? || -n $(apt-cache madison "${package%\?}" 2>/dev/null) ]]; then
            echo "${package%\?}"
        fi
    done
}

# Installs whatever is missing from the named sections.
install_packages() {
    local needed missing as_root=()
    mapfile -t needed < <(packages_for "$@")
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt here. Parlor needs your system's form of these Debian packages:" >&2
        echo "${needed[*]}" | fold -s -w 100 >&2
        return 0
    fi
    mapfile -t missing < <(missing_among "${needed[@]}")
    ((${#missing[@]} > 0)) || return 0
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update >&2
    mapfile -t missing < <(missing_among "${needed[@]}")
    echo "Installing missing packages: ${missing[*]}" >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --no-install-recommends "${missing[@]}" >&2
}

# Builds the release preset's named targets. CI refuses compiler warnings.
build() {
    cmake --preset release ${CI:+-DPARLOR_WERROR=ON} >&2
    cmake --build --preset release --target "$@" >&2
}
