#!/bin/sh
# The container's command. Without a key Hotwash trusts private addresses, and a published port can make anyone's look so.
set -eu

case ${1:-} in
    serve | relay | logger)
        if [ -z "$(printf %s "${HOTWASH_INGEST_KEY:-}" | tr -d '[:space:]')" ]; then
            echo "In a container, Hotwash needs HOTWASH_INGEST_KEY in its environment. Make one with: openssl rand -hex 16" >&2
            exit 2
        fi
        # A container's output is logged even with docker run -t. Without a terminal, Hotwash prints no password.
        exec </dev/null
        ;;
    demo) exec </dev/null ;;
esac
exec hotwash "$@"
