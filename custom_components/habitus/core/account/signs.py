"""Tell what the signs of life show of a day, and what could not be seen."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from ..history import Mode
from ..history.pieces import GRAIN
from ..model import HOUR, MINUTE, NEVER, Life, Span
from ..presence.past import in_mode
from ..presence.whereabouts import STUCK_AFTER
from ..routine.habits import LONG_SILENCE
from ..spans import Spans, between, by_name, joined, lengths, spans_of, without
from .day import Day
from .facts import BlindSpot, Cause, Night, Room, Sighting, State, Status, Whereabouts
from .usual import hourly_shares

# All is said to be well only this soon after a sign of life indoors.
RECENT = 30 * MINUTE
# A sign before this hour belongs to the night.
MORNING = 5 * HOUR
# A sensor's outage that is over is told of only if it lasted this long.
WORTH_TELLING = 30 * MINUTE


def status(day: Day, nights: Sequence[Night], *, is_family: bool) -> Status:
    """Return how things stand now."""
    live, sign = day.live, day.live.last_sign
    state, since = _state(day, nights, is_family=is_family)
    # The wait is longer for someone who is out.
    is_due = live.notice_due < NEVER and not (day.hidden.outings and live.life is Life.OUT)
    return Status(
        state,
        since,
        sign and Sighting(sign.time, day.place_of(sign.object)),
        live.notice_due if is_due else None,
        live.is_visited,
    )


def _state(day: Day, nights: Sequence[Night], *, is_family: bool) -> tuple[State, float | None]:
    live, sign = day.live, day.live.last_sign
    for notice in live.notices:
        if notice.kind.value == live.life.value:
            return State.CALLED_FOR if notice.called_for else State(notice.kind), notice.raised
    if live.life is Life.UNMONITORED:
        return State.UNMONITORED, None
    if live.life is Life.OUT:
        return (State.QUIET, None) if day.hidden.outings else (State.OUT, live.left_at)
    sleeps = {night.activity for night in nights}
    asleep = [episode.start for episode in live.in_progress if episode.activity in sleeps]
    if asleep and len(asleep) == len(sleeps) and (len(sleeps) > 1 or not is_family):
        return State.IN_BED, max(asleep)
    is_indoors = sign is not None and sign.object in live.sensors.indoors
    if sign and is_indoors and day.now - sign.time <= RECENT and sign.object not in live.distrusted:
        is_well = not (is_family or live.notices)
        return State.WELL if is_well else State.ACTIVE, None
    if live.rest and day.unless_hidden(live.rest.object) and not is_family:
        return State.RESTING, live.rest.time
    return State.QUIET, None


def whereabouts(day: Day) -> Iterator[Whereabouts]:
    """Yield where each resident is, if their phone tells."""
    uses = day.history.uses
    for person in filter(
        day.unless_hidden, sorted(day.live.residents - day.history.outages.open.keys())
    ):
        edges = joined(uses.spans(*day.past, person)).ravel()
        since = float(edges[edges < NEVER].max(initial=-NEVER))
        # The edge of a time that was not seen is no coming or going.
        holes = np.concatenate((day.survey.holes, day.survey.dead([person])))
        is_known = since >= day.span.start and not (abs(holes - since) < MINUTE).any()
        yield Whereabouts(person, person in uses.open, since if is_known else None)


def first_sign(day: Day) -> Sighting | None:
    """Return the morning's first sign indoors, unless one may have been missed before it."""
    morning, sensors = day.at(MORNING), day.live.sensors
    moving = sensors.indoors - sensors.rests - day.live.distrusted.keys()
    names, keys, starts, _ = day.history.uses.columns(morning, day.past.end, moving)
    if not len(found := np.flatnonzero((starts >= morning) & (starts < day.span.end))):
        return None
    time, holes = float(starts[found[0]]), day.survey.holes
    if lengths(holes.clip(morning, time)).sum() >= LONG_SILENCE:
        return None
    return Sighting(time, day.place_of(names[keys[found[0]]]))


def outings(day: Day) -> tuple[Span, ...]:
    """Return the times out. Of the present one, the watch knows before the history does."""
    spans, live = day.within(day.survey.out), day.live
    if not day.is_today:
        return day.as_open(spans)
    over = day.as_open(spans[(spans[:, 1] < day.now) & (spans[:, 1] <= (live.left_at or NEVER))])
    return over if live.left_at is None else (*over, Span(live.left_at, NEVER))


def stillnesses(day: Day) -> tuple[Span, ...]:
    """Return the silences that raised a notice which was no false alarm."""
    unanswered = spans_of(notice[1:] for notice in day.history.notices.between(*day.past))
    incidents = in_mode(day.survey.snapshot, day.survey.period, Mode.INCIDENT)
    spans = day.within(joined(np.concatenate((unanswered, incidents))))
    return tuple(map(Span._make, spans.tolist()))


def _places(day: Day) -> dict[str, list[str]]:
    """Return the sensors of each room, and apart from it of each bed, chair and door to outside."""
    sensors, found = day.live.sensors, defaultdict(list)
    for key in sorted(sensors.bodily - set(day.hidden.keys)):
        found[key if key in sensors.rests else sensors.areas.get(key, key)].append(key)
    return found


def rooms(day: Day) -> Iterator[Room]:
    """Yield each place that has been used on this day or on the usual ones."""
    sensors = day.live.sensors
    names, keys, starts, ends = day.history.uses.columns(*day.past, sensors.bodily)
    spans = between(starts, np.minimum(ends, day.now))
    believed = lengths(spans) < STUCK_AFTER
    uses = by_name(names, keys[believed], spans[believed].clip(*day.past))
    for place, own in _places(day).items():
        used: Spans = np.concatenate([spans[:0], *(uses[key] for key in own if key in uses)])
        usual = [day.usual.sensors[key] for key in own if key in day.usual.sensors]
        shares = hourly_shares(np.logical_or.reduce(usual)) if usual else ()
        if len(used) or any(shares):
            moved = tuple(map(Span._make, joined(used, GRAIN).tolist()))
            yield Room(place, moved, shares, tuple(own))


def blind_spots(day: Day) -> Iterator[BlindSpot]:
    """Yield what could not be seen: of the whole home first, and then of each sensor."""
    survey, live = day.survey, day.live
    forgotten = in_mode(survey.snapshot, survey.period, Mode.FORGOTTEN)
    before = without(spans_of([(-NEVER, survey.since)]), forgotten)
    stopped = without(in_mode(survey.snapshot, survey.period, Mode.BLIND), forgotten)
    for cause, spans, least in (
        (Cause.NOT_BEGUN, before, 0),
        (Cause.FORGOTTEN, forgotten, 0),
        (Cause.STOPPED, stopped, LONG_SILENCE),
    ):
        found = day.within(spans, least).clip(*day.span).tolist()
        yield from (BlindSpot(cause, Span(*span)) for span in found)
    used = {key for a in day.activities for key in a.objects + a.only_with}
    relied_on = used if day.hidden.signs else used | live.sensors.bodily | live.sensors.pets
    for key in sorted(relied_on):
        yield from _blind_spots_of(day, key)


def _blind_spots_of(day: Day, sensor: str) -> Iterator[BlindSpot]:
    name, live = day.unless_hidden(sensor), day.live
    outages = day.as_open(day.within(day.survey.dead([sensor])))
    for start, end in outages:
        least = LONG_SILENCE if end == NEVER else WORTH_TELLING
        # A television that is switched off is unavailable, which hides nothing.
        if min(end, day.now) - start >= least and sensor not in day.survey.snapshot.machines:
            yield BlindSpot(Cause.UNAVAILABLE, Span(start, end), name)
    if day.is_today and (sensor in live.distrusted or day.is_silent(sensor)):
        cause = Cause.DISTRUSTED if sensor in live.distrusted else Cause.SILENT
        yield BlindSpot(cause, Span(day.span.start, NEVER), name)
