FROM python:3.12-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY . .
ENV UV_PROJECT_ENVIRONMENT=/app UV_FROZEN=1 UV_COMPILE_BYTECODE=1
# Where numba isn't ready-made, the site does without its Grandmasters.
RUN uv sync --no-dev --no-editable --extra grandmaster \
        --no-build-package numba --no-build-package llvmlite \
    || uv sync --no-dev --no-editable

FROM python:3.12-slim
RUN useradd --system rivals && install -d -o rivals /data
COPY --from=build /app /app
ENV PATH=/app/bin:$PATH DATA_DIR=/data PORT=8000
USER rivals
EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import os, urllib.request as r; r.urlopen(f'http://127.0.0.1:{os.environ[\"PORT\"]}/health')"]
CMD ["railway-rivals", "serve", "--host", "0.0.0.0"]
