# shellcheck shell=bash
# A clean Debian in a folder, for the checks that must not lean on what this machine has installed.
# It is Debian 12, or with PARLOR_DEBIAN=trixie, Debian 13.

# fresh_root ROOT: makes ROOT, which must not exist. It is a copy of $PARLOR_PRISTINE_ROOT if that is set;
# a pristine root that does not exist yet is made first, and kept for the next time.
fresh_root() {
    local root=$1 pristine=${PARLOR_PRISTINE_ROOT:-}
    if [[ -z $pristine ]]; then
        bootstrap "$root"
        return
    fi
    if [[ ! -e $pristine ]]; then
        bootstrap "$root"
        cp -a "$root" "$pristine"
    else
        cp -a "$pristine" "$root"
    fi
}

# The smallest Debian, from the mirror and through the proxy that this machine's apt uses.
bootstrap() {
    local root=$1 mirror proxy=${http_proxy:-} release=${PARLOR_DEBIAN:-bookworm}
    # shellcheck disable=SC2016 # The field is apt's.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)
    if [[ -z $mirror ]]; then
        echo "This machine's apt has no source of Debian; apt-get update may be all it needs." >&2
        return 1
    fi
    eval "$(apt-config shell proxy Acquire::http::Proxy)"
    echo "Making a clean Debian $release in $root" >&2
    http_proxy=$proxy unshare --mount debootstrap --variant=minbase "$release" "$root" "$mirror" >/dev/null
    apt-config dump | sed -nE '/^Acquire::(https?::Proxy|Check-Date|Check-Valid-Until)/p' \
        >"$root/etc/apt/apt.conf.d/99host"
    cp --dereference /etc/hosts /etc/resolv.conf "$root/etc/"
}

# in_root ROOT COMMAND...: runs with a bare environment. The mounts and the processes are in namespaces of their
# own, so none outlives the command, and deleting ROOT cannot reach into this machine.
in_root() {
    local root=$1
    shift
    unshare --mount --pid --fork --kill-child --mount-proc --root "$root" \
        env -i PATH=/usr/sbin:/usr/bin HOME=/root LANG=C.UTF-8 \
        ${http_proxy:+"http_proxy=$http_proxy"} ${https_proxy:+"https_proxy=$https_proxy"} "$@"
}

# install_in_root ROOT PACKAGE...: with no recommended package, and no output unless it fails.
install_in_root() {
    local root=$1
    shift
    {
        in_root "$root" apt-get update &&
            in_root "$root" DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "$@"
    } >"$root/tmp/apt.log" 2>&1 || {
        cat "$root/tmp/apt.log" >&2
        return 1
    }
}

# Sets `root` to a fresh one that is deleted when the script ends.
use_temporary_root() {
    if ((EUID != 0)); then
        echo "Only root can make and enter a clean system: run this with sudo." >&2
        exit 1
    fi
    install_packages clean-root
    root=$(mktemp -d)/root
    trap 'rm -rf --one-file-system "${root%/root}"' EXIT
    fresh_root "$root"
}
