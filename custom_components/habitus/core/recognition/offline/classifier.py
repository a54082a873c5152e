"""The offline classifier: Bayesian logistic regression says which whole bouts are episodes.

Untaught, it only gives each its probability. Once the user has taught it, it also decides.
"""

import math
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from ...activity import Activity
from ...logistic import BinaryPosterior, sigmoid
from ...model import NEVER
from ...spans import Floats, Spans, closest, joined, touching
from ..bouts import Bouts, Rejection, Step
from ..labels import UNCORRECTED, Labels
from ..model import BoutRules, Features, OfflineClassifier, Segmentation
from ..segmentation.kinds import kind_of
from ..uses.table import UseTable
from .features import describe
from .segmentations import Committee, Segments

# The mean and the standard deviation of a weight, by the first word of its feature's name. The
# means were chosen on six public homes. The first group is the same for all of an activity's bouts.
PRIOR = {
    "bias": (2.4, 2.0),
    "hours": (1.0, 0.01),
    "many": (-0.7, 0.01),
    "frequent": (-1.0, 0.7),
    "beside": (-2.5, 0.01),
    "dropped": (-1.5, 0.7),
    "size": (0.6, 0.9),
    "middling": (0.0, 0.7),
    "objects": (1.0, 0.8),
    "rival": (-2.0, 1.0),
    "usual": (0.3, 0.7),
    "sin": (0.0, 0.6),
    "cos": (0.0, 0.6),
    "left_on": (0.0, 1.0),
    "bustle": (-0.7, 1.0),
    "used": (0.0, 1.0),
    "near": (0.0, 0.5),
}
# Whole days widen those deviations by this share, as their examples are many and fairly drawn.
WIDENING = 0.5
# Log odds are divided by this in choosing a threshold, since the weights are uncertain.
TEMPERATURE = 1.4
# A bout is kept if its probability is this share of the expected F1, or one half. A few answers
# move the weights less than whole days do, so they need the higher share to have an effect.
KEPT_FROM, KEPT_FROM_DAYS = 0.65, 0.62
# An example also stands for the bouts that are clearer cases by up to these log odds.
REACH = 1.5


class BoutClassifier:
    """Draws, describes and classifies the bouts of any of a home's activities."""

    def __init__(self, table: UseTable, candidates: Mapping[Activity, Bouts]) -> None:
        self._table, self._candidates = table, candidates
        self._pseudo = {activity: bouts.episodes for activity, bouts in candidates.items()}

    def classify(self, activity: Activity, fitted: OfflineClassifier | None) -> Bouts:
        """Return the activity's bouts with their features and probabilities."""
        bouts = self._described(activity, fitted.segmentation if fitted else None)
        weighed = {name: x for name, x in bouts.features.items() if weight_of(name, fitted)}
        terms = (weight_of(name, fitted) * x for name, x in weighed.items())
        odds = sum(terms, np.zeros(len(bouts.spans)))
        bouts = replace(bouts, probabilities=sigmoid(odds), features=weighed)
        if not fitted:
            return bouts
        rejections = bouts.rejections.copy()
        rejections[odds >= fitted.add_from] = None
        rejections[bouts.accepted & (odds < fitted.keep_from)] = Rejection(Step.DOUBTED)
        return replace(bouts, rejections=rejections)

    def fit(self, activity: Activity, labels: Labels, rules: BoutRules) -> OfflineClassifier | None:
        """Return what the user's labels teach. One unasked correction may be an exception."""
        if not (labels.has_pattern or len(labels.asked)):
            return None
        drawn, learned = self._candidates[activity].spans, rules if labels.has_pattern else None
        if not (committee := Committee(self._table, activity, drawn, learned)).members:
            return None
        if labels.has_pattern:
            segmentation = committee.best_scoring(labels)
        else:
            segmentation = committee.best_expected(labels.timed[touching(drawn, labels.timed)])
        bouts = self._described(activity, segmentation)
        spans, labelled = bouts.spans, bouts.accepted
        # An answer is about one bout, where a correction is about all that it covers.
        asked = labels.asked[touching(spans, labels.asked)]
        covered = np.flatnonzero(touching(labels.unasked, spans) & labels.has_pattern)
        rows = np.concatenate((closest(spans, asked), covered))
        real = touching(labels.confirmed, np.concatenate((asked, spans[covered])))
        y = labelled.astype(float)
        sample_weight = np.full(len(y), UNCORRECTED * (1 - labels.taught) * labels.has_pattern)
        y[rows], sample_weight[rows] = real, 1
        x = np.column_stack(list(bouts.features.values()))
        mean, deviation = np.array([PRIOR[name.split()[0]] for name in bouts.features]).T
        precision = (deviation * (1 + WIDENING * labels.taught)) ** -2
        weights = BinaryPosterior(x, y, sample_weight, mean, precision).maximise(mean)
        odds = x @ weights
        # The rules are overruled only by an example that is nearly as clear a case.
        best = _best_threshold(odds, KEPT_FROM_DAYS if labels.has_day else KEPT_FROM)
        denied, found = rows[~real], rows[real & ~labelled[rows]]
        keep_from = min(best, float(odds[denied].max(initial=-NEVER)) + REACH)
        add_from = max(best, float(odds[found].min(initial=NEVER)) - REACH)
        stored: Features = dict(zip(bouts.features, weights.round(3).tolist(), strict=True))
        return OfflineClassifier(segmentation, stored, round(keep_from, 3), round(add_from, 3))

    def _described(self, activity: Activity, segmentation: Segmentation | None) -> Bouts:
        bouts, objects = self._candidates[activity], list(activity.objects)
        if segmentation:
            rules, edges = segmentation
            spans = Segments(self._table, kind_of(activity), rules).with_edges(edges)
            bouts = _as_judged(bouts, spans)
            objects += (key for key in rules.limits if key not in activity.all_objects)
        if not len(bouts.spans):
            return bouts
        features = describe(self._table, activity, objects, bouts, self._pseudo)
        return replace(bouts, features=features)


def weight_of(feature: str, fitted: OfflineClassifier | None) -> float:
    """Return the log odds that one unit of a feature adds."""
    prior, _ = PRIOR[feature.split()[0]]
    return fitted.weights.get(feature, prior) if fitted else prior


def _as_judged(candidates: Bouts, spans: Spans) -> Bouts:
    """Return other bouts, each with the verdict of the rules on the candidates that it touches."""
    bouts = Bouts.of(spans).rejecting(~touching(candidates.episodes, spans), Step.DOUBTED)
    same = ~bouts.accepted & touching(joined(candidates.spans), spans)
    bouts.rejections[same] = candidates.rejections[closest(candidates.spans, spans[same])]
    return bouts


def _best_threshold(odds: Floats, share: float) -> float:
    """Return the log odds from which keeping bouts gives about the best expected F1."""
    probabilities = -np.sort(-sigmoid(odds / TEMPERATURE))
    hits = probabilities.cumsum()
    score = (2 * hits / (hits[-1] + np.arange(1, len(hits) + 1))).max()
    least = min(max(min(share * score, 0.99 * probabilities[0]), 0.01), 0.5)
    return TEMPERATURE * math.log(least / (1 - least))
