"""Put past episodes through the gates, in order of time, as live recognition would have."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from functools import partial
from heapq import heappop, heappush

import numpy as np

from ...activity import Activity
from ...conditions import Requirement, failing_spans
from ...history import Snapshot
from ...model import DAY, NEVER, Span, Usage
from ...spans import NO_SPANS, Spans, first_inside, joined, meets, widened, without
from ..bouts import Bouts, Rejection
from ..labels import corrected
from ..model import Profile
from ..segmentation.kinds import kind_of
from ..uses.table import UseTable
from .gates import Candidate, Gates

# A span holds its start and not its end, so a touch is given this length.
INSTANT = 0.001


def gated(
    snapshot: Snapshot,
    table: UseTable,
    profiles: Mapping[str, Profile],
    bouts: Mapping[str, Bouts],
    since: float = -NEVER,
) -> dict[str, Bouts]:
    """Return the bouts cut where conditions fail. Of gated ones, only those from `since` on."""
    lately, left = {key: each.spans[:, 1] >= since for key, each in bouts.items()}, dict(bouts)
    found = {key: each.spans[lately[key] & each.accepted] for key, each in bouts.items()}
    for group in _entwined(snapshot.activities):
        parts = {activity.id: Bouts.of(NO_SPANS) for activity in group}
        if any(len(found[activity.id]) for activity in group):
            gates = Gates({}, group, snapshot.objects)
            parts = _Sweep(snapshot, table, profiles, found, gates).run()
        left |= {key: bouts[key].take(lately[key]).redrawn(each) for key, each in parts.items()}
    return left


def held_back_by_conditions(
    snapshot: Snapshot, table: UseTable, candidates: Mapping[Activity, Bouts]
) -> dict[str, Spans]:
    """Return the parts of each activity's pseudo-labels that its conditions would take away."""
    bouts = passed = {activity.id: each for activity, each in candidates.items()}
    if snapshot.history.log.corrections:
        assumed = {activity.id: kind_of(activity).assumed() for activity in candidates}
        passed = gated(snapshot, table, assumed, bouts)
    return {k: without(joined(bouts[k].episodes), joined(passed[k].episodes)) for k in bouts}


def _entwined(activities: Iterable[Activity]) -> list[list[Activity]]:
    """Return the gated activities in groups, none of whose conditions name another group's."""
    groups = {activity.id: [activity] for activity in activities if activity.is_gated}
    for activity in [group[0] for group in groups.values()]:
        for key in activity.only_while + activity.not_while:
            if key in groups and groups[key] is not groups[activity.id]:
                both = groups[key] + groups[activity.id]
                groups |= {member.id: both for member in both}
    return [group for key, group in groups.items() if key == group[0].id]


class _Times:
    """Disjoint, ordered spans, to be asked about one moment at a time."""

    def __init__(self, spans: Spans) -> None:
        self.spans = spans
        self._starts: list[float] = spans[:, 0].tolist()
        self._ends: list[float] = spans[:, 1].tolist()

    def index(self, moment: float) -> int | None:
        index = bisect_right(self._starts, moment) - 1
        return index if index >= 0 and moment < self._ends[index] else None

    def next_edge(self, moment: float) -> float:
        if (index := self.index(moment)) is not None:
            return self._ends[index]
        index = bisect_right(self._starts, moment)
        return self._starts[index] if index < len(self._starts) else NEVER

    def __contains__(self, moment: float) -> bool:
        return self.index(moment) is not None


class _Track:
    """One activity's ungated episodes, its objects' use, and the user's corrections."""

    def __init__(self, snapshot: Snapshot, table: UseTable, profile: Profile, found: Spans) -> None:
        activity, rules = profile.definition, profile.rules
        still = kind_of(activity).still
        self.found = found
        # An episode is in progress through a fixed end delay.
        delay = 0 if still else (activity.end_delay or 0) + INSTANT
        self.lasting = _Times(widened(found, 0, delay))
        self.starting, self.active = (
            self.lasting if still else _Times(widened(table.held(limits), 0, INSTANT))
            for limits in (rules.starting(activity), rules.limits)
        )
        # Hindsight may have begun an episode before its first use, which is when the gate is asked.
        firsts = first_inside(self.starting.spans, found[:, 0])
        self.firsts = np.minimum(firsts, found[:, 1]).tolist()
        ruled, real = corrected(activity.id, snapshot.history.log.corrections)
        self.ruled, self.real = _Times(ruled), _Times(real)
        self.edges = [self.lasting.spans, ruled, real, np.array(self.firsts)]

    def next_use_edge(self, moment: float) -> float:
        """Return when its objects' use next changes, if it has an ungated episode now."""
        if moment not in self.lasting:
            return NEVER
        return min(self.starting.next_edge(moment), self.active.next_edge(moment))


class _Sweep:
    def __init__(
        self,
        snapshot: Snapshot,
        table: UseTable,
        profiles: Mapping[str, Profile],
        found: Mapping[str, Spans],
        gates: Gates,
    ) -> None:
        self._gates, self._until = gates, table.now
        required = {r for group in gates.requirements.values() for r in group}
        keys = {*gates.activities, *(r.key for r in required if r.on_activity)} & found.keys()
        self._tracks = {key: _Track(snapshot, table, profiles[key], found[key]) for key in keys}
        lasting = [self._tracks[key].lasting.spans for key in gates.activities]
        self._asked = joined(np.concatenate(lasting))
        period = Span(self._asked[0, 0] - DAY, snapshot.now + DAY)
        self._failing = {
            r: _Times(failing_spans(r, snapshot.history, period))
            for r in required
            if not r.on_activity
        }
        # The start of each episode in progress, and which of the ungated ones it is a part of.
        self._running: dict[str, tuple[float, int]] = {}
        # Each activity's episodes, and the rest of a bout from each moment when it was held back.
        self._parts = {key: list[tuple[Span, Rejection | None]]() for key in gates.activities}

    def run(self) -> dict[str, Bouts]:
        parts = [edges for track in self._tracks.values() for edges in track.edges]
        parts += (times.spans for times in self._failing.values())
        edges = np.unique(np.concatenate([part.ravel() for part in (NO_SPANS, *parts)]))
        moments: list[float] = edges[meets(self._asked, edges, edges)].tolist()
        now = -NEVER
        while moments and moments[0] <= self._until:
            if now < (now := heappop(moments)):
                self._settle(now)
                # Use matters only to an episode that is being held back.
                waiting = (self._tracks[key] for key in self._parts if key not in self._running)
                changes = (track.next_use_edge(now) for track in waiting)
                if (deadline := min([self._gates.next_deadline, *changes])) < NEVER:
                    heappush(moments, deadline)
        for key in list(self._running):
            self._finish(key, NEVER)
        return {key: Bouts.of_rows(parts) for key, parts in self._parts.items()}

    def _settle(self, now: float) -> None:
        for key, (_, index) in list(self._running.items()):
            if self._tracks[key].lasting.index(now) != index:
                self._finish(key, NEVER)
        asked = partial(self._candidate, now), self._running, partial(self._fails, now)
        for key, starts, as_of in self._gates.settle(now, *asked):
            track = self._tracks[key]
            if not starts:
                self._finish(key, as_of)
            elif (part := track.lasting.index(now)) is not None:
                whole = as_of == track.firsts[part]
                self._running[key] = track.found[part, 0] if whole else as_of, part
        for key, parts in self._parts.items():
            track = self._tracks[key]
            if key not in self._running and (part := track.lasting.index(now)) is not None:
                end, rejection = track.found[part, 1], self._gates.rejection(key)
                if rejection and now <= end:
                    parts.append((Span(now, end), rejection))

    def _finish(self, key: str, latest: float) -> None:
        start, index = self._running.pop(key)
        end = max(start, min(self._tracks[key].found[index, 1], latest))
        self._parts[key].append((Span(start, end), None))

    def _candidate(self, now: float, key: str) -> Candidate | None:
        track = self._tracks[key]
        if (index := track.lasting.index(now)) is None or now < track.firsts[index]:
            return None
        return Candidate(track.firsts[index], True, now in track.starting, now in track.active)

    def _fails(self, now: float, requirement: Requirement) -> bool:
        if not requirement.on_activity:
            return now in self._failing[requirement]
        if (track := self._tracks.get(key := requirement.key)) is None:
            on = False
        elif now in track.ruled:
            # Where the user has ruled, only their own episodes count.
            on = now in track.real
        else:
            on = key in self._running if key in self._parts else now in track.lasting
        return (Usage.IN_USE if on else Usage.IDLE) in requirement.fails_when
