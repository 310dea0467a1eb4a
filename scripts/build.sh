# shellcheck shell=sh disable=SC2154 # Whoever sources this sets home to the checkout.
# Builds server/target/hotwash.jar, and the tests.

. "$home/scripts/tools.sh"

is_stale() (
    cd "$home" || exit
    [ ! -f server/target/hotwash.jar ] || [ -n "$(find pom.xml server/pom.xml server/src/main player/package-lock.json \
        player/index.html player/src player/vite player/vite.config.ts messages -newer server/target/hotwash.jar | head -n 1)" ]
)

maven() (
    cd "$home" && mvn -B -q -Dstyle.color=never -Djansi.noreset=true "$@" </dev/null >&2
)

# Compiles the tests of a module, server or games/harness, and prints their class path.
test_classpath() {
    maven -pl "$1" -am -Dexec.skip test-compile dependency:build-classpath -Dmdep.outputFile=target/classpath.txt &&
        echo "$home/$1/target/test-classes:$home/$1/target/classes:$(cat "$home/$1/target/classpath.txt")"
}

# Two commands started together share one build.
build_once() {
    install_tools jdk mvn node npm
    (
        if command -v flock >/dev/null 2>&1; then flock 9; fi
        if is_stale; then
            echo "Building Hotwash, which takes a minute the first time" >&2
            maven -pl server -Dmaven.test.skip=true package
        fi
    ) 9<"$home/server/pom.xml"
}
