"""Move the family into a Home Assistant that has not yet started."""

import math
from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta, tzinfo
from pathlib import Path
from typing import Any

from ..home_assistant.configuration import write_entry, write_store
from ..sensors import Series
from .entities import ENTITIES, Entity
from .life import live
from .sensors import report

INTEGRATION = Path(__file__).with_name("integration")


def script(now: float, zone: tzinfo, language: str, past: int, future: int = 0) -> dict[str, Any]:
    """Return the entities, and their changes from `past` days before today to `future` after."""
    first = datetime.fromtimestamp(now, zone).date() - timedelta(days=past)
    states = report(live(first, past + 1 + future, zone, seed=0), seed=0)
    entities = (entity.named_in(language) for entity in ENTITIES)
    return script_of(entities, states, until=math.inf if future else now)


def script_of(
    entities: Iterable[Entity], states: Mapping[str, Series], until: float = math.inf
) -> dict[str, Any]:
    """Return what the integration plays: any home's entities, and their changes in order."""
    changes = [(t, key, state) for key, series in states.items() for t, state in series]
    return {
        "entities": [entity._asdict() | {"attributes": entity.attributes} for entity in entities],
        "changes": sorted((c for c in changes if c[0] <= until), key=lambda change: change[0]),
    }


def add_family(folder: Path, played: dict[str, Any], title: str = "Family") -> None:
    """Add the integration that plays a script."""
    write_store(folder, "family", played)
    write_entry(folder, "family", title)
    (folder / "custom_components" / "family").symlink_to(INTEGRATION)
