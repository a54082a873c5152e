"""Mix the two models, and calibrate the result, by their recent record in this home."""

from dataclasses import dataclass, field
from itertools import product

import numpy as np

from ..model import DAY
from .context import Numbers
from .numerics import Array, softmax, stored

HALF_LIFE = 14 * DAY
# A smaller share gains too little to pay for running the LSTMs live, or training them each night.
LEAST_SHARE = 0.25
# The candidates: the LSTMs' share of the mixture, and the power to which the mixture is raised.
_CANDIDATES = np.array(list(product((0.0, 0.15, 0.3, 0.5, 0.7, 0.9), (0.6, 0.8, 1.0, 1.2, 1.5))))
# Before there is a record, the time-aware model is trusted more, and left uncalibrated.
_PRIOR = -4 * _CANDIDATES[:, 0] - (np.log(_CANDIDATES[:, 1]) / 0.2) ** 2 / 2


def mix(scores: Array, sequences: Array, share: float, power: float) -> Array:
    """Return the calibrated geometric mean of the time-aware scores and the LSTMs' chances."""
    return softmax(power * ((1 - share) * scores + share * np.log(sequences)))


@dataclass(frozen=True, slots=True, eq=False)
class Record:
    """How well each way of mixing foretold the cases that its models had not been trained on."""

    log_likelihoods: Array = field(default_factory=lambda: np.zeros(len(_CANDIDATES)))

    def choice(self) -> tuple[float, float]:
        """Return the posterior mean of the LSTMs' share and of the power."""
        share, power = softmax(self.log_likelihoods + _PRIOR) @ _CANDIDATES
        return round(float(share), 2) if share >= LEAST_SHARE else 0.0, round(float(power), 2)

    def faded(self, seconds: float) -> Record:
        """Return the record after some time has passed."""
        return Record(stored(self.log_likelihoods * 0.5 ** (max(0, seconds) / HALF_LIFE)))

    def extended(self, scores: Array, sequences: Array, came: Numbers, weights: Array) -> Record:
        """Return the record after both models' forecasts have met what came."""
        rows = np.arange(len(came))
        chances = np.array([mix(scores, sequences, *way)[rows, came] for way in _CANDIDATES])
        return Record(stored(self.log_likelihoods + np.log(chances + 1e-4) @ weights))
