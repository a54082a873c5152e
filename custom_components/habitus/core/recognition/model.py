"""What recognition has learned of each activity, and what it assumes until then."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ..model import MINUTE, NEVER, Activity
from ..spans import Floats
from .rbf import Network

type Features = dict[str, float]

# An object that is in use again this soon was never put down.
FLICKER = 10
# The time it takes to go through a door, after which using it again means coming back.
PASSAGE = MINUTE
# A bout is announced once a gate believes in it this much.
THRESHOLD = 0.5
END_DELAY = MINUTE
# Work that takes many objects has longer pauses.
MANY_OBJECTS = 3
END_DELAY_WITH_MANY = 3 * MINUTE


@dataclass(frozen=True, slots=True)
class Timing:
    """What makes a bout: a stretch of use that may be an episode of the activity."""

    # The objects that carry it, each with the seconds after which it was merely left on.
    limits: dict[str, float]
    # Seconds from the last use to the end. With `until_next`, from the interruption to the end.
    delay: float
    # The other objects that may be used without interrupting it. None means all of them.
    tolerated: frozenset[str] | None

    def interrupted_by(self, object_id: str) -> bool:
        """Return whether using the object shows that the activity is over."""
        return not (
            self.tolerated is None or object_id in self.limits or object_id in self.tolerated
        )


@dataclass(frozen=True, slots=True)
class Gate:
    """Decides whether a bout is an episode: a logistic model, blended with the RBF network."""

    weights: Features
    network: Network = field(default_factory=Network)
    inputs: tuple[str, ...] = ()
    # The network's share of the blend, earned on days that it had not seen.
    trust: float = 0.0

    def probability(self, features: Features) -> float:
        """Return the belief that the bout is worth announcing."""
        weight = self.weights.get
        score = sum([weight(name, 0.0) * value for name, value in features.items()])
        linear = 0.5 + 0.5 * math.tanh(score / 2)
        if not self.trust:
            return linear
        outputs = self.network.forward(np.array([features.get(name, 0.0) for name in self.inputs]))
        return float(blend(linear, outputs, self.trust))

    def passes(self, features: Features) -> bool:
        """Return whether the bout counts as an episode."""
        return self.probability(features) >= THRESHOLD


def blend(linear: Floats | float, outputs: Floats, trust: float) -> Floats:
    """Mix in the network's outputs for and against. Far from its examples both fade to nothing."""
    yes, no = outputs.T
    mixed: Floats = linear + trust * (
        np.minimum(np.maximum(yes + (1 - yes - no) * linear, 0), 1) - linear
    )
    return mixed


# The weights that a definition implies. The features are those of `features.describe`.
AT_ONCE = Gate({"bias": 2.0, "claimed": -3.0, "outdone": -3.0, "early": -3.0})
AFTER_SILENCE = Gate({"bias": -2.0, "lasted 60": 3.0, "returned": -4.0, "lasted 1800": 4.0})
AS_DRAFTED = Gate({"bias": -0.5, "drafted": 2.5})


class Edges(NamedTuple):
    """Seconds by which hindsight extends a bout backwards and forwards, and the gaps it joins."""

    lead: float = 0.0
    trail: float = 0.0
    bridge: float = 0.0


@dataclass(frozen=True, slots=True)
class Profile:
    """How one definition of an activity is recognised."""

    definition: Activity
    timing: Timing
    gate: Gate
    # Hindsight's gate, which sees the whole bout. None leaves an uncorrected log to the draft.
    verdict: Gate | None = None
    edges: Edges = field(default_factory=Edges)
    # The tf-idf weight of each object that belongs to it, heaviest first.
    weights: dict[str, float] = field(default_factory=dict)
    usual_duration: float = 0.0
    # The activities that corrections have shown to explain its bouts away.
    yields_to: frozenset[str] = frozenset()
    # The objects that come into use during most of its episodes.
    companions: frozenset[str] = frozenset()

    @classmethod
    def assumed(cls, activity: Activity) -> Profile:
        """Return what the definition alone implies."""
        limits = dict.fromkeys(activity.objects + activity.sustaining, NEVER)
        if activity.until_next:
            # A door marks the moments when it opens and shuts, however long it stands open.
            limits |= dict.fromkeys(activity.objects, 0.0)
            timing = Timing(limits, activity.end_delay or 0.0, frozenset())
            return cls(activity, timing, AFTER_SILENCE)
        delay = activity.end_delay
        if delay is None:
            delay = END_DELAY_WITH_MANY if len(activity.objects) >= MANY_OBJECTS else END_DELAY
        return cls(activity, Timing(limits, delay, None), AT_ONCE)

    def evidence(self, used: Collection[str]) -> tuple[tuple[str, float], ...]:
        """Return each used object's share of the weight, heaviest first."""
        rare = min(self.weights.values(), default=1.0) / 2
        weights = {object_id: self.weights.get(object_id, rare) for object_id in used}
        total = sum(weights.values())
        shares = [(object_id, weight / total) for object_id, weight in weights.items()]
        return tuple(sorted(shares, key=lambda share: -share[1]))


@dataclass(frozen=True, slots=True)
class RecognitionModel:
    """The learned profiles, by activity."""

    profiles: dict[str, Profile] = field(default_factory=dict)
    learned_at: float = 0.0
    # A checksum of what they were learned from.
    sources: int = 0

    def profile(self, activity: Activity) -> Profile:
        """Return the activity's profile. What was learned of another definition does not apply."""
        learned = self.profiles.get(activity.id)
        return learned if learned and learned.definition == activity else Profile.assumed(activity)


def learned_objects(model: RecognitionModel, activity: str) -> Sequence[tuple[str, float]]:
    """Return the objects outside a definition that are used during it, heaviest first."""
    if (profile := model.profiles.get(activity)) is None:
        return ()
    return [pair for pair in profile.evidence(profile.weights) if pair[0] in profile.companions]
