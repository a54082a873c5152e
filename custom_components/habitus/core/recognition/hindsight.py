"""The log: whole bouts judged after the fact, extended to their likely edges and joined."""

from collections.abc import Mapping, Sequence
from itertools import compress

import numpy as np

from ..history import Snapshot
from ..model import HOUR, NEVER, Activity, Episode
from ..spans import (
    NO_SPANS,
    Floats,
    Spans,
    between,
    following,
    joined,
    lengths,
    preceding,
    shared,
    spans_of,
    touching,
    widened,
)
from .draft import draft
from .exclusion import without_excluded
from .gates import MOST_FEATURES
from .memory import Bout
from .model import Edges, Gate, Profile, RecognitionModel
from .recording import Recording
from .review import Review, Table
from .target import Target
from .tracker import rivals

# Bouts are followed from this long before the first episode that is asked for.
RUN_UP = 18 * HOUR
LEADS = (0, 15, 30, 60, 120, 300)
TRAILS = (0, 15, 30, 60, 120, 300, 600, 1200)
BRIDGES = (0, 60, 180, 420, 900)
# The score that an edge must gain for each step, given four episodes.
CAUTION = 0.002


def recognise(snapshot: Snapshot, model: RecognitionModel, since: float) -> list[Episode]:
    """Return the episodes that end at or after `since`. One that may yet go on ends NEVER."""
    recording = Recording.for_hindsight(snapshot, since)
    profiles = [model.profile(activity) for activity in snapshot.activities]
    yields_to = {profile.definition.id: profile.yields_to for profile in profiles}
    drafts = draft(recording, snapshot.activities, yields_to)
    closed = {}
    if judged := [profile.definition.id for profile in profiles if profile.verdict]:
        beginning = _beginning(recording, snapshot.activities, since)
        closed = Review(recording, profiles, judged=judged, since=beginning, unfinished=True).closed
    found = dict(drafts)
    for profile in profiles:
        if profile.verdict:
            table = closed[profile.definition.id]
            found[profile.definition] = _judged(recording, profile, profile.verdict, table, drafts)
    if any(activity.not_while for activity in found):
        startable = {
            a: found[a]
            if a.until_next
            else recording.held({k: p.timing.limits[k] for k in a.objects})
            for a, p in zip(snapshot.activities, profiles, strict=True)
        }
        found = without_excluded(found, startable, snapshot.history.log.corrections)
    episodes = [e for p in profiles for e in _episodes(recording, p, found[p.definition], since)]
    return sorted(episodes, key=lambda episode: (episode.start, episode.activity))


def _judged(
    recording: Recording,
    profile: Profile,
    verdict: Gate,
    closed: Table,
    drafts: Mapping[Activity, Spans],
) -> Spans:
    """Return the episodes made by the bouts that pass the verdict."""
    if not closed.bouts:
        return NO_SPANS
    names, features = whole_bouts(profile, verdict, closed, drafts)
    passed = (verdict.passes(dict(zip(names, row.tolist(), strict=True))) for row in features)
    return Outline(recording, profile, list(compress(closed.bouts, passed))).episodes(profile.edges)


def _beginning(recording: Recording, activities: Sequence[Activity], since: float) -> float:
    """Return a time before the start of every episode that ends after `since`."""
    earliest = np.array([since - RUN_UP])
    doors = (recording.onsets(activity.objects) for activity in activities if activity.until_next)
    last_used = [float(preceding(onsets, earliest)[0]) for onsets in doors]
    return min([since - RUN_UP, *(moment - HOUR for moment in last_used if moment > -np.inf)])


def _cores(profile: Profile, bouts: Sequence[Bout]) -> Spans:
    """Return the part of each bout that its objects vouch for."""
    silent = profile.definition.until_next
    return spans_of((b.eligible, max(b.eligible, b.close if silent else b.quiet)) for b in bouts)


def whole_bouts(
    profile: Profile, verdict: Gate, table: Table, drafts: Mapping[Activity, Spans]
) -> tuple[list[str], Floats]:
    """Return the features of closed bouts, led by what the draft made of their time."""
    activity, spans = profile.definition, _cores(profile, table.bouts)
    names, features = table.dense(["drafted", "taken", "beside", *verdict.weights], MOST_FEATURES)
    contenders = rivals(activity, list(drafts), profile.yields_to)
    others = [other for other in drafts if other != activity and other not in contenders]
    features[:, 0] = touching(drafts[activity], spans)
    spans = widened(spans, 0, 1)
    for column, group in (1, contenders), (2, others):
        theirs = joined(np.concatenate([NO_SPANS, *(drafts[member] for member in group)]))
        features[:, column] = shared(theirs, spans) / lengths(spans)
    return names, features


class Outline:
    """Bouts, with the room that each has to grow before it meets something else."""

    def __init__(self, recording: Recording, profile: Profile, bouts: Sequence[Bout]) -> None:
        self._cores = spans = _cores(profile, bouts)
        others = np.sort(recording.of(recording.interrupters(profile.timing)).ravel())
        self._floors = preceding(others, spans[:, 0])
        self._ceilings = np.minimum(following(others, spans[:, 1]), recording.now)

    def episodes(self, edges: Edges) -> Spans:
        """Return the episodes that the bouts make."""
        starts = np.maximum(self._cores[:, 0] - edges.lead, self._floors)
        ends = np.minimum(self._cores[:, 1] + edges.trail, self._ceilings)
        return joined(between(starts, ends), edges.bridge)

    def best_edges(self, target: Target) -> Edges:
        """Return the edges that reproduce the target, choosing one at a time."""
        edges, doubt = Edges(), CAUTION / (target.count / 5 + 0.2)
        for name, values in ("trail", TRAILS), ("lead", LEADS), ("bridge", BRIDGES):
            trials = [edges._replace(**{name: value}) for value in values]
            scores = [target.score(self.episodes(trial)) for trial in trials]
            edges = trials[np.argmax(scores - doubt * np.arange(len(trials)))]
        return edges


def _episodes(recording: Recording, profile: Profile, spans: Spans, since: float) -> list[Episode]:
    spans = spans[spans[:, 1] >= since]
    spans[spans[:, 1] >= recording.now, 1] = NEVER
    objects = [key for key in profile.timing.limits if key in recording.uses]
    used = np.zeros((len(spans), len(objects)), bool)
    for column, key in enumerate(objects):
        used[:, column] = touching(recording.uses[key], spans)
    return [
        Episode(profile.definition.id, start, end, profile.evidence(list(compress(objects, flags))))
        for (start, end), flags in zip(spans.tolist(), used, strict=True)
    ]
