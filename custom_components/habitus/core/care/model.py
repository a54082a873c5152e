"""Learn what is normal for someone who is looked after."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import tzinfo
from itertools import compress

import numpy as np

from ..history import History, Mode, Snapshot
from ..history.dropouts import real_outages
from ..history.pieces import pieces
from ..localtime import time_of_day, wall_times
from ..model import DAY, HOUR, MINUTE, Shift, Span
from ..presence import Posture, Sensors, Silence
from ..presence.past import WINDOW, in_mode
from ..spans import Floats, by_name, distinct, joined, lengths, shared, spans_of
from .hazard import LONGEST_SILENCE, STEP, Onset, Silences
from .limits import Limits
from .trends import shifts

# A sensor that was used on this many days is silent once it has missed this many hours with a
# use, over this many times its longest gap in days.
SILENT_AFTER_DAYS, MISSED_HOURS, SILENT_GAPS = 7, 30, 3
_UNTAUGHT = [mode for mode in Mode if mode is not Mode.AWAY]


@dataclass(frozen=True, slots=True, eq=False)
class CareModel:
    """The limits of silence, the sensors that have stopped, and what has changed lately."""

    limits: Limits = field(default_factory=Limits)
    # They seem to work, but have not been set off for far longer than usual.
    silent: frozenset[str] = frozenset()
    shifts: tuple[Shift, ...] = ()


def train_care(snapshot: Snapshot, sensors: Sensors, found: Sequence[Silence]) -> CareModel:
    """Return the model, given the silences of the last weeks."""
    period = Span(snapshot.now - WINDOW, snapshot.now)
    hours = hours_of_use(snapshot.history, period, sensors.bodily, snapshot.zone)
    return CareModel(
        learn_limits(snapshot, found, hours), _silent(hours), shifts(snapshot, sensors)
    )


def learn_limits(snapshot: Snapshot, found: Sequence[Silence], hours: dict[str, Floats]) -> Limits:
    """Learn from the silences that were fully watched, and were no incident."""
    history, period = snapshot.history, Span(snapshot.now - WINDOW, snapshot.now)
    over = [s for s in found if s.ended_by and s.end - s.start < LONGEST_SILENCE - 1]
    spans = spans_of(still[:2] for still in over)
    outages = spans_of(o[1:] for o in real_outages(history, *period) if o.key in hours)
    untaught = in_mode(snapshot, period, *_UNTAUGHT)
    # A sensor that is dead for good must not keep the others from teaching.
    passing = outages[lengths(outages.clip(*period)) < DAY].clip(*period)
    sound = shared(joined(np.concatenate((untaught, passing))), spans) < STEP
    by_phone = 2 * shared(in_mode(snapshot, period, Mode.AWAY), spans) > lengths(spans)
    over = [
        still._replace(posture=Posture.OUT) if away else still
        for still, away in zip(over, by_phone.tolist(), strict=True)
    ]
    notices = joined(spans_of(notice[1:] for notice in history.notices.between(*period)))
    noticed = shared(notices, spans) >= STEP
    every = np.concatenate([np.zeros(0), *hours.values()])
    days = (len(distinct(every // 24)) * DAY - lengths(untaught).sum()) / DAY
    signs = {key: np.bincount(own.astype(int) % 24, minlength=24) / 1 for key, own in hours.items()}
    past = Silences.of(list(compress(over, sound)), max(0.0, round(days, 1)), snapshot.zone)
    return Limits(past, noticed[sound], signs)


def hours_of_use(
    history: History, period: Span, objects: Collection[str], zone: tzinfo
) -> dict[str, Floats]:
    """Return the hour, counted on the wall clock, of each minute in which an object came on."""
    found, first = defaultdict(list), period.start
    for names, owners, starts, _ in pieces(history.uses, *period, objects):
        minutes = wall_times(starts[starts >= first], zone) // MINUTE
        for key, own in by_name(names, owners[starts >= first], minutes).items():
            found[key].append((distinct(own) * MINUTE // HOUR).astype(np.float32))
    return {key: np.concatenate(parts) for key, parts in found.items()}


def onset_of(
    history: History,
    sensors: Sensors,
    limits: Limits,
    start: float,
    situation: tuple[Posture, str | None],
    zone: tzinfo,
) -> Onset:
    """Return what is known of a silence at its start."""
    last_day = hours_of_use(history, Span(start - DAY, start), sensors.bodily, zone)
    liveliness = limits.liveliness(sum(map(len, last_day.values())))
    return Onset(time_of_day(start, zone), *situation, liveliness)


def _silent(used: dict[str, Floats]) -> frozenset[str]:
    """Return the silent sensors. Only days with some sign count, so a holiday silences none."""
    lived = distinct(np.concatenate([np.zeros(0), *used.values()]) // 24)

    def is_silent(hours: Floats) -> bool:
        days = lived.searchsorted(distinct(hours // 24))
        since, hours_a_day = len(lived) - 1 - days[-1], len(hours) / (days[-1] - days[0] + 1)
        longest_gap = np.diff(days).max(initial=1)
        enough = len(days) >= SILENT_AFTER_DAYS and since * hours_a_day >= MISSED_HOURS
        return bool(enough and since >= SILENT_GAPS * longest_gap)

    return frozenset(key for key, hours in used.items() if is_silent(distinct(hours)))
