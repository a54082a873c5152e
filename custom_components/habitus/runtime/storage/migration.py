"""Bring the engine's state of an earlier format up to the present one."""

from typing import Any

from ...core.learning.revision import BACKFILLED


def migrated_state(version: int, engine: dict[str, Any]) -> dict[str, Any]:
    """Return a state of formats 1 to 4 with the present keys."""
    return _engine_from_4(_engine_from_1(engine) if version == 1 else engine)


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
        # Format 2 had no track of the uses that an automation set off.
        "unfinished": {"automated": dict.fromkeys(engine.get("automated", ()), now)} | unfinished,
    }
