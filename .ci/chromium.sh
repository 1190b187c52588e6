# Install Debian's Chromium if there is none on PATH, for tests/report and tests/web.
#
#     . .ci/chromium.sh    # in bash

install_chromium() {
    ! command -v chromium >/dev/null || return 0
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    [ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
    "${apt[@]}" update && "${apt[@]}" install -y --no-install-recommends chromium >/dev/null
}

install_chromium
