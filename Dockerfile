# The image is Debian 12 with Takeback's package installed. docs/install.md says how to use it.

FROM debian:12-slim AS build
WORKDIR /takeback
# The tools and the engine change seldom, so each has a layer of its own.
COPY scripts/require scripts/requirements.txt scripts/
RUN scripts/require build package
COPY scripts/stockfish-source.sh scripts/
COPY packaging/engines packaging/
RUN packaging/engines
COPY . .
RUN packaging/deb --output /package

FROM debian:12-slim
ARG VIDEO=yes
# Mounted, not copied, so that no layer keeps the package's file.
RUN --mount=from=build,source=/package,target=/package \
    --mount=source=packaging/docker,target=/scripts \
    /scripts/set-up /package/takeback_*.deb "$VIDEO"
USER 1000:1000
ENV TAKEBACK_DATA=/data TAKEBACK_HOST=0.0.0.0 TAKEBACK_PORT=8000
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s CMD ["takeback-health"]
ENTRYPOINT ["takeback"]
CMD ["serve"]
