"""Suggest activities for a recorded home, whose first week stands for the recorder's past."""

import json
from collections import defaultdict
from datetime import UTC, timedelta
from typing import NamedTuple

from ..activity import Activity
from ..care.roles import WEIGHING
from ..localtime import day_span, local_date
from ..model import Span
from ..suggestions.behaviour import past_within
from ..suggestions.candidates import Entity, signal_of, vocabulary_in
from ..suggestions.offers import titles
from ..suggestions.suggest import suggest
from .home import Home
from .objects import Described

PAST = timedelta(days=7)


class Accepted(NamedTuple):
    """The suggestions that come ticked, under their names, and when they were made."""

    activities: list[Activity]
    kinds: dict[str, str | None]
    made: float

    @property
    def kinds_text(self) -> str:
        """The file kinds.json."""
        return json.dumps(self.kinds, ensure_ascii=False, indent=2) + "\n"


def accepted(home: Home) -> Accepted:
    """Return what a user gets who takes the first dialog as it stands."""
    zone, first = home.zone or UTC, min(row.start for row in (*home.uses, *home.outages))
    made = day_span(local_date(first, zone) + PAST, zone).start
    period = Span(first, min(made, max(use.end for use in home.uses)))
    uses = defaultdict(list)
    for key, start, end in home.uses:
        if start < made:
            uses[key].append((start, end))
    # An object of which nothing is said is not known until it is used.
    known = {key: one for key, one in home.described.items() if key in uses or one != Described()}
    entities = [_entity(key, known[key]) for key in sorted(known)]
    pasts = {key: past for key in known if (past := past_within(uses[key], period))}
    vocabulary = vocabulary_in("en")
    sure = [offer for offer in suggest(entities, pasts, vocabulary, zone) if offer.is_sure]
    names = titles(sure, vocabulary, taken=known)
    return Accepted(
        [offer.under(names) for offer in sure],
        {names[offer.activity.id]: offer.kind for offer in sure},
        made,
    )


def _entity(key: str, described: Described) -> Entity:
    domain, device_class = described.kind(key).domain, described.device_class
    if not domain:
        # A table of uses may name its objects freely.
        device_class = "occupancy" if device_class in WEIGHING else device_class
        domain = "binary_sensor" if signal_of("binary_sensor", device_class) else "sensor"
    name = described.name or key.rpartition(".")[2].replace("_", " ")
    role = described.definition(key).role
    return Entity(key, domain, device_class, name, described.area or "", role=role)
