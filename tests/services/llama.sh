#!/bin/sh
# Prints the path of a llama-server, then that of a small model for it. Makes whichever is missing.
set -eu

model=HuggingFaceTB/SmolLM2-135M-Instruct
here=$(cd "$(dirname "$0")" && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/jobwalk/services
gguf=$cache/${model#*/}.gguf

has() { command -v "$1" >/dev/null 2>&1; }
fail() { echo "$1" >&2; exit 1; }

mkdir -p "$cache"
unfinished=
trap '[ -z "$unfinished" ] || rm -rf "$unfinished"' EXIT
trap 'exit 1' HUP INT TERM

if has llama-server; then
  server=$(command -v llama-server)
else
  server=$cache/llama/bin/llama-server
  if [ ! -x "$server" ]; then
    has micromamba || fail 'The tests need llama-server. Install llama.cpp (for example `brew install llama.cpp`) or micromamba, then run this again.'
    echo 'Installing llama.cpp from conda-forge.' >&2
    # A conda environment cannot be moved, so a link marks it as complete.
    unfinished=$(mktemp -d "$cache/llama.XXXXXX")
    micromamba create -qy -p "$unfinished/env" --override-channels -c conda-forge 'llama.cpp=*=cpu*' >&2
    if [ ! -x "$server" ]; then
      ln -sfn "$unfinished/env" "$cache/llama"
    else
      rm -rf "$unfinished"
    fi
    unfinished=
  fi
fi

if [ ! -s "$gguf" ]; then
  has python3 || fail 'The tests need Python 3 to convert their model. Install it, then run this again.'
  echo "Fetching and converting $model." >&2
  unfinished=$(mktemp -d "$cache/model.XXXXXX")
  python3 -m venv "$unfinished/venv" >&2 || fail 'Python could not make a venv. On Debian, install python3-venv.'
  "$unfinished/venv/bin/pip" install -q --disable-pip-version-check gguf huggingface_hub numpy safetensors >&2
  "$unfinished/venv/bin/python" "$here/convert.py" "$model" "$unfinished/model.gguf" >&2
  mv "$unfinished/model.gguf" "$gguf"
fi

printf '%s\n' "$server" "$gguf"
