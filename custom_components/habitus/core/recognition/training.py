"""Training: corrections overrule the pseudo-labels, and everything else is fitted to the result."""

import json
import zlib
from dataclasses import replace
from functools import partial

import numpy as np

from ..history import Snapshot
from ..history.shelf import untaught_times
from ..model import DAY
from ..spans import Spans, closest, lengths, touching
from .bouts import Bouts
from .gating.sweep import held_back_by_conditions
from .labels import Labels, corrected
from .model import UNTRAINED_CONFIDENCE, Profile, RecognitionModel
from .offline.candidates import Candidates
from .offline.classifier import BoutClassifier
from .online.classifier import fit_online
from .online.examples import collect
from .segmentation.kinds import kind_of
from .segmentation.search import search_rules
from .uses.table import RECENT_DAYS, UseTable
from .weights import object_weights

# The sample weight of a week of pseudo-labels, where a correction has 1.
PSEUDO_LABEL_WEIGHT = 0.5
# One more day changes little, so a model is kept for this share of the time that it has seen.
KEPT_FOR = 0.3
LONGEST_KEPT = 3.5 * DAY


def train_recognition(snapshot: Snapshot, previous: RecognitionModel) -> RecognitionModel:
    """Return `previous` while it is recent and its sources stand, or else learn afresh."""
    age, seen = snapshot.now - previous.learned_at, previous.learned_at - snapshot.since
    defined = tuple(profile.definition for profile in previous.profiles.values())
    recent = 0 <= age < min(LONGEST_KEPT, KEPT_FOR * seen) and defined == snapshot.activities
    if recent and previous.sources == _sources(snapshot, previous.learned_at):
        return previous
    table = UseTable.for_learning(snapshot)
    profiles = _profiles(snapshot, table)
    return RecognitionModel(profiles, snapshot.now, _sources(snapshot, snapshot.now), table.beliefs)


def _sources(snapshot: Snapshot, until: float) -> int:
    """Return a checksum of what a model that was learned at `until` would learn from now."""
    history, starts = snapshot.history, until - DAY * np.arange(1, RECENT_DAYS + 1)
    sources = (
        str(snapshot.zone),
        sorted(snapshot.machines),
        sorted(snapshot.pets),
        sorted(
            (k, o.device_class or "", o.area or "", o.context, o.role)
            for k, o in snapshot.objects.items()
        ),
        [(c.id, *map(round, c.span), len(c.episodes)) for c in history.log.corrections],
        [(mode.key, round(mode.start)) for mode in untaught_times(history, until)],
        sum(len(history.uses.columns(start, start + DAY - 1).starts) for start in starts),
    )
    return zlib.crc32(json.dumps(sources).encode())


def _profiles(snapshot: Snapshot, table: UseTable) -> dict[str, Profile]:
    activities, corrections = snapshot.activities, snapshot.history.log.corrections
    finder = Candidates(table, activities)
    yielding = {a: finder.taught_to_yield(a, *corrected(a.id, corrections)) for a in activities}
    candidates = {activity: finder.of(activity, yielding[activity]) for activity in activities}
    classifier = BoutClassifier(table, candidates)
    pseudo_weight = PSEUDO_LABEL_WEIGHT * min(1, 7 * DAY / table.duration)
    held_back = held_back_by_conditions(snapshot, table, candidates)
    profiles, labels, bouts = {}, {}, {}
    for activity in activities:
        key, kind = activity.id, kind_of(activity)
        labelled = partial(Labels, key, corrections, pseudo_weight, held_back[key])
        found = labelled(candidates[activity].episodes)
        rules = search_rules(table, kind, found)
        offline = classifier.fit(activity, found, rules)
        bouts[key] = classifier.classify(activity, offline)
        if offline and not found.has_day:
            # Single corrections are few, so they teach the live sensor through the bouts like them.
            found = labelled(bouts[key].episodes)
            rules = search_rules(table, kind, found)
        usual = float(np.median(lengths(found.episodes))) if found.count else 0.0
        prior, labels[key] = kind.assumed().online, found
        profiles[key] = Profile(activity, rules, prior, offline, yielding[activity], usual)
    for key, weights in object_weights(table, labels).items():
        profiles[key] = replace(profiles[key], weights=weights)
    for key, examples in collect(table, profiles.values()).items():
        if examples.bouts:
            online, live = fit_online(profiles[key], examples, labels[key])
            confidence = _share_real(live, bouts[key], labels[key])
            profiles[key] = replace(profiles[key], online=online, confidence=confidence)
    return profiles


def _share_real(live: Spans, bouts: Bouts, labels: Labels) -> float:
    """Return the share of some live episodes that the user, or else hindsight, takes for real."""
    if not (len(live) and len(bouts.spans)):
        return UNTRAINED_CONFIDENCE
    guessed = bouts.probabilities[closest(bouts.spans, live)]
    real = np.where(touching(labels.known, live), touching(labels.confirmed, live), guessed)
    return round(min(max(float(real.mean()), 0.01), 0.99), 2)
