"""What recognition has learned of each activity."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ..activity import Activity
from ..model import ObjectDefinition
from ..plain import stored_as
from ..spans import Floats
from .lesson import Lesson
from .rbf import Network
from .stuck import Belief
from .trees import Forest

type Features = dict[str, float]
type Limits = dict[str, float]
# The key and the subject of a `Reason`.
type Cause = tuple[str, str | None]
# How much each cause counts for an episode, or against it.
type Terms = dict[Cause, float]

# An object that is in use again this soon was never put down.
FLICKER = 10
THRESHOLD = 0.5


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
    # The context objects that interrupt it. No other does.
    witnesses: frozenset[str] = frozenset()

    @property
    def patience(self) -> float:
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
    network_share: float = field(default=0.0, metadata=stored_as("trust"))

    def accepts(self, features: Features) -> bool:
        """Return whether the bout counts as an episode."""
        # The network is costly, so it is asked only if its share can change the answer.
        without = (1 - self.network_share) * self._linear(features)
        if not without < THRESHOLD <= without + self.network_share:
            return without >= THRESHOLD
        return self.probability(features) >= THRESHOLD

    def probability(self, features: Features) -> float:
        """Return the output that `accepts` compares with the threshold."""
        linear = self._linear(features)
        if not self.network_share:
            return linear
        row = np.array([features.get(name, 0.0) for name in self.inputs])
        return float(blend(linear, self.network.forward(row), self.network_share))

    def _linear(self, features: Features) -> float:
        weights, score = self.weights, 0.0
        for name, value in features.items():
            if name in weights:
                score += weights[name] * value
        return 0.5 + 0.5 * math.tanh(score / 2)


def blend(linear: Floats | float, outputs: Floats, share: float) -> Floats:
    """Mix in the network's outputs for and against. Far from its examples both fade to nothing."""
    yes, no = outputs.T
    network: Floats = np.minimum(np.maximum(yes + (1 - yes - no) * linear, 0), 1)
    return linear + share * (network - linear)


@dataclass(frozen=True, slots=True)
class Trees:
    """Says from moment to moment whether an activity is going on."""

    # The objects whose recency it reads.
    own: tuple[str, ...]
    others: tuple[str, ...]
    forest: Forest
    # The probability at which an episode starts, and that below which it ends.
    on_at: float
    off_below: float


class Calibration(NamedTuple):
    """The log odds that an activity's episode is real: as it starts, and in the log."""

    live: float
    log: float


class Edges(NamedTuple):
    """Seconds by which hindsight extends a bout backwards and forwards, and the gaps it joins."""

    before: float = 0.0
    after: float = 0.0
    gap: float = 0.0


@dataclass(frozen=True, slots=True)
class Profile:
    """How one definition of an activity is recognised."""

    definition: Activity
    rules: BoutRules = field(metadata=stored_as("timing"))
    # Asked at each decision point of an open bout.
    online: Classifier = field(metadata=stored_as("gate"))
    # Asked of a whole bout. Until corrections train it, the log is the pseudo-labels.
    offline: Classifier | None = field(default=None, metadata=stored_as("verdict"))
    edges: Edges = field(default_factory=Edges)
    # The tf-idf weight of each object that belongs to it, heaviest first.
    weights: dict[str, float] = field(default_factory=dict)
    usual_duration: float = 0.0
    # The activities that corrections have shown to explain its bouts away.
    yields_to: frozenset[str] = frozenset()
    # The objects outside its definition that come into use during most of its episodes.
    companions: frozenset[str] = frozenset()
    # Where confirmed days have shown them to do better, these have the last word on a bout.
    live_trees: Trees | None = None
    log_trees: Trees | None = None
    calibration: Calibration | None = None
    # What the user's answers make of its pseudo-labels.
    lesson: Lesson | None = None

    def share(self, used: Iterable[str]) -> float:
        """Return the share of its tf-idf weights that some objects have."""
        weights = self.weights
        return (
            sum(weights.get(key, 0.0) for key in used) / sum(weights.values()) if weights else 0.0
        )


@dataclass(frozen=True, slots=True)
class RecognitionModel:
    """The learned profiles, by activity."""

    profiles: dict[str, Profile] = field(default_factory=dict)
    learned_at: float = 0.0
    # A checksum of what they were learned from.
    sources: int = 0
    # By object.
    beliefs: dict[str, Belief] = field(default_factory=dict)


def learned_objects(model: RecognitionModel, activity: str) -> Sequence[tuple[str, float]]:
    """Return the objects outside a definition that are used during it, heaviest first."""
    if (profile := model.profiles.get(activity)) is None:
        return ()
    return [(key, profile.share([key])) for key in profile.weights if key in profile.companions]


def context_of(objects: Mapping[str, ObjectDefinition]) -> frozenset[str]:
    """Return the objects that no definition names, which interrupt only where that is learned."""
    return frozenset(key for key, defined in objects.items() if defined.context)
