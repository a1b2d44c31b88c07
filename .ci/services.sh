# A PostgreSQL and a Redis for one run: on free loopback ports, in a folder removed at the end.

postgres_bin() {
  find /usr/lib/postgresql -name initdb -printf '%h\n' 2>/dev/null | sort --version-sort | tail -1
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# PostgreSQL refuses to run as root.
as_database_owner() {
  if ((EUID == 0)); then (cd / && runuser -u postgres -- "$@"); else "$@"; fi
}

free_port() {
  node -e "const server = require('net').createServer().listen(0, '127.0.0.1', () => {
    process.stdout.write(String(server.address().port));
    server.close();
  })"
}

install_services() {
  if [[ -n $(postgres_bin) ]] && command -v redis-server >/dev/null; then return; fi
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq postgresql redis-server
}

install_chromium() {
  if [[ -n ${CHROMIUM:-} ]] || command -v chromium >/dev/null; then return; fi
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium
}

install_strace() {
  if command -v strace >/dev/null; then return; fi
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq strace
}

stop_services() {
  as_database_owner "$(postgres_bin)/pg_ctl" stop -s -m immediate -D "$services_dir/data" || true
  if [[ -n ${redis_pid:-} ]]; then kill "$redis_pid"; fi
  rm -rf "$services_dir"
}

start_services() {
  services_dir=$(as_database_owner mktemp -d -p /tmp)
  trap stop_services EXIT

  local postgres_port redis_port
  postgres_port=$(free_port)
  as_database_owner "$(postgres_bin)/initdb" -D "$services_dir/data" -U crivo -A trust \
    -E UTF8 --locale C.UTF-8 --no-sync >/dev/null
  as_database_owner "$(postgres_bin)/pg_ctl" start -s -D "$services_dir/data" \
    -l "$services_dir/log" \
    -o "-h 127.0.0.1 -p $postgres_port -k $services_dir -c fsync=off -c full_page_writes=off -c max_connections=300"

  redis_port=$(free_port)
  redis-server --bind 127.0.0.1 --port "$redis_port" --save '' --dir "$services_dir" >/dev/null &
  redis_pid=$!
  timeout 10 bash -c "until redis-cli -p $redis_port ping &>/dev/null; do sleep 0.1; done"

  export TEST_DATABASE_URL="postgres://crivo@127.0.0.1:$postgres_port/postgres"
  export TEST_REDIS_URL="redis://127.0.0.1:$redis_port"
}
