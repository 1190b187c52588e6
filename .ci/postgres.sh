# Start a real PostgreSQL on 127.0.0.1, for tests/store.
#
#     . .ci/postgres.sh SCRATCH    # in bash
#     pytest tests/store
#     stop_postgres
#
# Uses the server that Debian's package has installed. Without one it needs micromamba, and
# installs under SCRATCH.

# PostgreSQL refuses to run as root.
as_postgres_user() {
    if [ "$(id -u)" = 0 ]; then
        (cd / && setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups "$@")
    else
        "$@"
    fi
}

stop_postgres() {
    [ -n "${postgres_data:-}" ] || return 0
    as_postgres_user "$postgres_bin/pg_ctl" -D "$postgres_data" -m immediate -s stop || true
    postgres_data=
    unset UCWM_TEST_POSTGRES
}

start_postgres() {
    local folder port password
    mkdir -p "$1/postgres/data" && folder=$(cd "$1/postgres" && pwd) || return
    postgres_bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
    if [ ! -x "$postgres_bin/initdb" ]; then
        micromamba create -q -y --always-copy -p "$folder/env" -c conda-forge postgresql || return
        postgres_bin="$folder/env/bin"
    fi
    port=$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
    password=$(python3 -c 'import secrets; print(secrets.token_hex())')
    echo "$password" >"$folder/password"
    if [ "$(id -u)" = 0 ]; then
        chmod o+x "$1" && chown nobody "$folder" "$folder/data" "$folder/password" || return
    fi
    chmod 700 "$folder"

    as_postgres_user "$postgres_bin/initdb" -D "$folder/data" -U ucwm --pwfile "$folder/password" \
        -A scram-sha-256 -E UTF8 --no-locale --no-sync >"$folder/initdb.log" || return
    if ! as_postgres_user "$postgres_bin/pg_ctl" -D "$folder/data" -l "$folder/log" -w -s start \
        -o "-p $port -c listen_addresses=127.0.0.1 -c unix_socket_directories='' -c fsync=off"; then
        tail -n 20 "$folder/log" >&2
        return 1
    fi
    postgres_data="$folder/data"
    export UCWM_TEST_POSTGRES="postgresql://ucwm:$password@127.0.0.1:$port/postgres"
}

start_postgres "$@"
