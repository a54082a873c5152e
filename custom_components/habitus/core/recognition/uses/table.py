"""The use of objects over some days, in arrays."""

from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Sequence

import numpy as np

from ...activity import Activity
from ...conditions import barred, unrecognised
from ...history import Snapshot
from ...history.pages import day_number
from ...history.shelf import corrected_days, untaught_times
from ...history.stuck import Belief, may_stick, without_stuck
from ...model import DAY, HOUR, MINUTE, Nature, Role
from ...presence import Traits, sensors_of
from ...spans import (
    NO_SPANS,
    Floats,
    Indices,
    Spans,
    between,
    by_name,
    following,
    joined,
    lengths,
    meets,
    spans_of,
    touching,
    typical,
)
from ..model import FLICKER, BoutRules, Limits, context_of

RECENT_DAYS = 14
CORRECTED_DAYS = 21
# Each of those two groups of days stops growing at this many uses, which bounds time and memory.
MOST_USES = 8000
# An object counts for no more than this many a day, so a chattering one crowds no other out.
COUNTED_A_DAY = 50
# A day with more uses of one object is joined by itself first, which takes far less memory.
CHATTERING = 1000
# An occupancy sensor that is typically on for longer than this feels people who keep still.
LONGEST_MOVEMENT = 10 * MINUTE


class UseTable:
    """Each object's uses, in order and without their flicker."""

    def __init__(self, pages: dict[int, dict[str, Spans]], snapshot: Snapshot) -> None:
        """Take the uses that touch each UTC day, by object."""
        reported: dict[str, list[Spans]] = defaultdict(list)
        for page in pages.values():
            for key, spans in page.items():
                reported[key].append(spans)
        self.uses = {key: _without_flicker(reported[key]) for key in sorted(reported)}
        # As the sensors gave them, where `uses` has the stuck ones cut short.
        self.uncut, self.beliefs = dict(self.uses), dict[str, Belief]()
        for key in sorted(may_stick(snapshot.activities, snapshot.objects) & self.uses.keys()):
            self.beliefs[key], self.uses[key] = without_stuck(snapshot, key, self.uses[key])
        self.now, self.zone, self.machines = snapshot.now, snapshot.zone, snapshot.machines
        self.timed = {key for key, defined in snapshot.objects.items() if defined.timed}
        self.defined = {key for activity in snapshot.activities for key in activity.objects}
        objects = snapshot.objects
        self.context = context_of(objects)
        classes = {key: objects[key].device_class for key in self.uses if key in objects}
        self.motion = {key for key in classes if _senses_motion(classes[key], self.uses[key])}
        self.seats = {k for k in classes if objects[k].nature is Nature.OCCUPIED} - self.motion
        self.pets = snapshot.pets
        self.exits = sensors_of(snapshot.activities, objects, Traits()).exits
        self.rests = {key for key in classes if objects[key].role is Role.REST}
        self.signs = {key for key in classes if objects[key].role is not Role.NONE}
        self.areas = {key: defined.area for key, defined in objects.items()}
        self._unattended = self.machines | self.context
        self.duration = max(HOUR, sum(min(DAY, self.now - day * DAY) for day in pages))
        self.days = {*pages, *(day_number(spans[0, 0]) for spans in self.uses.values())}
        # The starts of all uses in one order, each with the number of its object.
        self._numbers = {key: number for number, key in enumerate(self.uses)}
        starts, sizes = self.of(self.uses)[:, 0], list(map(len, self.uses.values()))
        order = starts.argsort()
        self._onsets, self._owners = starts[order], np.repeat(np.arange(len(sizes)), sizes)[order]

    @classmethod
    def for_learning(cls, snapshot: Snapshot) -> UseTable:
        """Read the latest days and the latest corrected ones, less the times that teach nothing."""
        history, today = snapshot.history, day_number(snapshot.now)
        skipped = joined(spans_of(mode[1:] for mode in untaught_times(history, snapshot.now)))
        recorded = {today, *(day for day in history.uses.days if day < today)}
        corrected = recorded & corrected_days(history)
        pages: dict[int, dict[str, Spans]] = {}
        for days, most in (recorded, RECENT_DAYS + 1), (corrected, CORRECTED_DAYS):
            count, enough = 0, len(pages) + most
            for day in sorted(days - pages.keys(), reverse=True):
                if len(pages) < enough and count < MOST_USES:
                    if page := _read(snapshot, day, skipped):
                        pages[day] = page
                    count += sum(min(len(uses), COUNTED_A_DAY) for uses in page.values())
        return cls(pages, snapshot)

    @classmethod
    def for_hindsight(cls, snapshot: Snapshot, since: float) -> UseTable:
        """Read the days from `since` on, and enough before them to know what is usual."""
        today = day_number(snapshot.now)
        days = sorted({today, *(day for day in snapshot.history.uses.days if day < today)})
        wanted = max(RECENT_DAYS, 1 + sum((day + 2) * DAY > since for day in days))
        return cls({day: _read(snapshot, day) for day in days[-wanted:]}, snapshot)

    def of(self, objects: Iterable[str]) -> Spans:
        """Return the uses of some objects, in no order."""
        return np.concatenate([NO_SPANS, *(self.uses.get(key, NO_SPANS) for key in objects)])

    def onsets(self, objects: Iterable[str]) -> Floats:
        """Return the moments when any of the objects came into use, in order."""
        wanted = np.zeros(len(self._numbers), bool)
        wanted[[self._numbers[key] for key in objects if key in self._numbers]] = True
        found: Floats = self._onsets[wanted[self._owners]]
        return found

    def next_onsets(self, objects: Collection[str], times: Floats) -> Floats:
        """Return when any of many objects first came into use at or after each time, or NEVER."""
        return following(self.onsets(objects), times)

    def others(self, own: Container[str], *, context: bool = False) -> list[str]:
        """Return the other objects whose use shows that a person is doing something else."""
        ignored = self.machines if context else self._unattended
        return [key for key in self.uses if key not in own and key not in ignored]

    def is_attended(self, activity: Activity) -> bool:
        """Return whether it takes a person's time, and no condition tells it from the others."""
        return not (activity.is_gated or (self.machines | self.timed).issuperset(activity.objects))

    def interrupters(self, rules: BoutRules) -> list[str]:
        """Return the objects that interrupt a bout."""
        others = () if rules.tolerated is None else filter(rules.interrupted_by, self.others(()))
        return [*others, *rules.context]

    def held(self, limits: Limits) -> Spans:
        """Return the times when any of the objects was in use and not merely left on."""
        uses = self.of(limits)
        allowed = np.repeat(list(limits.values()), [len(self.uses.get(k, ())) for k in limits])
        return joined(between(uses[:, 0], uses[:, 0] + np.minimum(lengths(uses), allowed)))

    def barred(self, activity: Activity) -> Spans:
        """Return the times when hours or weekdays bar the activity from starting."""
        return joined(spans_of(barred(activity, self.days, self.zone)))

    def counts(self, spans: Spans, objects: Sequence[str], but: Spans = NO_SPANS) -> Indices:
        """Count each object's (a column) onsets in each span (a row), outside the spans `but`."""
        firsts = self._onsets.searchsorted(spans[:, 0])
        sizes = np.maximum(self._onsets.searchsorted(spans[:, 1], "right") - firsts, 0)
        rows = np.repeat(np.arange(len(spans)), sizes)
        places = np.arange(len(rows)) + (firsts + sizes - sizes.cumsum())[rows]
        if len(but):
            kept = ~meets(but, self._onsets[places], self._onsets[places])
            rows, places = rows[kept], places[kept]
        # The other objects go in one more column, and those never used take one more number.
        width, unused = len(objects) + 1, len(self._numbers)
        columns = np.full(unused + 1, len(objects))
        columns[[self._numbers.get(key, unused) for key in objects]] = np.arange(len(objects))
        cells = rows * width + columns[self._owners[places]]
        return np.bincount(cells, minlength=len(spans) * width).reshape(-1, width)[:, :-1]


def _without_flicker(days: list[Spans]) -> Spans:
    parts = [joined(uses, FLICKER) if len(uses) > CHATTERING else uses for uses in days]
    return joined(np.concatenate(parts), FLICKER)


def _senses_motion(device_class: str | None, uses: Spans) -> bool:
    """Return whether it sees only movement. Many such call themselves occupancy sensors."""
    if device_class in ("occupancy", "presence"):
        return typical(lengths(uses)) < LONGEST_MOVEMENT
    return device_class == "motion"


def _read(snapshot: Snapshot, day: int, skipped: Spans = NO_SPANS) -> dict[str, Spans]:
    """Return the uses that touch a day and began outside the skipped times."""
    end = min((day + 1) * DAY, snapshot.now)
    names, keys, starts, ends = snapshot.history.uses.columns(day * DAY, end)
    spans = between(starts, np.minimum(ends, snapshot.now))
    kept = ~touching(skipped, spans[:, [0, 0]] + 0.001)
    unseen = unrecognised(snapshot.activities, snapshot.objects)
    found = by_name(names, keys[kept], spans[kept])
    return {key: uses for key, uses in found.items() if key not in unseen}
