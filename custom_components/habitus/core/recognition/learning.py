"""Training: corrections overrule the pseudo-labels, and everything else is fitted to the result."""

import json
import math
import zlib
from dataclasses import replace

import numpy as np

from ..history import Snapshot
from ..history.shelf import untaught_times
from ..model import DAY
from ..spans import NO_SPANS, Spans, joined, lengths
from .answers import lessons_of, relabelled
from .confidence import Calibrator
from .examples import Collector
from .gated import before_gates
from .kinds import kind_of
from .labels import Labels, corrected, only_answered
from .model import Profile, RecognitionModel
from .offline import WholeBouts
from .online import fit_online
from .pseudo_labels import PseudoLabeller
from .search import search_rules
from .settings import DEFAULTS, Settings
from .tracking import worth_tracking
from .use_table import RECENT_DAYS, UseTable
from .weights import companions, object_weights

# One more day changes little, so a model is kept for this share of the time that it has seen.
KEPT_FOR = 0.3
LONGEST_KEPT = 3.5 * DAY
# Training goes event by event over no more than this many of an object's uses a day.
REPLAYED_A_DAY = 250


def train_recognition(
    snapshot: Snapshot, previous: RecognitionModel, settings: Settings = DEFAULTS
) -> RecognitionModel:
    """Return `previous` while it is recent and its sources stand, or else learn afresh."""
    age, seen = snapshot.now - previous.learned_at, previous.learned_at - snapshot.since
    defined = tuple(profile.definition for profile in previous.profiles.values())
    recent = 0 <= age < min(LONGEST_KEPT, KEPT_FOR * seen) and defined == snapshot.activities
    if recent and previous.sources == _sources(snapshot, previous.learned_at):
        return previous
    table = UseTable.for_learning(snapshot)
    profiles = _profiles(snapshot, table, settings)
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


def _profiles(snapshot: Snapshot, table: UseTable, settings: Settings) -> dict[str, Profile]:
    labeller = PseudoLabeller(table, snapshot.activities, settings)
    pseudo_weight = settings.pseudo_label_weight * min(1, 7 * DAY / table.duration)
    words = {a: corrected(a.id, snapshot.history.log.corrections) for a in snapshot.activities}
    yielding = {a: labeller.taught_to_yield(a, *word) for a, word in words.items()}
    pseudo = {a: labeller.episodes(a, yields_to) for a, yields_to in yielding.items()}
    lessons = lessons_of(table, pseudo, snapshot.history.log.corrections, settings)
    pseudo = relabelled(table, pseudo, lessons, settings)
    profiles, labels = {}, {}
    for activity, word in before_gates(snapshot, table, pseudo, words).items():
        kind, yields_to = kind_of(activity), yielding[activity]
        answers = only_answered(activity.id, snapshot.history.log.corrections, word[0])
        found = labels[activity.id] = Labels(pseudo[activity], pseudo_weight, *word, answers)
        rules = search_rules(table, kind, found, settings)
        profiles[activity.id] = replace(
            kind.assumed(),
            rules=rules,
            usual_duration=float(np.median(lengths(found.episodes))) if found.count else 0.0,
            yields_to=yields_to,
            lesson=lessons.get(activity.id),
            companions=companions(table, activity, found.episodes, kind.bouts(table, rules)),
        )
    for key, weights in object_weights(table, labels).items():
        profiles[key] = replace(profiles[key], weights=weights)
    online = profiles if settings.online_classifier else ()
    offline = [key for key in labels if labels[key].has_pattern and settings.offline_classifier]
    most = REPLAYED_A_DAY * math.ceil(table.duration / DAY)
    uses = {key: _thinned(spans, most) for key, spans in table.uses.items()}
    collector = Collector(table, profiles.values(), online, offline).replay(uses, table.now)
    tracked = worth_tracking(snapshot.activities, labels)
    without_trees = replace(settings, live_trees=False, log_trees=False)
    by_activity = {activity: labels[activity.id] for activity in snapshot.activities}
    calibrator = Calibrator(table, by_activity, snapshot.history.log.corrections)
    for key, profile in profiles.items():
        fitting = labels[key], settings if key in tracked else without_trees
        fitted, live, log = profile, NO_SPANS, joined(pseudo[profile.definition])
        if (examples := collector.offline.get(key)) and examples.bouts:
            fitted, log = WholeBouts(table, fitted, examples, pseudo).fitted(*fitting)
        if (examples := collector.online.get(key)) and examples.bouts:
            fitted, live = fit_online(table, fitted, examples, *fitting)
        profiles[key] = replace(fitted, calibration=calibrator.calibration(fitted, live, log))
    return profiles


def _thinned(uses: Spans, most: int) -> Spans:
    """Close the shortest pauses of a chattering object."""
    pauses = uses[1:, 0] - uses[:-1, 1]
    return joined(uses, np.sort(pauses)[-most] + 0.001) if len(uses) > most else uses
