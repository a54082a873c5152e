"""The chance that a silence ends in each ten minutes: a discrete-time logistic hazard model.

Its weights are the same in every home. What differs is its features, which say how the home's own
earlier silences went. `benchmarks/care_fit.py` fits the weights.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import tzinfo
from typing import NamedTuple, Self

import numpy as np

from ..localtime import clock_difference, wall_times
from ..model import DAY, HOUR, MINUTE
from ..presence import Posture, Silence
from ..spans import Flags, Floats, Indices

STEP = 10 * MINUTE
LONGEST_SILENCE = 12 * HOUR
# The age of a silence at the start of each step.
AGES: Floats = np.arange(STEP, LONGEST_SILENCE + STEP, STEP, dtype=float)
# Silences are alike in their time of day to a degree that falls off over these.
NEAR, AROUND = 1.5 * HOUR, 3 * HOUR
# A longer silence at home is a sleep or a rest, which a bed or a chair may explain.
LONG = 2 * HOUR

WEIGHTS = {
    "bias": -1.669,
    "age": -0.036,
    "age squared": 0.061,
    "out": -0.496,
    "out, cosine": 0.224,
    "cosine": -0.031,
    "cosine, unknown": -0.485,
    "sine, unknown": -0.377,
    "double sine, unknown": -0.286,
    "liveliness": 0.459,
    "rests are sensed": 0.681,
    "here and now: hazard": 0.351,
    "here and now: lasted": -0.265,
    "here and now: known": 0.482,
    "here: hazard": 0.26,
    "here: lasted": 0.013,
    "here: known": -0.214,
    "now: hazard": 0.148,
    "now: lasted": -0.175,
    "now: known": 0.208,
    "around: hazard": -0.114,
    "around: lasted": 0.245,
    "around: known": -0.159,
    "any by clock: hazard": 0.539,
    "any by clock: share": -0.202,
    "old by clock: hazard": 0.146,
    "old by clock: share": 0.178,
    "around: hazard, aged": 0.089,
    "any by clock: hazard, aged": -0.154,
    "any by clock: share, aged": 0.213,
    "old by clock: hazard, aged": 0.169,
}

_LOG_AGES = np.log(AGES / HOUR)
# An estimate for one age borrows from those within a fifth of it.
_NEARBY_AGES = np.exp(-0.5 * ((_LOG_AGES - _LOG_AGES[:, None]) / 0.2) ** 2)
_SLOTS = DAY // STEP
# The chance that a silence ends within a step, before a home has shown its own, and the number of
# steps that it takes to outweigh that.
_USUAL_HAZARD, _PRIOR_STEPS = 0.13, 6
_PRIOR_DAYS = 3
# A day away, or a party, counts for no more than this.
_LIVELINESS = (1 / 3, 2)


def nearness(clocks: Floats, clock: float | Floats, reach: float) -> Floats:
    """Return a Gaussian weight of how near times of day are to each other."""
    weights: Floats = np.exp(-0.5 * (clock_difference(clocks, clock) / reach) ** 2)
    return weights


class Onset(NamedTuple):
    """What is known of a silence as it begins."""

    # Its time of day.
    clock: float
    posture: Posture
    place: str | None
    # The signs of the last 24 hours, as a share of the home's usual.
    liveliness: float = 1.0


@dataclass(frozen=True, slots=True, eq=False)
class Silences:
    """A home's earlier silences, as columns."""

    days: float = 0.0
    names: tuple[str, ...] = ()
    # When each began, as a time of day, and its seconds.
    clocks: Floats = field(default_factory=lambda: np.zeros(0))
    lengths: Floats = field(default_factory=lambda: np.zeros(0))
    postures: Indices = field(default_factory=lambda: np.zeros(0, np.intp))
    # Indices into `names`.
    places: Indices = field(default_factory=lambda: np.zeros(0, np.intp))
    # For all silences, and for those over an hour old: how many were going on in each ten minutes
    # of the day, and how many ended in them.
    by_clock: Floats = field(default_factory=lambda: np.zeros((2, 2, _SLOTS)))

    @classmethod
    def of(cls, found: Sequence[Silence], days: float, zone: tzinfo) -> Self:
        """Return some silences that have ended, from so many days."""
        names = tuple(sorted({still.place or "" for still in found}))
        starts, ends = (np.array([still[edge] for still in found], float) for edge in (0, 1))
        clocks, lengths = (wall_times(starts, zone) % DAY).round(), (ends - starts).round()
        postures = np.array([still.posture for still in found], np.intp)
        places = np.array([names.index(still.place or "") for still in found], np.intp)
        by_clock = np.array([_by_clock(clocks, lengths, age) for age in (STEP, HOUR)])
        return cls(days, names, clocks, lengths, postures, places, by_clock.round(2))

    def at(self, place: str | None) -> Flags:
        """Flag those that began at a sensor."""
        found: Flags = self.places == (self.names.index(place) if place in self.names else -1)
        return found

    @property
    def unexplained(self) -> float:
        """The share of the long silences at home that nothing accounts for."""
        long = self.postures[(self.lengths > LONG) & (self.postures != Posture.OUT)]
        return float(np.count_nonzero(long == Posture.UP) / max(len(long), 1))

    @property
    def explained(self) -> float:
        """The share of the long silences at home that a bed, a chair or the like accounts for."""
        long = self.postures[self.lengths > LONG]
        at_home = np.count_nonzero(long != Posture.OUT)
        return float(np.count_nonzero(long == Posture.RESTING) / (at_home + 1))


def _by_clock(clocks: Floats, lengths: Floats, age: float) -> Floats:
    old = lengths >= age
    firsts, lasts = ((clocks[old] + offset) // STEP for offset in (age, lengths[old]))
    begun, ended = (np.bincount(s.astype(int), minlength=2 * _SLOTS) for s in (firsts, lasts))
    going_on = (begun - ended).cumsum() + ended
    slots = np.arange(_SLOTS, dtype=float) * STEP
    counts = np.array([going_on, ended]).reshape(2, 2, _SLOTS).sum(axis=1)
    smoothed: Floats = counts @ nearness(slots, slots[:, None], 40 * MINUTE)
    return smoothed


def features(past: Silences, onset: Onset) -> dict[str, Floats | float]:
    """Return the features of each step of a silence."""
    clock, posture, place, liveliness = onset
    turn = 2 * np.pi * (clock + AGES) / DAY
    # The hours that most people keep matter until the home has shown its own.
    unknown = _PRIOR_DAYS / (past.days + _PRIOR_DAYS)
    out, alike = float(posture is Posture.OUT), past.postures == posture
    near, here = nearness(past.clocks, clock, NEAR), alike & past.at(place)
    found: dict[str, Floats | float] = {
        "bias": 1.0,
        "age": _LOG_AGES,
        "age squared": _LOG_AGES**2,
        "out": out,
        "out, cosine": out * np.cos(turn),
        "cosine": np.cos(turn),
        "cosine, unknown": unknown * np.cos(turn),
        "sine, unknown": unknown * np.sin(turn),
        "double sine, unknown": unknown * np.sin(2 * turn),
        "liveliness": float(np.log(np.clip(liveliness, *_LIVELINESS))),
        "rests are sensed": past.explained * (posture is Posture.UP),
    }
    awake = nearness(past.clocks, clock, AROUND) * (past.postures != Posture.RESTING)
    groups = {"here and now": near * here, "here": 1.0 * here, "now": near * alike, "around": awake}
    steps = (past.lengths // STEP - 1).astype(int)
    for name, weights in groups.items():
        ended = np.bincount(steps, weights, len(AGES))
        lasted = ended[::-1].cumsum()[::-1]
        at_risk = _NEARBY_AGES @ lasted
        found[f"{name}: hazard"] = _log_odds(_NEARBY_AGES @ ended, at_risk)
        found[f"{name}: lasted"] = np.log1p(lasted)
        found[f"{name}: known"] = at_risk / (at_risk + _PRIOR_STEPS)
    slots = ((clock + AGES) % DAY // STEP).astype(int)
    for name, (at_risk, ended) in zip(("any", "old"), past.by_clock[..., slots], strict=True):
        found[f"{name} by clock: hazard"] = _log_odds(ended, at_risk)
        found[f"{name} by clock: share"] = np.log((at_risk + 1) / (past.days + 1) / 10 + 0.02)
    aged = "around: hazard", "any by clock: hazard", "any by clock: share", "old by clock: hazard"
    return found | {f"{name}, aged": found[name] * _LOG_AGES for name in aged}


def _log_odds(ended: Floats, at_risk: Floats) -> Floats:
    """Return how far a home's own hazard lies from the usual one."""
    ends = ended / _USUAL_HAZARD + _PRIOR_STEPS
    odds: Floats = np.log(ends / ((at_risk - ended) / (1 - _USUAL_HAZARD) + _PRIOR_STEPS))
    return odds


def survival(past: Silences, onset: Onset) -> Floats:
    """Return the chance that a silence which has lasted one step reaches each of the `AGES`."""
    found = features(past, onset)
    log_odds = sum((weight * found[name] for name, weight in WEIGHTS.items()), 0 * AGES)
    lost = np.logaddexp(0, log_odds)
    chances: Floats = np.exp(lost - lost.cumsum())
    return chances
