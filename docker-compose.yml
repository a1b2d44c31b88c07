# Put CRIVO_SECRET_KEY and POSTGRES_PASSWORD in .env, then run: docker compose up --build
# `openssl rand -hex 32` makes a good value for each. The password becomes part of a URL,
# so keep it to letters and digits.
name: crivo

x-crivo: &crivo
  build: .
  init: true
  # Longer than CRIVO_STOP_TIMEOUT_MS, so that the turns in progress finish.
  stop_grace_period: 70s
  restart: unless-stopped
  env_file:
    - path: .env
      required: false
  # These win over .env, whose addresses and paths describe the host and not the container.
  environment:
    HOST: 0.0.0.0
    PORT: 4000
    # No service publishes this port, so only this network reaches it.
    CRIVO_METRICS_HOST: 0.0.0.0
    CRIVO_METRICS_PORT: 9464
    CRIVO_DATA_DIR: /data
    CRIVO_SECRET_KEY: ${CRIVO_SECRET_KEY:?set it in .env to any text of 32 characters or more}
    DATABASE_URL: postgres://crivo:${POSTGRES_PASSWORD:?set it in .env}@postgres:5432/crivo
    REDIS_URL: redis://redis:6379
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

services:
  app:
    <<: *crivo
    command: [node, dist/src/cli/main.js, serve, --role, api]
    # Loopback only: put a proxy with TLS in front to serve other machines.
    ports:
      - 127.0.0.1:${PORT:-4000}:4000
    volumes:
      - app-data:/data

  worker:
    <<: *crivo
    command: [node, dist/src/cli/main.js, serve, --role, worker]

  postgres:
    image: postgres:17
    # A node opens up to 21 connections, and in an upgrade the old and the new both count.
    command: [postgres, -c, max_connections=200]
    restart: unless-stopped
    environment:
      POSTGRES_USER: crivo
      POSTGRES_DB: crivo
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres-data:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the temporary server of the first start already answers on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=crivo]
      interval: 5s
      timeout: 5s
      retries: 12

  redis:
    image: redis:7
    restart: unless-stopped
    # Redis carries only live signals, so it keeps nothing on disk.
    command: [redis-server, --save, '', --appendonly, 'no']
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
      timeout: 5s
      retries: 12

volumes:
  app-data:
  postgres-data:
