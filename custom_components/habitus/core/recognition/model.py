"""What recognition has learned of each activity."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from ..activity import Activity
from ..history.stuck import Belief
from ..model import ObjectDefinition, Reason
from ..spans import Floats
from .rbf import Network

type Features = dict[str, float]
type Limits = dict[str, float]
# The key and the subject of a `Reason`.
type Cause = tuple[str, str | None]
type Evidence = tuple[tuple[str, float], ...]

# An object that is in use again this soon was never put down.
FLICKER = 10
THRESHOLD = 0.5
# About this share of live episodes is real in the public homes.
UNTRAINED_CONFIDENCE = 0.7
MOST_REASONS, SLIGHTEST_REASON = 5, 0.02


@dataclass(frozen=True, slots=True)
class Place:
    """What is known of the spot that an activity's motion sensors watch."""

    # The seconds that they stay on after a movement.
    hold: float
    # The objects that show someone leaving, each with its own hold time, or NEVER if it has none.
    exits: dict[str, float]
    # The longest that someone who has not been seen to leave is taken to keep still.
    stay: float


@dataclass(frozen=True, slots=True)
class BoutRules:
    """How an activity's uses are segmented into bouts."""

    # The objects that carry it, each with the seconds after which it was merely left on.
    limits: Limits
    # The end delay, in seconds.
    delay: float
    # The other objects that may be used without interrupting it. None means all of them.
    tolerated: frozenset[str] | None
    place: Place | None = None
    # The objects outside all definitions that interrupt it. No other such object does.
    context: frozenset[str] = frozenset()

    @property
    def timeout(self) -> float:
        """The seconds from a bout's last use to its close, if nothing else is used."""
        return max(self.delay, self.place.stay) if self.place else self.delay

    @property
    def grace(self) -> float:
        """The least of those seconds. Whoever leaves a place has the end delay to come back."""
        return self.delay if self.place else FLICKER

    def starting(self, activity: Activity) -> Limits:
        """Return the limits of the objects that can start the activity."""
        return {key: limit for key, limit in self.limits.items() if key not in activity.sustaining}

    def interrupted_by(self, key: str) -> bool:
        """Return whether using an object shows that the activity is over."""
        return not (self.tolerated is None or key in self.limits or key in self.tolerated)


@dataclass(frozen=True, slots=True)
class Classifier:
    """Decides whether a bout is an episode: a logistic model, blended with the RBF network."""

    weights: Features
    network: Network = field(default_factory=Network)
    inputs: tuple[str, ...] = ()
    network_share: float = 0.0

    def accepts(self, features: Features) -> bool:
        """Return whether the bout counts as an episode."""
        weights, score = self.weights, 0.0
        for name, value in features.items():
            if name in weights:
                score += weights[name] * value
        linear = 0.5 + 0.5 * math.tanh(score / 2)
        # The network is costly, so it is asked only if its share can change the answer.
        without = (1 - self.network_share) * linear
        if not without < THRESHOLD <= without + self.network_share:
            return without >= THRESHOLD
        row = np.array([[features.get(name, 0.0) for name in self.inputs]])
        return bool(blend(linear, self.network.outputs(row), self.network_share) >= THRESHOLD)


def blend(linear: Floats | float, outputs: Floats, share: float) -> Floats:
    """Mix in the network's outputs for and against. Far from its examples both fade to nothing."""
    yes, no = outputs.T
    network: Floats = np.minimum(np.maximum(yes + (1 - yes - no) * linear, 0), 1)
    return linear + share * (network - linear)


class Edges(NamedTuple):
    """Seconds by which hindsight extends a bout backwards and forwards, and the gaps it joins."""

    before: float
    after: float
    gap: float


class Segmentation(NamedTuple):
    """How hindsight draws an activity's bouts."""

    rules: BoutRules
    edges: Edges


@dataclass(frozen=True, slots=True)
class OfflineClassifier:
    """What the user has taught of whole bouts: how to draw them, and which are episodes."""

    # None leaves them as the rules drew them.
    segmentation: Segmentation | None
    weights: Features
    # The log odds from which a pseudo-label is kept, and from which another bout is added.
    keep_from: float
    add_from: float


@dataclass(frozen=True, slots=True)
class Profile:
    """How one definition of an activity is recognised."""

    definition: Activity
    rules: BoutRules
    # Asked at each decision point of an open bout.
    online: Classifier
    # Until corrections train it, the log is the pseudo-labels.
    offline: OfflineClassifier | None = None
    # The activities that corrections have shown to explain its bouts away.
    yields_to: frozenset[str] = frozenset()
    usual_duration: float = 0.0
    # The tf-idf weight of each object that belongs to it, heaviest first.
    weights: dict[str, float] = field(default_factory=dict)
    # The share of its live episodes that are expected to be real.
    confidence: float = UNTRAINED_CONFIDENCE

    def share(self, used: Collection[str]) -> float:
        """Return the share of its tf-idf weights that some objects have."""
        return sum(self.weights.get(key, 0.0) for key in used) / (sum(self.weights.values()) or 1)

    def evidence(self, used: Collection[str]) -> Evidence:
        """Return the used objects, each weighed by how much it multiplies the online odds."""
        weight = self.online.weights.get
        odds = {k: weight(f"used {k}", 0.0) + weight("weight", 0.0) * self.share([k]) for k in used}
        return shares({key: math.exp(each) for key, each in odds.items()})

    def credited(self, evidence: Evidence, odds: float = 1.0) -> dict[Cause, float]:
        """Share some log odds among the objects that were used, and the silence if it is one."""
        causes: dict[Cause, float] = {("used", key): odds * share for key, share in evidence}
        return causes | {("silence", None): odds} if self.definition.until_next else causes


@dataclass(frozen=True, slots=True)
class RecognitionModel:
    """The learned profiles, by activity."""

    profiles: dict[str, Profile] = field(default_factory=dict)
    learned_at: float = 0.0
    # A checksum of what they were learned from.
    sources: int = 0
    # By object.
    beliefs: dict[str, Belief] = field(default_factory=dict)


def context_of(objects: Mapping[str, ObjectDefinition]) -> frozenset[str]:
    """Return the objects that no definition names, which interrupt only where that is learned."""
    return frozenset(key for key, defined in objects.items() if defined.context)


def shares(amounts: Mapping[str, float]) -> Evidence:
    """Return each object's share of the total, heaviest first."""
    total = sum(amounts.values())
    found = ((key, amount / total) for key, amount in amounts.items() if amount)
    return tuple(sorted(found, key=itemgetter(1), reverse=True))


def strongest(causes: Mapping[Cause, float]) -> tuple[Reason, ...]:
    """Return the causes that count most, each as a signed share of them all."""
    total = sum(map(abs, causes.values())) or 1.0
    ordered = sorted(causes.items(), key=lambda item: -abs(item[1]))[:MOST_REASONS]
    found = (Reason(*cause, math.trunc(100 * amount / total) / 100) for cause, amount in ordered)
    return tuple(reason for reason in found if abs(reason.weight) >= SLIGHTEST_REASON)
