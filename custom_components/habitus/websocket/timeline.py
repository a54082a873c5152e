"""The episodes and the object use of a period."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence

import probatio
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.decorators import async_response, websocket_command
from homeassistant.core import HomeAssistant

from ..const import DOMAIN
from ..core.conditions import unrecognised
from ..core.history import Snapshot
from ..core.history.track import Track
from ..core.model import NEVER, Correction, Episode, Span
from ..runtime.access import may_read_object
from ..runtime.queries import async_snapshot_for
from .common import (
    PERIOD,
    Json,
    async_answer,
    async_readable_home,
    period_of,
    readable_objects,
    readable_people,
    readable_readings,
    who,
)


@websocket_command(
    {
        "type": f"{DOMAIN}/timeline",
        **PERIOD,
        probatio.Optional("objects", default=True): bool,
    }
)
@async_response
async def get_timeline(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
    """Answer with all that the timeline draws."""
    home = await async_readable_home(hass, connection.user)
    span = period_of(msg)
    snapshot = await async_snapshot_for(home, connection.user, span)
    running = list(home.engine.in_progress.values())
    objects = readable_objects(home, connection.user)
    people = readable_people(home, connection.user)
    # A reason may name an object that has no lane, as no definition names it.
    names = {
        key: home.name(key)
        for key, defined in home.definitions.objects.items()
        if not defined.person and may_read_object(hass, connection.user, key)
    }
    names |= home.definitions.activity_names
    numeric = readable_readings(home, connection.user)

    def build() -> Json:
        history, now = snapshot.history, snapshot.now
        return span._asdict() | {
            "now": now,
            "episodes": list(_episodes(snapshot, span, running, names, people)),
            "objects": list(_lanes(snapshot, span, objects, numeric)) if msg["objects"] else [],
            "modes": [
                {"mode": mode, "start": start, "end": min(end, now)}
                for mode, start, end in history.modes.between(span.start, min(span.end, now))
                if span.start < now
            ],
            "corrections": list(_corrections(history.log.corrections, span)),
        }

    await async_answer(hass, connection, msg, build)


def _episodes(
    snapshot: Snapshot,
    span: Span,
    running: Sequence[Episode],
    names: dict[str, str],
    people: dict[str | None, str],
) -> Iterator[Json]:
    defined = {activity.id for activity in snapshot.activities}
    for episode in (*snapshot.history.log.between(*span, defined), *running):
        end = snapshot.now if episode.end == NEVER else episode.end
        # One that only touches the period belongs to the day before or after.
        if episode.start < span.end and (end > span.start or episode.start == span.start):
            yield {
                "activity": episode.activity,
                "start": episode.start,
                "end": end,
                "confidence": episode.confidence,
                "reasons": [
                    (key, subject and names[subject], float(weight))
                    for key, subject, weight in episode.reasons
                    if not subject or subject in names
                ],
                "confirmed": episode.confirmed,
                "in_progress": episode.end == NEVER,
                **who(episode, people),
            }


def _corrections(corrections: Iterable[Correction], span: Span) -> Iterator[Json]:
    """Yield one entry for each thing that the user did, which may be stored in several parts."""
    by_id: dict[str, list[Correction]] = defaultdict(list)
    for correction in corrections:
        by_id[correction.id].append(correction)
    for key, parts in by_id.items():
        if any(part.span.start < span.end and part.span.end > span.start for part in parts):
            yield {
                "id": key,
                "kind": parts[0].kind,
                "start": min(part.span.start for part in parts),
                "end": max(part.span.end for part in parts),
            }


def _lanes(
    snapshot: Snapshot, span: Span, objects: dict[str, Json], numeric: Container[str]
) -> Iterator[Json]:
    history = snapshot.history
    tracks = history.uses, history.automated, history.outages
    uses, automated, outages = (_edges(track, span, snapshot.now) for track in tracks)
    activities = defaultdict(list)
    for activity in snapshot.activities:
        for key in activity.inputs:
            activities[key].append(activity.id)
    only_conditions = unrecognised(snapshot.activities, snapshot.objects)
    for key, named in objects.items():
        # A reading that never reached its limit is the one most worth a look.
        has_reading = key in numeric and span.start < snapshot.now
        if uses[key] or automated[key] or outages[key] or has_reading:
            yield named | {
                "activities": activities[key],
                "circumstance": key in only_conditions,
                "numeric": key in numeric,
                "uses": uses[key],
                "automated": automated[key],
                "outages": outages[key],
            }


def _edges(track: Track, span: Span, now: float) -> dict[str, list[int]]:
    """Return each key's starts and ends in turn, in whole seconds after the span's start."""
    edges: dict[str, list[int]] = defaultdict(list)
    first, last = span.start, min(span.end, now)
    for key, start, end in track.between(first, last) if first <= last else ():
        edges[key] += round(max(start, first) - first), round(min(end, last) - first)
    return edges
