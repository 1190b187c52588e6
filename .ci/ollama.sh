# Start a real Ollama with a tiny model on 127.0.0.1, for tests/live.
#
#     . .ci/ollama.sh SCRATCH PYTHON    # in bash; PYTHON needs the `live` extra
#     pytest tests/live
#     stop_ollama
#
# Needs micromamba. Everything is installed under SCRATCH.

stop_ollama() {
    [ -n "${ollama_pid:-}" ] || return 0
    kill "$ollama_pid" 2>/dev/null || true
    wait "$ollama_pid" 2>/dev/null || true
    ollama_pid=
}

download_weights() {
    "$2" - "$1" <<'PYTHON'
import sys
from huggingface_hub import snapshot_download

snapshot_download(
    "HuggingFaceTB/SmolLM2-135M-Instruct",
    local_dir=sys.argv[1],
    allow_patterns=["*.json", "model.safetensors", "merges.txt"],
    ignore_patterns=["onnx/*", "runs/*"],
)
PYTHON
}

start_ollama() {
    local folder="$1/ollama" python="$2" model=smollm2-135m-instruct port
    mkdir -p "$folder/home" &&
        micromamba create -q -y -p "$folder/env" -c conda-forge 'ollama=0.24.0=cpu*' &&
        download_weights "$folder/weights" "$python" || return
    port=$("$python" -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')

    # Its own home keeps it away from an Ollama that the developer already has.
    local ollama=(env HOME="$folder/home" OLLAMA_MODELS="$folder/models"
        OLLAMA_HOST="127.0.0.1:$port" OLLAMA_NO_CLOUD=1 "$folder/env/bin/ollama")
    "${ollama[@]}" serve >"$folder/log" 2>&1 </dev/null &
    ollama_pid=$!
    for _ in $(seq 120); do
        "${ollama[@]}" list >/dev/null 2>&1 && break
        sleep 0.5
    done

    # Several threads wait for each other by spinning, and crawl on a busy machine.
    printf 'FROM "%s"\nPARAMETER num_thread 1\n' "$folder/weights" >"$folder/Modelfile"
    if ! "${ollama[@]}" create "$model" -f "$folder/Modelfile" >"$folder/create.log" 2>&1; then
        tail -n 20 "$folder/log" "$folder/create.log" >&2
        stop_ollama
        return 1
    fi
    export UCWM_LIVE_URL="http://127.0.0.1:$port/v1" UCWM_LIVE_MODEL="$model"
}

start_ollama "$@"
