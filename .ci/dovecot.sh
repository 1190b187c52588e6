# Start a real Dovecot on 127.0.0.1, for the IMAP tests in tests/people/addresses.
#
#     . .ci/dovecot.sh SCRATCH    # in bash
#     pytest tests/people/addresses
#     stop_dovecot
#
# Installs Debian's dovecot-imapd if it is missing, which needs root or sudo. Any user name logs
# in with the exported password, and gets an empty mailbox under SCRATCH.

stop_dovecot() {
    [ -n "${dovecot_pid:-}" ] || return 0
    kill "$dovecot_pid" 2>/dev/null || true
    wait "$dovecot_pid" 2>/dev/null || true
    dovecot_pid=
    unset UCWM_TEST_IMAP
}

install_dovecot() {
    [ ! -x /usr/lib/dovecot/imap ] || return 0
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    [ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
    "${apt[@]}" update && "${apt[@]}" install -y --no-install-recommends dovecot-imapd >/dev/null
}

# For Dovecot 2.3, which Debian 12 has. Version 2.4 renamed these settings.
dovecot_settings() {
    local folder="$1" user="$2" password="$3" port="$4" tls_port="$5"
    cat <<SETTINGS
protocols = imap
listen = 127.0.0.1
base_dir = $folder/run
state_dir = $folder/state
log_path = $folder/log
ssl_cert = <$folder/certificate.pem
ssl_key = <$folder/key.pem
default_login_user = $user
default_internal_user = $user
default_internal_group = $(id -gn "$user")
first_valid_uid = 1
auth_failure_delay = 0
mail_location = maildir:~/Maildir
mail_fsync = never
namespace inbox {
  inbox = yes
  mailbox Junk {
    auto = create
    special_use = \\Junk
  }
}
passdb {
  driver = static
  args = password=$password
}
userdb {
  driver = static
  args = uid=$(id -u "$user") gid=$(id -g "$user") home=$folder/mail/%u
}
service anvil {
  chroot =
  unix_listener anvil-auth-penalty {
    mode = 0
  }
}
service imap-login {
  chroot =
  inet_listener imap {
    port = $port
  }
  inet_listener imaps {
    port = $tls_port
  }
}
SETTINGS
}

start_dovecot() {
    local folder user password port tls_port
    install_dovecot && mkdir -p "$1/dovecot/mail" && folder=$(cd "$1/dovecot" && pwd) || return
    user=$(id -un)
    if [ "$(id -u)" = 0 ]; then
        # Dovecot refuses to handle mail as root.
        user=nobody
        chmod o+x "$1" && chown nobody "$folder/mail" || return
    fi
    read -r password port tls_port < <(python3 -c '
import secrets, socket
servers = [socket.create_server(("127.0.0.1", 0)) for _ in range(2)]
print(secrets.token_hex(), *(server.getsockname()[1] for server in servers))')
    openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=127.0.0.1 \
        -addext subjectAltName=IP:127.0.0.1 \
        -keyout "$folder/key.pem" -out "$folder/certificate.pem" 2>"$folder/log" || return
    dovecot_settings "$folder" "$user" "$password" "$port" "$tls_port" >"$folder/dovecot.conf"

    /usr/sbin/dovecot -F -c "$folder/dovecot.conf" >>"$folder/log" 2>&1 </dev/null &
    dovecot_pid=$!
    for _ in $(seq 100); do
        if (exec 3<>"/dev/tcp/127.0.0.1/$port") 2>/dev/null; then
            export UCWM_TEST_IMAP="$port $tls_port $password $folder/certificate.pem"
            return 0
        fi
        sleep 0.1
    done
    tail -n 20 "$folder/log" >&2
    stop_dovecot
    return 1
}

start_dovecot "$@"
