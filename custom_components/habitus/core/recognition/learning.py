"""Training: hindsight drafts the past, corrections overrule it, and the rest is fitted to that."""

import json
import zlib
from collections.abc import Mapping
from dataclasses import replace
from itertools import compress

import numpy as np

from ..history import Snapshot
from ..model import DAY, NEVER, Activity
from ..spans import Spans, lengths, spans_of
from .draft import draft, taught_to_yield
from .gates import MOST_FEATURES, learn_gate
from .hindsight import Outline, whole_bouts
from .model import AS_DRAFTED, Profile, RecognitionModel
from .recording import RECENT_DAYS, Recording
from .review import Review, Table
from .stakes import Stakes
from .target import Target
from .timing import learn_timing
from .weights import companions, object_weights

# One more day changes little, so a model rests for this share of the time that it has seen.
REST = 0.3
LONGEST_REST = 3.5 * DAY


def train_recognition(snapshot: Snapshot, previous: RecognitionModel) -> RecognitionModel:
    """Return `previous` while it is recent and its sources stand, or else learn afresh."""
    age, known_for = snapshot.now - previous.learned_at, previous.learned_at - snapshot.since
    defined = tuple(profile.definition for profile in previous.profiles.values())
    recent = 0 <= age < min(LONGEST_REST, REST * known_for)
    if (
        recent
        and defined == snapshot.activities
        and previous.sources == _sources(snapshot, previous.learned_at)
    ):
        return previous
    return RecognitionModel(_profiles(snapshot), snapshot.now, _sources(snapshot, snapshot.now))


def _sources(snapshot: Snapshot, until: float) -> int:
    """Return a checksum of what a model that was learned at `until` would learn from now."""
    history, start = snapshot.history, until - RECENT_DAYS * DAY
    sources = (
        str(snapshot.zone),
        sorted(snapshot.machines),
        [(c.id, *map(round, c.span), len(c.episodes)) for c in history.log.corrections],
        [(mode.key, round(mode.start)) for mode in history.modes.between(-NEVER, until)],
        sum(
            len(history.uses.columns(start + d * DAY, start + (d + 1) * DAY - 1).starts)
            for d in range(RECENT_DAYS)
        ),
    )
    return zlib.crc32(json.dumps(sources).encode())


def _profiles(snapshot: Snapshot) -> dict[str, Profile]:
    activities, corrections = snapshot.activities, snapshot.history.log.corrections
    recording = Recording.for_learning(snapshot)
    drafts = draft(recording, activities, {})
    yields_to = {a.id: taught_to_yield(recording, a, drafts, corrections) for a in activities}
    if any(yields_to.values()):
        drafts = draft(recording, activities, yields_to)
    targets = {a.id: Target(recording, a.id, spans, corrections) for a, spans in drafts.items()}
    weights = object_weights(recording, {key: target.episodes for key, target in targets.items()})
    profiles = {a.id: _timed(recording, a, targets[a.id], weights[a.id]) for a in activities}
    profiles = {key: replace(found, yields_to=yields_to[key]) for key, found in profiles.items()}
    corrected = [key for key, target in targets.items() if target.has_pattern]
    review = Review(recording.thinned(), profiles.values(), watched=profiles, judged=corrected)
    for key, looks in review.looks.items():
        profiles[key] = _with_gate(profiles[key], looks, targets[key])
    for key, closed in review.closed.items():
        profiles[key] = _with_verdict(profiles[key], closed, targets[key], drafts, recording)
    return profiles


def _timed(
    recording: Recording, activity: Activity, target: Target, weights: dict[str, float]
) -> Profile:
    return replace(
        Profile.assumed(activity),
        timing=learn_timing(recording, activity, target),
        weights=weights,
        companions=companions(recording, activity, target.episodes),
        usual_duration=float(np.median(lengths(target.episodes))) if target.count else 0.0,
    )


def _with_gate(profile: Profile, looks: Table, target: Target) -> Profile:
    if not looks.bouts:
        return profile
    lingering = profile.timing.delay if profile.definition.until_next else 0
    spans = spans_of(zip(looks.times, (b.close + lingering for b in looks.bouts), strict=True))
    _, bouts = np.unique([bout.start for bout in looks.bouts], return_inverse=True)
    names, features = looks.dense(list(profile.gate.weights), MOST_FEATURES)
    gate, _ = learn_gate(profile.gate, names, features, Stakes(target, spans, bouts))
    return replace(profile, gate=gate)


def _with_verdict(
    profile: Profile,
    closed: Table,
    target: Target,
    drafts: Mapping[Activity, Spans],
    recording: Recording,
) -> Profile:
    if not closed.bouts:
        return profile
    names, features = whole_bouts(profile, AS_DRAFTED, closed, drafts)
    spans = spans_of((bout.eligible, bout.close) for bout in closed.bouts)
    stakes = Stakes(target, spans, np.arange(len(spans)))
    verdict, passed = learn_gate(AS_DRAFTED, names, features, stakes)
    outline = Outline(recording, profile, list(compress(closed.bouts, passed)))
    return replace(profile, verdict=verdict, edges=outline.best_edges(target))
