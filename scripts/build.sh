# shellcheck shell=sh disable=SC2154 # Whoever sources this sets home to the checkout.
# Builds server/target/hotwash.jar.

# shellcheck source=scripts/tools.sh
. "$home/scripts/tools.sh"

is_stale() (
    cd "$home" || exit
    [ ! -f server/target/hotwash.jar ] || [ -n "$(find server/pom.xml server/src/main player/package-lock.json \
        player/index.html player/src -newer server/target/hotwash.jar | head -n 1)" ]
)

# Maven's arguments for the list of what is in the jar, from which a release takes its licences.
# shellcheck disable=SC2034
LIST_BUNDLED='dependency:build-classpath -DincludeScope=runtime -Dmdep.outputFile=target/bundled.txt'

maven() (
    cd "$home/server" && mvn -B -q -Dstyle.color=never -Djansi.noreset=true -Dmaven.test.skip=true "$@" </dev/null >&2
)

# Two commands started together share one build.
build_once() {
    install_tools jdk mvn node npm
    (
        if command -v flock >/dev/null 2>&1; then flock 9; fi
        if is_stale; then
            echo "Building Hotwash, which takes a minute the first time" >&2
            maven package
        fi
    ) 9<"$home/server/pom.xml"
}
