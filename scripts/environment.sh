# shellcheck shell=bash
# Sourced by the other scripts: finds Python 3.14 and keeps virtual environments under .venv/.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
PYTHON_CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/habitus/python
# Many containers set this. Each process would then compile Home Assistant from source.
unset PYTHONDONTWRITEBYTECODE

# Home Assistant needs 3.14.2 or newer.
is_suitable() {
    "$1" -c 'import sys, ensurepip; sys.exit(not (3, 14, 2) <= sys.version_info < (3, 15))' 2>/dev/null
}

find_python() {
    local python
    for python in python3.14 python3 "$PYTHON_CACHE/bin/python"; do
        if is_suitable "$python"; then
            command -v "$python"
            return
        fi
    done
    if command -v uv >/dev/null && uv python install --no-bin 3.14 >&2; then
        python=$(uv python find --no-project --managed-python 3.14)
        if is_suitable "$python"; then
            echo "$python"
            return
        fi
    fi
    if command -v micromamba >/dev/null &&
        micromamba create -y -q -p "$PYTHON_CACHE" -c conda-forge 'python>=3.14.2,<3.15' >&2; then
        echo "$PYTHON_CACHE/bin/python"
        return
    fi
    echo "Habitus needs Python 3.14 (3.14.2 or later). Install it, or uv or micromamba, and try again." >&2
    return 1
}

# environment NAME INSTALLER INPUT...
# Sets ENV to .venv/NAME. Calls INSTALLER when the environment is new or an INPUT file has changed.
environment() {
    ENV=$ROOT/.venv/$1
    mkdir -p "$ROOT/.venv"
    # Commands that start together would otherwise set it up over each other. macOS has no flock.
    {
        ! command -v flock >/dev/null || flock 9
        set_up_environment "${@:2}"
    } 9>"$ENV.lock"
}

set_up_environment() {
    local installer=$1 wanted python
    shift
    wanted="$ROOT $(cd "$ROOT" && cat "$@" | cksum)"
    if [ -x "$ENV/bin/python" ] && [ "$(cat "$ENV/installed" 2>/dev/null)" = "$wanted" ]; then
        return
    fi
    echo "Setting up $ENV" >&2
    if [ ! -x "$ENV/bin/python" ] || [ ! -x "$ENV/bin/uv" ]; then
        python=$(find_python)
        "$python" -m venv --clear "$ENV"
        "$ENV/bin/python" -m pip install --quiet uv >&2
    fi
    (cd "$ROOT" && "$installer") >&2
    echo "$wanted" >"$ENV/installed"
}

install_packages() {
    "$ENV/bin/uv" pip install --quiet --python "$ENV/bin/python" "$@"
}

install_test_packages() {
    install_packages -r requirements_test.txt
}

test_environment() {
    environment test install_test_packages requirements_test.txt setup.cfg
}
