# shellcheck shell=sh
# Sourced by the launcher and the scripts. It installs what they need where it may, and otherwise names it.

has_jdk() {
    version=$("${JAVA_HOME:+$JAVA_HOME/bin/}javac" -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p')
    [ "${version:-0}" -ge 17 ]
}

has_node() {
    node -e 'const [a, b] = process.versions.node.split(".").map(Number); process.exit(+(a * 1000 + b < 20019))' 2>/dev/null
}

has_tool() {
    case $1 in
        gcc) echo '#include <stdio.h>' | gcc -E - >/dev/null 2>&1 ;;
        libcurl) echo '#include <curl/curl.h>' | gcc -E - >/dev/null 2>&1 ;;
        libcurl3-gnutls) /sbin/ldconfig -p | grep -q libcurl-gnutls.so.4 ;;
        mingw) has_tool x86_64-w64-mingw32-gcc ;;
        wine64) [ -x /usr/lib/wine/wine64 ] || command -v wine64 >/dev/null 2>&1 ;;
        postgresql) has_tool initdb || ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 ;;
        pgbouncer) [ -x /usr/sbin/pgbouncer ] || command -v pgbouncer >/dev/null 2>&1 ;;
        jdk) has_jdk ;;
        node) has_node ;;
        chromium) command -v "${CHROMIUM:-chromium}" >/dev/null 2>&1 ;;
        firefox-esr) command -v "${FIREFOX:-firefox-esr}" >/dev/null 2>&1 ;;
        *) command -v "$1" >/dev/null 2>&1 ;;
    esac
}

debian_package_of() {
    case $1 in
        jdk) echo default-jdk-headless ;;
        mvn) echo maven ;;
        node) echo nodejs ;;
        prlimit | setarch | unshare) echo util-linux ;;
        gcc) echo gcc libc6-dev ;;
        libcurl) echo libcurl4-openssl-dev ;;
        objdump) echo binutils ;;
        mingw) echo gcc-mingw-w64-x86-64-win32 ;;
        wineserver) echo wine ;;
        *) echo "$1" ;;
    esac
}

missing_packages() {
    for tool in "$@"; do
        has_tool "$tool" || printf ' %s' "$(debian_package_of "$tool")"
    done
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi
}

apt_install() {
    # Only the programs are wanted, and not a database that starts with the machine.
    no_cluster=/etc/postgresql-common/createcluster.d/hotwash.conf
    case " $* " in *" postgresql "*)
        as_root mkdir -p "${no_cluster%/*}"
        echo 'create_main_cluster = false' | as_root tee "$no_cluster" >/dev/null
        ;;
    esac
    as_root apt-get update -qq || true
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" || true
    as_root rm -f "$no_cluster"
}

# Fails, naming the packages, if any of these tools is still missing afterwards.
install_tools() {
    packages=$(missing_packages "$@")
    if [ -n "$packages" ] && command -v apt-get >/dev/null 2>&1 && as_root true 2>/dev/null; then
        echo "Installing$packages" >&2
        # shellcheck disable=SC2086 # One word for each package.
        apt_install $packages >&2
        packages=$(missing_packages "$@")
    fi
    [ -z "$packages" ] && return
    echo "Missing tools. On Debian or Ubuntu, run: sudo apt-get install$packages" >&2
    case $packages in *jdk*) echo "The JDK must be version 17 or later." >&2 ;; esac
    case $packages in *nodejs*) echo "Node must be version 20.19 or later: see https://nodejs.org." >&2 ;; esac
    return 1
}

# Puts weed, the tests' S3 server, on the path. Debian has no package of it.
install_seaweedfs() {
    seaweedfs=$HOME/.cache/hotwash/seaweedfs
    PATH=$PATH:$seaweedfs/bin
    if ! has_tool weed && has_tool micromamba; then
        echo "Installing SeaweedFS in $seaweedfs" >&2
        micromamba create -q -y -p "$seaweedfs" --override-channels -c conda-forge seaweedfs >&2 || true
    fi
    has_tool weed && return
    echo "Missing SeaweedFS. Put its weed on the PATH, or run: micromamba create -p $seaweedfs -c conda-forge seaweedfs" >&2
    return 1
}
