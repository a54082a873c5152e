"""Bring the files of earlier format versions up to the present one, as they are read."""

from typing import Any

from ...core.learning.revision import BACKFILLED

STORAGE_VERSION = 5


def migrated(name: str, version: int, data: dict[str, Any]) -> dict[str, Any]:
    """Return a file's data in the present format."""
    if not 1 <= version <= STORAGE_VERSION:
        raise ValueError(f"This release does not know format version {version}")
    if version == 1 and name == "state":
        data = data | {"engine": _engine_from_1(data["engine"]), "journal": 0, "zone": None}
    if version < 5 and name == "state":
        data = data | {"engine": _engine_from_4(data["engine"])}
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


def _engine_from_4(engine: dict[str, Any]) -> dict[str, Any]:
    """Share the old watch's state out, so that a notice that stood goes on standing."""
    now, old, phones = engine["now"], engine.get("vigil", {}), engine.get("presence", {})
    seen, unfinished = old.get("seen", {}), engine["unfinished"]
    since, away_since = seen.get("since", now), unfinished.get("modes", {}).get("away")
    whereabouts = {
        **dict.fromkeys(("since", "stay_since", "moved_at"), since),
        "place": seen.get("place"),
        "held": {key: unfinished["uses"].get(key, now) for key in seen.get("held", ())},
        "left_at": away_since or seen.get("left_at"),
        "by_phone": seen.get("left_at") is None,
    }
    answered, notices = old.get("acknowledged", False), dict[str, Any]()
    if kind := old.get("alarm"):
        notice = {"id": "upgraded", "kind": kind, "raised": now, "answered": answered}
        notices = {"standing": {"": notice}, "reminders": {} if answered else {"": now}}
    return engine | {
        "presence": {"seen": whereabouts, "phones": phones},
        "monitor": old | {"resting": answered and kind == "out_all_night"},
        "upkeep": {key: old[key] for key in old.keys() & {"quiet", "told"}},
        "notices": notices,
        "training_due": True,
    }
