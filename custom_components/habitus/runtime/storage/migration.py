"""Bring the files of earlier format versions up to the present one, as they are read."""

from typing import Any

from ...core.learning.revision import BACKFILLED

STORAGE_VERSION = 4


def migrated(name: str, version: int, data: dict[str, Any]) -> dict[str, Any]:
    """Return a file's data in the present format."""
    if not 1 <= version <= STORAGE_VERSION:
        raise ValueError(f"This release does not know format version {version}")
    if version == 1 and name == "state":
        return data | {"engine": _engine_from_1(data["engine"]), "journal": 0, "zone": None}
    return data


def _engine_from_1(engine: dict[str, Any]) -> dict[str, Any]:
    now, revised, outages = engine["now"], engine["revised_until"], engine["unfinished"]["outages"]
    unrevised = (
        activity["id"] for activity in engine["activities"] if activity["id"] not in revised
    )
    return engine | {
        # The rules were not stored. Left blank, they are taken to be the present ones.
        "objects": {key: {} for key in engine["watched_since"]},
        "revisions": {
            "until": now,
            "edited_at": now,
            "requests": [{"activity": key, "span": [now - BACKFILLED, now]} for key in unrevised],
        },
        "dropouts": {"heard": [key for key in engine["watched_since"] if key not in outages]},
        "training_due": True,
    }
