"""The episodes and the object use of a period."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence

import probatio
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.decorators import async_response, websocket_command
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..const import DOMAIN
from ..core.history import Snapshot
from ..core.history.track import Track
from ..core.model import NEVER, Correction, Episode, Span
from ..runtime.queries import checked_span
from .common import Json, async_answer, async_readable_home, readable_objects

YEAR_3000 = 32_503_680_000
MOMENT = probatio.All(probatio.Any(int, float), probatio.Range(0, YEAR_3000))


@websocket_command(
    {
        "type": f"{DOMAIN}/timeline",
        probatio.Required("start"): MOMENT,
        probatio.Required("end"): MOMENT,
        probatio.Optional("objects", default=True): bool,
    }
)
@async_response
async def get_timeline(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
    """Answer with all that the timeline draws."""
    home = await async_readable_home(hass, connection.user)
    span = checked_span(*(dt_util.utc_from_timestamp(msg[edge]) for edge in ("start", "end")))
    snapshot, running = home.engine.snapshot(), list(home.engine.in_progress.values())
    objects = readable_objects(home, connection.user)

    def build() -> Json:
        history, now = snapshot.history, snapshot.now
        return span._asdict() | {
            "now": now,
            "episodes": list(_episodes(snapshot, span, running, objects)),
            "objects": list(_lanes(snapshot, span, objects)) if msg["objects"] else [],
            "modes": [
                {"mode": mode, "start": start, "end": min(end, now)}
                for mode, start, end in history.modes.between(span.start, min(span.end, now))
                if span.start < now
            ],
            "corrections": list(_corrections(history.log.corrections, span)),
        }

    await async_answer(hass, connection, msg, build)


def _episodes(
    snapshot: Snapshot, span: Span, running: Sequence[Episode], objects: Container[str]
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
                "evidence": [
                    [key, float(part)] for key, part in episode.evidence if key in objects
                ],
                "confirmed": episode.confirmed,
                "in_progress": episode.end == NEVER,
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


def _lanes(snapshot: Snapshot, span: Span, objects: dict[str, Json]) -> Iterator[Json]:
    history = snapshot.history
    uses, outages = (_edges(track, span, snapshot.now) for track in (history.uses, history.outages))
    activities = defaultdict(list)
    for activity in snapshot.activities:
        for key in (*activity.objects, *activity.sustaining):
            activities[key].append(activity.id)
    for key, named in objects.items():
        if uses[key] or outages[key]:
            yield named | {
                "activities": activities[key],
                "uses": uses[key],
                "outages": outages[key],
            }


def _edges(track: Track, span: Span, now: float) -> dict[str, list[int]]:
    """Return each key's starts and ends in turn, in whole seconds after the span's start."""
    edges: dict[str, list[int]] = defaultdict(list)
    first, last = span.start, min(span.end, now)
    for key, start, end in track.between(first, last) if first <= last else ():
        edges[key] += round(max(start, first) - first), round(min(end, last) - first)
    return edges
