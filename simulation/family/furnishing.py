"""Move the family into a Home Assistant that has not yet started."""

from datetime import datetime, timedelta, tzinfo
from pathlib import Path
from typing import Any

from ..home_assistant.configuration import write_entry, write_store
from .entities import ENTITIES
from .life import live
from .sensors import report

INTEGRATION = Path(__file__).with_name("integration")


def script(now: float, zone: tzinfo, language: str, past: int, future: int = 0) -> dict[str, Any]:
    """Return the entities, and their changes from `past` days before today to `future` after."""
    first = datetime.fromtimestamp(now, zone).date() - timedelta(days=past)
    states = report(live(first, past + 1 + future, zone, seed=0), seed=0)
    changes = [(t, key, state) for key, series in states.items() for t, state in series]
    return {
        "entities": [
            e.named_in(language)._asdict() | {"attributes": e.attributes} for e in ENTITIES
        ],
        "changes": sorted((c for c in changes if future or c[0] <= now), key=lambda c: c[0]),
    }


def add_family(folder: Path, played: dict[str, Any]) -> None:
    """Add the integration that plays a script."""
    write_store(folder, "family", played)
    write_entry(folder, "family", "Family")
    (folder / "custom_components" / "family").symlink_to(INTEGRATION)
