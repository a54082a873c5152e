#!/usr/bin/env bash
# install.sh VERSION [bare]
# Install Home Assistant under .venv/ and print the path of its Python.
# A bare one is left without sllurp, for Home Assistant itself to install.
set -euo pipefail
source "$(dirname "$0")/../../scripts/environment.sh"

case $1 in
2026.12) core=2026.12.4 frontend=20261125.5 ;;
2026.10) core=2026.10.4 frontend=20260930.5 ;;
*) echo "Home Assistant $1 is not known here: choose 2026.12 or 2026.10." >&2 && exit 2 ;;
esac

install_home_assistant() {
    install_packages "homeassistant==$core" time-machine
    # The frontend that 2026.12.4 pins is not on every index, so its version is chosen above.
    grep -v ^home-assistant-frontend "$ENV"/lib/*/site-packages/homeassistant/package_constraints.txt \
        >"$ENV/constraints.txt"
    "$ENV/bin/python" -m simulation.home_assistant.requirements |
        grep -v ^home-assistant-frontend >"$ENV/requirements.txt"
    install_packages -c "$ENV/constraints.txt" -r "$ENV/requirements.txt" \
        -r setup.cfg "home-assistant-frontend==$frontend" || {
        echo "Two of Home Assistant's packages are built from source and need a C++ compiler." >&2
        return 1
    }
}

environment "home-assistant-$1${2:+-$2}" install_home_assistant \
    setup.cfg simulation/home_assistant/{install.sh,requirements.py}
if [ "${2:-}" = bare ]; then
    "$ENV/bin/uv" pip uninstall --quiet --python "$ENV/bin/python" sllurp
fi
echo "$ENV/bin/python"
