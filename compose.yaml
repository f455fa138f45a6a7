# Two servers on ports 8001 and 8002, which is where deploy/nginx.conf looks for them.
# Put SECRET_KEY and POSTGRES_PASSWORD in a file named .env, with any other settings.
name: railway-rivals

x-server: &server
  build: .
  restart: unless-stopped
  init: true
  env_file:
    - path: .env
      required: false
  environment:
    DATABASE_URL: postgres://rivals:${POSTGRES_PASSWORD:?set it in .env, in letters and digits}@postgres/rivals
    REDIS_URL: redis://redis
    SECRET_KEY: ${SECRET_KEY:?set it in .env}
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started

services:
  server-1:
    <<: *server
    ports: ["127.0.0.1:8001:8000"]
  server-2:
    <<: *server
    ports: ["127.0.0.1:8002:8000"]
  postgres:
    image: postgres:17
    restart: unless-stopped
    # The default suits spinning disks, and makes it scan whole tables for a profile.
    command: ["postgres", "-c", "random_page_cost=1.1"]
    environment:
      POSTGRES_USER: rivals
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env, in letters and digits}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "rivals"]
      interval: 2s
      retries: 30
  redis:
    image: redis:7
    restart: unless-stopped
    # It holds nothing that needs to be kept.
    command: ["redis-server", "--save", ""]

volumes:
  postgres:
