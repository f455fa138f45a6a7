FROM python:3.12-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY . .
RUN UV_PROJECT_ENVIRONMENT=/app uv sync --frozen --no-dev --no-editable --compile-bytecode

FROM python:3.12-slim
RUN useradd --system rivals && install -d -o rivals /data
COPY --from=build /app /app
ENV PATH=/app/bin:$PATH DATA_DIR=/data PORT=8000
USER rivals
EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import os, urllib.request as r; r.urlopen(f'http://127.0.0.1:{os.environ[\"PORT\"]}/health')"]
CMD ["railway-rivals", "serve", "--host", "0.0.0.0"]
