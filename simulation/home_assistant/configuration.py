"""The files that let a new Home Assistant start onboarded, signed in and on loopback only."""

import json
import shutil
from base64 import b64decode
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

INTEGRATION = Path(__file__).parents[2] / "custom_components" / "habitus"
HOST = "127.0.0.1"
OWNER = "owner"
INTEGRATIONS = ("frontend", "history", "logbook", "recorder")
BLANK_PNG = b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR4nGNgAAIAAAUAAXpeqz8AAAAASUVORK5CYII="
)


def write_store(folder: Path, key: str, data: Any, version: int = 1, minor: int = 1) -> None:
    """Write what Home Assistant's `Store` would."""
    path = folder / ".storage" / key
    path.parent.mkdir(parents=True, exist_ok=True)
    stored = {"version": version, "minor_version": minor, "key": key, "data": data}
    path.write_text(json.dumps(stored), encoding="utf-8")


def write_entry(
    folder: Path, domain: str, title: str, subentries: Sequence[dict[str, Any]] = ()
) -> None:
    """Write the home's one config entry."""
    entry: dict[str, Any] = {
        **dict.fromkeys(("domain", "entry_id", "unique_id"), domain),
        **dict.fromkeys(("created_at", "modified_at"), datetime.now(UTC).isoformat()),
        **dict.fromkeys(("pref_disable_new_entities", "pref_disable_polling"), False),
        **{key: {} for key in ("data", "options", "discovery_keys")},
        "title": title,
        "source": "user",
        "version": 1,
        "minor_version": 1,
        "disabled_by": None,
        "subentries": subentries,
    }
    write_store(folder, "core.config_entries", {"entries": [entry]}, minor=5)


def write_configuration(
    folder: Path, port: int, time_zone: str, language: str, extra: dict[str, Any]
) -> None:
    """Write a new home's configuration. `extra` adds to configuration.yaml."""
    # Under `http:` in YAML these would be a trial, reverting to all interfaces in five minutes.
    write_store(folder, "http", {"server_host": [HOST], "server_port": port})
    steps = ["user", "core_config", "analytics", "integration"]
    write_store(folder, "onboarding", {"done": steps}, version=4)
    owner = {"id": OWNER, "name": "Owner", "is_owner": True, "is_active": True}
    accounts = {
        "users": [owner | {"system_generated": False, "group_ids": ["system-admin"]}],
        "groups": [{"id": "system-admin", "name": "Administrators"}],
        "credentials": [],
        "refresh_tokens": [],
    }
    write_store(folder, "auth", accounts)
    trusted = {"type": "trusted_networks", "trusted_networks": [HOST], "allow_bypass_login": True}
    home = {
        "name": "Home",
        "latitude": 51.5,
        "longitude": 0,
        "country": "GB",
        "time_zone": time_zone,
        "language": language,
        "auth_providers": [trusted, {"type": "homeassistant"}],
    }
    settings: dict[str, Any] = {"homeassistant": home, **{key: {} for key in INTEGRATIONS}, **extra}
    # JSON is YAML.
    lines = [f"{key}: {json.dumps(value)}\n" for key, value in settings.items()]
    lines.append("automation: !include automations.yaml\n")
    (folder / "configuration.yaml").write_text("".join(lines), encoding="utf-8")
    (folder / "automations.yaml").write_text("[]\n", encoding="utf-8")
    # Other integrations' icons cannot be fetched, so they fall back on this.
    placeholders = folder / ".cache" / "brands" / "integrations" / "_placeholder"
    placeholders.mkdir(parents=True, exist_ok=True)
    for name in ("icon", "icon@2x", "dark_icon", "dark_icon@2x", "logo", "dark_logo"):
        (placeholders / f"{name}.png").write_bytes(BLANK_PNG)


def add_integration(folder: Path, *, copy: bool) -> None:
    """Put Habitus in the configuration folder, as a copy or as a link to the source."""
    target = folder / "custom_components" / INTEGRATION.name
    target.parent.mkdir()
    if copy:
        shutil.copytree(INTEGRATION, target, ignore=shutil.ignore_patterns("__pycache__"))
    else:
        target.symlink_to(INTEGRATION)
