"""The probability that an episode is real: a prior from other homes, moved by the user's word.

The weights are those of a logistic regression on the untaught episodes of six public homes.
"""

import math
from collections.abc import Iterable, Mapping

import numpy as np

from ..activity import Activity
from ..logistic import BinaryPosterior
from ..model import DAY, Correction, CorrectionKind
from ..spans import NO_SPANS, Flags, Floats, Spans, joined, lengths, shared, touching
from .labels import Labels, corrected
from .model import Calibration, Profile
from .use_table import UseTable

# "beside" is the share of its episodes' time in which another activity goes on, and "agreement"
# that of its live episodes which hindsight keeps. That, "a day" and "objects" are logarithms.
LIVE = {"bias": 2.75, "beside": -2.0, "objects": -0.3, "a day": -0.7, "agreement": 2.7}
LOG = {"bias": 2.35, "beside": -3.1, "objects": -1.3, "hours": 1.65}
# In the log, for the logarithms of the objects used and of the duration over the usual.
USED, DURATION = 1.25, 0.25
# What is assumed of an activity until it has been seen.
USUAL = {"beside": 0.35, "a day": math.log(3), "agreement": math.log(0.8)}
# How far one activity's log odds lie from the prior's, as a standard deviation.
SPREAD = 1.2
_SHORT = 30


def live_confidence(profile: Profile) -> float:
    """Return the probability that an episode is real, as it starts."""
    return _probability((profile.calibration or _prior(profile.definition, USUAL)).live)


def log_confidence(profile: Profile, used: int, duration: float) -> float:
    """Return the probability that a whole episode is real, from its objects and its length."""
    calibration = profile.calibration or _prior(profile.definition, USUAL)
    return _probability(calibration.log + _own_log_odds(profile, used, duration))


class Calibrator:
    """Learns each activity's log odds from its episodes in the days of training."""

    def __init__(
        self, table: UseTable, labels: Mapping[Activity, Labels], corrections: Iterable[Correction]
    ) -> None:
        self._table, self._labels = table, labels
        # A mistake that the user came across is no fair sample. An answer or a whole day is.
        self._sample = [c for c in corrections if c.asked or c.kind is CorrectionKind.CONFIRM_DAY]
        # What runs by itself, or is told apart by its conditions, says nothing against the rest.
        unattended = table.machines | table.timed
        self._attended = {a for a in labels if not (a.is_gated or unattended.issuperset(a.objects))}

    def calibration(self, profile: Profile, live: Spans, log: Spans) -> Calibration | None:
        """Take the episodes that the activity's sensor and its log would have had."""
        activity = profile.definition
        if not len(log):
            return None
        others = self._attended - {activity} if activity in self._attended else ()
        theirs = joined(np.concatenate([NO_SPANS, *(self._labels[a].episodes for a in others)]))
        traits = {
            "beside": float(np.mean(shared(theirs, log) / (lengths(log) + 1))),
            "a day": math.log((len(log) + 1) * DAY / max(DAY, self._table.duration)),
            "agreement": math.log((touching(log, live).sum() + 1) / (len(live) + 1.25)),
        }
        prior, word = _prior(activity, traits), corrected(activity.id, self._sample)
        log = log[touching(word[0], log)]
        used = np.sum([touching(self._table.of([k]), log) for k in profile.rules.limits], axis=0)
        pairs = zip(used.tolist(), lengths(log).tolist(), strict=True)
        own = np.array([_own_log_odds(profile, *pair) for pair in pairs])
        live = live[touching(word[0], live)]
        return Calibration(
            _posterior(prior.live, np.zeros(len(live)), touching(word[1], live)),
            _posterior(prior.log, own, touching(word[1], log)),
        )


def _prior(activity: Activity, traits: Mapping[str, float]) -> Calibration:
    defined = {"bias": 1, "objects": math.log(len(activity.objects)), "hours": bool(activity.hours)}
    values = {**defined, **traits}
    return Calibration(*(sum(w * values[name] for name, w in ws.items()) for ws in (LIVE, LOG)))


def _own_log_odds(profile: Profile, used: int, duration: float) -> float:
    relative = math.log((duration + _SHORT) / ((profile.usual_duration or duration) + _SHORT))
    return USED * math.log(max(used, 1)) + DURATION * min(max(relative, -2), 1)


def _posterior(prior: float, offsets: Floats, real: Flags) -> float:
    """Return the most probable log odds, given which episodes were real."""
    x = np.column_stack((np.ones(len(real)), offsets))
    # The offsets' weight is held at 1.
    mean, precision = np.array([prior, 1]), np.array([SPREAD**-2, 1e6])
    found = BinaryPosterior(x, real.astype(float), np.ones(len(real)), mean, precision).maximise(
        mean
    )
    return round(float(found[0]), 3)


def _probability(log_odds: float) -> float:
    return min(max(round(0.5 + 0.5 * math.tanh(log_odds / 2), 2), 0.01), 0.99)
