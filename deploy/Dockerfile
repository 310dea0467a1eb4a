# UNTESTED: this file has never been built. In the unpacked release, run:
#
#   docker build -f deploy/Dockerfile -t hotwash .
FROM debian:bookworm-slim

RUN apt-get update \
    && apt-get install -y --no-install-recommends openjdk-17-jre-headless curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home hotwash \
    && install -d -o hotwash -g hotwash /data

COPY hotwash hotwash.jar jvm.options LICENSE deploy/entrypoint.sh /opt/hotwash/
COPY licences /opt/hotwash/licences
RUN chmod 755 /opt/hotwash/hotwash /opt/hotwash/entrypoint.sh

ENV PATH=/opt/hotwash:$PATH HOTWASH_DATA=/data
USER 10001
WORKDIR /data
RUN HOTWASH_CLASS_CACHE=now hotwash --version

VOLUME /data
EXPOSE 8080
HEALTHCHECK CMD ["curl", "-fsS", "-o", "/dev/null", "http://127.0.0.1:8080/healthcheck"]
ENTRYPOINT ["entrypoint.sh"]
CMD ["serve"]
