"""Stage 3 of RF-ARP (section 3.4): one LSTM over activities and one over objects, intersected."""

from dataclasses import dataclass

import numpy as np

from ..model import DAY, HOUR, MINUTE
from ..spans import Floats
from .cases import Cases
from .context import Moments, Numbers, Vocabulary, last_objects
from .lstm import LSTM, fit_lstm
from .numerics import Array, pooled, stored

# The paper's best timestep.
STEPS = 3
# Seconds over which the memory of a use, and of an episode, fades by a factor of e.
USE_FADE, EPISODE_FADE = 5 * MINUTE, 3 * HOUR
# Durations are read on a logarithmic scale, around the middle one of these.
SHORTEST, MIDDLE, LONGEST = 20, 10 * MINUTE, 8 * HOUR
# The sine and cosine of the day and of half the day.
_RATES = np.array([1, 1, 2, 2]) * 2 * np.pi / DAY
_PHASES = np.array([0, 1, 0, 1]) * np.pi / 2


@dataclass(frozen=True, slots=True, eq=False)
class SequenceModel:
    """Predicts from the last visits and the last objects, with their times."""

    activities: LSTM
    objects: LSTM
    # For each object, the shares of the activities that it opens.
    relevance: Array
    # The start of the last visit that they were trained on.
    until: float

    def chances(self, moments: Moments) -> Array:
        """Return the next activity's distribution for each moment."""
        count = self.relevance.shape[1]
        openers = self.objects.probabilities(_object_steps(moments, count))
        direct = self.activities.probabilities(_visit_steps(moments, count))
        return _intersection(direct, openers @ self.relevance)


def _intersection(first: Array, second: Array) -> Array:
    """Return what both predictions support: their normalised geometric mean."""
    both = np.sqrt(first * second)
    both /= both.sum(-1, keepdims=True)
    return both


def fit_sequences(cases: Cases, weights: Array, vocabulary: Vocabulary, seed: int) -> SequenceModel:
    """Train both networks."""
    count, symbols = len(vocabulary.activities), len(vocabulary.objects) + 1
    # One imagined case, spread evenly, keeps every activity possible.
    opened = np.full((symbols, count), 1 / count)
    np.add.at(opened, (cases.opener, cases.activity), weights)
    (rows, outcomes), (_, openers) = (
        pooled(
            np.eye(size, dtype=np.float32)[came] * weights.astype(np.float32)[:, None], cases.asked
        )
        for came, size in ((cases.activity, count), (cases.opener, symbols))
    )
    return SequenceModel(
        fit_lstm(_visit_steps(cases.where(rows).moments, count), outcomes, count + 1, seed),
        fit_lstm(_object_steps(cases.where(rows).moments, count), openers, symbols, seed),
        np.maximum(stored(opened / opened.sum(1, keepdims=True)), 0.001),
        float(cases.start.max()),
    )


def one_hot_steps(symbols: Numbers, count: int) -> Array:
    """Return rows of symbols as an LSTM reads them."""
    steps: Array = np.equal.outer(symbols.T, np.arange(count)).astype(np.float32)
    return steps


def _visit_steps(moments: Moments, activities: int) -> Array:
    """Return each visit with its time and duration. The last has what was lately done and used."""
    lasted = np.minimum(moments.lasted[:, -STEPS:].T, DAY)
    # A visit is taken to last until the next one begins.
    ended = np.zeros_like(lasted)
    ended[:-1] = lasted[1:]
    symbols = one_hot_steps(moments.visits[:, -STEPS:], activities + 1)
    timed = _timed(moments.wall - ended, lasted - ended)
    nothing = np.broadcast_to(False, (STEPS, *moments.ages.shape))
    steps = np.concatenate([symbols, *timed, nothing], -1, dtype=np.float32)
    lately = steps[-1, :, -moments.ages.shape[1] :]
    np.divide(moments.ages[:, :activities], EPISODE_FADE, out=lately[:, :activities])
    np.divide(moments.ages[:, activities:], USE_FADE, out=lately[:, activities:])
    np.exp(-lately.clip(0, 20), out=lately)
    return steps


def _object_steps(moments: Moments, activities: int) -> Array:
    """Return each object with the time of its use, and the time since."""
    objects, ages = last_objects(moments.ages, activities, STEPS)
    symbols = one_hot_steps(objects, moments.ages.shape[1] - activities + 1)
    return np.concatenate([symbols, *_timed(moments.wall - ages.T, ages.T)], -1, dtype=np.float32)


def _timed(wall: Floats, seconds: Floats) -> tuple[Array, Array]:
    scaled = np.log(seconds.clip(SHORTEST, LONGEST) / MIDDLE) / 2
    return np.sin(wall[..., None] * _RATES + _PHASES), scaled[..., None]
