"""Put past episodes through the gates, in order of time, as live recognition would have."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from functools import partial
from heapq import heappop, heappush

import numpy as np

from ..activity import Activity
from ..conditions import Requirement, failing_spans
from ..history import Snapshot
from ..model import DAY, NEVER, Span, Usage
from ..spans import NO_SPANS, Spans, first_inside, joined, meets, spans_of, widened, without
from .gates import Candidate, Gates
from .kinds import kind_of
from .labels import corrected
from .model import Profile
from .use_table import UseTable

# A span holds its start and not its end, so a touch is given this length.
INSTANT = 0.001


def gated(
    snapshot: Snapshot, table: UseTable, profiles: Mapping[str, Profile], found: Mapping[str, Spans]
) -> dict[str, Spans]:
    """Return what the conditions leave of each activity's episodes."""
    left = dict(found)
    for group in _entwined(snapshot.activities):
        if any(len(found[activity.id]) for activity in group):
            gates = Gates({}, group, snapshot.objects)
            left |= _Sweep(snapshot, table, profiles, found, gates).run()
    return left


def _entwined(activities: Iterable[Activity]) -> list[list[Activity]]:
    """Return the gated activities in groups, none of whose conditions name another group's."""
    groups = {activity.id: [activity] for activity in activities if activity.is_gated}
    for activity in [group[0] for group in groups.values()]:
        for key in activity.only_while + activity.not_while:
            if key in groups and groups[key] is not groups[activity.id]:
                both = groups[key] + groups[activity.id]
                groups |= {member.id: both for member in both}
    return [group for key, group in groups.items() if key == group[0].id]


def before_gates(
    snapshot: Snapshot,
    table: UseTable,
    pseudo: Mapping[Activity, Spans],
    words: Mapping[Activity, tuple[Spans, Spans]],
) -> dict[Activity, tuple[Spans, Spans]]:
    """Return the user's word as the classifiers must learn it, which decide before the gates.

    That nobody watched a television from an empty sofa is no reason to doubt the television.
    """
    assumed = {activity.id: kind_of(activity).assumed() for activity in pseudo}
    found, learned = {activity.id: spans for activity, spans in pseudo.items()}, dict(words)
    if ruled := [a for a, (known, _) in words.items() if a.is_gated and len(known)]:
        passed = gated(snapshot, table, assumed, found)
        for activity in ruled:
            known, said = words[activity]
            held_back = without(joined(pseudo[activity]), joined(passed[activity.id]))
            held_back = without(held_back, without(held_back, known))
            learned[activity] = known, joined(np.concatenate((said, held_back)))
    return learned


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
    """One activity's ungated episodes, its objects' use, and the user's word."""

    def __init__(self, snapshot: Snapshot, table: UseTable, profile: Profile, found: Spans) -> None:
        activity, rules = profile.definition, profile.rules
        still = kind_of(activity).still
        self.found = found
        # An episode is in progress through a fixed end delay.
        self.lasting = _Times(
            found if still else widened(found, 0, (activity.end_delay or 0) + INSTANT)
        )
        self.starting, self.active = (
            self.lasting if still else _Times(widened(table.held(limits), 0, INSTANT))
            for limits in (rules.starting(activity), rules.limits)
        )
        # Hindsight may have begun an episode before its first use, which is when the gate is asked.
        firsts = first_inside(self.starting.spans, found[:, 0])
        self.firsts = np.minimum(firsts, found[:, 1]).tolist()
        self.ruled, self.said = map(
            _Times, corrected(activity.id, snapshot.history.log.corrections)
        )

    @property
    def edges(self) -> list[Spans]:
        return [self.lasting.spans, self.ruled.spans, self.said.spans, np.array(self.firsts)]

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
        self._asked = joined(
            np.concatenate([self._tracks[key].lasting.spans for key in gates.activities])
        )
        period = Span(self._asked[0, 0] - DAY, snapshot.now + DAY)
        self._failing = {
            r: _Times(failing_spans(r, snapshot.history, period))
            for r in required
            if not r.on_activity
        }
        # The start of each episode in progress, and which of the ungated ones it is a part of.
        self._running: dict[str, tuple[float, int]] = {}
        self._kept: dict[str, list[Span]] = {key: [] for key in gates.activities}

    def run(self) -> dict[str, Spans]:
        parts = [edges for track in self._tracks.values() for edges in track.edges]
        parts += (times.spans for times in self._failing.values())
        edges = np.unique(np.concatenate([part.ravel() for part in (NO_SPANS, *parts)]))
        moments: list[float] = edges[meets(self._asked, edges, edges)].tolist()
        now = -NEVER
        while moments and moments[0] <= self._until:
            if now < (now := heappop(moments)):
                self._settle(now)
                # Use matters only to an episode that is being held back.
                waiting = (self._tracks[key] for key in self._kept if key not in self._running)
                changes = (track.next_use_edge(now) for track in waiting)
                if (deadline := min([self._gates.next_deadline, *changes])) < NEVER:
                    heappush(moments, deadline)
        for key in list(self._running):
            self._finish(key, NEVER)
        return {key: spans_of(spans) for key, spans in self._kept.items()}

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

    def _finish(self, key: str, latest: float) -> None:
        start, index = self._running.pop(key)
        self._kept[key].append(
            Span(start, max(start, min(self._tracks[key].found[index, 1], latest)))
        )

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
            on = now in track.said
        else:
            on = key in self._running if key in self._kept else now in track.lasting
        return (Usage.IN_USE if on else Usage.IDLE) in requirement.fails_when
