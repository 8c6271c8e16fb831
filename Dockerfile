# Untried. See docs/cluster.md.

FROM python:3.12-slim AS build
COPY . /source
RUN python -m venv /opt/lookalive \
    && /opt/lookalive/bin/pip install --no-cache-dir "/source[postgres]"

FROM python:3.12-slim
RUN useradd --system --uid 10001 lookalive && install -d -o lookalive -m 700 /data
COPY --from=build /opt/lookalive /opt/lookalive
ENV PATH=/opt/lookalive/bin:$PATH LOOKALIVE_DATA=/data LOOKALIVE_PORT=8080
USER lookalive
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s --start-period=10s CMD ["python", "-c", \
    "import os, urllib.request as u; u.urlopen(f'http://127.0.0.1:{os.environ[\"LOOKALIVE_PORT\"]}/healthz')"]
ENTRYPOINT ["lookalive"]
CMD ["serve"]
