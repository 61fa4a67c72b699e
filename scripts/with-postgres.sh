#!/usr/bin/env bash
# Runs a command with a new PostgreSQL server, whose address it finds in RULEWRIGHT_TEST_DATABASE.
set -euo pipefail

bin=$(dirname "$(type -P initdb || printf '%s\n' /usr/lib/postgresql/*/bin/initdb | sort -V | tail -n 1)")
[[ -x $bin/initdb ]] || {
  echo 'PostgreSQL is not installed. Install it, or put its initdb on PATH.' >&2
  exit 1
}
folder=$(mktemp -d)
as_owner=()
if ((EUID == 0)); then
  # PostgreSQL refuses to run as root.
  chown postgres "$folder"
  as_owner=(runuser -u postgres --)
fi
postgres() { (cd "$folder" && "${as_owner[@]}" "$bin/$1" -D "$folder/data" "${@:2}" >/dev/null); }
trap 'postgres pg_ctl -m immediate stop; rm -rf "$folder"' EXIT

postgres initdb --username hall --auth trust --encoding UTF8 --no-sync
postgres pg_ctl -w -l "$folder/log" -o "-c listen_addresses='' -c unix_socket_directories=$folder" start
RULEWRIGHT_TEST_DATABASE="postgres://hall@localhost/postgres?host=$folder" "$@"
