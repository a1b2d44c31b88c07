# Steps that run beside the others. Each one's output is held back, and printed when it has ended.

logs_dir=$(mktemp -d)
declare -A running=()

# in_background NAME COMMAND...
in_background() {
  local name=$1
  shift
  # A process group of its own, so that a failed run can stop all that the step has started.
  set -m
  ("$@"; echo "Ended at $SECONDS s.") </dev/null &>"$logs_dir/$name" &
  running[$name]=$!
  set +m
}

# Fails if the step did. One that has been collected has passed.
wait_for() {
  local name=$1 status=0
  if [[ -z ${running[$name]:-} ]]; then return; fi
  wait "${running[$name]}" || status=$?
  unset "running[$name]"
  printf '\n== %s\n' "$name"
  cat "$logs_dir/$name"
  return "$status"
}

# So that a failure shows without waiting for every other step.
collect_ended() {
  local name
  for name in "${!running[@]}"; do
    if ! kill -0 "${running[$name]}" 2>/dev/null; then wait_for "$name"; fi
  done
}

wait_for_all() {
  local name
  for name in "${!running[@]}"; do wait_for "$name"; done
}

stop_background() {
  local pid
  for pid in "${running[@]}"; do kill -- "-$pid" 2>/dev/null || true; done
  rm -rf "$logs_dir"
}
