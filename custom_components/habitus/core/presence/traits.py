"""Learn how each sensor behaves: how it holds and lags, and whether it sees a pet or an exit."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import replace

import numpy as np

from ..history import PHONES_AWAY, Mode, Snapshot
from ..history.pieces import pieces
from ..localtime import time_of_day
from ..model import HOUR, MINUTE, Span
from ..spans import (
    Floats,
    Spans,
    between,
    by_name,
    joined,
    lengths,
    widened,
)
from .past import WINDOW, in_mode, silences
from .sensors import Sensors, Traits, absence_doors, sensors_of
from .whereabouts import DEFAULT_LAG, LINGERING, PHONE_LAG

# A sensor is judged by its latest uses, once it has a few.
FEWEST_USES, MOST_USES = 10, 500
# It has a fixed hold if this share of its uses last as long as its shortest, within a few seconds.
HELD_SHARE, SAME_HOLD, LONGEST_HOLD = 0.15, 5.0, 35 * MINUTE
# It feels presence if this share of its uses outlast its hold by a stay.
STAY, STAY_SHARE = 20 * MINUTE, 0.1
# People go out for this long by an exit, at least once in this many uses, between these hours.
OUTING = HOUR
USES_PER_OUTING = 30
OUTING_HOURS = (8 * HOUR, 20 * HOUR)
# A sensor that fires in half of the absences, and in this many, sees a pet.
PET_ABSENCES = 3
# If more than this share of the sensors fired, it was a person: with the phones away, and without.
SHARE_WHILE_AWAY, SHARE_BETWEEN_DOORS = 0.5, 0.2


def learn_traits(snapshot: Snapshot) -> Traits:
    """Return what the last weeks show of the sensors."""
    period = Span(snapshot.now - WINDOW, snapshot.now)
    home = snapshot.activities, snapshot.objects
    traits = _sort_doors(snapshot, sensors_of(*home, Traits()), period)
    sensors = sensors_of(*home, traits)
    uses, arrivals = _latest_lengths(snapshot, sensors, period)
    holds = {key: hold for key, seconds in uses.items() if (hold := _hold(seconds))}
    feels_presence = {}
    # Only arrivals are judged, since a radar over someone lying still blips like a motion sensor.
    for key in arrivals.keys() & sensors.passive:
        if np.mean(arrivals[key] > holds.get(key, 0) + STAY) >= STAY_SHARE:
            feels_presence[key] = True
        elif _hold(arrivals[key]):
            feels_presence[key] = False
    gaps = _gaps(snapshot, sensors, period)
    departures = snapshot.history.departures.spans(*period, PHONES_AWAY).clip(*period)
    away = joined(np.concatenate((departures, in_mode(snapshot, period, Mode.AWAY))))
    return replace(
        traits,
        holds=holds,
        feels_presence=feels_presence,
        lags=_lags(snapshot, sensors, gaps),
        pets=_stirring(snapshot, sensors, away, SHARE_WHILE_AWAY),
        suspects=_stirring(snapshot, sensors, gaps, SHARE_BETWEEN_DOORS),
    )


def _gaps(snapshot: Snapshot, sensors: Sensors, period: Span) -> Spans:
    """Return the times between two uses of an exit that are long enough for an outing."""
    doors = joined(snapshot.history.uses.columns(*period, sensors.exits).spans.clip(*period))
    gaps = between(doors[:-1, 1], doors[1:, 0])
    return gaps[lengths(gaps) >= OUTING]


def _latest_lengths(snapshot: Snapshot, sensors: Sensors, period: Span) -> list[dict[str, Floats]]:
    """Return the seconds of each sensor's latest uses, and of those after another room's."""
    found = [defaultdict[str, Floats](lambda: np.zeros(0)) for _ in range(2)]
    for piece in pieces(snapshot.history.uses, *period, sensors.bodily):
        rooms = np.unique([sensors.areas.get(k, k) for k in piece.names], return_inverse=True)[1]
        over, moved = piece.ends < period.end, np.diff(rooms[piece.keys], prepend=-1) != 0
        for latest, kept in zip(found, (over, over & moved), strict=True):
            for key, new in by_name(
                piece.names, piece.keys[kept], lengths(piece.spans[kept])
            ).items():
                latest[key] = np.concatenate((latest[key], new))[-MOST_USES:]
    judged = sensors.passive | sensors.rests
    return [{k: v for k, v in f.items() if k in judged and len(v) >= FEWEST_USES} for f in found]


def _hold(durations: Floats) -> float | None:
    # A restart or a dropout cuts a few uses short.
    shortest = float(np.quantile(durations, 0.05, method="lower"))
    alike = np.abs(durations - shortest) <= SAME_HOLD + shortest / 50
    return round(shortest) if shortest <= LONGEST_HOLD and alike.mean() >= HELD_SHARE else None


def _onsets(
    snapshot: Snapshot, keys: Collection[str], start: float, end: float
) -> dict[str, float]:
    """Return when each of some sensors last came on within a span."""
    found: dict[str, float] = {}
    for names, owners, starts, _ in pieces(snapshot.history.uses, start, end, keys):
        within = (starts >= start) & (starts < end)
        found |= {
            k: float(v[-1]) for k, v in by_name(names, owners[within], starts[within]).items()
        }
    return found


def _lags(snapshot: Snapshot, sensors: Sensors, gaps: Spans) -> dict[str, float]:
    """Return how late the sensors fire after a door, when nobody then stirs until the next."""
    delays = defaultdict(list)
    for left, back in gaps.tolist():
        onsets = _onsets(snapshot, sensors.indoors, left, back - DEFAULT_LAG)
        if max(onsets.values(), default=left) <= left + LINGERING:
            for key in onsets.keys() & sensors.passive:
                delays[key].append(onsets[key] - left)
    # Once may have been someone who stayed behind.
    late = {key: sorted(found)[-2] for key, found in delays.items() if len(found) > 1}
    return {key: round(delay + DEFAULT_LAG) for key, delay in late.items()}


def _stirring(snapshot: Snapshot, sensors: Sensors, spans: Spans, share: float) -> frozenset[str]:
    """Return the sensors that mostly stir in some spans, while few others do."""
    # Only a hand opens a fridge.
    by_hand = {k for k in sensors.indoors - sensors.passive if snapshot.objects[k].device_class}
    by_hand |= sensors.rests
    middles = widened(spans[lengths(spans) >= OUTING], -PHONE_LAG, -PHONE_LAG).tolist()
    stirred = (_onsets(snapshot, sensors.indoors, *middle).keys() for middle in middles)
    empty = [k for k in stirred if by_hand.isdisjoint(k) and len(k) <= share * len(sensors.indoors)]
    times = Counter(key for keys in empty for key in keys)
    enough = max(PET_ABSENCES, len(empty) / 2, len(middles) / 5)
    return frozenset(key for key, count in times.items() if count >= enough)


def _sort_doors(snapshot: Snapshot, defined: Sensors, period: Span) -> Traits:
    """Find the doors that people have been seen to go out by, and those seen not to be such."""
    if not (doors := absence_doors(snapshot.activities) & defined.bodily):
        return Traits()
    supposed = replace(defined, indoors=defined.indoors - doors, exits=defined.exits | doors)
    suspects = _stirring(snapshot, supposed, _gaps(snapshot, supposed, period), SHARE_BETWEEN_DOORS)
    supposed = replace(supposed, indoors=supposed.indoors - suspects)
    first, last = OUTING_HOURS
    outings = Counter(
        still.place
        for still in silences(snapshot, supposed, period)
        if still.ended_by == still.place
        and still.end - still.start >= OUTING
        and first <= time_of_day(still.start, snapshot.zone) <= last
    )
    counts = {key: len(snapshot.history.uses.spans(*period, key)) for key in doors}
    outer = {key for key in doors if outings[key] >= max(2, counts[key] / USES_PER_OUTING)}
    inner = {key for key in doors - outer if counts[key] >= USES_PER_OUTING * (outings[key] + 1)}
    return Traits(outer_doors=frozenset(outer), inner_doors=frozenset(inner))
